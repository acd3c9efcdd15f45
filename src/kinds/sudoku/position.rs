//! A grid part-way through its solve, and the ladder that solves it.

use super::board::{Board, Shape};
use super::cells::{Cells, House};
use super::digits::{Digit, Digits, Layers};
use super::techniques::{fish, intersections, pairs, singles, xy_wing};
use crate::base::Level;
use crate::logic::{Position, Step, Technique, Techniques, next_step};

pub(super) const NAMES: [&str; 9] = [
    "naked-single",
    "hidden-single",
    "naked-pair",
    "hidden-pair",
    "pointing-pair",
    "box-line-reduction",
    "x-wing",
    "xy-wing",
    "swordfish",
];
pub(super) const NAKED_SINGLE: usize = 0;
pub(super) const HIDDEN_SINGLE: usize = 1;
pub(super) const NAKED_PAIR: usize = 2;
pub(super) const HIDDEN_PAIR: usize = 3;
pub(super) const POINTING_PAIR: usize = 4;
pub(super) const BOX_LINE_REDUCTION: usize = 5;
pub(super) const X_WING: usize = 6;
pub(super) const XY_WING: usize = 7;
pub(super) const SWORDFISH: usize = 8;

/// The pencil marks of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Marks {
    /// Where each digit may still go. Filled cells have no marks.
    pub candidates: Layers,
    pub open: Cells,
}

/// A pattern, and what follows from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Deduction {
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

impl Marks {
    pub fn blank(shape: Shape) -> Self {
        let mut candidates = Layers::default();
        candidates.0[..shape.side()].fill(shape.cells());
        Self { candidates, open: shape.cells() }
    }

    pub fn of(board: &Board) -> Self {
        let mut marks = Self::blank(board.shape);
        marks.open -= board.clues();
        for (candidates, givens) in marks.candidates.0.iter_mut().zip(board.givens.0) {
            *candidates &= marks.open - givens.seen();
        }
        marks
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

macro_rules! rung {
    ($row:expr, $tier:ident, $seconds:expr, $find:expr) => {
        Technique {
            name: NAMES[$row],
            tier: Level::$tier,
            seconds: $seconds,
            find: Some(|marks, _| $find(marks).map(Step::new)),
        }
    };
}

impl Position for Marks {
    type Move = Deduction;

    const LADDER: &'static [Technique<Self>] = &[
        rung!(NAKED_SINGLE, Easy, 10, singles::naked),
        rung!(HIDDEN_SINGLE, Easy, 20, singles::hidden),
        rung!(NAKED_PAIR, Medium, 40, pairs::naked),
        rung!(HIDDEN_PAIR, Medium, 60, pairs::hidden),
        rung!(POINTING_PAIR, Medium, 40, intersections::pointing),
        rung!(BOX_LINE_REDUCTION, Medium, 50, intersections::box_line),
        rung!(X_WING, Hard, 150, fish::x_wing),
        rung!(XY_WING, Hard, 180, xy_wing::find),
        rung!(SWORDFISH, Expert, 360, fish::swordfish),
    ];

    fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    fn apply(&mut self, found: &Deduction) {
        match found.effect {
            Effect::Place(digit) => self.place(digit, found.cells),
            Effect::Strike { digits, from } => digits.iter().for_each(|digit| self.candidates[digit] -= from),
        }
    }

    fn settle(&mut self, allowed: Techniques) {
        let harder = allowed.without(NAKED_SINGLE).without(HIDDEN_SINGLE);
        loop {
            singles::place_all(self, allowed.has(NAKED_SINGLE), allowed.has(HIDDEN_SINGLE));
            if self.is_solved() {
                return;
            }
            let Some(step) = next_step(self, harder) else { return };
            self.apply(&step.found);
        }
    }
}
