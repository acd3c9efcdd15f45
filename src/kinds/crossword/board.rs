//! A crossword as its record has it.

use serde::{Deserialize, Serialize, Serializer};

use super::message::{self, Mark};
use crate::base::{Cell, Direction, Grid, Size, limits, text};
use crate::words::{Casing, Spelling};

pub(super) const MAX_SIDE: usize = 60;
pub(super) const MAX_WORDS: usize = 100;
/// In characters, for a word, or a clue with its picture.
const MAX_TEXT: usize = limits::CLUE_CHARACTERS + 2;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Entry {
    pub number: usize,
    pub start: Cell,
    pub direction: Direction,
    pub length: usize,
    pub clue: Option<String>,
}

impl Entry {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (Cell { row, column }, is_down) = (self.start, self.direction == Direction::S);
        (0..self.length)
            .map(move |step| if is_down { Cell::new(row + step, column) } else { Cell::new(row, column + step) })
    }

    /// As English names it: `3 down`.
    pub fn name(&self) -> String {
        format!("{} {}", self.number, if self.direction == Direction::S { "down" } else { "across" })
    }
}

/// The runs of two or more cells, without clues: those across and then those down, numbered in reading order.
pub(super) fn entries_of(is_used: &Grid<bool>) -> Vec<Entry> {
    let size = is_used.size();
    let next = |cell: &Cell, direction| size.step(*cell, direction).filter(|next| is_used[*next]);
    let mut entries: Vec<Entry> = Vec::new();
    let mut number = 1;
    for start in size.cells().filter(|cell| is_used[*cell]) {
        let before = entries.len();
        for direction in [Direction::E, Direction::S] {
            if next(&start, direction.opposite()).is_none() && next(&start, direction).is_some() {
                let length = std::iter::successors(Some(start), |cell| next(cell, direction)).count();
                entries.push(Entry { number, start, direction, length, clue: None });
            }
        }
        number += usize::from(entries.len() > before);
    }
    entries.sort_by_key(|entry| entry.direction);
    entries
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Given {
    pub cell: Cell,
    pub letter: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Unchecked {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) entries: Vec<Entry>,
    #[serde(default)]
    pub(super) given: Vec<Given>,
    pub(super) bank: Option<Vec<String>>,
    /// For each entry, where there is no bank to solve it from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) answers: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) lower_case: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) turkish: bool,
    /// Whether the signs of its numbers take squares.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) signs: bool,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    pub(super) spelling: Spelling,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) message: Vec<Mark>,
}

/// Its entries are the runs of its cells, and it has a word for each, in a bank or as answers.
///
/// It is held as it is read, with across to the east. If its words are read from the right, it is mirrored on the page
/// and in its record.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Record")]
pub(crate) struct Board(Unchecked);

/// A board as it is printed.
#[derive(Deserialize)]
struct Record(Unchecked);

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_leftward() { self.0.clone().mirrored().serialize(serializer) } else { self.0.serialize(serializer) }
    }
}

impl TryFrom<Record> for Board {
    type Error = String;

    fn try_from(Record(board): Record) -> Result<Self, String> {
        let is_mirrored = board.is_leftward() && board.entries.iter().all(|entry| entry.direction != Direction::E);
        Self::try_from(if is_mirrored { board.mirrored() } else { board })
    }
}

impl std::ops::Deref for Board {
    type Target = Unchecked;

    fn deref(&self) -> &Unchecked {
        &self.0
    }
}

impl Unchecked {
    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub(super) fn casing(&self) -> Casing {
        Casing::new(self.lower_case, self.turkish).with(self.spelling)
    }

    /// What each of a word's squares holds.
    pub(super) fn spell(&self, word: &str) -> Vec<String> {
        if self.signs { self.casing().squares(word) } else { self.casing().spell(word) }
    }

    /// The bank, or else the answers.
    pub(super) fn words(&self) -> &[String] {
        self.bank.as_ref().unwrap_or(&self.answers)
    }

    pub(super) fn has_only_numbers(&self) -> bool {
        self.words().iter().all(|word| !word.contains(char::is_alphabetic))
    }

    pub(super) fn is_leftward(&self) -> bool {
        text::most_read_leftwards(self.words())
    }

    fn mirrored(mut self) -> Self {
        let size = self.size();
        for entry in &mut self.entries {
            (entry.start, entry.direction) = (size.mirror(entry.start), entry.direction.mirrored());
        }
        for given in &mut self.given {
            given.cell = size.mirror(given.cell);
        }
        for mark in &mut self.message {
            if let Mark::Square(cell) = mark {
                *cell = size.mirror(*cell);
            }
        }
        self
    }

    pub(super) fn has_clues(&self) -> bool {
        self.entries.iter().any(|entry| entry.clue.is_some())
    }

    pub(super) fn has_all_clues(&self) -> bool {
        self.entries.iter().all(|entry| entry.clue.is_some())
    }

