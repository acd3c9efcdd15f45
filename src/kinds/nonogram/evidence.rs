//! The ladder on figures that have one solution and were not picked by level.

use super::counter;
use super::generate::style;
use super::ladder::LADDER;
use super::position::Position;
use super::shape::figure;
use crate::base::{Level, Seed};
use crate::logic::survey;
use crate::puzzle::{Key, Sizing, Solutions};

pub(super) fn evidence(boards: usize, sizes: &Key<Sizing>) -> String {
    let table = |level: Level| {
        let size = sizes.default_at(level);
        let mut rng = Seed::new("nonogram evidence").stream(size.width as u64);
        let figures = std::iter::repeat_with(|| figure(size, style(level, size, &mut rng), &mut rng)).flatten();
        let unique =
            figures.map(|picture| picture.clues()).filter(|board| matches!(counter::count(board), Solutions::One(_)));
        let table = survey(&LADDER, unique.take(boards).map(|board| Position::of(&board)));
        format!("Figures of {size} with one solution, drawn as for {level} but not picked by level:\n\n{table}")
    };
    [Level::Medium, Level::Expert].map(table).join("\n")
}
