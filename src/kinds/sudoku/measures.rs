//! A grid's level and score, from its solve.

use serde::Serialize;

use super::board::{Board, Shape};
use super::ladder::Trace;
use crate::base::Level;
use crate::logic::Needs;
use crate::puzzle::Measured;

#[derive(Serialize)]
pub(super) struct Measures {
    pub clues: usize,
    #[serde(flatten)]
    pub needs: Needs,
}

pub(super) fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
    let level = trace.tier();
    let measures = Measures { clues: board.clues().len(), needs };
    Measured { level, score: score(board.shape, level, trace.seconds()), measures }
}

/// Places the time between that of the quickest and the slowest usual grids of the level and size.
fn score(shape: Shape, level: Level, seconds: u32) -> u8 {
    let (least, most) = match (shape, level) {
        (Shape::Four, _) => (70, 110),
        (Shape::Six, Level::Easy) => (160, 225),
        (Shape::Six, Level::Medium) => (370, 520),
        (Shape::Six, Level::Hard) => (500, 1000),
        (Shape::Six, _) => (880, 1200),
        (Shape::Nine, Level::Easy) => (360, 490),
        (Shape::Nine, Level::Medium) => (700, 1100),
        (Shape::Nine, Level::Hard) => (860, 1750),
        (Shape::Nine, _) => (1280, 2400),
    };
    level.score(seconds.into(), least.into(), most.into())
}
