//! The board, its rectangles, and their text forms.

use serde::{Deserialize, Serialize};

use crate::base::{Cell, Grid, Size, text};
use crate::logic::CellSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Clue {
    pub cell: Cell,
    pub area: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(super) struct Board {
    pub width: usize,
    pub height: usize,
    pub clues: Vec<Clue>,
}

#[derive(Deserialize)]
struct Unchecked {
    width: usize,
    height: usize,
    clues: Vec<Clue>,
}

impl TryFrom<Unchecked> for Board {
    type Error = String;

    fn try_from(Unchecked { width, height, clues }: Unchecked) -> Result<Self, String> {
        let size = Size::new(width, height);
        if width.max(height) > CellSet::MAX_SIDE {
            return Err(format!("the board is {size}, and the limit is {}", Size::square(CellSet::MAX_SIDE)));
        } else if clues.is_empty() {
            return Err("the board has no numbers".into());
        }
        let mut seen = CellSet::EMPTY;
        for &Clue { cell, area } in &clues {
            if !size.contains(cell) {
                return Err(format!("the cell [{}, {}] is outside the {size} board", cell.row, cell.column));
            } else if seen.has(cell) {
                return Err(format!("there are two numbers at {cell}"));
            } else if !(1..=size.area()).contains(&area) {
                return Err(format!("the number at {cell} is {area}, and must be from 1 to {}", size.area()));
            }
            seen |= CellSet::of(cell);
        }
        Ok(Self::new(size, clues))
    }
}

impl Board {
    /// The clues are put in reading order, which tells nothing of how they were made.
    pub fn new(size: Size, mut clues: Vec<Clue>) -> Self {
        clues.sort_by_key(|clue| clue.cell);
        Self { width: size.width, height: size.height, clues }
    }

    pub fn upright(&self) -> Self {
        let mut areas = Grid::filled(self.size(), None);
        self.clues.iter().for_each(|clue| areas[clue.cell] = Some(clue.area));
        let areas = areas.upright(|image| image);
        let Size { width, height } = areas.size();
        Self {
            width,
            height,
            clues: areas.iter().filter_map(|(cell, area)| Some(Clue { cell, area: (*area)? })).collect(),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Rows of numbers and dots, parted by spaces or commas; or with neither, a character a square.
    pub fn read(lines: &[&str]) -> Result<Self, String> {
        let is_gap = |character: char| character.is_whitespace() || character == ',';
        let is_spaced = lines.iter().any(|line| line.trim().contains(is_gap));
        let read_row = |(row, line): (usize, &&str)| {
            let line = line.trim();
            let words: Vec<_> = if is_spaced { line.split(is_gap).collect() } else { line.split("").collect() };
            let read = |word| match word {
                "." | "-" | "_" => Ok(0),
                _ => str::parse::<u16>(word)
                    .map_err(|_| format!("row {} has {} where a dot or a number belongs", row + 1, text::quote(word))),
            };
            words.into_iter().filter(|word| !word.is_empty()).map(read).collect()
        };
        let grid =
            Grid::from_rows(lines.iter().enumerate().map(read_row).collect::<Result<_, _>>()?, CellSet::MAX_SIDE)?;
        let clues = grid.iter().filter(|(_, area)| **area > 0).map(|(cell, &area)| Clue { cell, area: area.into() });
        Unchecked { width: grid.size().width, height: grid.size().height, clues: clues.collect() }.try_into()
    }

    pub fn write(&self) -> String {
        let mut words = Grid::filled(self.size(), ".".to_owned());
        self.clues.iter().for_each(|clue| words[clue.cell] = clue.area.to_string());
        let width = words.values().iter().map(String::len).max().unwrap_or(1);
        let line = |row: &[String]| row.iter().map(|word| format!("{word:>width$}")).collect::<Vec<_>>().join(" ");
        words.rows().map(line).collect::<Vec<_>>().join("\n")
    }
}

/// An entry of the solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Rectangle {
    pub start: Cell,
    pub width: usize,
    pub height: usize,
}

impl Rectangle {
    /// From the squares of a rectangle.
    pub fn of(squares: CellSet) -> Self {
        let start = squares.first().unwrap_or(Cell::new(0, 0));
        let end = squares.iter().last().unwrap_or(start);
        Self { start, width: end.column + 1 - start.column, height: end.row + 1 - start.row }
    }

    pub fn squares(self) -> CellSet {
        CellSet::block(self.start, Size::new(self.width, self.height))
    }
}
