//! The one engine for sheets, keys and hints: where pages break, and how large each board is.
//!
//! Pages are broken with all boards at one place on the scale from their least size to their best. Then each page's
//! boards grow into the room that it has left, except that boards of one sort stay the same size on every page
//! that was broken at the same scale.

use std::collections::HashMap;
use std::ops::Range;

use super::block::Block;
use super::galley::{Frame, Galley};
use super::tile::{Cells, Sort, Tile};

/// The tiles of one page, and the room that they have.
#[derive(Clone)]
pub(super) struct Page {
    pub tiles: Range<usize>,
    pub frame: Frame,
    /// A scale at which they are known to fit.
    pub scale: f32,
}

/// How often a search halves its range. Breaking pages needs only a rough scale, since the boards grow afterwards.
pub(super) const ROUGHLY: usize = 3;
const FINELY: usize = 8;

/// The largest value up to `high` that passes, where `low` does.
pub(super) fn largest(mut low: f32, mut high: f32, halvings: usize, passes: impl Fn(f32) -> bool) -> f32 {
    if passes(high) {
        return high;
    }
    for _ in 0..halvings {
        let middle = low.midpoint(high);
        if passes(middle) { low = middle } else { high = middle }
    }
    low
}

impl<'a> Galley<'a> {
    /// Adds a tile with its cells kept to what a page of its own allows, and gives the largest of them.
    /// A tile whose words alone overfill the page, or whose cell is not `is_enough`, is left out.
    pub fn add_fitted(&mut self, tile: Tile<'a>, frame: &Frame, is_enough: impl Fn(f32) -> bool) -> Option<f32> {
        let index = self.tiles.len();
        self.tiles.push(tile);
        let Some(cell) = self.largest_alone(index, frame).filter(|cell| is_enough(*cell)) else {
            self.tiles.pop();
            return None;
        };
        self.tiles[index].cells = self.tiles[index].cells.at_most(cell);
        Some(cell)
    }

    fn largest_alone(&self, tile: usize, frame: &Frame) -> Option<f32> {
        let fits = |cell: f32| self.pile_up(tile..tile + 1, frame, &|_| cell).longest() == 1;
        let own = &self.tiles[tile];
        let most = own.figure.map_or(0.0, |figure| figure.cell_within(frame.width, frame.height).min(own.cells.most));
        // A cell that is a hair under its least would count as too small.
        let low = if own.cells.least <= most && fits(own.cells.least) { own.cells.least } else { 0.0 };
        fits(low).then(|| largest(low, most.max(0.0), FINELY, fits))
    }

    /// Where the tiles would each take a page at their best, and would share one halfway down to their least, they do.
    pub fn double_up(&mut self, frame: &Frame) {
        const HALFWAY: f32 = 0.5;
        let first_two_share = |scale| self.tiles.len() > 1 && self.height(0..2, frame, scale).is_some();
        if !first_two_share(Cells::BEST) && first_two_share(HALFWAY) {
            for tile in &mut self.tiles {
                tile.cells.best = tile.cells.at(HALFWAY);
            }
        }
    }

    /// The height of some tiles at a scale, if they fit in one frame.
    pub fn height(&self, tiles: Range<usize>, frame: &Frame, scale: f32) -> Option<f32> {
        self.pile_up(tiles.clone(), frame, &|index| self.tiles[index].cells.at(scale)).height(tiles.len())
    }

    /// The fewest pages for the tiles from `start` on, at a scale. Every tile must fit a page alone.
    pub fn break_pages(&self, mut start: usize, frame: &Frame, scale: f32) -> Vec<Page> {
        let cell = |index: usize| self.tiles[index].cells.at(scale);
        let mut pages = Vec::new();
        while start < self.tiles.len() {
            let piles = self.pile_up(start..self.tiles.len(), frame, &cell);
            let mut end = start + piles.longest().max(1);
            if frame.keeps_runs_whole
                && let run = self.run_around(end)
                && start < run.start
                && piles.height(run.start - start).is_some()
                && self.height(run.clone(), frame, scale).is_some()
            {
                end = run.start;
            }
            pages.push(Page { tiles: start..end, frame: *frame, scale });
            start = end;
        }
        pages
    }

