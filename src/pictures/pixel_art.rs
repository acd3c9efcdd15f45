//! Finding the cells of pixel art that was enlarged, also by an odd factor, with smoothing, or as a JPEG.

use std::ops::Range;

use super::bitmap::Bitmap;
use super::{Mask, Silhouette};
use crate::base::{Cell, Grid, Size};

/// A coarser grid would fit a plain rectangle, and makes no puzzle.
const LEAST_SIDE: usize = 5;

pub(super) fn cells(bitmap: &Bitmap, max_side: usize) -> Option<Mask> {
    let marks = bitmap.marks();
    if marks.size().width.max(marks.size().height) <= max_side {
        return Some(best_grid(&marks, max_side, 0).unwrap_or(marks));
    }
    // Smoothing rounds the corners of cells, and spreads their marks into the cells beside them.
    let inks = [(marks, 12), (bitmap.darks(), 45)];
    let whole = inks.iter().find_map(|(ink, leeway)| best_grid(ink, max_side, *leeway));
    // A margin need not be a whole number of cells. Only sharp squares tell art within one from a drawing.
    whole.or_else(|| inks.iter().find_map(|(ink, _)| best_grid(&Silhouette::of_mask(ink).into_mask(), max_side, 15)))
}

/// The coarsest of the grids with the fewest stray pixels. No cell may have more than `leeway` percent of them,
/// and its middle must be plain.
fn best_grid(ink: &Mask, max_side: usize, leeway: usize) -> Option<Mask> {
    let sums = running_sums(ink);
    let grids = (LEAST_SIDE..=max_side).filter_map(|side| square_cells(ink.size(), side));
    grids.filter_map(|size| read(&sums, size, leeway)).min_by_key(|(_, strays)| *strays).map(|(mask, _)| mask)
}

/// The grid with so many cells on its longer side, if those are square to within two pixels in all.
fn square_cells(Size { width, height }: Size, side: usize) -> Option<Size> {
    let longer = width.max(height);
    let cells = |pixels: usize| {
        let cells = (pixels * side + longer / 2) / longer;
        (cells > 0 && (cells * longer).abs_diff(pixels * side) <= 2 * side).then_some(cells)
    };
    (side <= longer).then_some(Size::new(cells(width)?, cells(height)?))
}

/// For each corner between pixels, the ink above it and to its left.
fn running_sums(ink: &Mask) -> Grid<usize> {
    let mut sums = Grid::filled(Size::new(ink.size().width + 1, ink.size().height + 1), 0);
    for (row, pixels) in ink.rows().enumerate() {
        let mut in_row = 0;
        for (column, is_ink) in pixels.iter().enumerate() {
            in_row += usize::from(*is_ink);
            sums[Cell::new(row + 1, column + 1)] = sums[Cell::new(row, column + 1)] + in_row;
        }
    }
    sums
}

/// The cells, and the number of pixels that are unlike their cell.
fn read(sums: &Grid<usize>, size: Size, leeway: usize) -> Option<(Mask, usize)> {
    let border = |cell: usize, cells: usize, corners: usize| (cell * (corners - 1) + cells / 2) / cells;
    let (mut mask, mut strays, mut all_ink) = (Grid::filled(size, false), 0, 0);
    for cell in size.cells() {
        let [top, bottom] = [cell.row, cell.row + 1].map(|row| border(row, size.height, sums.size().height));
        let [left, right] = [cell.column, cell.column + 1].map(|column| border(column, size.width, sums.size().width));
        let (ink, area) = ink_in(sums, top..bottom, left..right);
        let (core_ink, core_area) = ink_in(sums, middle_half(top..bottom), middle_half(left..right));
        let unlike = ink.min(area - ink);
        if 100 * unlike > leeway * area || 16 * core_ink.min(core_area - core_ink) > core_area {
            return None;
        }
        mask[cell] = 2 * ink > area;
        strays += unlike;
        all_ink += ink;
    }
    // Thin lines leave every cell nearly blank, and are all strays.
    (5 * strays < all_ink).then_some((mask, strays))
}

/// The inked pixels of a rectangle, and all of them.
fn ink_in(sums: &Grid<usize>, rows: Range<usize>, columns: Range<usize>) -> (usize, usize) {
    let in_columns = |row| sums[Cell::new(row, columns.end)] - sums[Cell::new(row, columns.start)];
    (in_columns(rows.end) - in_columns(rows.start), rows.len() * columns.len())
}

fn middle_half(range: Range<usize>) -> Range<usize> {
    range.start + range.len() / 4..range.end - range.len() / 4
}
