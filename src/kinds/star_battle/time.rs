//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, only_place_in};
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 79, 146), (36, 97, 168), (81, 154, 283)],
    &[(25, 131, 309), (49, 185, 416), (81, 241, 422)],
    &[(25, 252, 490), (64, 336, 696), (100, 572, 990)],
    &[(36, 470, 946), (81, 545, 1713), (100, 828, 3037)],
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
