//! Looking two steps ahead: suppose a cell, settle its line, settle the lines that cross it, and
//! see whether any line's runs no longer fit. At the border, solvers call it edge logic.
//!
//! Any further would feel like guessing. All of it assumes that no single line has anything left to give.

use super::board::{MAX_SIDE, ones};
use super::line::{Line, Marks};
use super::position::{Move, Position};
use super::techniques::{Technique, every_arrangement};
use crate::logic::{Finding, Techniques};

pub(super) fn find(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    if !allowed.has(Technique::EveryArrangement) {
        return None;
    }
    let found = Trials::new(position).first_from(position, 0)?;
    Some(Finding { inner: Techniques::NONE.with(Technique::EveryArrangement), work: 0, found })
}

/// What each supposed cell forces in its own line. Many suppositions pass through the same cell, so it is kept.
pub(super) struct Trials {
    /// For each line: what was known of it, and for each cell the marks that follow from a blank and from a fill.
    forced: Vec<(Marks, [[Marks; 2]; MAX_SIDE])>,
}

impl Trials {
    pub fn new(position: &Position) -> Self {
        Self { forced: vec![Default::default(); position.board.rows.len() + position.board.columns.len()] }
    }

    /// The first refutation, going round the lines from this one.
    pub fn first_from(&mut self, position: &Position, first: usize) -> Option<Move> {
        let later = position.open >> first << first;
        ones(later).chain(ones(position.open & !later)).find_map(|number| self.refutation_in(position, number))
    }

    fn refutation_in(&mut self, position: &Position, number: usize) -> Option<Move> {
        let line = position.line(number);
        // What follows from a harmless supposition is harmless too.
        let mut harmless = Marks::default();
        for at in ones(line.cells() & !line.known.all()) {
            for is_filled in [true, false] {
                if harmless.has(Marks::one(at, is_filled)) {
                    continue;
                }
                let marks = self.forced(position, number, at, is_filled);
                if let Some(broken) = self.broken_by(position, number, marks) {
                    return Some(Move { line: number, marks: Marks::one(at, !is_filled), breaks: Some(broken) });
                }
                harmless = harmless.with(marks);
            }
        }
        None
    }

    /// The first line whose runs no longer fit, once those that cross these marks are settled.
    fn broken_by(&mut self, position: &Position, number: usize, marks: Marks) -> Option<usize> {
        // An open cell can still go either way in any one line, so it takes two marks to break one.
        if marks.all().is_power_of_two() {
            return None;
        }
        let height = position.board.rows.len();
        let (first_alongside, first_across) = if number < height { (0, height) } else { (height, 0) };
        let place = number - first_alongside;
        let mut alongside = [Marks::default(); MAX_SIDE];
        let (mut once, mut twice) = (0, 0);
        for at in ones(marks.all()) {
            let across = self.forced(position, first_across + at, place, marks.filled >> at & 1 == 1);
            ones(across.filled).for_each(|other| alongside[other].filled |= 1 << at);
            ones(across.blank).for_each(|other| alongside[other].blank |= 1 << at);
            twice |= once & across.all();
            once |= across.all();
        }
        let is_broken = |other: &usize| {
            let line = position.line(first_alongside + other);
            !Line { known: line.known.with(alongside[*other]), ..line }.fits()
        };
        ones(twice & !(1 << place)).find(is_broken).map(|other| first_alongside + other)
    }

    /// The new marks in a line, the supposed one among them.
    fn forced(&mut self, position: &Position, number: usize, at: usize, is_filled: bool) -> Marks {
        let line = position.line(number);
        let (known, by_cell) = &mut self.forced[number];
        if *known != line.known {
            (*known, *by_cell) = (line.known, Default::default());
        }
        let marks = &mut by_cell[at][usize::from(is_filled)];
        if marks.all() == 0 {
            let supposed = Line { known: line.known.with(Marks::one(at, is_filled)), ..line };
            *marks = every_arrangement(&supposed).beyond(line.known).unwrap_or_default();
        }
        *marks
    }
}
