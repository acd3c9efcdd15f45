//! The board: which squares are open, and the sum of each run.

use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Cell, Direction, Grid, Size};

/// Larger than any board that is made here, to take those of puzzle books.
pub(super) const MAX_SIDE: usize = 24;
pub(super) const LONGEST_RUN: usize = 9;
const LARGEST_SUM: usize = 45;

/// Open squares side by side, from one block to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Run {
    /// Its first open square.
    pub start: Cell,
    pub direction: Direction,
    pub length: usize,
    pub sum: usize,
}

impl Run {
    pub fn is_across(self) -> bool {
        self.direction == Direction::E
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.start;
        (0..self.length).map(move |step| {
            if self.is_across() { Cell::new(row, column + step) } else { Cell::new(row + step, column) }
        })
    }

    /// The block that shows its sum.
    pub fn head(self) -> Cell {
        let Cell { row, column } = self.start;
        if self.is_across() { Cell::new(row, column - 1) } else { Cell::new(row - 1, column) }
    }

    /// `across` or `down`.
    pub fn way(self) -> &'static str {
        if self.is_across() { "across" } else { "down" }
    }
}

/// The runs of a pattern in reading order, across before down, each with a sum of 0.
pub(super) fn runs_of(size: Size, is_open: impl Fn(Cell) -> bool + Copy) -> impl Iterator<Item = Run> {
    let next = move |cell, direction| size.step(cell, direction).filter(|next| is_open(*next));
    let run = move |start, direction: Direction| {
        let length = || std::iter::successors(Some(start), |cell| next(*cell, direction)).count();
        next(start, direction.opposite()).is_none().then(|| Run { start, direction, length: length(), sum: 0 })
    };
    let open = size.cells().filter(move |cell| is_open(*cell));
    open.flat_map(move |cell| [run(cell, Direction::E), run(cell, Direction::S)]).flatten()
}

/// The top row and the left column are blocks, so every run has a head.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub(super) struct Board {
    pub open: Grid<bool>,
    /// In the order of [`runs_of`].
    pub runs: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    rows: Vec<String>,
    runs: Vec<Run>,
}

impl From<Board> for Record {
    fn from(Board { open, runs }: Board) -> Self {
        Self { rows: open.to_text(|is_open| if *is_open { '.' } else { '#' }), runs }
    }
}

impl TryFrom<Record> for Board {
    type Error = String;

    fn try_from(Record { rows, runs: given }: Record) -> Result<Self, String> {
        let read = |character| matches!(character, '.' | '#').then_some(character == '.');
        let open = Grid::from_text(&rows, MAX_SIDE, "`.` or `#`", read)?;
        let is_same = |one: Run, other: Run| Run { sum: other.sum, ..one } == other;
        let board = Self::new(open, |run| given.iter().find(|own| is_same(**own, run)).map(|own| own.sum))?;
        if given.len() != board.runs.len() {
            return Err(format!("`runs` has {} entries, and the rows make {} runs", given.len(), board.runs.len()));
        }
        Ok(board)
    }
}

impl Board {
    /// With every sum at 0.
    pub fn blank(open: Grid<bool>) -> Self {
        Self { runs: runs_of(open.size(), |cell| open[cell]).collect(), open }
    }

    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The open squares in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|cell| self.open[*cell])
    }

    /// Asks for the sum of each run.
    pub fn new(open: Grid<bool>, sum_of: impl Fn(Run) -> Option<usize>) -> Result<Self, String> {
        let blank = Self::blank(open);
        if blank.runs.is_empty() {
            return Err("the board has no open squares".into());
        } else if let Some(cell) = blank.squares().find(|cell| cell.row == 0 || cell.column == 0) {
            return Err(format!("{cell} is open, but the top row and the left column must be blocks, to hold sums"));
        }
        let with_sum = |run: Run| {
            let fault = match sum_of(run) {
                _ if run.length > LONGEST_RUN => format!("has {} squares, and there are only 9 digits", run.length),
                Some(sum @ 1..=LARGEST_SUM) => return Ok(Run { sum, ..run }),
                Some(sum) => format!("has a sum of {sum}, and sums go from 1 to {LARGEST_SUM}"),
                None => "has no sum".into(),
            };
            Err(format!("the run {} from {} {fault}", run.way(), run.start))
        };
        Ok(Self { runs: blank.runs.into_iter().map(with_sum).collect::<Result<_, _>>()?, open: blank.open })
    }
}

/// A digit for each open square, and 0 for each block.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Solution(pub Grid<u8>);

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.to_text(|digit| if *digit == 0 { '#' } else { char::from(b'0' + digit) }).serialize(serializer)
    }
}
