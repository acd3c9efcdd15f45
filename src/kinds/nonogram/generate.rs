//! Drawing figures until one needs the level's techniques and no more.

use std::rc::Rc;

use super::board::Board;
use super::ladder::LADDER;
use super::position::Position;
use super::shape::{Style, figure};
use crate::base::{Level, Rng, Size};
use crate::logic::Solvable;
use crate::search::Attempt;

/// Thick figures have long runs and solve easily, so the limbs get thinner as the levels rise.
/// Mirrored ones stop at medium: seeing the symmetry would be a way round the harder techniques.
pub(super) fn style(level: Level, size: Size, rng: &mut Rng) -> Style {
    let side = (size.width + size.height) / 2;
    match level {
        Level::Easy => Style { grain: 8 + side + rng.below(10), fill: rng.between(45, 58), mirrored: rng.chance(0.5) },
        Level::Medium => Style { grain: 8 + side + rng.below(6), fill: rng.between(42, 55), mirrored: rng.chance(0.5) },
        _ => Style { grain: 10 + side / 2 + rng.below(5), fill: rng.between(35, 45), mirrored: false },
    }
}

pub(super) fn generate(level: Level, size: Size, attempt: &mut Attempt<'_>) -> Option<Board> {
    let board = Rc::new(figure(size, style(level, size, &mut attempt.rng), &mut attempt.rng)?.clues());
    let mut position = Position::new(Rc::clone(&board));
    if level > Level::Easy && !attempt.wants_near_miss() {
        LADDER.settle(&mut position, LADDER.up_to(Level::ALL[level.rank() - 2]));
        if position.is_solved() {
            return None;
        }
    }
    LADDER.finishes(&position, LADDER.up_to(level)).then(|| Board::clone(&board))
}
