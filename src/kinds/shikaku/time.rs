//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::Technique;
use crate::base::UsualTimes;
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 80, 127), (49, 146, 259), (225, 856, 1801)],
    &[(25, 121, 207), (81, 354, 957), (225, 2207, 6383)],
    &[(25, 187, 408), (100, 908, 2410), (225, 3533, 8734)],
    &[(25, 248, 534), (144, 2202, 8963), (225, 5370, 16839)],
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
