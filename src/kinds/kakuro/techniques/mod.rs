//! The techniques. The two here need no pencil marks: they go by what each run still lacks.

pub(super) mod chain;
pub(super) mod difference;
pub(super) mod runs;
#[cfg(test)]
mod tests;

use super::position::{Move, Position};
use crate::logic::{Finding, name_techniques};

name_techniques! {
    pub(super) enum Technique {
        LastDigit = "last-digit",
        Crossing = "crossing",
        Partner = "partner",
        RequiredDigit = "required-digit",
        HighLow = "high-low",
        NakedPair = "naked-pair",
        Combination = "combination",
        Arrangement = "arrangement",
        Difference = "difference",
        Chain = "chain",
    }
}

/// The last empty square of a run. Its work is the digits to add up.
pub(super) fn last_digit(position: &Position) -> Option<Finding<Move>> {
    (0..position.rests.len()).filter(|run| position.rests[*run].squares == 1).find_map(|run| {
        let square = position.empty_in(run).next()?;
        let found = Move::Write { square, digit: position.squares[square].marks.single()? };
        Some(Finding::with_work(found, position.rests[run].used.len() as u32))
    })
}

/// A square with one digit that suits both its runs. Its work is their combinations, and the fewest win.
pub(super) fn crossing(position: &Position) -> Option<Finding<Move>> {
    let finding = |square: usize| {
        let found = Move::Write { square, digit: position.squares[square].marks.single()? };
        let combinations = position.lattice.runs[square].map(|run| position.rests[run].combinations().count() as u32);
        Some(Finding::with_work(found, combinations.iter().sum()))
    };
    (0..position.squares.len()).filter_map(finding).min_by_key(|finding| finding.work)
}

/// The run where a technique comes nearest to settling a square. Its work is the run's marks.
pub(super) fn in_a_run(position: &Position, narrow: runs::Narrow) -> Option<Finding<Move>> {
    let finding = |run: usize| {
        let line = position.line(run);
        let kept = narrow(&line)?;
        let changed = kept.iter().zip(line.marks()).filter(|(kept, marks)| kept != marks);
        let fewest = changed.map(|(kept, _)| kept.len()).min();
        let work = line.marks().iter().map(|marks| marks.len() as u32).sum();
        Some((fewest, Finding::with_work(Move::Narrow { run, kept }, work)))
    };
    let findings = (0..position.rests.len()).filter(|run| position.rests[*run].squares > 1).filter_map(finding);
    findings.min_by_key(|(fewest, finding)| (*fewest, finding.work)).map(|(_, finding)| finding)
}
