//! The record of one solve.

use std::cell::OnceCell;

use super::ladder::Ladder;
use super::step::{Solvable, Step};
use super::technique::{Technique, Techniques};
use crate::base::Level;

pub(crate) struct Trace<P: Solvable, T: Technique> {
    pub(super) ladder: &'static Ladder<P, T>,
    pub start: P,
    pub steps: Vec<Step<P::Move, T>>,
    /// Solved, or as far as the ladder got.
    pub end: P,
    pub(super) seconds: OnceCell<u32>,
}

impl<P: Solvable, T: Technique> Ladder<P, T> {
    /// Takes the cheapest allowed step again and again, until the position is solved or there is none.
    pub fn solve(&'static self, start: P, allowed: Techniques) -> Trace<P, T> {
        let mut end = start.clone();
        let mut steps = Vec::new();
        while !end.is_solved() {
            let Some(step) = self.next_step(&end, allowed) else { break };
            end.apply(&step.found);
            steps.push(step);
        }
        Trace { ladder: self, start, steps, end, seconds: OnceCell::new() }
    }
}

impl<P: Solvable, T: Technique> Trace<P, T> {
    pub fn is_solved(&self) -> bool {
        self.end.is_solved()
    }

    /// The hardest tier on the way. A step is taken only where all cheaper ones stall, so the
    /// ladder one tier lower cannot finish.
    pub fn tier(&self) -> Level {
        self.steps.iter().map(|step| step.tier).max().unwrap_or(Level::Easy)
    }

    /// How many steps use a technique, inside chains too.
    pub fn uses(&self, technique: T) -> usize {
        self.steps.iter().filter(|step| step.uses().has(technique)).count()
    }

    /// Something about each step, given the position just before it.
    pub fn replay<Seen>(&self, mut look: impl FnMut(&P, &Step<P::Move, T>) -> Seen) -> Vec<Seen> {
        let mut position = self.start.clone();
        let mut seen = Vec::with_capacity(self.steps.len());
        for step in &self.steps {
            seen.push(look(&position, step));
            position.apply(&step.found);
        }
        seen
    }

    /// The position just before the step with this index.
    pub fn before(&self, index: usize) -> P {
        let mut position = self.start.clone();
        for step in &self.steps[..index] {
            position.apply(&step.found);
        }
        position
    }

    /// Where a solver first gets stuck: the index of the first step above the lowest tier, or else of the very first.
    pub fn sticking_point(&self) -> Option<usize> {
        if self.steps.is_empty() {
            return None;
        }
        let lowest = self.ladder.rungs[0].tier;
        Some(self.steps.iter().position(|step| step.tier > lowest).unwrap_or(0))
    }
}
