//! Spreads clues and gaps over a grid, so that a beginner finds something to go on in every row, column and box.

use super::draft::Draft;
use super::goal::Goal;
use crate::base::{Level, Rng};
use crate::kinds::sudoku::board::Shape;
use crate::kinds::sudoku::cells::{Cells, House};
use crate::kinds::sudoku::ladder::LADDER;

impl Draft {
    /// The cells of the units that have no clue.
    pub(super) fn bare_cells(&self) -> Cells {
        let served = self.clues.units(House::Box) & self.clues.units(House::Row) & self.clues.units(House::Column);
        self.shape.cells() - served
    }

    /// Only a 9×9 that is harder than easy may have a unit without a clue.
    pub(super) fn is_too_bare(&self) -> bool {
        !self.bare_cells().is_empty()
            && (self.shape != Shape::Nine || LADDER.finishes(&self.start(), LADDER.up_to(Level::Easy)))
    }

    /// Gives clues, up to `most`, to the units that have none.
    pub(super) fn spread_clues(&mut self, goal: &Goal, most: usize, rng: &mut Rng) {
        for orbit in self.orbits(self.bare_cells(), rng) {
            let padded = self.with(orbit);
            let helps = !(orbit & self.bare_cells()).is_empty();
            if helps && padded.clues.len() <= most && goal.bars_short_cuts(&padded.board()) {
                *self = padded;
            }
        }
    }

    /// Makes so many gaps in the full grid, and gives no unit more than its share. It fails at a dead end.
    pub(super) fn spread_gaps(&mut self, gaps: usize, rng: &mut Rng) -> bool {
        let (all, side) = (self.shape.cells(), self.shape.side());
        let mut open = Cells::NONE;
        for orbit in self.orbits(all, rng) {
            let wider = open | orbit;
            let is_fair = |spot| {
                House::ALL.iter().all(|house| (wider & Cells::of(spot).units(*house)).len() <= gaps.div_ceil(side))
            };
            if wider.len() <= gaps && orbit.spots().all(is_fair) {
                open = wider;
            }
        }
        self.clues = all - open;
        open.len() == gaps && (gaps < side || !self.has_full_unit())
    }
}
