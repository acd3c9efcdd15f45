//! A board part-way through its solve.

use std::rc::Rc;

use super::board::Board;
use super::marks::{self, Digits, Line, Squares};
use super::ways::{Ways, unpack};
use crate::base::{Cell, Size};
use crate::logic::{CellSet, Solvable};

#[derive(Debug, Clone)]
pub(super) struct Position {
    pub side: usize,
    /// Those with the fewest ways come first, as a person would take them.
    pub cages: Rc<[Rc<Ways>]>,
    owners: Squares<u8>,
    /// The squares with no digit written in.
    pub open: CellSet,
    /// What is not yet ruled out. A written digit is its square's only mark.
    pub marks: Squares<Digits>,
    /// The marks that some way of the square's cage uses. They follow from `marks`.
    pub usable: Squares<Digits>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub cell: Cell,
    pub digit: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Move {
    /// `line` is the one in which the digit has no other place, if that is the reason.
    Write {
        entry: Entry,
        line: Option<Line>,
    },
    /// `pattern` is the squares to look at, `digits` those that it is about, and `line` where it lies.
    Strike {
        pattern: CellSet,
        digits: Digits,
        line: Option<Line>,
        struck: Vec<(Cell, Digits)>,
    },
    Refute {
        guess: Entry,
        fault: Fault,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    NoWay { cell: Cell },
    NoPlace { line: Line, digit: u32 },
}

impl Position {
    pub fn of(board: &Board) -> Self {
        Self::new(board.size, board.cages.iter().map(|cage| Rc::new(Ways::new(cage.clone(), board.size))).collect())
    }

    /// The digits of single cells are already written in.
    pub fn new(side: usize, mut cages: Vec<Rc<Ways>>) -> Self {
        cages.sort_unstable_by_key(|ways| (ways.all.len(), ways.cage.cells[0]));
        let (open, blank) = (CellSet::all(Size::square(side)), Squares::default());
        let mut position =
            Self { side, cages: cages.into(), owners: Squares::default(), open, marks: blank, usable: blank };
        let cages = Rc::clone(&position.cages);
        for (index, ways) in cages.iter().enumerate() {
            for &cell in &ways.cage.cells {
                position.owners[cell] = index as u8;
                position.marks[cell] = marks::up_to(side);
            }
        }
        for ways in cages.iter() {
            if let (&[cell], [_]) = (&ways.cage.cells[..], &ways.all[..]) {
                position.write(Entry { cell, digit: ways.cage.target });
            }
        }
        position.review((1 << cages.len()) - 1);
        position
    }

    pub fn cage_at(&self, cell: Cell) -> &Ways {
        &self.cages[usize::from(self.owners[cell])]
    }

    pub fn marks_left(&self) -> usize {
        self.open.iter().map(|cell| self.usable[cell].count_ones() as usize).sum()
    }

    /// A cage that can no longer be filled.
    pub fn cage_without_way(&self) -> Option<Fault> {
        let mut firsts = self.cages.iter().map(|ways| ways.cage.cells[0]);
        firsts.find(|cell| self.usable[*cell] == 0).map(|cell| Fault::NoWay { cell })
    }

    /// A line that has no place left for a digit.
    pub fn digit_without_place(&self) -> Option<Fault> {
        Line::all(self.side).find_map(|line| {
            let missing = line.cells(self.side).fold(marks::up_to(self.side), |left, cell| left & !self.marks[cell]);
            (missing != 0).then(|| Fault::NoPlace { line, digit: marks::lowest(missing) })
        })
    }

    /// Returns a bit for each cage whose usable marks are now out of date.
    fn write(&mut self, Entry { cell, digit }: Entry) -> u128 {
        let (digit, mut stale) = (marks::only(digit), 0);
        for place in 0..self.side {
            for other in [Cell::new(cell.row, place), Cell::new(place, cell.column)] {
                if other != cell {
                    stale |= self.strike(other, digit);
                }
            }
        }
        self.open -= CellSet::of(cell);
        stale | self.strike(cell, !digit)
    }

    /// Returns the bit of the square's cage, if that has lost a way.
    fn strike(&mut self, cell: Cell, digits: Digits) -> u128 {
        self.marks[cell] &= !digits;
        if self.usable[cell] & digits == 0 { 0 } else { 1 << self.owners[cell] }
    }

    fn review(&mut self, mut stale: u128) {
        while stale != 0 {
            let ways = &self.cages[stale.trailing_zeros() as usize];
            stale &= stale - 1;
            let used = ways.fitting(&self.marks).fold(0, |used, way| used | way);
            for (place, cell) in ways.places() {
                self.usable[cell] = unpack(used, place);
            }
        }
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        let stale = match found {
            Move::Write { entry, .. } => self.write(*entry),
            Move::Strike { struck, .. } => {
                struck.iter().fold(0, |stale, &(cell, digits)| stale | self.strike(cell, digits))
            }
            Move::Refute { guess, .. } => self.strike(guess.cell, marks::only(guess.digit)),
        };
        self.review(stale);
    }
}
