//! The techniques applied in sweeps, which end where their steps would, and much sooner.

use super::position::{Choice, Position};
use super::techniques::{Technique, common, reach};
use crate::logic::{CellSet, Ladder, Solvable, Techniques, suppose};

pub(super) fn settle(_: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    let mut known = Known::default();
    let mut kept = Vec::with_capacity(position.choices.len());
    while !position.is_solved() {
        let before = (known, position.choices.len());
        known.sweep(position, allowed, &mut kept);
        std::mem::swap(&mut position.choices, &mut kept);
        let is_stalled = (known, position.choices.len()) == before;
        if is_stalled && !(allowed.has(Technique::Chain) && drop_refuted(position, allowed)) {
            return;
        }
    }
}

/// What holds from one sweep to the next.
#[derive(Default, Clone, Copy, PartialEq)]
struct Known {
    /// The squares that some number is sure to have.
    taken: CellSet,
    /// The squares that only one number can reach.
    uncontested: CellSet,
}

impl Known {
    /// Looks once at each number. Draws its rectangle, or lists in `kept` the choices that it still has.
    fn sweep(&mut self, position: &mut Position, allowed: Techniques, kept: &mut Vec<Choice>) {
        let (mut reached, mut contested) = (CellSet::EMPTY, CellSet::EMPTY);
        let Position { choices, open, waiting } = position;
        kept.clear();
        for choices in choices.chunk_by(|one, other| one.clue == other.clue) {
            let barred = self.taken - common(choices);
            let needed = self.uncontested & reach(choices);
            let first = kept.len();
            let fits = |choice: &&Choice| ((barred & choice.squares) | (needed - choice.squares)).is_empty();
            kept.extend(choices.iter().filter(fits));
            let left = &kept[first..];
            contested |= reached & reach(left);
            reached |= reach(left);
            match *left {
                [] => {}
                [Choice { clue, squares }] if allowed.has(Technique::OnlyFit) => {
                    self.taken |= squares;
                    *open -= squares;
                    waiting.retain(|other| *other != clue);
                    kept.pop();
                }
                _ if allowed.has(Technique::Core) => self.taken |= common(left),
                _ => {}
            }
        }
        if allowed.has(Technique::OnlyReach) {
            self.uncontested = reached - contested;
        }
    }
}

/// Drops the choices that chains of any length refute, in one pass. False if there is none.
fn drop_refuted(position: &mut Position, allowed: Techniques) -> bool {
    let before = position.choices.len();
    let mut supposed = position.clone();
    for index in (0..before).rev() {
        supposed.clone_from(position);
        if suppose(&mut supposed, position.choices[index], allowed, u32::MAX).fault.is_some() {
            position.choices.remove(index);
        }
    }
    position.choices.len() < before
}
