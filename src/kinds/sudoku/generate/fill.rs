//! A random solution.

use super::super::board::{Board, Shape};
use super::super::cells::Cells;
use super::super::counter;
use super::super::digits::Layers;
use super::super::position::Marks;
use super::super::techniques::singles;
use crate::base::Rng;
use crate::logic::Position;
use crate::puzzle::Solutions;

/// Writes random digits, following each with the singles it leaves, and starts again after a dead end.
pub(in super::super) fn random_solution(shape: Shape, rng: &mut Rng) -> Layers {
    loop {
        let (mut marks, mut givens) = (Marks::blank(shape), Layers::default());
        for (count, spot) in shape.cells().spots().enumerate() {
            if !marks.open.has(spot) {
                continue;
            }
            let mut digits = marks.candidates.at(spot).iter();
            let Some(digit) = digits.nth(rng.below(digits.clone().count().max(1))) else { break };
            givens[digit] |= Cells::of(spot);
            marks.place(digit, Cells::of(spot));
            // The first row forces nothing.
            if count >= shape.side() {
                singles::place_all(&mut marks, true, true);
            }
        }
        // Marks forget the digits that singles placed, and the counter finds them again.
        if marks.is_solved()
            && let Solutions::One(solution) = counter::count(&Board { shape, givens })
        {
            return solution;
        }
    }
}
