//! What a solve says of a board: its counts of steps.

use serde::Serialize;

use super::ladder::Trace;
use super::techniques::{Technique, basic_moves};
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
}
