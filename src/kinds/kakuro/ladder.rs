//! The ladder, its times and the score.

use super::position::{Move, Position};
use super::settle::settle;
use super::techniques::runs::{arrangement, combination, high_low, naked_pair, partner, required_digit};
use super::techniques::{Technique, chain, crossing, difference, in_a_run, last_digit};
use crate::base::Level;
use crate::logic::{Gauge, Ladder, Rung};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

/// A unit of a step's work is a digit to add up, a combination to weigh, a mark to check, a sum or a link.
pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(&[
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
])
.with_quick_settle(settle);

pub(super) static GAUGE: Gauge<Position, Technique> = Gauge { ladder: &LADDER, undecided: Position::undecided, score };

/// By the time for each square.
pub(super) fn score(trace: &Trace) -> u8 {
    let (level, pace) = (trace.tier(), f64::from(trace.seconds()) / trace.start.empty as f64);
    let (least, most) = match level {
        Level::Easy => (9.7, 12.7),
        Level::Medium => (12.0, 26.0),
        Level::Hard => (19.0, 46.0),
        _ => (28.0, 110.0),
    };
    level.score(pace, least, most)
}
