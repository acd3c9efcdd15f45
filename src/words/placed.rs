//! A word in its place in a grid, as a solution's record has it.

use serde::Serialize;

use crate::base::{Cell, Direction};

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Placed {
    pub word: String,
    pub letters: Vec<String>,
    pub start: Cell,
    pub direction: Direction,
}

impl Placed {
    pub fn cell(&self, offset: usize) -> Cell {
        let (down, right) = self.direction.offset();
        let along = |from: usize, step: isize| from.wrapping_add_signed(step * offset as isize);
        Cell::new(along(self.start.row, down), along(self.start.column, right))
    }
}
