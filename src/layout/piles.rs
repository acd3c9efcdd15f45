//! The lowest way to stack some tiles in rows, found from the lowest ways to stack fewer.

use std::ops::Range;

use super::galley::{Frame, Galley, SLACK};
use super::rows::{MOST_IN_A_ROW, Row};

/// The lowest stack of rows that ends at some tile.
#[derive(Clone)]
struct Pile {
    height: f32,
    last: Row,
    /// Whether the row above `last` holds several runs.
    is_under_mixed: bool,
}

/// The lowest stacks from one first tile to each later one. A row that follows a row of its own run needs no intro,
/// so for each end there are two: one whose last row holds a single run, and one whose last row mixes runs.
pub(super) struct Piles(Vec<[Option<Pile>; 2]>);

impl Piles {
    /// How many tiles fit at the most.
    pub fn longest(&self) -> usize {
        self.0.iter().rposition(|piles| piles.iter().any(Option::is_some)).unwrap_or(0)
    }

    /// The height of the first `count` tiles, if they fit.
    pub fn height(&self, count: usize) -> Option<f32> {
        self.lowest(count).map(|pile| pile.height)
    }

    /// The rows of the first `count` tiles.
    pub fn rows(&self, mut count: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut next = self.lowest(count);
        while let Some(pile) = next {
            rows.push(pile.last.clone());
            count -= pile.last.tiles.len();
            next = self.0[count][usize::from(pile.is_under_mixed)].as_ref();
        }
        rows.reverse();
        rows
    }

    fn lowest(&self, count: usize) -> Option<&Pile> {
        self.0.get(count)?.iter().flatten().min_by(|first, second| first.height.total_cmp(&second.height))
    }
}

impl Galley<'_> {
    /// Stacks tiles from the start of a range for as long as they fit. `cell` gives each tile's cell.
    pub fn pile_up(&self, tiles: Range<usize>, frame: &Frame, cell: &dyn Fn(usize) -> f32) -> Piles {
        let mut piles: Vec<[Option<Pile>; 2]> = vec![[None, None]];
        let mut count = 0;
        while count < piles.len() {
            let start = tiles.start + count;
            let is_reached = count == 0 || piles[count].iter().any(Option::is_some);
            let longest_row = if is_reached { MOST_IN_A_ROW } else { 0 };
            for end in start + 1..=tiles.end.min(start + longest_row) {
                if !self.may_share_a_row(start..end, tiles.end, frame) {
                    continue;
                }
                let Some(row) = self.row(start..end, frame, cell) else { break };
                let is_mixed = self.is_mixed(&row.tiles);
                let Some(pile) = self.put_on(&piles[count], count == 0, row, frame) else { continue };
                if piles.len() <= end - tiles.start {
                    piles.resize(end - tiles.start + 1, [None, None]);
                }
                // Of equal stacks the later wins, which leaves a short row at the bottom.
                let place = &mut piles[end - tiles.start][usize::from(is_mixed)];
                if place.as_ref().is_none_or(|earlier| pile.height <= earlier.height + SLACK) {
                    *place = Some(pile);
                }
            }
            count += 1;
        }
        Piles(piles)
    }

    /// The lower of the stacks that a row makes with those before it, if that fits the frame.
    fn put_on(&self, before: &[Option<Pile>; 2], is_first: bool, row: Row, frame: &Frame) -> Option<Pile> {
        let mut candidates = [None, None];
        if is_first {
            candidates[0] = Some(Pile { height: row.height(), last: row.clone(), is_under_mixed: false });
        }
        for (index, pile) in before.iter().enumerate() {
            let Some(pile) = pile else { continue };
            let is_under_mixed = index == 1;
            let goes_on = !is_under_mixed && !self.is_mixed(&row.tiles) && !self.starts_run(row.tiles.start);
            let last = if goes_on { row.without_intro() } else { row.clone() };
            candidates[index] =
                Some(Pile { height: pile.height + frame.row_gap + last.height(), last, is_under_mixed });
        }
        let lowest = candidates.into_iter().flatten().min_by(|first, second| first.height.total_cmp(&second.height));
        lowest.filter(|pile| pile.height <= frame.height + SLACK)
    }

    fn may_share_a_row(&self, tiles: Range<usize>, last: usize, frame: &Frame) -> bool {
        if let Some(columns) = frame.columns {
            return tiles.len() == columns || (tiles.len() < columns && tiles.end == last);
        }
        let are_whole_runs = self.starts_run(tiles.start) && self.starts_run(tiles.end);
        are_whole_runs || !frame.keeps_runs_whole || !self.is_mixed(&tiles)
    }
}
