//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::Technique;
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 83, 122), (49, 141, 216), (225, 697, 934)],
    &[(25, 117, 180), (81, 277, 513), (225, 995, 1469)],
    &[(25, 174, 337), (100, 575, 1027), (225, 1137, 2241)],
    &[(25, 222, 513), (144, 1115, 2388), (225, 1763, 3504)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), trace.start.open.len(), trace.seconds())
}

/// Each rectangle that a number could have takes a look.
fn outlook(position: &Position) -> Outlook {
    Outlook::over(position.choices.len(), 2.0, position.by_clue().filter(|choices| choices.len() == 1).count())
}
