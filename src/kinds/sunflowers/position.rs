//! A board part-way through its solve.

use std::rc::Rc;

use super::board::Board;
use crate::base::{Cell, Grid};
use crate::logic::{CellSet, Solvable};

/// Squares that are decided together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub flowers: CellSet,
    pub blanks: CellSet,
}

impl Marks {
    pub fn all(squares: CellSet, flowers: bool) -> Self {
        if flowers { Self { flowers: squares, ..Self::default() } } else { Self { blanks: squares, ..Self::default() } }
    }

    pub fn squares(self) -> CellSet {
        self.flowers | self.blanks
    }
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub marks: Marks,
    pub reason: Reason,
}

#[derive(Debug, Clone)]
pub(super) enum Reason {
    Clue(Cell),
    /// The second clue lacks at least as many flowers as the first.
    Pair(Cell, Cell),
    /// Supposing the opposite of the marks ends at a broken clue.
    Refuted {
        branch: Branch,
        broken: Cell,
    },
    /// A flower on the square and a blank there both lead to the marks.
    Agreed {
        square: Cell,
        if_flower: Branch,
        if_blank: Branch,
    },
}

/// The clues read after a supposition, in order.
pub(super) type Branch = Vec<Cell>;

/// What is known so far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known {
    pub open: CellSet,
    pub flowers: CellSet,
}

impl Known {
    pub fn with(self, marks: Marks) -> Self {
        Self { open: self.open - marks.squares(), flowers: self.flowers | marks.flowers }
    }

    pub fn open_around(self, clue: Cell) -> CellSet {
        self.open & CellSet::near(clue)
    }
}

/// What one clue says.
pub(super) enum Reading {
    Broken,
    Decides(Marks),
    Silent,
}

#[derive(Clone)]
pub(super) struct Position {
    /// Only those of `clues` mean anything.
    pub numbers: Rc<Grid<u8>>,
    pub clues: CellSet,
    pub known: Known,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        let numbers = Grid::from_fn(board.0.size(), |cell| board.0[cell].unwrap_or(0));
        Self::new(Rc::new(numbers), board.clues().map(|(cell, _)| cell).collect())
    }

    pub fn new(numbers: Rc<Grid<u8>>, clues: CellSet) -> Self {
        let known = Known { open: CellSet::all(numbers.size()) - clues, flowers: CellSet::EMPTY };
        Self { numbers, clues, known }
    }

    #[inline(always)]
    pub fn lacking(&self, known: &Known, clue: Cell) -> i32 {
        i32::from(self.numbers[clue]) - known.flowers.count_near(clue) as i32
    }

    #[inline(always)]
    pub fn read(&self, known: &Known, clue: Cell) -> Reading {
        let (lacking, open) = (self.lacking(known, clue), known.open.count_near(clue) as i32);
        if lacking < 0 || lacking > open {
            Reading::Broken
        } else if open > 0 && (lacking == 0 || lacking == open) {
            Reading::Decides(Marks::all(known.open_around(clue), lacking > 0))
        } else {
            Reading::Silent
        }
    }

    pub fn clues_near(&self, squares: CellSet) -> CellSet {
        self.clues & squares.with_surroundings()
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.known.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        self.known = self.known.with(found.marks);
    }

    fn cells_to_mark(found: &Move) -> u32 {
        found.marks.squares().len() as u32
    }
}
