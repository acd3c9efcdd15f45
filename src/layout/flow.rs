//! Blocks one below another, over as many pages as they take.

use super::block::Block;

/// Sums of heights are not exact.
const SLACK: f32 = 0.1;

pub(super) struct Flow {
    pub pages: Vec<Block>,
    pub height: f32,
    pub gap: f32,
    is_open: bool,
}

impl Flow {
    pub fn new(height: f32, gap: f32) -> Self {
        Self { pages: Vec::new(), height, gap, is_open: false }
    }

    /// Whether a block of this height would join the last page.
    pub fn fits_below(&self, height: f32) -> bool {
        self.is_open && self.pages.last().is_some_and(|page| page.height + self.gap + height <= self.height + SLACK)
    }

    /// `None` if the block is taller than a page.
    pub fn add(&mut self, block: Block) -> Option<()> {
        if !self.fits_below(block.height) {
            self.pages.push((block.height <= self.height + SLACK).then(Block::default)?);
            self.is_open = true;
        }
        self.pages.last_mut().map(|page| page.stack(self.gap, block))
    }

    pub fn add_pages(&mut self, pages: Vec<Block>) {
        self.pages.extend(pages);
        self.end_page();
    }

    pub fn end_page(&mut self) {
        self.is_open = false;
    }
}
