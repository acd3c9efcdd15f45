//! What the engine packs: a puzzle with its words, whose size follows from its board's cell.

use super::block::Block;
use super::board::Figure;
use super::matter::{Matter, Stack};
use crate::base::Cell;

/// How large a board's cells may be, in points.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cells {
    pub least: f32,
    pub best: f32,
    pub most: f32,
}

impl Cells {
    /// The places of the three sizes on the scale that [`Self::at`] takes.
    pub const LEAST: f32 = 0.0;
    pub const BEST: f32 = 1.0;
    pub const MOST: f32 = 2.0;

    pub fn at(self, scale: f32) -> f32 {
        if scale <= Self::BEST {
            self.least + (self.best - self.least) * scale
        } else {
            self.best + (self.most - self.best) * (scale - Self::BEST)
        }
    }

    pub fn at_most(self, cell: f32) -> Self {
        Self { least: self.least.min(cell), best: self.best.min(cell), most: self.most.min(cell) }
    }

    pub fn at_least(self, cell: f32) -> Self {
        Self { least: self.least.max(cell), best: self.best.max(cell), most: self.most.max(cell) }
    }
}

/// A board's section, and the cell that suits it best.
pub(super) type Sort = Option<(usize, u32)>;

#[derive(Default)]
pub(super) struct Tile<'a> {
    /// An index into the intros. Tiles of one run stand under one heading.
    pub run: usize,
    /// `None` for words alone, or for a finished block.
    pub figure: Option<Figure<'a>>,
    pub cells: Cells,
    /// The cells that a hint points at.
    pub shaded: Vec<Cell>,
    pub caption: Stack<'a>,
    /// A bank, clues or notes. They stand beside the board or under it.
    pub aside: Stack<'a>,
    /// What takes its place from some cell up, the smallest first.
    pub larger_asides: Vec<(f32, Stack<'a>)>,
    pub beside: Beside,
    /// A puzzle stands in the middle of its column, and a card at the left.
    pub is_flush_left: bool,
    pub gap: f32,
}

/// What may stand beside a tile's board, where that takes less height.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Beside {
    Nothing,
    #[default]
    Aside,
    CaptionToo,
}

#[derive(Clone, Copy)]
enum Arrangement {
    AsideUnder,
    AsideBeside,
    AllBeside,
}

impl<'a> Tile<'a> {
    /// A block that takes a row to itself, as it is.
    pub fn fixed(run: usize, block: Block, width: f32) -> Self {
        Self { run, caption: Stack::default().with(Block { width, ..block }), ..Self::default() }
    }

    /// Tiles of one sort are printed at one size.
    pub fn sort(&self) -> Sort {
        self.figure.map(|figure| (figure.entry.section, figure.footprint.ideal_cell.to_bits()))
    }

