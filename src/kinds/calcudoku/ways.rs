//! The ways to fill a cage, listed once and packed, so that one `and` tests a way against the marks.

use super::board::{Cage, LARGEST_CAGE, MAX_SIDE};
use super::marks::{self, Digits, Line, Squares};
use super::operation::Operation;
use crate::base::Cell;
use crate::logic::CellSet;

/// Digits for each cell of a cage, nine bits a cell.
pub(super) type Packed = u64;

pub(super) fn unpack(packed: Packed, place: usize) -> Digits {
    (packed >> (MAX_SIDE * place)) as Digits & marks::up_to(MAX_SIDE)
}

fn pack(digits: Digits, place: usize) -> Packed {
    Packed::from(digits) << (MAX_SIDE * place)
}

/// A cage with all its ways: those that make the target, and repeat no digit in a line.
#[derive(Debug)]
pub(super) struct Ways {
    pub cage: Cage,
    pub squares: CellSet,
    pub all: Vec<Packed>,
}

impl Ways {
    pub fn new(cage: Cage, side: usize) -> Self {
        let mut ways = Self { squares: cage.squares(), cage, all: Vec::with_capacity(16) };
        ways.extend(side, &mut [0; LARGEST_CAGE], 0);
        ways
    }

    fn extend(&mut self, side: usize, digits: &mut [u32; LARGEST_CAGE], place: usize) {
        let cells = &self.cage.cells;
        let is_last = place + 1 == cells.len();
        let mut free = marks::up_to(side) & self.within_reach(&digits[..place], is_last);
        for (earlier, digit) in cells[..place].iter().zip(*digits) {
            if earlier.row == cells[place].row || earlier.column == cells[place].column {
                free &= !marks::only(digit);
            }
        }
        for digit in marks::each(free) {
            digits[place] = digit;
            if !is_last {
                self.extend(side, digits, place + 1);
            } else if self.cage.is_met_by(&digits[..=place]) {
                self.all.push((0..=place).map(|place| pack(marks::only(digits[place]), place)).sum());
            }
        }
    }

    /// The digits that are worth trying after these.
    fn within_reach(&self, digits: &[u32], is_last: bool) -> Digits {
        let target = self.cage.target;
        let left = match self.cage.operation {
            Some(Operation::Add) => target.saturating_sub(digits.iter().sum()),
            Some(Operation::Multiply) => {
                let product: u32 = digits.iter().product();
                if target.is_multiple_of(product) { target / product } else { 0 }
            }
            _ => return Digits::MAX,
        };
        match left as usize {
            1..=MAX_SIDE if is_last => marks::only(left),
            _ if is_last => 0,
            left => marks::up_to(left.min(MAX_SIDE)),
        }
    }

    /// Each cell, with its place in a packed way.
    pub fn places(&self) -> impl Iterator<Item = (usize, Cell)> {
        self.cage.cells.iter().copied().enumerate()
    }

    /// The ways that the marks still allow.
    pub fn fitting(&self, marks: &Squares<Digits>) -> impl Iterator<Item = Packed> {
        let allowed: Packed = self.places().map(|(place, cell)| pack(marks[cell], place)).sum();
        self.all.iter().copied().filter(move |way| way & !allowed == 0)
    }

    /// The digits that a way puts in a line.
    pub fn in_line(&self, way: Packed, line: Line) -> Digits {
        self.places().filter(|(_, cell)| line.has(*cell)).fold(0, |digits, (place, _)| digits | unpack(way, place))
    }
}
