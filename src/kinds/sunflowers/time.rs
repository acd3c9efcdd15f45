//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, basic_moves};
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 32, 66), (64, 87, 209), (196, 308, 867)],
    &[(25, 67, 120), (64, 188, 410), (196, 1047, 2157)],
    &[(25, 98, 141), (64, 236, 485), (196, 1489, 2569)],
    &[(25, 140, 349), (64, 357, 919), (196, 1667, 3846)],
    &[(25, 221, 605), (64, 554, 1330), (196, 2278, 4201)],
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