    /// The tiles of the run that a break before this tile would split, or none.
    fn run_around(&self, tile: usize) -> Range<usize> {
        let start = (0..=tile).rfind(|index| self.starts_run(*index)).unwrap_or(0);
        let end = (tile..).find(|index| self.starts_run(*index)).unwrap_or(tile);
        start..end
    }

    /// At most so many pages, with the boards as near to their best size as that allows.
    pub fn break_into(&self, start: usize, count: usize, frame: &Frame) -> Option<Vec<Page>> {
        let fits = |scale| self.break_pages(start, frame, scale).len() <= count;
        fits(Cells::LEAST).then(|| self.break_pages(start, frame, largest(Cells::LEAST, Cells::BEST, ROUGHLY, fits)))
    }

    /// The pages' bodies. Each page's tiles must fit it at their least.
    pub fn compose(&self, pages: &[Page]) -> Vec<Block> {
        let mut limits = HashMap::new();
        let mut cells: Vec<_> = pages.iter().map(|page| self.grow(page, &mut limits)).collect();
        let mut bodies = Vec::new();
        for (page, cells) in pages.iter().zip(&mut cells) {
            // A later page may have had less room for a sort.
            for (index, cell) in page.tiles.clone().zip(cells.iter_mut()) {
                *cell = cell.min(self.limited(index, page, &limits).most);
            }
            let cell = |index: usize| cells[index - page.tiles.start];
            let unbounded = Frame { height: f32::MAX, ..page.frame };
            let rows = self.pile_up(page.tiles.clone(), &unbounded, &cell).rows(page.tiles.len());
            bodies.push(self.set(&rows, &page.frame, &cell));
        }
        bodies
    }

    /// The cells of a page's tiles. All grow together, and then each sort takes what room is left to it.
    fn grow(&self, page: &Page, limits: &mut Limits) -> Vec<f32> {
        let ranges: Vec<_> = page.tiles.clone().map(|index| self.limited(index, page, limits)).collect();
        let fits = |scales: &dyn Fn(usize) -> f32| {
            let cell = |index: usize| ranges[index - page.tiles.start].at(scales(index));
            self.pile_up(page.tiles.clone(), &page.frame, &cell).height(page.tiles.len()).is_some()
        };
        let common = largest(Cells::LEAST, Cells::MOST, FINELY, |scale| fits(&|_| scale));
        let mut sorts: Vec<_> = self.tiles[page.tiles.clone()].iter().map(|tile| tile.sort()).collect();
        sorts.sort_unstable();
        sorts.dedup();
        let mut scales = vec![common; sorts.len()];
        let place = |index: usize| sorts.partition_point(|sort| *sort < self.tiles[index].sort());
        if sorts.len() > 1 {
            for growing in 0..sorts.len() {
                let with =
                    |scale: f32, index: usize| if place(index) == growing { scale } else { scales[place(index)] };
                scales[growing] = largest(common, Cells::MOST, FINELY, |scale| fits(&|index| with(scale, index)));
            }
        }
        let mut cells = Vec::new();
        for (index, range) in page.tiles.clone().zip(&ranges) {
            let cell = range.at(scales[place(index)]);
            let key = (self.tiles[index].sort(), page.scale.to_bits());
            limits.entry(key).and_modify(|limit| *limit = limit.min(cell)).or_insert(cell);
            cells.push(cell);
        }
        cells
    }

    /// A tile's range of cells, kept to what others of its sort have had room for, but never under what its page was broken for.
    fn limited(&self, tile: usize, page: &Page, limits: &Limits) -> Cells {
        let tile = &self.tiles[tile];
        limits
            .get(&(tile.sort(), page.scale.to_bits()))
            .map_or(tile.cells, |limit| tile.cells.at_most(limit.max(tile.cells.at(page.scale))))
    }
}

/// The largest cell for each sort of tile, on the pages of each scale.
type Limits = HashMap<(Sort, u32), f32>;
