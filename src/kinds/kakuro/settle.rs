//! A quick way to where the ladder stalls. No step spoils another, so their order does not change the end, and only
//! runs that changed need another look.

use std::rc::Rc;

use super::ladder::{CHAIN, CROSSING, DIFFERENCE, IN_A_RUN, LAST_DIGIT};
use super::position::Sums;
use super::techniques::{chain, difference};
use crate::base::Level;
use crate::logic::{Position, Techniques};

pub(super) fn settle(sums: &mut Sums, allowed: Techniques) {
    let mut stale = vec![false; sums.rests.len()];
    // The dearer techniques wait until the cheaper have thinned the marks.
    for tier in [Level::Easy, Level::Medium, Level::Hard] {
        if (0..DIFFERENCE).any(|row| allowed.has(row) && Sums::LADDER[row].tier == tier) {
            stale.fill(true);
            sweep(sums, allowed, tier, &mut stale);
        }
    }
    let mut next_guess = 0;
    while !sums.is_solved() {
        if allowed.has(DIFFERENCE)
            && let Some(step) = difference::find(sums)
        {
            sums.apply(&step.found);
            stale.fill(true);
        } else if allowed.has(CHAIN)
            && allowed.has(CROSSING)
            && let Some((square, digit)) = chain::any(sums, next_guess)
        {
            sums.strike(square, digit);
            sums.lattice.runs[square].into_iter().for_each(|run| stale[run] = true);
            next_guess = square;
        } else {
            return;
        }
        sweep(sums, allowed, Level::Hard, &mut stale);
    }
}

/// Takes every step up to a tier that needs only one run, until no run is stale.
fn sweep(sums: &mut Sums, allowed: Techniques, tier: Level, stale: &mut [bool]) {
    let lattice = Rc::clone(&sums.lattice);
    let is_allowed = |row: usize| allowed.has(row) && Sums::LADDER[row].tier <= tier;
    let techniques = IN_A_RUN.map(|(row, narrow)| is_allowed(row).then_some(narrow));
    while stale.contains(&true) {
        for run in 0..stale.len() {
            while std::mem::take(&mut stale[run]) && sums.rests[run].squares > 0 {
                let changed = |square: usize| lattice.runs[square].into_iter().for_each(|run| stale[run] = true);
                let single = |square: &usize| Some((*square, sums.squares[*square].marks.single()?));
                if (allowed.has(CROSSING) || (allowed.has(LAST_DIGIT) && sums.rests[run].squares == 1))
                    && let Some((square, digit)) = lattice.squares[run].iter().find_map(single)
                {
                    sums.write(square, digit, changed);
                } else if tier > Level::Easy {
                    let line = sums.line(run);
                    if let Some(kept) = techniques.iter().flatten().find_map(|narrow| narrow(&line)) {
                        sums.narrow(run, &kept, changed);
                    }
                }
            }
        }
    }
}
