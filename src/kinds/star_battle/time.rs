//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, only_place_in};
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 83, 152), (36, 112, 190), (81, 229, 410)],
    &[(25, 128, 343), (49, 200, 464), (81, 334, 623)],
    &[(25, 253, 508), (64, 469, 1000), (100, 855, 1568)],
    &[(36, 467, 1068), (81, 726, 2665), (100, 1192, 3934)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), trace.start.plan.size().area(), trace.seconds())
}

/// The open squares are looked over for a row, a column or a region that has just one place for a star.
fn outlook(position: &Position) -> Outlook {
    let open = position.wanting().filter(|(unit, ..)| only_place_in(position, *unit).is_some()).count();
    Outlook::over(position.open.len(), 1.0, open)
}
