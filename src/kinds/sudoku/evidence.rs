//! The ladder on grids that were not picked by level.

use super::board::{Board, Shape};
use super::cells::Cells;
use super::ladder::LADDER;
use super::position::Position;
use super::{counter, generate};
use crate::base::{Rng, Seed};
use crate::logic::survey;
use crate::puzzle::Solutions;

pub(super) fn evidence(boards: usize) -> String {
    let table = |shape: Shape| {
        let mut rng = Seed::new("sudoku evidence").stream(shape.side() as u64);
        let table = survey(&LADDER, (0..boards).map(|_| Position::of(&minimal(shape, &mut rng))));
        format!("{} grids, dug at random until every clue is needed for one solution:\n\n{table}", shape.size())
    };
    [Shape::Nine, Shape::Six, Shape::Four].map(table).join("\n")
}

/// A grid with one solution and no clue to spare.
pub(super) fn minimal(shape: Shape, rng: &mut Rng) -> Board {
    let mut board = Board::new(shape, generate::random_solution(shape, rng));
    let mut spots: Vec<_> = shape.cells().spots().collect();
    rng.shuffle(&mut spots);
    for spot in spots {
        let fewer = Board::new(shape, board.givens.within(shape.cells() - Cells::of(spot)));
        if matches!(counter::count(&fewer), Solutions::One(_)) {
            board = fewer;
        }
    }
    board
}
