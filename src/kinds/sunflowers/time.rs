//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, basic_moves};
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 30, 90), (225, 300, 900)],
    &[(25, 30, 90), (225, 300, 900)],
    &[(25, 30, 90), (225, 300, 900)],
    &[(25, 30, 90), (225, 300, 900)],
    &[(25, 30, 90), (225, 300, 900)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), trace.start.numbers.size().area(), trace.seconds())
}

/// A clue that still has open squares is checked by counting round it.
fn outlook(position: &Position) -> Outlook {
    Outlook::over(position.clues_near(position.known.open).len(), 2.0, basic_moves(position).count())
}
