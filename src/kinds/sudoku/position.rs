//! A grid part-way through its solve.

use super::board::{Board, Shape};
use super::cells::{Cells, House};
use super::digits::{Digit, Digits, Layers};
use crate::logic::Solvable;

/// The pencil marks of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Position {
    /// Where each digit may still go. Filled cells have no marks.
    pub candidates: Layers,
    pub open: Cells,
}

/// A pattern, and what follows from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Move {
    pub cells: Cells,
    pub digits: Digits,
    /// The sort of unit in which the pattern is found, if that matters.
    pub house: House,
    pub effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Digit),
    Strike { digits: Digits, from: Cells },
}

impl Position {
    pub fn blank(shape: Shape) -> Self {
        let mut candidates = Layers::default();
        candidates.0[..shape.side()].fill(shape.cells());
        Self { candidates, open: shape.cells() }
    }

    pub fn of(board: &Board) -> Self {
        let mut position = Self::blank(board.shape);
        position.open -= board.clues();
        for (candidates, givens) in position.candidates.0.iter_mut().zip(board.givens.0) {
            *candidates &= position.open - givens.seen();
        }
        position
    }

    #[inline]
    pub fn place(&mut self, digit: Digit, cells: Cells) {
        self.open -= cells;
        self.candidates[digit] -= cells.seen();
        self.candidates = self.candidates.within(self.open);
    }

    /// Fills some cells from the solution.
    pub fn give(&mut self, cells: Cells, solution: &Layers) {
        for spot in (cells & self.open).spots() {
            solution.at(spot).iter().for_each(|digit| self.place(digit, Cells::of(spot)));
        }
    }

    /// The cells with exactly two marks.
    #[inline]
    pub fn two_way(&self) -> Cells {
        let [_, two, three] = self.candidates.depth();
        two - three
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        match found.effect {
            Effect::Place(digit) => self.place(digit, found.cells),
            Effect::Strike { digits, from } => digits.iter().for_each(|digit| self.candidates[digit] -= from),
        }
    }
}
