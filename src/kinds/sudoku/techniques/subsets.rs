//! Triples and quads, naked and hidden. They are not on the ladder, but solvers know them.
//!
//! With singles and pairs they strike exactly those marks that belong to no way of completing their unit, since a
//! naked subset of five or more leaves a hidden one of four or fewer. One completion is known, the solution. Any other
//! moves digits round in cycles, so a mark survives only if it lies on a cycle.

use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::digits::{Digit, Layers};
use crate::kinds::sudoku::position::Position;

/// Whether anything was struck.
pub fn strike(position: &mut Position, solution: &Layers) -> bool {
    // In a unit with fewer open cells, every triple leaves a pair or a single.
    const FEWEST_OPEN: usize = 6;
    let before = position.candidates;
    // For each cell, the digits that have a mark in it.
    let mut rivals = [0_u16; Spot::LIMIT];
    for (digit, places) in before.0.iter().enumerate() {
        places.spots().for_each(|spot| rivals[spot.index()] |= 1 << digit);
    }
    let answers = solution.within(position.open).by_spot();
    for house in House::ALL {
        let mut left = position.open;
        while let Some(spot) = left.first() {
            let unit = left & Cells::of(spot).units(house);
            left -= unit;
            if unit.len() < FEWEST_OPEN {
                continue;
            }
            let reach = reaches(unit, &answers, &rivals);
            // If every open digit reaches all the others, every mark lies on a cycle.
            let all = reach.iter().fold(0, |all, own| all | own);
            if reach.iter().all(|own| *own == 0 || *own == all) {
                continue;
            }
            for (digit, places) in position.candidates.0.iter_mut().enumerate() {
                let reached = (0..9).filter(|other| reach[digit] >> other & 1 != 0);
                *places -= unit - reached.fold(Cells::NONE, |cells, other| cells | solution.0[other]);
            }
        }
    }
    position.candidates != before
}

/// For each digit, those that it reaches in a unit: a reaches b if b could take a's cell, or the cell of a digit that a
/// reaches.
fn reaches(unit: Cells, answers: &[Option<Digit>; Spot::LIMIT], rivals: &[u16; Spot::LIMIT]) -> [u16; 9] {
    let mut reach = [0; 9];
    for spot in unit.spots() {
        if let Some(answer) = answers[spot.index()] {
            reach[answer.index()] = rivals[spot.index()];
        }
    }
    // Warshall's transitive closure.
    for via in 0..9 {
        let onward = reach[via];
        reach = reach.map(|own| if own >> via & 1 != 0 { own | onward } else { own });
    }
    reach
}
