//! Bodies into pages: headers, footers, page numbers, gutters, blank backs and folding.

use super::block::Block;
use super::theme::Theme;
use crate::base::Diagnostic;
use crate::draw::{Passage, Point};

/// Pages that share a header and a footer: one pupil's sheets, a key, the contents.
pub(super) struct Sheaf<'a> {
    pub theme: &'a Theme<'a>,
    header: Block,
    /// `None` for a cover, which has no number either.
    footer: Option<String>,
    /// Between the header and a body.
    pub gap: f32,
    pub bodies: Vec<Block>,
    /// Each entry that is not printed, with the like one that is.
    pub twins: Vec<(usize, usize)>,
    pub notes: Vec<Diagnostic>,
}

impl<'a> Sheaf<'a> {
    pub fn new(theme: &'a Theme<'a>, header: Block, footer: String) -> Self {
        Self { header, footer: Some(footer), ..Self::bare(theme, Vec::new()) }
    }

    pub fn bare(theme: &'a Theme<'a>, bodies: Vec<Block>) -> Self {
        let gap = theme.gap * 0.8;
        Self { theme, header: Block::default(), footer: None, gap, bodies, twins: Vec::new(), notes: Vec::new() }
    }

    pub fn body_height(&self) -> f32 {
        let footer = self.footer(1, 1).height;
        self.theme.printable.height - self.body_top() - if footer > 0.0 { footer + self.gap * 0.6 } else { 0.0 }
    }

    fn body_top(&self) -> f32 {
        if self.header.height > 0.0 { self.header.height + self.gap } else { 0.0 }
    }

    fn footer(&self, page: usize, pages: usize) -> Block {
        self.footer.as_ref().map(|text| self.theme.footer(text, page, pages)).unwrap_or_default()
    }

    /// `number` counts from 1. A left-hand page has its gutter at the right.
    fn page(&self, body: Block, number: usize, count: usize) -> Block {
        let (theme, printable) = (self.theme, self.theme.printable);
        let left = if theme.is_left_hand(number) { printable.x - theme.gutter } else { printable.x };
        let footer = self.footer(number, count);
        let footer_top = printable.bottom() - footer.height;
        let mut page = Block::default();
        page.put(self.header.clone(), left, printable.y);
        page.put(body, left, printable.y + self.body_top());
        page.put(footer, left, footer_top);
        page.thicken(theme.line_scale);
        page.shapes.shrink_to_fit();
        page.parts.shrink_to_fit();
        Block { width: theme.paper.width, height: theme.paper.height, ..page }
    }
}

/// Sheaves whose pages are numbered through, as those pages.
pub(super) fn numbered(sheaves: Vec<Sheaf<'_>>) -> Vec<Block> {
    let count = sheaves.iter().map(|sheaf| sheaf.bodies.len()).sum();
    let mut pages = Vec::new();
    for mut sheaf in sheaves {
        for body in std::mem::take(&mut sheaf.bodies) {
            pages.push(sheaf.page(body, pages.len() + 1, count));
        }
    }
    pages
}

/// Adds blank pages up to a multiple.
pub(super) fn pad(pages: &mut Vec<Block>, multiple: usize) {
    let blank = Block::empty(pages[0].width, pages[0].height);
    pages.resize(pages.len().next_multiple_of(multiple), blank);
}

/// Takes two pages and makes them the side with this index, the second at `start`. It notes where each now is.
pub(super) fn join(
    pages: &mut [Block],
    [first, second]: [usize; 2],
    start: Point,
    side: usize,
    passages: &mut [Passage],
) -> Block {
    let mut joined = std::mem::take(&mut pages[first]);
    let middle = joined.part_count();
    joined.put(std::mem::take(&mut pages[second]), start.x, start.y);
    passages[first] = Passage { page: side, parts: 0..middle };
    passages[second] = Passage { page: side, parts: middle..joined.part_count() };
    joined
}

/// Two pages a side, so that the sheets, printed on both sides, stacked and folded, read in order. It gives the sides, and
/// where on them each page is.
///
/// The outermost sheet has the last and the first page on its front, and the second and the last but one on its back.
pub(super) fn folded(mut pages: Vec<Block>, is_bound_on_the_right: bool) -> (Vec<Block>, Vec<Passage>) {
    pad(&mut pages, 4);
    let mut sides = Vec::new();
    let mut passages = vec![Passage { page: 0, parts: 0..0 }; pages.len()];
    for early in 0..pages.len() / 2 {
        let late = pages.len() - 1 - early;
        let is_front = early.is_multiple_of(2);
        let (left, right) = if is_front != is_bound_on_the_right { (late, early) } else { (early, late) };
        let beside = Point::new(pages[left].width, 0.0);
        sides.push(join(&mut pages, [left, right], beside, early, &mut passages));
    }
    (sides, passages)
}
