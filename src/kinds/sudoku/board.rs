//! The three sizes of grid, a board, and its solution.

use serde::{Serialize, Serializer};

use super::cells::{Cells, Spot};
use super::digits::{Digit, Layers};
use super::symbols::Symbols;
use crate::base::{Cell, Size};

pub(super) const FEWEST_CLUES: usize = 17;
pub(super) const CLUE_BOUND: &str =
    "no 9×9 sudoku with fewer than 17 clues has one solution (McGuire, Tugemann and Civario, 2012)";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Four,
    Six,
    Nine,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Nine];

    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.side() == side)
    }

    pub const fn box_size(self) -> Size {
        match self {
            Self::Four => Size::square(2),
            Self::Six => Size::new(3, 2),
            Self::Nine => Size::square(3),
        }
    }

    pub const fn side(self) -> usize {
        self.box_size().area()
    }

    pub const fn size(self) -> Size {
        Size::square(self.side())
    }

    /// The cells of the frame that this size uses.
    pub const fn cells(self) -> Cells {
        Cells::from_bands(match self {
            Self::Four => [0o033_033, 0o033_033, 0],
            Self::Six => [0o077_077; 3],
            Self::Nine => [0o777_777_777; 3],
        })
    }

    pub fn cell(self, spot: Spot) -> Cell {
        let Size { width, height } = self.box_size();
        Cell::new(spot.row() / 3 * height + spot.row() % 3, spot.column() / 3 * width + spot.column() % 3)
    }

    pub fn spot(self, cell: Cell) -> Spot {
        let Size { width, height } = self.box_size();
        Spot::new(cell.row / height * 3 + cell.row % height, cell.column / width * 3 + cell.column % width)
    }

    /// Where half a turn takes a cell.
    pub fn opposite(self, spot: Spot) -> Spot {
        let (cell, last) = (self.cell(spot), self.side() - 1);
        self.spot(Cell::new(last - cell.row, last - cell.column))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub shape: Shape,
    pub givens: Layers,
    pub symbols: Symbols,
}

impl Board {
    pub fn new(shape: Shape, givens: Layers) -> Self {
        Self { shape, givens, symbols: Symbols::DIGITS }
    }

    /// From a digit or nothing for each cell, in reading order.
    pub fn from_cells(cells: &[Option<Digit>]) -> Result<Self, String> {
        let shape = Shape::ALL.into_iter().find(|shape| shape.size().area() == cells.len());
        let shape =
            shape.ok_or_else(|| format!("the grid has {} cells, and a sudoku has 81, 36 or 16", cells.len()))?;
        let mut givens = Layers::default();
        for (spot, digit) in shape.cells().spots().zip(cells) {
            let Some(digit) = *digit else { continue };
            if digit.index() >= shape.side() {
                let (cell, size) = (shape.cell(spot), shape.size());
                return Err(format!("{cell} has a {digit}, but the digits of a {size} sudoku end at {}", size.width));
            }
            givens[digit] |= Cells::of(spot);
        }
        Ok(Self::new(shape, givens))
    }

    pub fn clues(&self) -> Cells {
        self.givens.covered()
    }

    pub fn rows(&self) -> Vec<String> {
        let digits = self.givens.by_spot();
        let mut characters = self.shape.cells().spots().map(|spot| digits[spot.index()].map_or('.', Digit::to_char));
        let side = self.shape.side();
        let row = |_| {
            let mut row = String::with_capacity(side);
            row.extend(characters.by_ref().take(side));
            row
        };
        (0..side).map(row).collect()
    }
}

/// A board with every cell given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Solution(pub Board);

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.rows().serialize(serializer)
    }
}
