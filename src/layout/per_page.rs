//! A run with `per_page`: so many equal places on a page, as finished blocks.

use super::block::Block;
use super::compose::Page;
use super::galley::Frame;
use super::run::Run;
use super::tile::Cells;
use crate::base::Diagnostic;

/// Puzzles on a page, with their columns and rows on upright paper.
const GRIDS: [(usize, usize, usize); 3] = [(6, 2, 3), (4, 2, 2), (2, 1, 2)];

impl Run<'_> {
    /// Each block is as tall as its rows' share of a page, so a short one leaves the rest to a neighbour.
    /// Where the cells would be too small, fewer go on a page, with a note.
    pub fn in_places(&mut self, asked: usize, frame: &Frame, is_landscape: bool) -> Vec<Block> {
        let mut chosen = (1, self.pages(1, 1, frame));
        for (per_page, across, along) in GRIDS.into_iter().filter(|(per_page, ..)| *per_page <= asked) {
            let (columns, rows) = if is_landscape { (along, across) } else { (across, along) };
            let pages = self.pages(columns, rows, frame);
            if pages.iter().all(|(page, _)| self.fits(page)) {
                chosen = (per_page, pages);
                break;
            }
        }
        let (per_page, pages) = chosen;
        if per_page < asked && self.galley.tiles.len() > per_page {
            self.notes.push(self.fewer_note(asked, per_page));
        }
        let (pages, shares): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
        let mut blocks = self.galley.compose(&pages);
        for (block, share) in blocks.iter_mut().zip(shares) {
            block.height = block.height.max(share);
        }
        blocks
    }

    /// The pages, each with the height of its share.
    fn pages(&self, columns: usize, rows: usize, frame: &Frame) -> Vec<(Page, f32)> {
        let count = self.galley.tiles.len();
        let mut pages = Vec::new();
        for start in (0..count).step_by(columns * rows) {
            let tiles = start..count.min(start + columns * rows);
            let used_rows = tiles.len().div_ceil(columns);
            let share = (frame.height + frame.row_gap) * used_rows as f32 / rows as f32 - frame.row_gap;
            let whole = Page { tiles, frame: Frame { columns: Some(columns), ..*frame }, scale: Cells::LEAST };
            let part = Page { frame: Frame { height: share, ..whole.frame }, ..whole.clone() };
            // After a full page the size is settled, and the heading may take more than its share.
            pages.push((if start == 0 && self.fits(&part) { part } else { whole }, share));
        }
        pages
    }

    fn fits(&self, page: &Page) -> bool {
        self.galley.height(page.tiles.clone(), &page.frame, Cells::LEAST).is_some()
    }

    fn fewer_note(&self, asked: usize, per_page: usize) -> Diagnostic {
        let outcome = if per_page == 1 { "is 1".into() } else { format!("are {per_page}") };
        let kind = self.first.entry.puzzle.kind();
        let message = format!("at {asked} a page the {kind} cells would be too small, so there {outcome} a page");
        let hint = format!("{} to fit more", self.first.more_room());
        self.first.locate(Diagnostic::new(message).with_hint(hint).about("per_page"))
    }
}
