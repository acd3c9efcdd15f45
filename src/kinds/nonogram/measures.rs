//! A nonogram's level and score, from its solve.

use serde::Serialize;

use super::board::Board;
use super::ladder::Trace;
use crate::base::Level;
use crate::logic::Needs;
use crate::pictures::Icon;
use crate::puzzle::Measured;

/// For each level, the efforts that get its lowest and its highest score.
const EFFORTS: [(f64, f64); 4] = [(0.72, 1.45), (1.05, 1.85), (1.45, 2.35), (1.7, 2.7)];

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
    let deep = trace.steps.iter().filter(|step| step.tier >= Level::Hard).count();
    // A plain solve visits each line about (side + 4) / 10 times, so effort is near 1 at any size.
    let lines = (size.width + size.height) as f64;
    let effort = (steps + 2 * deep) as f64 / (lines * (lines / 2.0 + 4.0) / 10.0);
    let (least, most) = EFFORTS[level.rank() - 1];
    let filled = filled_cells(&board.rows) as f64 / size.area() as f64;
    Measured {
        level,
        score: level.score(effort, least, most),
        measures: Measures { needs, steps, filled, picture: board.picture },
    }
}

/// The cells that the clues of these rows or columns fill.
pub(super) fn filled_cells(lines: &[Vec<u8>]) -> usize {
    lines.iter().flatten().map(|run| usize::from(*run)).sum()
}