    fn aside_at(&self, cell: f32) -> &Stack<'a> {
        self.larger_asides.iter().rfind(|(from, _)| *from <= cell).map_or(&self.aside, |(_, aside)| aside)
    }

    /// The width that no wrapping of words reduces.
    pub fn rigid_width(&self, cell: f32) -> f32 {
        self.figure.map_or_else(|| self.caption.least_width(), |figure| figure.width_at(cell))
    }

    pub fn least_width(&self, cell: f32) -> f32 {
        self.rigid_width(cell).max(self.caption.least_width()).max(self.aside_at(cell).least_width())
    }

    /// In the arrangement that takes the least.
    pub fn height(&self, width: f32, cell: f32) -> f32 {
        self.arrange(width, cell).1
    }

    fn arrange(&self, width: f32, cell: f32) -> (Arrangement, f32) {
        let board = self.figure.map_or(0.0, |figure| figure.height_at(cell));
        let caption = self.caption.height(width);
        let mut lowest = (Arrangement::AsideUnder, self.height_with_aside_under(cell, width, width, board));
        let side = self.side_width(width, cell);
        if self.figure.is_none() || self.beside == Beside::Nothing || side < self.aside_at(cell).least_width() {
            return lowest;
        }
        let aside = self.aside_at(cell).height(side);
        let beside = self.stacked(caption, board.max(aside));
        if beside < lowest.1 {
            lowest = (Arrangement::AsideBeside, beside);
        }
        if self.beside == Beside::CaptionToo && !self.aside_at(cell).is_empty() && side >= self.caption.least_width() {
            let all_beside = board.max(self.stacked(self.caption.height(side), aside));
            if all_beside < lowest.1 {
                lowest = (Arrangement::AllBeside, all_beside);
            }
        }
        lowest
    }

    fn height_with_aside_under(&self, cell: f32, width: f32, aside_width: f32, board: f32) -> f32 {
        self.stacked(self.stacked(self.caption.height(width), board), self.aside_at(cell).height(aside_width))
    }

    /// Two heights, one below the other.
    fn stacked(&self, upper: f32, lower: f32) -> f32 {
        if upper > 0.0 && lower > 0.0 { upper + self.gap + lower } else { upper + lower }
    }

    fn side_width(&self, width: f32, cell: f32) -> f32 {
        width - self.rigid_width(cell) - 2.0 * self.gap
    }

    /// `height` is the room in its row, which is at least what [`Self::height`] gives.
    pub fn set(&self, width: f32, height: f32, cell: f32) -> Block {
        let board = self.figure.map(|figure| figure.board(cell, self.shaded.clone())).unwrap_or_default();
        // Words under a board are the easier to follow, where there is the height for them.
        let under = if self.is_flush_left { width } else { self.least_width(cell).min(width) };
        let has_height = self.height_with_aside_under(cell, width, under, board.height) <= height;
        let arrangement = if has_height { Arrangement::AsideUnder } else { self.arrange(width, cell).0 };
        let side = self.side_width(width, cell);
        match arrangement {
            Arrangement::AsideUnder => self.set_under(cell, board, width, height),
            Arrangement::AsideBeside => {
                let room = board.height.max(self.aside_at(cell).height(side));
                let is_snug = |snug: &f32| *snug <= side && self.aside_at(cell).height(*snug) <= room;
                let side = self.aside_at(cell).snug_widths().into_iter().find(is_snug).unwrap_or(side);
                let body = self.side_by_side(board, self.aside_at(cell).set(side));
                let flush = body.width;
                self.under_caption(body, flush, width, height)
            }
            Arrangement::AllBeside => {
                let mut words = self.caption.set(side);
                words.stack(self.gap, self.aside_at(cell).set(side));
                self.side_by_side(board, words)
            }
        }
    }

    /// The aside lines up with the board, or is as little wider as its height needs.
    fn set_under(&self, cell: f32, board: Block, width: f32, height: f32) -> Block {
        let flush = board.width.max(self.aside_at(cell).least_width());
        let fits = |aside| self.height_with_aside_under(cell, width, aside, board.height) <= height;
        let aside = self.aside_at(cell).set(narrowest(flush, width, fits));
        let caption_from = if self.is_flush_left { board.width } else { board.width.max(aside.width) };
        let mut body = if self.is_flush_left { board } else { board.centred(aside.width) };
        body.stack(self.gap, aside);
        self.under_caption(body, caption_from, width, height)
    }

    /// The caption is as little wider than `flush` as its height needs. A card's keeps to as few lines as it can.
    fn under_caption(&self, body: Block, flush: f32, width: f32, height: f32) -> Block {
        let fits = |caption| {
            let has_room = !self.is_flush_left && self.stacked(self.caption.height(caption), body.height) <= height;
            has_room || self.caption.height(caption) <= self.caption.height(width)
        };
        let mut block = self.caption.set(narrowest(flush.max(self.caption.least_width()), width, fits));
        let body = if self.is_flush_left { body } else { body.centred(block.width) };
        block.stack(self.gap, body);
        block
    }

    fn side_by_side(&self, mut board: Block, words: Block) -> Block {
        board.put(words, board.width + 2.0 * self.gap, 0.0);
        board
    }
}

/// The first of a few even steps from one width up to another that passes, or else the widest.
fn narrowest(from: f32, to: f32, passes: impl Fn(f32) -> bool) -> f32 {
    let from = from.min(to);
    (0..8).map(|step| from + (to - from) * step as f32 / 8.0).find(|width| passes(*width)).unwrap_or(to)
}
