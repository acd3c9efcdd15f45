//! The square cells that a picture's outline gives a maze.

use crate::base::{Cell, Direction, Grid, Size};
use crate::pictures::{Mask, Silhouette};

/// With fewer cells along its longer side, a picture is hard to make out.
const LEAST_SIDE: usize = 15;
/// The most cells that fit on A4 at a pencil's width, with pictures at both ends.
const PAGE: Size = Size::new(36, 40);
/// The percentages of a picture's cells that a maze should keep, and must keep.
const FAITHFUL: usize = 90;
const RECOGNISABLE: usize = 70;

/// The picture as large as fits a size. `None` if too little of it can carry a maze.
pub(super) fn within(silhouette: &Silhouette, bounds: Size) -> Option<Mask> {
    let largest = sizes(silhouette, 1, bounds).last()?;
    let (mask, kept) = usable(silhouette, largest);
    (kept >= RECOGNISABLE).then_some(mask)
}

/// The smallest faithful picture with about so many cells, or else the most faithful that fits a page.
pub(super) fn with_cells(silhouette: &Silhouette, cells: usize) -> Option<Mask> {
    let mut best = None;
    for size in sizes(silhouette, LEAST_SIDE, PAGE) {
        let (mask, kept) = usable(silhouette, size);
        if kept >= FAITHFUL && 100 * count(&mask) >= 95 * cells {
            return Some(mask);
        }
        if kept >= RECOGNISABLE {
            best = Some(mask);
        }
    }
    best
}

fn sizes(silhouette: &Silhouette, least_side: usize, bounds: Size) -> impl Iterator<Item = Size> {
    let sizes = (least_side..).map(|side| silhouette.fitted(side));
    sizes.take_while(move |size| size.width <= bounds.width && size.height <= bounds.height)
}

fn count(mask: &Mask) -> usize {
    mask.values().iter().filter(|is_inside| **is_inside).count()
}

/// The cells that can carry a maze, and the percentage of the picture that they keep.
fn usable(silhouette: &Silhouette, size: Size) -> (Mask, usize) {
    let whole = silhouette.mask(size);
    let with_share = |mask: Mask| {
        let kept = size.cells().filter(|cell| mask[*cell] && whole[*cell]).count();
        (mask, 100 * kept / count(&whole).max(1))
    };
    let plain = with_share(largest_part(&broad(&whole)));
    if plain.1 >= FAITHFUL { plain } else { with_share(largest_part(&broad(&joined(&whole)))) }
}

/// With its slits filled in, such as that between an ice cream and its cone.
fn joined(mask: &Mask) -> Mask {
    let size = mask.size();
    let reach = 1 + size.width.max(size.height) / 14;
    let meets_ink = |cell: Cell, direction: Direction| {
        let line = std::iter::successors(Some(cell), |cell| size.step(*cell, direction));
        line.take(reach + 1).position(|cell| mask[cell])
    };
    let is_in_slit = |cell, direction: Direction| {
        let sides = meets_ink(cell, direction).zip(meets_ink(cell, direction.opposite()));
        sides.is_some_and(|(one, other)| one + other <= reach + 1)
    };
    Grid::from_fn(size, |cell| is_in_slit(cell, Direction::E) || is_in_slit(cell, Direction::S))
}

/// Without its strands of single cells, in which there is no choice to make.
fn broad(mask: &Mask) -> Mask {
    let mut broad = Grid::filled(mask.size(), false);
    for Cell { row, column } in Size::new(mask.size().width - 1, mask.size().height - 1).cells() {
        let block = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(row + down, column + right));
        if block.iter().all(|cell| mask[*cell]) {
            block.into_iter().for_each(|cell| broad[cell] = true);
        }
    }
    broad
}

fn largest_part(mask: &Mask) -> Mask {
    let (size, mut unseen, mut largest) = (mask.size(), mask.clone(), Vec::new());
    for first in size.cells() {
        let (mut part, mut pending) = (Vec::new(), Vec::new());
        pending.extend(unseen[first].then_some(first));
        while let Some(cell) = pending.pop() {
            if std::mem::take(&mut unseen[cell]) {
                part.push(cell);
                pending.extend(size.beside(cell));
            }
        }
        if part.len() > largest.len() {
            largest = part;
        }
    }
    let mut part = Grid::filled(size, false);
    largest.into_iter().for_each(|cell| part[cell] = true);
    part
}
