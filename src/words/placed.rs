//! A word in its place in a grid, as a solution's record has it.

use serde::Serialize;

use crate::base::{Cell, Direction, Size};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Placed {
    pub word: String,
    pub letters: Vec<String>,
    pub start: Cell,
    pub direction: Direction,
}

impl Placed {
    /// With left and right changing places.
    pub fn mirror(&mut self, grid: Size) {
        self.start = grid.mirror(self.start);
        self.direction = self.direction.mirrored();
    }

    pub fn cell(&self, offset: usize) -> Cell {
        let (down, right) = self.direction.offset();
        let along = |from: usize, step: isize| from.wrapping_add_signed(step * offset as isize);
        Cell::new(along(self.start.row, down), along(self.start.column, right))
    }
}
