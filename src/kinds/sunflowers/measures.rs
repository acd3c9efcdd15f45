//! What a solve says of a board: its counts of steps, and its score.

use serde::Serialize;

use super::ladder::Trace;
use super::techniques::{Technique, basic_moves};
use crate::base::Level;
use crate::logic::Needs;

#[derive(Serialize)]
pub(super) struct Measures {
    pub clues: usize,
    pub zeros: usize,
    #[serde(flatten)]
    pub tally: Tally,
    #[serde(flatten)]
    pub needs: Needs,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Tally {
    /// How many basic steps are on offer, on average, when one is taken.
    pub open_moves: f64,
    pub subsets: u32,
    pub overlaps: u32,
    /// Chains of all three sorts.
    pub what_ifs: u32,
    /// The links of the longest chain.
    pub chain_depth: u32,
    /// The links of all chains, both branches of an either-way among them.
    pub chain_work: u32,
}

impl Tally {
    pub fn of(trace: &Trace) -> Self {
        let count = |technique| trace.steps.iter().filter(|step| step.technique == technique).count() as u32;
        let chains = || trace.steps.iter().filter(|step| step.technique.is_chain()).map(|step| step.work);
        let on_offer: usize = trace.replay(|position, _| basic_moves(position).count()).into_iter().sum();
        Self {
            open_moves: (100.0 * on_offer as f64 / f64::from(count(Technique::Basic).max(1))).round() / 100.0,
            subsets: count(Technique::Subset),
            overlaps: count(Technique::Overlap),
            what_ifs: chains().count() as u32,
            chain_depth: chains().max().unwrap_or(0),
            chain_work: chains().sum(),
        }
    }

    pub fn score(&self, level: Level) -> u8 {
        let scarcity = 1.0 / self.open_moves.max(1.0).sqrt();
        // Steps are few, so boards with equally many are told apart, by less than a step, as easy ones are.
        let between_steps = ((scarcity - 0.55) / 0.25).clamp(0.0, 1.0);
        match level {
            Level::Easy => level.score(scarcity, 0.33, 0.75),
            Level::Medium => level.score(f64::from(self.subsets) + between_steps, 1.0, 8.0),
            Level::Hard => level.score(f64::from(self.overlaps) + between_steps, 1.0, 5.0),
            Level::Insane => level.score(self.chain_work.into(), 7.0, 44.0),
            _ => level.score(self.chain_work.into(), 2.0, 21.0),
        }
    }
}
