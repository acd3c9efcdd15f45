//! The ladder and its times.

use super::position::{Move, Position};
use super::settle::settle;
use super::techniques::runs::{arrangement, combination, high_low, naked_pair, partner, required_digit};
use super::techniques::{Technique, chain, crossing, difference, in_a_run, last_digit};
use super::time;
use crate::base::Level;
use crate::logic::{Gauge, Ladder, Rung};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

/// A unit of a step's work is a digit to add up, a combination to weigh, a mark to check, a sum or a link.
pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::LastDigit, Level::Easy, 4, |position, _| last_digit(position)).per_work(2),
        Rung::new(Technique::Crossing, Level::Easy, 8, |position, _| crossing(position)).per_work(3),
        Rung::new(Technique::Partner, Level::Medium, 8, |position, _| in_a_run(position, partner)).per_work(1),
        Rung::new(Technique::RequiredDigit, Level::Medium, 15, |position, _| in_a_run(position, required_digit))
            .per_work(1),
        Rung::new(Technique::HighLow, Level::Medium, 15, |position, _| in_a_run(position, high_low)).per_work(1),
        Rung::new(Technique::NakedPair, Level::Hard, 25, |position, _| in_a_run(position, naked_pair)),
        Rung::new(Technique::Combination, Level::Hard, 25, |position, _| in_a_run(position, combination)).per_work(2),
        Rung::new(Technique::Arrangement, Level::Hard, 30, |position, _| in_a_run(position, arrangement)).per_work(3),
        Rung::new(Technique::Difference, Level::Hard, 45, |position, _| difference::find(position)).per_work(6),
        Rung::new(Technique::Chain, Level::Expert, 75, chain::shortest).per_work(12),
    ],
)
.with_quick_settle(settle);

pub(super) static GAUGE: Gauge<Position, Technique> =
    Gauge { ladder: &LADDER, undecided: Position::undecided, score: time::score };
