//! The grid and its words, as JSON and as text.

use serde::{Deserialize, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::{Cell, Grid, text};
use crate::puzzle::ReadBoard;
use crate::words::{Alphabet, Casing, Letter};

pub(super) const MAX_SIDE: usize = 60;
pub(super) const MAX_WORDS: usize = 500;
/// In characters, for a word or a clue.
pub(super) const MAX_TEXT: usize = 300;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Json")]
pub(crate) struct Board {
    /// The grid's letters, in the order they first appear.
    pub(super) letters: Vec<String>,
    pub(super) grid: Grid<Letter>,
    /// In the teacher's spelling.
    pub(super) words: Vec<String>,
    /// One for each word where the bank shows clues, and otherwise none.
    pub(super) clues: Vec<String>,
}

impl Board {
    /// Keeps only the letters that the grid has, so that equal grids are equal boards.
    pub(super) fn new(letters: &[String], grid: &Grid<Letter>, words: Vec<String>, clues: Vec<String>) -> Self {
        let (mut used, mut renumbered) = (Vec::new(), vec![None; letters.len()]);
        let grid = Grid::from_fn(grid.size(), |cell| {
            *renumbered[usize::from(grid[cell])].get_or_insert_with(|| {
                used.push(letters[usize::from(grid[cell])].clone());
                (used.len() - 1) as Letter
            })
        });
        Self { letters: used, grid, words, clues }
    }

    pub(super) fn letter(&self, cell: Cell) -> &str {
        &self.letters[usize::from(self.grid[cell])]
    }

    fn rows(&self) -> impl Iterator<Item = Vec<&str>> {
        self.grid.rows().map(|row| row.iter().map(|letter| self.letters[usize::from(*letter)].as_str()).collect())
    }

    pub(super) fn write(&self) -> String {
        let has_comma = self.words.iter().any(|word| word.contains(','));
        let words = if has_comma { self.words.join("; ") + ";" } else { self.words.join(", ") };
        self.rows().map(|row| row.join(" ") + "\n").collect::<String>() + "Words: " + &words
    }
}

#[derive(Serialize, Deserialize)]
struct Json<T = String> {
    rows: Vec<Vec<T>>,
    words: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { rows: self.rows().collect(), words: self.words.clone(), clues: self.clues.clone() }.serialize(serializer)
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(Json { rows, words, clues }: Json) -> Result<Self, String> {
        let typed = Grid::from_rows(rows, MAX_SIDE)?;
        if !(1..=MAX_WORDS).contains(&words.len()) {
            return Err(format!("the board has {}, and needs 1 to {MAX_WORDS}", text::counted(words.len(), "word")));
        }
        if !clues.is_empty() && clues.len() != words.len() {
            return Err("the board has clues, but not one for each word".into());
        }
        let is_unfit = |text: &&String| text.chars().count() > MAX_TEXT || text.contains(char::is_control);
        if let Some(unfit) = words.iter().chain(&clues).chain(typed.values()).find(is_unfit) {
            return Err(format!("{} is not one line of at most {MAX_TEXT} characters", text::quote(unfit)));
        }
        let casing = Casing::of_grid(typed.values());
        if let Some(word) = words.iter().find(|word| casing.spell(word).is_empty()) {
            return Err(format!("the word {} has no letters", text::quote(word)));
        }
        let (mut alphabet, mut grid) = (Alphabet::default(), Grid::filled(typed.size(), 0));
        for (cell, text) in typed.iter() {
            let [letter] = &casing.spell(text)[..] else {
                return Err(format!("{cell} has {} where one letter belongs", text::quote(text)));
            };
            grid[cell] = alphabet.number(letter);
        }
        Ok(Self { letters: alphabet.letters, grid, words, clues })
    }
}

/// What follows `Words:` on a line.
fn after_label(line: &str) -> Option<&str> {
    line.split_once(':').filter(|(label, _)| text::fold(label) == "words").map(|(_, rest)| rest)
}

/// Each board is its rows, then `Words:` and the list, with or without an empty line between.
pub(super) fn read(source: &str) -> Vec<ReadBoard<Board>> {
    let mut blocks: Vec<text::Block<'_>> = Vec::new();
    for block in text::blocks(source) {
        match blocks.last_mut() {
            Some(grid) if after_label(block.rows[0]).is_some() => grid.rows.extend(block.rows),
            _ => blocks.push(block),
        }
    }
    blocks.into_iter().map(|block| (block.line, read_one(&block.rows))).collect()
}

fn read_one(lines: &[&str]) -> Result<Board, String> {
    let at = lines.iter().position(|line| after_label(line).is_some());
    let (grid, list) = lines.split_at(at.ok_or("the grid has no line under it such as `Words: oak, ash`")?);
    let cells = |row: &&str| {
        let signs = row.graphemes(true).filter(|sign| !sign.trim().is_empty() && !matches!(*sign, "," | "|"));
        signs.take(10 * MAX_SIDE).map(str::to_owned).collect()
    };
    let list = list.iter().map(|line| after_label(line).unwrap_or(line).trim_end());
    let words = list.flat_map(|line| line.split(if line.ends_with(';') { &[';'][..] } else { &[',', ';', '\t'] }));
    let words = words.map(str::trim).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    Board::try_from(Json { rows: grid.iter().take(10 * MAX_SIDE).map(cells).collect(), words, clues: Vec::new() })
}
