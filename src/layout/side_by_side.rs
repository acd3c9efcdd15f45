//! Pupils' cards in two or three columns, where that saves paper. A tall word search beside two small boards leaves a
//! row half empty, but above them it fills a quarter of a page.

use std::ops::Range;

use super::block::Block;
use super::compose::{Page, ROUGHLY, largest};
use super::galley::{Frame, Galley};
use super::tile::Cells;

/// Pupils who stand side by side, and the height of the tallest.
type Shelf<'r> = (&'r [Range<usize>], f32);

/// The pages' bodies, if they are fewer than `pages_to_beat`. Each run is one pupil's tiles.
pub(super) fn side_by_side(
    galley: &Galley<'_>,
    runs: &[Range<usize>],
    frame: &Frame,
    pages_to_beat: usize,
) -> Option<Vec<Block>> {
    let page_count = |columns, scale| shelve(galley, runs, frame, columns, scale).map(|pages| pages.len());
    let (fewest, columns) = (2..=3).filter_map(|columns| Some((page_count(columns, Cells::LEAST)?, columns))).min()?;
    if fewest >= pages_to_beat {
        return None;
    }
    let scale = largest(Cells::LEAST, Cells::BEST, ROUGHLY, |scale| {
        page_count(columns, scale).is_some_and(|count| count <= fewest)
    });
    let column = column(frame, columns);
    // Each pupil's part is composed as a small page, and then put in its place on a real one.
    let (mut parts, mut places) = (Vec::new(), Vec::new());
    for (page, shelves) in shelve(galley, runs, frame, columns, scale)?.iter().enumerate() {
        let used: f32 = shelves.iter().map(|(_, height)| height + shelf_gap(frame)).sum();
        let spare = (frame.height + shelf_gap(frame) - used).max(0.0) / shelves.len() as f32;
        let mut top = 0.0;
        for (runs, height) in shelves {
            let height = height + spare.min(height / 2.0);
            for (index, run) in runs.iter().enumerate() {
                parts.push(Page { tiles: run.clone(), frame: Frame { height, ..column }, scale });
                places.push((page, (column.width + column_gap(frame)) * index as f32, top));
            }
            top += height + shelf_gap(frame);
        }
    }
    let mut bodies = vec![Block::default(); fewest];
    for (part, (page, left, top)) in galley.compose(&parts).into_iter().zip(places) {
        bodies[page].put(part, left, top);
    }
    Some(bodies)
}

/// The shelves of each page. `None` if some pupil's cards do not fit one column.
fn shelve<'r>(
    galley: &Galley<'_>,
    runs: &'r [Range<usize>],
    frame: &Frame,
    columns: usize,
    scale: f32,
) -> Option<Vec<Vec<Shelf<'r>>>> {
    let column = column(frame, columns);
    let mut pages: Vec<Vec<Shelf<'r>>> = Vec::new();
    let mut used = 0.0;
    for neighbours in runs.chunks(columns) {
        let mut height = 0.0_f32;
        for run in neighbours {
            height = height.max(galley.height(run.clone(), &column, scale)?);
        }
        used += shelf_gap(frame) + height;
        match pages.last_mut() {
            Some(page) if used <= frame.height => page.push((neighbours, height)),
            _ => {
                pages.push(vec![(neighbours, height)]);
                used = height;
            }
        }
    }
    Some(pages)
}

fn column(frame: &Frame, columns: usize) -> Frame {
    Frame { width: (frame.width + column_gap(frame)) / columns as f32 - column_gap(frame), ..*frame }
}

/// Pupils stand farther apart than one pupil's cards do.
fn column_gap(frame: &Frame) -> f32 {
    frame.column_gap * 1.3
}

fn shelf_gap(frame: &Frame) -> f32 {
    frame.row_gap * 1.2
}
