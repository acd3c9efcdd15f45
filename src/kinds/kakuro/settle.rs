//! A quick way to where the ladder stalls. No step spoils another, so their order does not change the end, and only
//! runs that changed need another look.

use std::rc::Rc;

use super::position::Position;
use super::techniques::runs::Narrow;
use super::techniques::{Technique, chain, difference, runs};
use crate::base::Level;
use crate::logic::{Ladder, Solvable, Techniques};

/// The techniques that look at the marks of one run, cheapest first.
const IN_A_RUN: [(Technique, Narrow); 6] = [
    (Technique::Partner, runs::partner),
    (Technique::RequiredDigit, runs::required_digit),
    (Technique::HighLow, runs::high_low),
    (Technique::NakedPair, runs::naked_pair),
    (Technique::Combination, runs::combination),
    (Technique::Arrangement, runs::arrangement),
];

pub(super) fn settle(ladder: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    let mut stale = vec![false; position.rests.len()];
    let in_one_run = allowed.without(Technique::Difference).without(Technique::Chain);
    // The dearer techniques wait until the cheaper have thinned the marks.
    let mut swept = Techniques::NONE;
    for tier in [Level::Easy, Level::Medium, Level::Hard] {
        let techniques = in_one_run.and(ladder.up_to(tier));
        if techniques != swept {
            stale.fill(true);
            sweep(position, techniques, &mut stale);
            swept = techniques;
        }
    }

    let may_guess = allowed.has(Technique::Chain) && allowed.has(Technique::Crossing);
    let mut next_guess = 0;
    while !position.is_solved() {
        if allowed.has(Technique::Difference)
            && let Some(finding) = difference::find(position)
        {
            position.apply(&finding.found);
            stale.fill(true);
        } else if may_guess && let Some((square, digit)) = chain::any(position, next_guess) {
            position.strike(square, digit);
            position.lattice.runs[square].into_iter().for_each(|run| stale[run] = true);
            next_guess = square;
        } else {
            return;
        }
        sweep(position, in_one_run, &mut stale);
    }
}

/// Takes every allowed step that needs only one run, until no run is stale.
fn sweep(position: &mut Position, allowed: Techniques, stale: &mut [bool]) {
    let lattice = Rc::clone(&position.lattice);
    let techniques = IN_A_RUN.map(|(technique, narrow)| allowed.has(technique).then_some(narrow));
    let may_narrow = techniques.iter().any(Option::is_some);
    while stale.contains(&true) {
        for run in 0..stale.len() {
            while stale[run] {
                stale[run] = false;
                if position.rests[run].squares == 0 {
                    break;
                }
                let changed = |square: usize| lattice.runs[square].into_iter().for_each(|run| stale[run] = true);
                if let Some((square, digit)) = digit_to_write(position, run, allowed) {
                    position.write(square, digit, changed);
                } else if may_narrow {
                    let line = position.line(run);
                    if let Some(kept) = techniques.iter().flatten().find_map(|narrow| narrow(&line)) {
                        position.narrow(run, &kept, changed);
                    }
                }
            }
        }
    }
}

/// A square of the run with one mark left, if an allowed technique would write it in.
fn digit_to_write(position: &Position, run: usize, allowed: Techniques) -> Option<(usize, u8)> {
    let is_last_digit = allowed.has(Technique::LastDigit) && position.rests[run].squares == 1;
    if !is_last_digit && !allowed.has(Technique::Crossing) {
        return None;
    }
    let single = |square: &usize| Some((*square, position.squares[*square].marks.single()?));
    position.lattice.squares[run].iter().find_map(single)
}
