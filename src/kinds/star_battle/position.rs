//! A board part-way through its solve.

use std::ops::Range;
use std::rc::Rc;

use super::board::{MAX_SIDE, Plan};
use crate::base::Cell;
use crate::logic::{CellSet, Solvable};

#[derive(Debug, Clone)]
pub(super) enum Move {
    /// The unit's stars fit no other way.
    Star {
        square: Cell,
        unit: usize,
    },
    Clear {
        squares: CellSet,
        reason: Reason,
    },
}

#[derive(Debug, Clone)]
pub(super) enum Reason {
    /// The regions lie within the lines, and lack as many stars as they do.
    RegionsWithin { lines: Range<usize>, regions: CellSet },
    /// The lines lie within the regions, and lack as many stars as they do.
    LinesWithin { lines: Range<usize>, regions: CellSet },
    /// A star there would leave the unit no room.
    Threatens { unit: usize, threat: Threat },
    /// A star there would force others, until the unit had no room.
    Refuted { unit: usize },
}

/// What a supposed star is taken to rule out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    /// The squares that it touches.
    Touch,
    /// Those, and the rest of each row, column or region that it fills.
    Shadow,
}

#[derive(Clone)]
pub(super) struct Position {
    pub plan: Rc<Plan>,
    /// Neither starred nor ruled out.
    pub open: CellSet,
    pub stars: CellSet,
    /// The stars that each unit has yet to get.
    pub lacking: [u8; 3 * MAX_SIDE],
}

impl Position {
    pub fn new(plan: Rc<Plan>) -> Self {
        let mut lacking = [0; 3 * MAX_SIDE];
        lacking[..plan.units.len()].fill(plan.stars);
        Self { open: CellSet::all(plan.size()), stars: CellSet::EMPTY, lacking, plan }
    }

    /// Each unit that lacks stars, with its open squares and their number.
    pub fn wanting(&self) -> impl Iterator<Item = (usize, CellSet, u8)> {
        let units = self.plan.units.iter().zip(&self.lacking).enumerate();
        units.filter(|(_, (_, lacking))| **lacking > 0).map(|(unit, (all, lacking))| (unit, *all & self.open, *lacking))
    }

    /// The squares that a star would rule out, its own among them.
    #[inline(always)]
    pub fn shadow(&self, square: Cell) -> CellSet {
        let mut shadow = CellSet::near(square);
        for unit in self.plan.units_of(square) {
            if self.lacking[unit] == 1 {
                shadow |= self.plan.units[unit];
            }
        }
        shadow
    }

    pub fn place(&mut self, square: Cell) {
        self.open -= self.shadow(square);
        self.stars |= CellSet::of(square);
        self.plan.units_of(square).into_iter().for_each(|unit| self.lacking[unit] -= 1);
    }
}

/// Whether so many stars fit on these squares with none touching.
#[inline(always)]
pub(super) fn has_room(squares: CellSet, stars: u8) -> bool {
    match stars {
        0 => true,
        1 => !squares.is_empty(),
        2 => !squares.all_touch(),
        _ => fit_many(squares, stars).is_some(),
    }
}

/// One way to put so many stars on these squares with none touching.
#[inline(always)]
pub(super) fn fit(squares: CellSet, stars: u8) -> Option<CellSet> {
    match stars {
        0 => Some(CellSet::EMPTY),
        1 => squares.first().map(CellSet::of),
        2 => fit_with(squares, |others| others.first().map(CellSet::of)),
        _ => fit_many(squares, stars),
    }
}

fn fit_many(squares: CellSet, stars: u8) -> Option<CellSet> {
    fit_with(squares, |others| fit(others, stars - 1))
}

/// The first square that leaves room for the rest, with them.
#[inline(always)]
fn fit_with(mut squares: CellSet, fit_rest: impl Fn(CellSet) -> Option<CellSet>) -> Option<CellSet> {
    loop {
        let square = squares.first()?;
        if let Some(others) = fit_rest(squares - CellSet::near(square)) {
            return Some(others | CellSet::of(square));
        }
        squares -= CellSet::of(square);
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.lacking == [0; 3 * MAX_SIDE]
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Star { square, .. } => self.place(square),
            Move::Clear { squares, .. } => self.open -= squares,
        }
    }
}
