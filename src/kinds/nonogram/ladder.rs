//! The ladder and its times.

use super::board::ones;
use super::position::{MEMOS, Move, Position};
use super::techniques::{Technique, every_arrangement};
use super::time;
use super::what_if;
use crate::base::Level;
use crate::logic::{Finding, Ladder, Rung, Solvable, Techniques};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::Count, Level::Easy, 3, |position, _| scan(position, Technique::Count)),
        Rung::new(Technique::Overlap, Level::Easy, 7, |position, _| scan(position, Technique::Overlap)),
        Rung::new(Technique::Edge, Level::Easy, 4, |position, _| scan(position, Technique::Edge)),
        Rung::new(Technique::NearEdge, Level::Medium, 12, |position, _| scan(position, Technique::NearEdge)),
        Rung::new(Technique::LongestRun, Level::Medium, 12, |position, _| scan(position, Technique::LongestRun)),
        Rung::new(Technique::Squeeze, Level::Hard, 30, |position, _| scan(position, Technique::Squeeze)),
        Rung::new(Technique::OutOfReach, Level::Hard, 30, |position, _| scan(position, Technique::OutOfReach)),
        Rung::new(Technique::EveryArrangement, Level::Expert, 70, |position, _| {
            scan(position, Technique::EveryArrangement)
        }),
        Rung::new(Technique::WhatIf, Level::Expert, 150, what_if::find),
    ],
)
.with_quick_settle(settle);

// Each technique before the what-if looks at one line, and has a memo of its own.
const _: () = assert!(Technique::WhatIf as usize == MEMOS);

/// The first line where a technique finds something new.
#[inline(always)]
fn scan(position: &Position, technique: Technique) -> Option<Finding<Move>> {
    let spent = &position.spent[technique as usize];
    for number in ones(position.open & !spent.get()) {
        let line = position.line(number);
        if let Some(marks) = technique.in_line(&line).beyond(line.known) {
            return Some(Finding::new(Move { line: number, marks, breaks: None }));
        }
        spent.set(spent.get() | 1 << number);
    }
    None
}

fn settle(ladder: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    if !allowed.has(Technique::EveryArrangement) {
        while let Some(step) = ladder.next_step(position, allowed) {
            position.apply(&step.found);
        }
        return;
    }
    settle_lines(position);
    if position.is_solved() || !allowed.has(Technique::WhatIf) {
        return;
    }
    // The lines before the last refutation have just been tried, so the search goes on from there.
    let (mut trials, mut line) = (what_if::Trials::new(position), 0);
    while let Some(found) = trials.first_from(position, line) {
        position.apply(&found);
        settle_lines(position);
        line = found.line;
    }
}

/// Takes all that single lines give, by the strongest technique alone.
fn settle_lines(position: &mut Position) {
    const MEMO: usize = Technique::EveryArrangement as usize;
    loop {
        let pending = position.open & !position.spent[MEMO].get();
        if pending == 0 {
            return;
        }
        for number in ones(pending) {
            let line = position.line(number);
            if let Some(marks) = every_arrangement(&line).beyond(line.known) {
                position.mark(number, marks);
            }
            *position.spent[MEMO].get_mut() |= 1 << number;
        }
    }
}
