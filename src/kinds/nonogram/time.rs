//! How long a solve takes, and the score that follows from that.

use super::board::ones;
use super::position::Position;
use super::techniques::Technique;
use crate::base::Size;
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 67, 127), (144, 274, 468), (400, 621, 1250)],
    &[(25, 131, 272), (225, 488, 3625), (400, 888, 10428)],
    &[(25, 221, 388), (225, 1563, 6004), (400, 2328, 12884)],
    &[(36, 464, 1620), (225, 1097, 11755)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(size: Size, trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), size.area(), trace.seconds())
}

/// An unfinished line is checked by holding its runs against its cells.
fn outlook(position: &Position) -> Outlook {
    let has_step = |number: &usize| {
        let line = position.line(*number);
        let finds = |technique: &Technique| technique.in_line(&line).beyond(line.known).is_some();
        [Technique::Count, Technique::Overlap, Technique::Edge].iter().any(finds)
    };
    Outlook::over(position.open.count_ones() as usize, 4.0, ones(position.open).filter(has_step).count())
}
