//! Where the blocks go: the same upside down, with all open squares connected and no run of one.

use super::board::runs_of;
use crate::base::{Cell, Direction, Rng, Size};
use crate::logic::CellSet;

/// The share of the squares, outside the top row and the left column, that stay open.
const FEWEST_OPEN: f64 = 0.55;
const MOST_OPEN: (f64, f64) = (0.66, 0.80);

/// Adds blocks to an open board, first to cut the runs that are too long. `None` at a dead end.
pub(super) fn open_squares(size: Size, longest_run: usize, rng: &mut Rng) -> Option<CellSet> {
    let mut open = CellSet::block(Cell::new(1, 1), Size::new(size.width - 1, size.height - 1));
    let area = open.len() as f64;
    let most = area * (MOST_OPEN.0 + (MOST_OPEN.1 - MOST_OPEN.0) * rng.fraction());
    loop {
        let long = runs_of(size, |cell| open.has(cell)).filter(|run| run.length > longest_run);
        let in_long_runs: CellSet = long.flat_map(|run| run.cells()).collect();
        if in_long_runs.is_empty() && open.len() as f64 <= most {
            return Some(open);
        }
        let places = if in_long_runs.is_empty() { open } else { in_long_runs }.shuffled(rng);
        let is_fit = |fewer: &CellSet| {
            fewer.len() as f64 >= area * FEWEST_OPEN && fills_frame(size, *fewer) && fewer.is_connected()
        };
        let choices = places.into_iter().map(|cell| blocked(size, open, cell)).filter(is_fit);
        // The better of two, since a block that drags many after it makes a clump.
        open = choices.take(2).max_by_key(|fewer| fewer.len())?;
    }
}

/// With a block here, one opposite, and one wherever that leaves a run of one.
fn blocked(size: Size, mut open: CellSet, cell: Cell) -> CellSet {
    open -= CellSet::of(cell) | CellSet::of(Cell::new(size.height - cell.row, size.width - cell.column));
    for next in size.beside(cell) {
        let goes_on = |direction| size.step(next, direction).is_some_and(|beyond| open.has(beyond));
        if open.has(next) && [Direction::E, Direction::S].iter().any(|way| !goes_on(*way) && !goes_on(way.opposite())) {
            open = blocked(size, open, next);
        }
    }
    open
}

/// By symmetry and connection, reaching the top and the left is reaching every row and column.
fn fills_frame(size: Size, open: CellSet) -> bool {
    [Size::new(size.width, 2), Size::new(2, size.height)].into_iter().all(|edge| open.meets(CellSet::all(edge)))
}
