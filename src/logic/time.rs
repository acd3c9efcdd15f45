//! A person's time for a solve. Every deduced kind has this one model, and its ladder gives the figures.

use super::step::{Solvable, Step};
use super::technique::Technique;
use super::trace::Trace;
use crate::base::Level;

const SECONDS_A_CELL: u32 = 1;

impl<P: Solvable, T: Technique> Trace<P, T> {
    /// The time for the whole solve.
    pub fn seconds(&self) -> u32 {
        let overhead = self.ladder.overhead.map_or(0, |overhead| overhead(&self.start, &self.steps));
        overhead + self.seconds_from(Level::Easy)
    }

    /// The time for the steps of one tier and above.
    pub fn seconds_from(&self, tier: Level) -> u32 {
        self.steps.iter().filter(|step| step.tier >= tier).map(|step| self.seconds_for(step)).sum()
    }

    /// The time to see a step, to work it through, and to mark it.
    pub fn seconds_for(&self, step: &Step<P::Move, T>) -> u32 {
        let rung = self.ladder.rung(step.technique);
        rung.seconds + rung.seconds_per_work * step.work + SECONDS_A_CELL * P::cells_to_mark(&step.found)
    }
}
