//! How long a solve takes, and the score that follows from that.

use super::board::ones;
use super::position::{Lines, Position};
use super::techniques::Technique;
use crate::base::{Level, Size, UsualTimes};
use crate::logic::{Outlook, SECONDS_A_GLANCE};

type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(25, 69, 115), (144, 267, 522), (400, 637, 1327)],
    &[(25, 133, 251), (225, 538, 1860), (400, 944, 3125)],
    &[(25, 201, 293), (225, 1151, 2300), (400, 1976, 3885)],
    &[(36, 419, 1038), (225, 1381, 3852)],
]);

/// A line that was checked in vain is not checked again until one of its cells is marked.
pub(super) fn seconds(trace: &Trace) -> f64 {
    let mut unchecked = trace.start.open;
    let turns = trace.replay(|before, step| {
        let outlook = outlook(before, unchecked & before.open);
        if step.tier > Level::Easy {
            unchecked = 0;
        }
        unchecked |= 1 << step.found.line | before.crossing(step.found.line, step.found.marks);
        SECONDS_A_GLANCE * outlook.glances_to_a_step() + f64::from(trace.seconds_for(step))
    });
    turns.into_iter().sum()
}

pub(super) fn score(size: Size, trace: &Trace) -> u8 {
    USUAL.score(trace.tier(), size.area(), trace.seconds())
}

/// An unfinished line is checked by holding its runs against its cells.
fn outlook(position: &Position, lines: Lines) -> Outlook {
    let has_step = |number: &usize| {
        let line = position.line(*number);
        let finds = |technique: &Technique| technique.in_line(&line).beyond(line.known).is_some();
        [Technique::Count, Technique::Overlap, Technique::Edge].iter().any(finds)
    };
    Outlook::over(lines.count_ones() as usize, 4.0, ones(lines).filter(has_step).count())
}
