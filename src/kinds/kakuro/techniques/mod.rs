//! The techniques. The two here need no pencil marks: they go by what each run still lacks.

pub(super) mod chain;
pub(super) mod difference;
pub(super) mod runs;
#[cfg(test)]
mod tests;

use super::ladder::Move;
use super::position::Sums;
use crate::logic::Step;

/// The last empty square of a run. Its work is the digits to add up.
pub(super) fn last_digit(sums: &Sums) -> Option<Step<Move>> {
    (0..sums.rests.len()).filter(|run| sums.rests[*run].squares == 1).find_map(|run| {
        let square = sums.empty_in(run).next()?;
        let found = Move::Write { square, digit: sums.squares[square].marks.single()? };
        Some(Step { work: sums.rests[run].used.len() as u32, ..Step::new(found) })
    })
}

/// A square with one digit that suits both its runs. Its work is their combinations, and the fewest win.
pub(super) fn crossing(sums: &Sums) -> Option<Step<Move>> {
    let step = |square: usize| {
        let found = Move::Write { square, digit: sums.squares[square].marks.single()? };
        let combinations = sums.lattice.runs[square].map(|run| sums.rests[run].combinations().count() as u32);
        Some(Step { work: combinations.iter().sum(), ..Step::new(found) })
    };
    (0..sums.squares.len()).filter_map(step).min_by_key(|step| step.work)
}

/// The run where a technique comes nearest to settling a square. Its work is the run's marks.
pub(super) fn in_a_run(sums: &Sums, narrow: runs::Narrow) -> Option<Step<Move>> {
    let step = |run: usize| {
        let line = sums.line(run);
        let kept = narrow(&line)?;
        let changed = kept.iter().zip(line.marks()).filter(|(kept, marks)| kept != marks);
        let fewest = changed.map(|(kept, _)| kept.len()).min();
        let work = line.marks().iter().map(|marks| marks.len() as u32).sum();
        Some((fewest, Step { work, ..Step::new(Move::Narrow { run, kept }) }))
    };
    let steps = (0..sums.rests.len()).filter(|run| sums.rests[*run].squares > 1).filter_map(step);
    steps.min_by_key(|(fewest, step)| (*fewest, step.work)).map(|(_, step)| step)
}
