//! How long a solve takes, and the score that follows from that.

use super::marks;
use super::position::Position;
use super::techniques::Technique;
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(9, 30, 50), (81, 600, 900)],
    &[(9, 30, 90), (81, 1000, 2000)],
    &[(16, 200, 400), (81, 2000, 4000)],
    &[(16, 300, 500), (81, 2000, 5000)],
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
