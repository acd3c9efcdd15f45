//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::{Technique, spare_if_forced};
use crate::base::Size;
use crate::base::{Level, UsualTimes};
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 42, 88), (49, 98, 261), (64, 130, 389)],
    &[(81, 167, 454), (100, 224, 600), (625, 3223, 4330)],
    &[(36, 131, 280), (144, 521, 1150), (625, 3487, 4681)],
    &[(49, 324, 559), (225, 1330, 2177), (625, 4047, 5474)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(level: Level, size: Size, trace: &Trace) -> u8 {
    USUAL.score(level, size.area(), trace.seconds())
}

/// An island is checked by counting its routes. One with room to spare is half as easy to see as one without.
fn outlook(position: &Position) -> Outlook {
    let mut outlook = Outlook { glances: 0.0, open: 0.0 };
    for island in (0..position.lacking.len()).filter(|island| position.lacking[*island] > 0) {
        outlook.glances += 3.0;
        outlook.open += spare_if_forced(position, island, 1).map_or(0.0, |spare| if spare == 0 { 1.0 } else { 0.5 });
    }
    outlook
}
