//! The board and its solution.

use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Cell, Grid};
use crate::logic::CellSet;

/// A clue, or `None` for an open square.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Rows", into = "Rows")]
pub(super) struct Board(pub Grid<Option<u8>>);

#[derive(Serialize, Deserialize)]
struct Rows {
    rows: Vec<String>,
}

impl Board {
    pub fn read(rows: &[impl AsRef<str>]) -> Result<Self, String> {
        let read = |character| {
            if character == '.' { Some(None) } else { char::to_digit(character, 9).map(|clue| Some(clue as u8)) }
        };
        let board = Self(Grid::from_text(rows, CellSet::MAX_SIDE, "a dot or a number from 0 to 8", read)?);
        if board.clues().next().is_none() { Err("the board has no clues".into()) } else { Ok(board) }
    }

    pub fn clues(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.0.iter().filter_map(|(cell, clue)| Some((cell, (*clue)?)))
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.to_text(|clue| to_char(*clue))
    }
}

fn to_char(clue: Option<u8>) -> char {
    clue.map_or('.', |clue| char::from(b'0' + clue))
}

impl TryFrom<Rows> for Board {
    type Error = String;

    fn try_from(Rows { rows }: Rows) -> Result<Self, String> {
        Self::read(&rows)
    }
}

impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self { rows: board.rows() }
    }
}

/// In a record, the board's rows with `*` on flowers.
pub(super) struct Solution {
    pub board: Board,
    pub flowers: CellSet,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let shown = |cell| if self.flowers.has(cell) { '*' } else { to_char(self.board.0[cell]) };
        Grid::from_fn(self.board.0.size(), shown).to_text(|character| *character).serialize(serializer)
    }
}
