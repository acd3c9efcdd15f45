//! A picture's ink at a fine grain, from which a mask of any size can be taken.

use tiny_skia::{FillRule, Transform};

use super::Mask;
use crate::base::{Cell, Grid, Size};
use crate::draw::Path;

/// The longer side of a drawing's silhouette, in pixels.
const GRAIN: f32 = 120.0;

/// Cropped to its ink. It has one pixel at least.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Silhouette {
    ink: Mask,
}

impl Silhouette {
    pub fn of_mask(ink: &Mask) -> Self {
        let (mut from, mut to) = (Cell::new(usize::MAX, usize::MAX), Cell::new(0, 0));
        for (cell, _) in ink.iter().filter(|(_, is_ink)| **is_ink) {
            from = Cell::new(from.row.min(cell.row), from.column.min(cell.column));
            to = Cell::new(to.row.max(cell.row), to.column.max(cell.column));
        }
        let from = from.min(to);
        let size = Size::new(to.column + 1 - from.column, to.row + 1 - from.row);
        Self { ink: Grid::from_fn(size, |cell| ink[Cell::new(from.row + cell.row, from.column + cell.column)]) }
    }

    /// Without smoothing, so that every platform gives the same pixels.
    pub fn of_path(path: &Path) -> Self {
        let size = Size::square(GRAIN as usize);
        let mut pixels = tiny_skia::Mask::new(GRAIN as u32, GRAIN as u32).expect("the grain is not zero");
        if let Some(path) = path.to_skia() {
            let bounds = path.bounds();
            let scale = GRAIN / bounds.width().max(bounds.height());
            let fit = Transform::from_translate(-bounds.x(), -bounds.y()).post_scale(scale, scale);
            pixels.fill_path(&path, FillRule::Winding, false, fit);
        }
        Self::of_mask(&Grid::from_fn(size, |cell| pixels.data()[size.index(cell)] > 0))
    }

    pub fn into_mask(self) -> Mask {
        self.ink
    }

    /// In pixels.
    pub fn size(&self) -> Size {
        self.ink.size()
    }

    /// With all that its ink encloses filled in.
    pub fn solid(&self) -> Self {
        let size = self.size();
        let mut ink = Grid::filled(size, true);
        let is_at_edge =
            |cell: &Cell| [0, size.height - 1].contains(&cell.row) || [0, size.width - 1].contains(&cell.column);
        let mut outside: Vec<Cell> = size.cells().filter(is_at_edge).collect();
        while let Some(cell) = outside.pop() {
            if !self.ink[cell] && std::mem::take(&mut ink[cell]) {
                outside.extend(size.beside(cell));
            }
        }
        Self { ink }
    }

    /// Of its frame, in percent.
    pub fn share(&self) -> usize {
        self.cover(Size::square(1)).values()[0]
    }

    /// Whether its strokes are broad enough to hold cells: a twelfth of its side, on average.
    pub fn is_bold(&self) -> bool {
        let (size, mut area, mut edge) = (self.size(), 0, 0);
        for (cell, _) in self.ink.iter().filter(|(_, is_ink)| **is_ink) {
            area += 1;
            edge += 4 - size.beside(cell).filter(|other| self.ink[*other]).count();
        }
        // A stroke has two sides. One that is a single cell broad is a line at any size.
        24 * area >= edge * size.width.max(size.height) && 10 * area > 6 * edge
    }

    pub fn filled_if_outline(self) -> Self {
        if self.is_bold() { self } else { self.solid() }
    }

    /// Turned so that a level line rises or falls by `slope` in 16.
    pub fn tilted(&self, slope: isize) -> Self {
        let Size { width, height } = self.size();
        let margin = width.max(height) * slope.unsigned_abs() / 16 + 1;
        let is_ink = |cell: Cell| {
            let (x, y) = (cell.column as isize - margin as isize, cell.row as isize - margin as isize);
            match (usize::try_from(y - x * slope / 16), usize::try_from(x + y * slope / 16)) {
                (Ok(row), Ok(column)) => row < height && column < width && self.ink[Cell::new(row, column)],
                _ => false,
            }
        };
        Self::of_mask(&Grid::from_fn(Size::new(width + 2 * margin, height + 2 * margin), is_ink))
    }

    /// The grid in its own proportions whose longer side has so many cells.
    pub fn fitted(&self, longer_side: usize) -> Size {
        let Size { width, height } = self.size();
        let side = |pixels: usize| ((2 * pixels * longer_side).div_ceil(width.max(height)) / 2).max(1);
        Size::new(side(width), side(height))
    }

    /// The largest grid in its own proportions that fits this one.
    pub fn within(&self, room: Size) -> Size {
        let fits = |size: &Size| size.width <= room.width && size.height <= room.height;
        (1..=room.width.max(room.height)).rev().map(|side| self.fitted(side)).find(fits).unwrap_or(room)
    }

    /// For each cell of a grid stretched over it, the share that is ink, from 0 to 100.
    pub fn cover(&self, size: Size) -> Grid<usize> {
        let under =
            |cell: usize, pixels: usize, cells: usize| cell * pixels / cells..((cell + 1) * pixels).div_ceil(cells);
        Grid::from_fn(size, |cell| {
            let rows = under(cell.row, self.size().height, size.height);
            let columns = under(cell.column, self.size().width, size.width);
            let mut inked = 0;
            for row in rows.clone() {
                inked += columns.clone().filter(|column| self.ink[Cell::new(row, *column)]).count();
            }
            100 * inked / (rows.len() * columns.len())
        })
    }

    /// The cells that are at least half ink.
    pub fn mask(&self, size: Size) -> Mask {
        let cover = self.cover(size);
        Grid::from_fn(size, |cell| cover[cell] >= 50)
    }
}
