//! Looking two steps ahead: suppose a cell, settle its line, settle the lines that cross it, and
//! see whether any line's runs no longer fit. At the border, solvers call it edge logic.

use super::board::ones;
use super::ladder::{Canvas, EVERY_ARRANGEMENT, Lines, Move};
use super::line::Marks;
use crate::logic::{Follow, Step, Suppose, Techniques, suppose};

/// The cell's own line, then the lines that cross it. Any further would feel like guessing.
const MAX_LINKS: u32 = 2;

#[derive(Clone)]
struct Trial {
    canvas: Canvas,
    /// The lines to settle next, which all run the same way.
    wave: Lines,
    /// The line that crosses the supposed cell. It joins the second wave.
    across: Lines,
}

impl Suppose for Trial {
    type Guess = (usize, Marks);
    /// The line whose runs no longer fit.
    type Fault = usize;

    fn assume(&mut self, (line, mark): Self::Guess) {
        self.across = self.canvas.mark(line, mark);
        self.wave = 1 << line;
    }

    fn follow(&mut self, _allowed: Techniques) -> Follow<usize> {
        let mut next = std::mem::take(&mut self.across);
        for number in ones(self.wave) {
            let line = self.canvas.line(number);
            let Some(starts) = line.starts() else { return Follow::Broken(EVERY_ARRANGEMENT, number) };
            if let Some(marks) = line.agreed(&starts).beyond(line.known) {
                next |= self.canvas.mark(number, marks);
            }
        }
        self.wave = next;
        if next == 0 { Follow::Stalled } else { Follow::Link(EVERY_ARRANGEMENT) }
    }
}

pub(super) fn find(canvas: &Canvas, allowed: Techniques) -> Option<Step<Move>> {
    if !allowed.has(EVERY_ARRANGEMENT) {
        return None;
    }
    let guesses = ones(canvas.open).flat_map(|number| {
        let line = canvas.line(number);
        let open = ones(line.cells() & !line.known.all()).map(|at| 1 << at);
        open.flat_map(move |cell| [(cell, 0), (0, cell)].map(|(filled, blank)| (number, Marks { filled, blank })))
    });
    let trial = Trial { canvas: canvas.clone(), wave: 0, across: 0 };
    // Each open cell can still go either way in any one line, so all refutations have two links and the first will do.
    let chain = guesses
        .map(|guess| suppose(&mut trial.clone(), guess, allowed, MAX_LINKS))
        .find(|chain| chain.fault.is_some())?;
    let (line, Marks { filled, blank }) = chain.guess;
    let found = Move { line, marks: Marks { filled: blank, blank: filled }, breaks: chain.fault };
    Some(Step { inner: chain.used, ..Step::new(found) })
}
