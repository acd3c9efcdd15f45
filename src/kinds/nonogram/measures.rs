//! A nonogram's level and score, from its solve.

use serde::Serialize;

use super::board::Board;
use super::ladder::Trace;
use super::time;
use crate::logic::Needs;
use crate::pictures::Icon;
use crate::puzzle::Measured;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    #[serde(flatten)]
    pub needs: Needs,
    pub steps: usize,
    /// The share of cells that are filled.
    pub filled: f64,
    pub picture: Option<Icon>,
}

pub(super) fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
    let (level, size, steps) = (trace.tier(), board.size(), trace.steps.len());
    let filled = filled_cells(&board.rows) as f64 / size.area() as f64;
    let measures = Measures { needs, steps, filled, picture: board.picture };
    Measured { level, score: time::score(size, trace), measures }
}

/// The cells that the clues of these rows or columns fill.
pub(super) fn filled_cells(lines: &[Vec<u8>]) -> usize {
    lines.iter().flatten().map(|run| usize::from(*run)).sum()
}
