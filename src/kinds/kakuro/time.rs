//! How long a solve takes, and the score that follows from that.

use super::position::Position;
use super::techniques::Technique;
use crate::base::{Cell, UsualTimes};
use crate::logic::Outlook;

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 127, 151), (49, 265, 390), (144, 1177, 1425)],
    &[(25, 154, 292), (64, 556, 1115), (144, 1725, 2571)],
    &[(36, 453, 1097), (81, 1225, 2184), (144, 2348, 4159)],
    &[(36, 755, 2202), (100, 2141, 5731)],
]);

pub(super) fn seconds(trace: &Trace) -> f64 {
    trace.step_by_step(outlook)
}

pub(super) fn score(trace: &Trace) -> u8 {
    let cells = &trace.start.lattice.cells;
    let side = |along: fn(&Cell) -> usize| cells.iter().map(along).max().unwrap_or(0) + 1;
    USUAL.score(trace.tier(), side(|cell| cell.row) * side(|cell| cell.column), trace.seconds())
}

/// The last square of a run stands out. Any other takes a look at two sums to see that one digit suits both.
fn outlook(position: &Position) -> Outlook {
    let mut outlook = Outlook::over(position.empty, 3.0, 0);
    for square in position.empty_squares().filter(|square| position.squares[*square].marks.len() == 1) {
        let is_last = position.lattice.runs[square].iter().any(|run| position.rests[*run].squares == 1);
        outlook.open += if is_last { 3.0 } else { 1.0 };
    }
    outlook
}
