//! The ladder and its times.

use super::position::{Move, Position};
use super::settle::settle;
use super::techniques;
use super::techniques::Technique;
use super::time;
use crate::base::Level;
use crate::logic::{Gauge, Ladder, Rung};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::OnlyFit, Level::Easy, 8, |position, _| techniques::only_fit(position)),
        Rung::new(Technique::Core, Level::Medium, 20, |position, _| techniques::core(position)),
        Rung::new(Technique::OnlyReach, Level::Hard, 35, |position, _| techniques::only_reach(position)),
        Rung::new(Technique::Chain, Level::Expert, 60, techniques::chain).per_work(12),
    ],
)
.with_quick_settle(settle);

pub(super) static GAUGE: Gauge<Position, Technique> =
    Gauge { ladder: &LADDER, undecided: |position| position.choices.len().min(9_999), score: time::score };
