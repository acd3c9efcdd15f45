//! Random pictures that hang together: one figure, grown through the high ground of a smooth random landscape.

use std::collections::BinaryHeap;

use super::board::{Picture, span};
use crate::base::{Cell, Grid, Rng, Size};

#[derive(Debug, Clone, Copy)]
pub(super) struct Style {
    /// The distance between the landscape's hills, in tenths of a cell. Close hills give thin limbs.
    pub grain: usize,
    /// The least share of filled cells, in percent.
    pub fill: usize,
    /// Whether the right half mirrors the left, as a face or a beetle does.
    pub mirrored: bool,
}

/// A figure is a blot beyond this share, in percent.
const MOST_FILL: usize = 72;

/// A figure in one piece that touches all four sides, so that no line is empty.
pub(super) fn figure(size: Size, style: Style, rng: &mut Rng) -> Option<Picture> {
    let half = Size::new(if style.mirrored { size.width.div_ceil(2) } else { size.width }, size.height);
    let heights = landscape(half, style.grain, rng);
    let seed = Cell::new(size.height / 2, (size.width - 1) / 2);
    let (mut frontier, mut seen) = (BinaryHeap::from([(0, seed)]), Grid::filled(half, false));
    seen[seed] = true;
    let (mut rows, mut columns, mut filled) = (vec![0; size.height], 0, 0);
    while 100 * filled < style.fill * size.area()
        || columns != span(0, size.width)
        || rows[0] == 0
        || rows[size.height - 1] == 0
    {
        let (_, cell) = frontier.pop()?;
        let bits: u32 = 1 << cell.column | u32::from(style.mirrored) << (size.width - 1 - cell.column);
        rows[cell.row] |= bits;
        columns |= bits;
        filled += bits.count_ones() as usize;
        for next in half.beside(cell) {
            if !seen[next] {
                seen[next] = true;
                frontier.push((heights[next], next));
            }
        }
    }
    (100 * filled <= MOST_FILL * size.area()).then_some(Picture { width: size.width, rows })
}

/// Random heights at the points of a lattice, blended between them.
fn landscape(size: Size, grain: usize, rng: &mut Rng) -> Grid<usize> {
    let (left, top) = (rng.below(grain), rng.below(grain));
    let lattice = Size::new((10 * size.width + left) / grain + 2, (10 * size.height + top) / grain + 2);
    let points = Grid::from_fn(lattice, |_| rng.below(256));
    Grid::from_fn(size, |cell| {
        let (x, y) = (10 * cell.column + left, 10 * cell.row + top);
        let (column, right, row, down) = (x / grain, x % grain, y / grain, y % grain);
        let along = |row| points[Cell::new(row, column)] * (grain - right) + points[Cell::new(row, column + 1)] * right;
        along(row) * (grain - down) + along(row + 1) * down
    })
}
