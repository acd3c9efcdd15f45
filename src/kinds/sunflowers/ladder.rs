//! The ladder and its times.

use super::chain;
use super::chain::{LONG_CHAIN, SHORT_CHAIN, Wanted};
use super::position::{Move, Position};
use super::techniques::{Technique, basic_moves, pair, take_basic_steps};
use super::time;
use crate::base::Level;
use crate::logic::{CellSet, Finding, Ladder, Rung, Solvable, Techniques};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

const SECONDS_A_LINK: u32 = 10;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::Basic, Level::Easy, 2, |position, _| basic_moves(position).next().map(Finding::new)),
        Rung::new(Technique::Subset, Level::Medium, 14, |position, _| pair(position, true)),
        Rung::new(Technique::Overlap, Level::Hard, 26, |position, _| pair(position, false)),
        Rung::new(Technique::WhatIf, Level::Extreme, 15, |position, allowed| {
            chain::what_if(position, allowed, SHORT_CHAIN, Wanted::Shortest)
        })
        .per_work(SECONDS_A_LINK),
        Rung::new(Technique::LongWhatIf, Level::Insane, 35, |position, allowed| {
            chain::what_if(position, allowed, LONG_CHAIN, Wanted::Shortest)
        })
        .per_work(SECONDS_A_LINK),
        Rung::new(Technique::EitherWay, Level::Insane, 35, |position, allowed| {
            chain::either_way(position, allowed, Wanted::Shortest)
        })
        .per_work(SECONDS_A_LINK),
    ],
)
.with_least_work_within_tier()
.with_quick_settle(|_, position, allowed| settle(position, allowed, position.known.open));

/// Takes steps until the `goal` is decided, or there are none.
pub(super) fn settle(position: &mut Position, allowed: Techniques, goal: CellSet) {
    let mut changed = position.known.open;
    loop {
        if allowed.has(Technique::Basic) {
            take_basic_steps(position, position.clues_near(changed));
        }
        if !position.known.open.meets(goal) {
            return;
        }
        let Some(finding) = find_any(position, allowed) else { return };
        position.apply(&finding.found);
        changed = finding.found.marks.squares();
    }
}

/// Any step but a basic one. What is learnt never lengthens a chain, so the choice does not change the end.
fn find_any(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    if allowed.has(Technique::Subset) || allowed.has(Technique::Overlap) {
        let subset_only = !allowed.has(Technique::Overlap);
        if let Some(finding) = pair(position, subset_only) {
            return Some(finding);
        }
    }
    if allowed.has(Technique::WhatIf) || allowed.has(Technique::LongWhatIf) {
        let limit = if allowed.has(Technique::LongWhatIf) { LONG_CHAIN } else { SHORT_CHAIN };
        if let Some(finding) = chain::what_if(position, allowed, limit, Wanted::Any) {
            return Some(finding);
        }
    }
    if allowed.has(Technique::EitherWay) {
        return chain::either_way(position, allowed, Wanted::Any);
    }
    None
}
