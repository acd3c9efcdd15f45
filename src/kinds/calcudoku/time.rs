//! How long a solve takes, and the score that follows from that.

use super::marks;
use super::position::Position;
use super::techniques::Technique;
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(9, 35, 45), (16, 53, 85), (36, 141, 231), (81, 378, 643)],
    &[(9, 54, 77), (16, 105, 187), (36, 270, 568), (81, 743, 1577)],
    &[(16, 174, 322), (36, 497, 831), (81, 1546, 2017)],
    &[(16, 237, 429), (36, 628, 1160), (81, 1721, 2481)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), trace.start.side.pow(2), trace.seconds())
}

/// Each empty square takes a glance. A step is open where its cage and its lines leave it one digit.
fn outlook(position: &Position) -> Outlook {
    let forced = position.open.iter().filter(|cell| marks::is_single(position.usable[*cell]));
    Outlook::over(position.open.len(), 1.0, forced.count())
}
