//! Two pages on each side of the paper, to be cut apart.

use super::assemble::{join, pad};
use super::block::Block;
use crate::draw::{Color, Passage, Path, Point};

/// One side, and the pages on it.
pub(super) struct Side {
    pub block: Block,
    pub pages: [usize; 2],
}

/// The first half of the pages goes on one half of the paper and the rest on the other, so that the two cut piles stack
/// in order. It also gives where each page is.
pub(super) fn two_up(mut pages: Vec<Block>, is_duplex: bool, ink: Color) -> (Vec<Side>, Vec<Passage>) {
    pad(&mut pages, if is_duplex { 4 } else { 2 });
    let (half, Block { width, height, .. }) = (pages.len() / 2, &pages[0]);
    let (width, height) = (*width, *height);
    let are_side_by_side = width < height;
    let mut passages = vec![Passage { page: 0, parts: 0..0 }; pages.len()];
    let mut sides = Vec::new();
    for early in 0..half {
        // Turning the paper over swaps left and right.
        let is_swapped = is_duplex && are_side_by_side && early % 2 == 1;
        let [first, second] = if is_swapped { [early + half, early] } else { [early, early + half] };
        let start = if are_side_by_side { Point::new(width, 0.0) } else { Point::new(0.0, height) };
        let mut block = join(&mut pages, [first, second], start, early, &mut passages);
        block.stroke(dashed(start, Point::new(width, height)), 0.6, ink);
        sides.push(Side { block, pages: [first, second] });
    }
    (sides, passages)
}

/// It stops short of the edges, which a printer cannot reach.
fn dashed(from: Point, to: Point) -> Path {
    let at = |share: f32| from.moved((to.x - from.x) * share, (to.y - from.y) * share);
    (4..46).map(|dash| Path::line(at(dash as f32 / 50.0), at((dash as f32 + 0.6) / 50.0))).collect()
}
