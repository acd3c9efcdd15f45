//! The grid and its words, as JSON and as text.

use std::borrow::Cow;

use serde::{Deserialize, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::field::OUTSIDE;
use super::outline::{self, Contour};
use crate::base::limits::MESSAGE_CHARACTERS;
use crate::base::{Cell, Direction, Grid, text};
use crate::puzzle::ReadBoard;
use crate::puzzle::word_list::MOST_WORDS;
use crate::words::{Alphabet, Casing, Letter, Spelling, signs};

pub(super) const MAX_SIDE: usize = 60;
pub(super) const MAX_WORDS: usize = MOST_WORDS;
/// In characters, for a word or a clue.
pub(super) const MAX_TEXT: usize = crate::base::limits::CLUE_CHARACTERS;
/// A cell outside the shape, in the text form.
const NO_LETTER: &str = ".";

#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Json")]
pub(crate) struct Board {
    /// The grid's letters, in the order they first appear.
    pub(super) letters: Vec<String>,
    /// With [`OUTSIDE`] for the cells outside its shape.
    pub(super) grid: Grid<Letter>,
    /// In the teacher's spelling.
    pub(super) words: Vec<String>,
    pub(super) extras: Extras,
}

/// What a board may have beside its grid and its words.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Extras {
    /// Printed in place of the words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<String>,
    /// The index of each clue's word, where some clues share one. Otherwise they go in the words' order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<usize>,
    /// Printed beside the words, one for each. It is empty for a word that has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub translations: Vec<String>,
    /// What the first leftover letters spell, as it was typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// Printed before the words: an emoji for each, or nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<String>,
    /// Drawn in place of the frame.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outline: Vec<Contour>,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    pub spelling: Spelling,
}

impl Extras {
    fn check(&self, words: usize) -> Result<(), String> {
        let answered = if self.answers.is_empty() { words } else { self.answers.len() };
        if (!self.clues.is_empty() || !self.answers.is_empty()) && self.clues.len() != answered {
            return Err("the board has clues, but not one for each word".into());
        }
        if self.answers.len() > MAX_WORDS || self.answers.iter().any(|word| *word >= words) {
            return Err(format!("`answers` must be at most {MAX_WORDS} indexes of the board's words"));
        }
        if !self.translations.is_empty() && self.translations.len() != words {
            return Err("the board has translations, but not one for each word".into());
        }
        if !self.pictures.is_empty() && self.pictures.len() != words {
            return Err("the board has pictures, but not one for each word".into());
        }
        Ok(())
    }
}

impl Board {
    /// Keeps only the letters that the grid has, so that equal grids are equal boards.
    pub(super) fn new(letters: &[String], grid: &Grid<Letter>, words: Vec<String>, extras: Extras) -> Self {
        let (mut used, mut renumbered) = (Vec::new(), vec![None; letters.len()]);
        let grid = Grid::from_fn(grid.size(), |cell| {
            if grid[cell] == OUTSIDE {
                return OUTSIDE;
            }
            *renumbered[usize::from(grid[cell])].get_or_insert_with(|| {
                used.push(letters[usize::from(grid[cell])].clone());
                (used.len() - 1) as Letter
            })
        });
        Self { letters: used, grid, words, extras }
    }

    /// Whether its words are read from the right, so that forwards is leftwards.
    pub(super) fn is_leftward(&self) -> bool {
        text::most_read_leftwards(&self.words)
    }

    /// From the board as it is printed to the board as it is read, with forwards to the east, and back.
    pub(super) fn turned(&self) -> Cow<'_, Self> {
        if !self.is_leftward() {
            return Cow::Borrowed(self);
        }
        let outline = outline::mirrored(&self.extras.outline, self.grid.size());
        let extras = Extras { outline, ..self.extras.clone() };
        Cow::Owned(Self::new(&self.letters, &self.grid.mirrored(), self.words.clone(), extras))
    }

    pub(super) fn into_turned(self) -> Self {
        if self.is_leftward() { self.turned().into_owned() } else { self }
    }

    /// Directions on the page as they are read, and back.
    pub(super) fn turn(&self, directions: &[Direction]) -> Vec<Direction> {
        let is_leftward = self.is_leftward();
        directions.iter().map(|direction| if is_leftward { direction.mirrored() } else { *direction }).collect()
    }

    /// Each clue with the index of its word.
    pub(super) fn clues(&self) -> impl Iterator<Item = (&String, usize)> {
        let word = |clue: usize| self.extras.answers.get(clue).copied().unwrap_or(clue);
        self.extras.clues.iter().enumerate().map(move |(index, clue)| (clue, word(index)))
    }

    pub(super) fn casing(&self) -> Casing {
        Casing::of_grid(&self.letters).with(self.extras.spelling)
    }

    pub(super) fn message_letters(&self) -> Vec<String> {
        self.extras.message.as_ref().map_or(Vec::new(), |message| self.casing().singly().spell(message))
    }

    /// A text after the picture of the word with this index, if it has one.
    pub(super) fn with_picture(&self, word: usize, text: &str) -> String {
        match self.extras.pictures.get(word) {
            Some(picture) if !picture.is_empty() => format!("{picture} {text}"),
            _ => text.to_owned(),
        }
    }

    /// The cells that hold a letter, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.grid.iter().filter(|(_, letter)| **letter != OUTSIDE).map(|(cell, _)| cell)
    }

    pub(super) fn area(&self) -> usize {
        self.grid.values().iter().filter(|letter| **letter != OUTSIDE).count()
    }

    pub(super) fn letter(&self, cell: Cell) -> &str {
        &self.letters[usize::from(self.grid[cell])]
    }

    /// A cell outside the shape is empty.
    fn rows(&self) -> impl Iterator<Item = Vec<&str>> {
        let text = move |letter: &Letter| self.letters.get(usize::from(*letter)).map_or("", String::as_str);
        self.grid.rows().map(move |row| row.iter().map(text).collect())
    }

    /// Each row in the order in which it is read, which is how an editor shows it.
    pub(super) fn rows_as_text(&self) -> Vec<String> {
        let turned = self.turned();
        let square = |letter| if str::is_empty(letter) { NO_LETTER } else { signs::to_text(letter) };
        turned.rows().map(|row| row.into_iter().map(square).collect::<Vec<_>>().join(" ")).collect()
    }

    pub(super) fn write(&self) -> String {
        let has_comma = self.words.iter().any(|word| word.contains(','));
        let words = if has_comma { self.words.join("; ") + ";" } else { self.words.join(", ") };
        let message = self.extras.message.as_ref().map_or(String::new(), |message| format!("\nMessage: {message}"));
        self.rows_as_text().join("\n") + "\nWords: " + &words + &message
    }
}

