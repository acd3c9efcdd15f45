//! A random solution.

use crate::base::Rng;
use crate::kinds::sudoku::board::{Board, Shape};
use crate::kinds::sudoku::cells::Cells;
use crate::kinds::sudoku::counter;
use crate::kinds::sudoku::digits::Layers;
use crate::kinds::sudoku::position::Position;
use crate::kinds::sudoku::techniques::singles;
use crate::logic::Solvable;
use crate::puzzle::Solutions;

/// Writes random digits, following each with the singles it leaves, and starts again after a dead end.
pub fn random_solution(shape: Shape, rng: &mut Rng) -> Layers {
    loop {
        let (mut position, mut givens) = (Position::blank(shape), Layers::default());
        for (count, spot) in shape.cells().spots().enumerate() {
            if !position.open.has(spot) {
                continue;
            }
            let mut digits = position.candidates.at(spot).iter();
            let Some(digit) = digits.nth(rng.below(digits.clone().count().max(1))) else { break };
            givens[digit] |= Cells::of(spot);
            position.place(digit, Cells::of(spot));
            // The first row forces nothing.
            if count >= shape.side() {
                singles::place_all(&mut position, true, true);
            }
        }
        // A position forgets the digits that singles placed, and the counter finds them again.
        if position.is_solved()
            && let Solutions::One(solution) = counter::count(&Board::new(shape, givens))
        {
            return solution;
        }
    }
}
