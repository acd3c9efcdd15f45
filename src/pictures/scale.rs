//! A teacher's picture on a grid of cells, in its own proportions.

use super::bitmap::Bitmap;
use super::{Mask, Silhouette, pixel_art};
use crate::base::{Cell, Grid, Size};

/// The longer side of a picture that is scaled without a `size`.
const SCALED_SIDE: usize = 15;
/// A picture is bold if this much of its ink, in percent, lies in cells that are half ink.
const BOLD: usize = 80;
/// The share of a line drawing's ink that must lie in filled cells.
const KEPT_INK: usize = 92;

/// Pixel art keeps its own cells where they fit. Anything else is cropped to its ink and scaled.
pub(super) fn mask(bitmap: &Bitmap, size: Option<Size>, max_side: usize) -> Mask {
    let Some(art) = pixel_art::cells(bitmap, max_side) else {
        return scaled(&Silhouette::of_mask(&bitmap.figure()), size);
    };
    let Some(size) = size else { return art };
    let own = art.size();
    match (size.width / own.width).min(size.height / own.height) {
        0 => scaled(&Silhouette::of_mask(&art), Some(size)),
        times => {
            let enlarged = Size::new(times * own.width, times * own.height);
            centred(&Grid::from_fn(enlarged, |cell| art[Cell::new(cell.row / times, cell.column / times)]), size)
        }
    }
}

/// A cell that is half ink is filled. Thinner lines would vanish, so the bar is lowered until most of the ink is kept.
pub(super) fn scaled(silhouette: &Silhouette, size: Option<Size>) -> Mask {
    let size = size.unwrap_or(silhouette.fitted(SCALED_SIDE));
    let cover = centred(&silhouette.cover(silhouette.within(size)), size);
    let ink_from = |bar: usize| cover.values().iter().filter(|share| **share >= bar).sum::<usize>();
    let keeps = |bar: usize, share: usize| 100 * ink_from(bar) >= share * ink_from(0);
    let bar = if keeps(50, BOLD) { 50 } else { (1..50).rev().find(|bar| keeps(*bar, KEPT_INK)).unwrap_or(1) };
    Grid::from_fn(size, |cell| cover[cell] >= bar)
}

/// In the middle of a grid that is at least as large.
pub(crate) fn centred<T: Copy + Default>(inner: &Grid<T>, size: Size) -> Grid<T> {
    let (top, left) = ((size.height - inner.size().height) / 2, (size.width - inner.size().width) / 2);
    let mut outer = Grid::filled(size, T::default());
    for (cell, value) in inner.iter() {
        outer[Cell::new(top + cell.row, left + cell.column)] = *value;
    }
    outer
}
