//! Looking two steps ahead: suppose a cell, settle its line, settle the lines that cross it, and
//! see whether any line's runs no longer fit. At the border, solvers call it edge logic.

use super::board::ones;
use super::line::Marks;
use super::position::{Lines, Move, Position};
use super::techniques::Technique;
use crate::logic::{Finding, Follow, Suppose, Techniques, suppose};

/// The cell's own line, then the lines that cross it. Any further would feel like guessing.
const MAX_LINKS: u32 = 2;

#[derive(Clone)]
struct Trial {
    position: Position,
    /// The lines to settle next, which all run the same way.
    wave: Lines,
    /// The line that crosses the supposed cell. It joins the second wave.
    across: Lines,
}

impl Suppose for Trial {
    type Guess = (usize, Marks);
    type Technique = Technique;
    /// The line whose runs no longer fit.
    type Fault = usize;

    fn assume(&mut self, (line, mark): Self::Guess) {
        self.across = self.position.mark(line, mark);
        self.wave = 1 << line;
    }

    fn follow(&mut self, _allowed: Techniques) -> Follow<Technique, usize> {
        let mut next = std::mem::take(&mut self.across);
        for number in ones(self.wave) {
            let line = self.position.line(number);
            let Some(starts) = line.starts() else { return Follow::Broken(Technique::EveryArrangement, number) };
            if let Some(marks) = line.agreed(&starts).beyond(line.known) {
                next |= self.position.mark(number, marks);
            }
        }
        self.wave = next;
        if next == 0 { Follow::Stalled } else { Follow::Link(Technique::EveryArrangement) }
    }
}

pub(super) fn find(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    if !allowed.has(Technique::EveryArrangement) {
        return None;
    }
    let trial = Trial { position: position.clone(), wave: 0, across: 0 };
    for number in ones(position.open) {
        let line = position.line(number);
        for at in ones(line.cells() & !line.known.all()) {
            let (filled, blank) = (Marks { filled: 1 << at, blank: 0 }, Marks { filled: 0, blank: 1 << at });
            for (guess, opposite) in [(filled, blank), (blank, filled)] {
                let chain = suppose(&mut trial.clone(), (number, guess), allowed, MAX_LINKS);
                // Each open cell can still go either way in any one line, so all refutations have two links and the
                // first will do.
                if chain.fault.is_some() {
                    let found = Move { line: number, marks: opposite, breaks: chain.fault };
                    return Some(Finding { inner: chain.used, work: 0, found });
                }
            }
        }
    }
    None
}
