//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, basic_moves};
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 32, 58), (64, 88, 187), (196, 316, 709)],
    &[(25, 66, 109), (64, 187, 325), (196, 796, 1031)],
    &[(25, 97, 141), (64, 236, 350), (196, 910, 1154)],
    &[(25, 135, 364), (64, 321, 646), (196, 1013, 1656)],
    &[(25, 217, 569), (64, 431, 1053), (196, 1178, 2375)],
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
