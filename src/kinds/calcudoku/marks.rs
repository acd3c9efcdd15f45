//! Pencil marks, and the rows and columns that they stand in.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::board::MAX_SIDE;
use crate::base::{Cell, Size};
use crate::logic::CellSet;

/// A bit for each digit. The lowest is for 1.
pub(super) type Digits = u32;

pub(super) fn only(digit: u32) -> Digits {
    1 << (digit - 1)
}

pub(super) fn up_to(last: usize) -> Digits {
    (1 << last) - 1
}

pub(super) fn lowest(digits: Digits) -> u32 {
    digits.trailing_zeros() + 1
}

pub(super) fn is_single(digits: Digits) -> bool {
    digits != 0 && digits & (digits - 1) == 0
}

pub(super) fn each(mut digits: Digits) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let digit = (digits != 0).then(|| lowest(digits))?;
        digits &= digits - 1;
        Some(digit)
    })
}

/// A value for each square, without an allocation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Squares<T>([[T; MAX_SIDE]; MAX_SIDE]);

impl<T> Index<Cell> for Squares<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.row][cell.column]
    }
}

impl<T> IndexMut<Cell> for Squares<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.row][cell.column]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        (0..side).map(Self::Row).chain((0..side).map(Self::Column))
    }

    pub fn cell(self, place: usize) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, place),
            Self::Column(column) => Cell::new(place, column),
        }
    }

    pub fn cells(self, side: usize) -> impl Iterator<Item = Cell> {
        (0..side).map(move |place| self.cell(place))
    }

    pub fn squares(self, side: usize) -> CellSet {
        let size = if matches!(self, Self::Row(_)) { Size::new(side, 1) } else { Size::new(1, side) };
        CellSet::block(self.cell(0), size)
    }

    pub fn has(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Column(cell.column)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
        }
    }
}
