//! A board's level and score, from its size and the chains in its solve.

use serde::Serialize;

use super::ladder::Trace;
use super::techniques::Technique;
use super::time;
use crate::base::{Level, Size};
use crate::logic::Needs;
use crate::puzzle::Measured;

pub(super) const MOST_CELLS_AT_EASY: usize = 64;
pub(super) const MOST_CHAINS_AT_HARD: usize = 2;

#[derive(Serialize)]
pub(super) struct Measures {
    pub islands: usize,
    pub chains: usize,
    /// The links of the longest chain.
    pub longest_chain: u32,
    #[serde(flatten)]
    pub needs: Needs,
}

pub(super) fn measure(trace: &Trace, size: Size, needs: Needs) -> Measured<Measures> {
    let chains = trace.uses(Technique::Chain);
    let level = match chains {
        0 if size.area() <= MOST_CELLS_AT_EASY => Level::Easy,
        0 => Level::Medium,
        1..=MOST_CHAINS_AT_HARD => Level::Hard,
        _ => Level::Expert,
    };
    let longest_chain = trace.steps.iter().map(|step| step.work).max().unwrap_or(0);
    let measures = Measures { islands: trace.start.lacking.len(), chains, longest_chain, needs };
    Measured { level, score: time::score(level, size, trace), measures }
}
