//! A grid's level and score, from its solve.

use serde::Serialize;

use super::board::Board;
use super::ladder::Trace;
use super::time;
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
    Measured { level, score: time::score(board.shape, level, trace.seconds()), measures }
}