#[derive(Serialize, Deserialize)]
struct Json<T = String> {
    rows: Vec<Vec<T>>,
    words: Vec<String>,
    #[serde(flatten)]
    extras: Extras,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { rows: self.rows().collect(), words: self.words.clone(), extras: self.extras.clone() }
            .serialize(serializer)
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(Json { rows, words, extras }: Json) -> Result<Self, String> {
        let typed = Grid::from_rows(rows, MAX_SIDE)?;
        if !(1..=MAX_WORDS).contains(&words.len()) {
            return Err(format!("the board has {}, and needs 1 to {MAX_WORDS}", text::counted(words.len(), "word")));
        }
        extras.check(words.len())?;
        outline::check(&extras.outline, typed.size())?;
        let texts = words.iter().chain(&extras.clues).chain(&extras.translations).chain(&extras.pictures);
        texts.chain(typed.values()).try_for_each(|text| check_line(text, MAX_TEXT))?;
        extras.message.iter().try_for_each(|message| check_line(message, MESSAGE_CHARACTERS))?;
        let casing = Casing::of_grid(typed.values()).with(extras.spelling);
        if let Some(word) = words.iter().chain(&extras.message).find(|word| casing.spell(word).is_empty()) {
            return Err(format!("the word {} has no letters", text::quote(word)));
        }
        let (mut alphabet, mut grid) = (Alphabet::default(), Grid::filled(typed.size(), OUTSIDE));
        for (cell, text) in typed.iter().filter(|(_, text)| !text.is_empty()) {
            let Some(letter) = casing.square(text) else {
                return Err(format!("{cell} has {} where one letter belongs", text::quote(text)));
            };
            grid[cell] = alphabet.number(&letter);
        }
        Ok(Self { letters: alphabet.letters, grid, words, extras })
    }
}

fn check_line(line: &str, longest: usize) -> Result<(), String> {
    if line.chars().count() > longest || line.contains(char::is_control) {
        return Err(format!("{} is not one line of at most {longest} characters", text::quote(line)));
    }
    Ok(())
}

/// What follows a label such as `Words:` on a line.
fn after<'a>(label: &str, line: &'a str) -> Option<&'a str> {
    line.split_once(':').filter(|(first, _)| text::fold(first) == label).map(|(_, rest)| rest)
}

/// Each board is its rows, then `Words:` and the list, and perhaps `Message:`. Empty lines may part them.
pub(super) fn read(source: &str) -> Vec<ReadBoard<Board>> {
    let mut blocks: Vec<text::Block<'_>> = Vec::new();
    for block in text::blocks(source) {
        match blocks.last_mut() {
            Some(grid) if ["words", "message"].iter().any(|label| after(label, block.rows[0]).is_some()) => {
                grid.rows.extend(block.rows)
            }
            _ => blocks.push(block),
        }
    }
    blocks.into_iter().map(|block| (block.line, read_one(&block.rows))).collect()
}

fn read_one(lines: &[&str]) -> Result<Board, String> {
    let at = lines.iter().position(|line| after("words", line).is_some());
    let (grid, list) = lines.split_at(at.ok_or("the grid has no line under it such as `Words: oak, ash`")?);
    let cells = |row: &&str| {
        let marks = row.graphemes(true).filter(|mark| !mark.trim().is_empty() && !matches!(*mark, "," | "|"));
        let cell = |mark: &str| if mark == NO_LETTER { "" } else { signs::from_text(mark) }.to_owned();
        marks.take(10 * MAX_SIDE).map(cell).collect()
    };
    let message = list.iter().find_map(|line| after("message", line)).map(|message| message.trim().to_owned());
    let list = list.iter().filter(|line| after("message", line).is_none());
    let list = list.map(|line| after("words", line).unwrap_or(line).trim_end());
    let words = list.flat_map(|line| line.split(if line.ends_with(';') { &[';'][..] } else { &[',', ';', '\t'] }));
    let words = words.map(str::trim).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    let extras = Extras { message, ..Extras::default() };
    let as_read = Board::try_from(Json { rows: grid.iter().take(10 * MAX_SIDE).map(cells).collect(), words, extras })?;
    Ok(as_read.into_turned())
}
