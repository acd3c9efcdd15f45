//! The record of one solve.

use super::{Position, Step, Techniques, next_step};
use crate::base::Level;

pub(crate) struct Trace<P: Position> {
    pub start: P,
    pub steps: Vec<Step<P::Move>>,
    /// Solved, or as far as the ladder got.
    pub end: P,
}

impl<P: Position> Trace<P> {
    pub fn solve(start: P, allowed: Techniques) -> Self {
        let mut end = start.clone();
        let mut steps = Vec::new();
        while !end.is_solved()
            && let Some(step) = next_step(&end, allowed)
        {
            end.apply(&step.found);
            steps.push(step);
        }
        Self { start, steps, end }
    }

    pub fn is_solved(&self) -> bool {
        self.end.is_solved()
    }

    pub fn tier_of(step: &Step<P::Move>) -> Level {
        P::LADDER[step.technique].tier
    }

    /// The hardest tier on the way. A step is taken only where all cheaper ones stall, so the
    /// ladder one tier lower cannot finish.
    pub fn tier(&self) -> Level {
        self.steps.iter().map(Self::tier_of).max().unwrap_or(Level::Easy)
    }

    /// How many steps use a technique, inside chains too.
    pub fn uses(&self, technique: usize) -> usize {
        self.steps.iter().filter(|step| step.uses().has(technique)).count()
    }

    pub fn seconds(&self) -> u32 {
        self.steps.iter().map(P::seconds).sum()
    }

    /// The time spent on the steps of one tier and above.
    pub fn seconds_from(&self, tier: Level) -> u32 {
        self.steps.iter().filter(|step| Self::tier_of(step) >= tier).map(P::seconds).sum()
    }

    /// Something about each step, given the position just before it.
    pub fn replay<T>(&self, mut look: impl FnMut(&P, &Step<P::Move>) -> T) -> Vec<T> {
        let mut position = self.start.clone();
        let look_and_apply = |step: &Step<P::Move>| {
            let seen = look(&position, step);
            position.apply(&step.found);
            seen
        };
        self.steps.iter().map(look_and_apply).collect()
    }

    /// The position just before a step.
    pub fn before(&self, step: usize) -> P {
        let mut position = self.start.clone();
        self.steps[..step].iter().for_each(|step| position.apply(&step.found));
        position
    }

    /// Where a solver first gets stuck: the first step above the lowest tier, or else the very first.
    pub fn sticking_point(&self) -> Option<usize> {
        let is_hard = |step: &Step<P::Move>| Self::tier_of(step) > P::LADDER[0].tier;
        self.steps.iter().position(is_hard).or((!self.steps.is_empty()).then_some(0))
    }

    pub fn sticking_step(&self) -> Option<&Step<P::Move>> {
        self.sticking_point().map(|index| &self.steps[index])
    }
}
