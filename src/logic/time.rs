//! A person's time for a solve. Every deduced kind has this one model.
//!
//! Most of the time goes into finding the next step. At each turn the solver looks over the places that are still
//! undecided until one shows a step, so the looking takes the longer the more places there are and the fewer steps are
//! open. Then the step is worked through and marked.

use super::step::{Solvable, Step};
use super::technique::Technique;
use super::trace::Trace;

/// Fitted to people's times at sudoku, where a glance is at one cell.
pub(crate) const SECONDS_A_GLANCE: f64 = 0.5;
/// On a large board no one looks everywhere at each turn. They stay near their last mark, and remember the rest.
const MOST_GLANCES: f64 = 20.0;
const SECONDS_A_CELL: u32 = 1;

/// What a position offers to a solver who is looking for a step of the lowest tier.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Outlook {
    /// What it takes to look at every undecided place once.
    pub glances: f64,
    /// The steps that are open. One that is hard to see counts for less than 1.
    pub open: f64,
}

impl Outlook {
    /// Where each place takes so many glances, and each step is as easy to see as another.
    pub fn over(places: usize, glances_each: f64, open: usize) -> Self {
        Self { glances: places as f64 * glances_each, open: open as f64 }
    }

    /// How many it takes to find a step, or to see that none is open.
    pub fn glances_to_a_step(self) -> f64 {
        if self.open > 0.0 { self.glances / self.open } else { self.glances }
    }
}

impl<P: Solvable, T: Technique> Trace<P, T> {
    /// The time for the whole solve.
    pub fn seconds(&self) -> u32 {
        *self.seconds.get_or_init(|| (self.ladder.time)(self).round() as u32)
    }

    /// The time for a solver who takes the trace's own steps.
    pub fn step_by_step(&self, outlook: impl Fn(&P) -> Outlook) -> f64 {
        let turn = |before: &P, step: &Step<P::Move, T>| {
            SECONDS_A_GLANCE * outlook(before).glances_to_a_step().min(MOST_GLANCES) + f64::from(self.seconds_for(step))
        };
        self.replay(turn).into_iter().sum()
    }

    /// The time to work a step through and to mark it. Above the lowest tier, that includes the search for its pattern.
    pub fn seconds_for(&self, step: &Step<P::Move, T>) -> u32 {
        let rung = self.ladder.rung(step.technique);
        rung.seconds + rung.seconds_per_work * step.work + SECONDS_A_CELL * P::cells_to_mark(&step.found)
    }
}
