//! Drawing figures until one needs the level's techniques and no more.

use std::rc::Rc;

use super::board::Board;
use super::ladder::Canvas;
use super::shape::{Style, figure};
use super::{LEVELS, SIZE, counter};
use crate::base::{Level, Rng, Seed, Size};
use crate::logic::{Position, Techniques, finishes, survey};
use crate::puzzle::Solutions;
use crate::search::Attempt;

/// Thick figures have long runs and solve easily, so the limbs get thinner as the levels rise.
/// Mirrored ones stop at medium: seeing the symmetry would be a way round the harder techniques.
fn style(level: Level, size: Size, rng: &mut Rng) -> Style {
    let side = (size.width + size.height) / 2;
    match level {
        Level::Easy => Style { grain: 8 + side + rng.below(10), fill: rng.between(45, 58), mirrored: rng.chance(0.5) },
        Level::Medium => Style { grain: 8 + side + rng.below(6), fill: rng.between(42, 55), mirrored: rng.chance(0.5) },
        _ => Style { grain: 10 + side / 2 + rng.below(5), fill: rng.between(35, 45), mirrored: false },
    }
}

pub(super) fn generate(level: Level, size: Size, attempt: &mut Attempt<'_>) -> Option<Board> {
    let board = Rc::new(figure(size, style(level, size, &mut attempt.rng), &mut attempt.rng)?.clues());
    let mut canvas = Canvas::new(Rc::clone(&board));
    if level > Level::Easy && !attempt.wants_near_miss() {
        canvas.settle(Techniques::up_to::<Canvas>(LEVELS[level.rank() - 2]));
        if canvas.is_solved() {
            return None;
        }
    }
    finishes(&canvas, Techniques::up_to::<Canvas>(level)).then(|| Board::clone(&board))
}

/// The ladder on figures that have one solution and were not picked by level.
pub(super) fn evidence(boards: usize) -> String {
    let table = |level: Level| {
        let size = SIZE.default_at(level);
        let mut rng = Seed::new("nonogram evidence").stream(size.width as u64);
        let figures = std::iter::repeat_with(|| figure(size, style(level, size, &mut rng), &mut rng)).flatten();
        let unique =
            figures.map(|picture| picture.clues()).filter(|board| matches!(counter::count(board), Solutions::One(_)));
        let table = survey(unique.take(boards).map(|board| Canvas::new(Rc::new(board))));
        format!("Figures of {size} with one solution, drawn as for {level} but not picked by level:\n\n{table}")
    };
    [LEVELS[1], LEVELS[3]].map(table).join("\n")
}