    /// How many entries each cell lies in.
    pub(super) fn cover(&self) -> Grid<usize> {
        let mut cover = Grid::filled(self.size(), 0);
        for cell in self.entries.iter().flat_map(Entry::cells) {
            cover[cell] += 1;
        }
        cover
    }

    /// The entry that crosses the most others.
    pub(super) fn most_crossed(&self) -> usize {
        let cover = self.cover();
        let crossings = |index: &usize| self.entries[*index].cells().filter(|cell| cover[*cell] > 1).count();
        (0..self.entries.len()).rev().max_by_key(crossings).unwrap_or(0)
    }

    /// The entries of each piece that hangs together, the largest first.
    pub(super) fn pieces(&self) -> Vec<Vec<usize>> {
        let mut entries_at = Grid::filled(self.size(), Vec::new());
        for (index, entry) in self.entries.iter().enumerate() {
            entry.cells().for_each(|cell| entries_at[cell].push(index));
        }
        let mut is_reached = vec![false; self.entries.len()];
        let mut pieces = Vec::new();
        for first in 0..self.entries.len() {
            let (mut piece, mut waiting) = (Vec::new(), vec![first]);
            while let Some(index) = waiting.pop() {
                if !std::mem::replace(&mut is_reached[index], true) {
                    piece.push(index);
                    waiting.extend(self.entries[index].cells().flat_map(|cell| &entries_at[cell]));
                }
            }
            if !piece.is_empty() {
                pieces.push(piece);
            }
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        pieces
    }

    fn check_entries(&self) -> Result<(), String> {
        if self.width.min(self.height) == 0 || self.width.max(self.height) > MAX_SIDE {
            return Err(format!("the board is {}, and each side needs 1 to {MAX_SIDE} squares", self.size()));
        }
        if !(1..=MAX_WORDS).contains(&self.entries.len()) {
            return Err(format!("the board has {} entries, and needs 1 to {MAX_WORDS}", self.entries.len()));
        }
        for entry in &self.entries {
            let is_straight = matches!(entry.direction, Direction::E | Direction::S);
            if !is_straight || entry.number > 999 || !entry.cells().all(|cell| self.size().contains(cell)) {
                return Err(format!("entry {} does not run across or down within the board", entry.number));
            }
        }
        let cover = self.cover();
        let runs = entries_of(&Grid::from_fn(self.size(), |cell| cover[cell] > 0));
        let shapes = |entries: &[Entry]| {
            let mut shapes: Vec<_> = entries.iter().map(|entry| (entry.start, entry.direction, entry.length)).collect();
            shapes.sort_unstable();
            shapes
        };
        if shapes(&runs) != shapes(&self.entries) {
            return Err("the entries are not just the runs of two or more squares: some touch or overlap".into());
        }
        let is_sound = |mark: &Mark| match mark {
            Mark::Square(cell) => self.size().contains(*cell) && cover[*cell] > 0,
            Mark::Printed(sign) => sign.len() <= 32 && !sign.contains(char::is_control),
        };
        if self.message.len() > message::LONGEST || !self.message.iter().all(is_sound) {
            return Err(format!("the message is not up to {} squares of the grid and signs", message::LONGEST));
        }
        match self.given.iter().find(|given| !self.size().contains(given.cell) || cover[given.cell] == 0) {
            Some(given) => Err(format!("the given letter {} lies in no entry", text::quote(&given.letter))),
            None => Ok(()),
        }
    }

    fn check_words(&self) -> Result<(), String> {
        if self.words().len() != self.entries.len() {
            let words = text::counted(self.words().len(), "word");
            return Err(format!("the board has {} entries, and {words} in its bank or answers", self.entries.len()));
        }
        if let Some(entry) = self.entries.iter().find(|entry| self.bank.is_none() && entry.clue.is_none()) {
            return Err(format!("{} has no clue, and there is no bank", entry.name()));
        }
        let clues = self.entries.iter().flat_map(|entry| &entry.clue);
        let is_unfit = |text: &&String| text.chars().count() > MAX_TEXT || text.contains(char::is_control);
        if let Some(unfit) = self.words().iter().chain(clues).find(is_unfit) {
            return Err(format!("{} is not one line of at most {MAX_TEXT} characters", text::quote(unfit)));
        }
        match self.given.iter().find(|given| self.casing().square(&given.letter).is_none()) {
            Some(given) => Err(format!("{} has {} where one letter belongs", given.cell, text::quote(&given.letter))),
            None => Ok(()),
        }
    }
}

impl TryFrom<Unchecked> for Board {
    type Error = String;

    fn try_from(mut board: Unchecked) -> Result<Self, String> {
        board.check_entries()?;
        board.check_words()?;
        let casing = board.casing();
        for given in &mut board.given {
            given.letter = casing.square(&given.letter).unwrap_or_default();
        }
        board.given.sort_by(|one, other| (one.cell, &one.letter).cmp(&(other.cell, &other.letter)));
        board.given.dedup();
        if board.given.array_windows().any(|[one, next]| one.cell == next.cell) {
            return Err("a square has two given letters".into());
        }
        Ok(Self(board))
    }
}
