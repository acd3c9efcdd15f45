//! One puzzle in its share of a sheet: number, level, board and bank.

use super::bank::Bank;
use super::block::Block;
use super::board::{Figure, MOST_ENLARGED};
use super::theme::{Font, Theme};

pub(super) struct Slot<'a> {
    pub theme: &'a Theme<'a>,
    pub figure: Figure<'a>,
    pub bank: Vec<String>,
    /// The rules that its neighbours do not share.
    pub own_rules: String,
    pub shows_level: bool,
}

pub(super) struct Fitted {
    pub block: Block,
    pub cell: f32,
}

impl Slot<'_> {
    pub fn bank(&self, width: f32) -> Bank<'_> {
        let font = if width > self.theme.printable.width * 0.45 { self.theme.body } else { self.theme.caption };
        let is_roomy = width > self.theme.printable.width * 0.9 && self.bank.len() <= 24 && !self.theme.is_large_print;
        let font = Font { size: font.size * if is_roomy { 1.1 } else { 1.0 }, ..font };
        Bank { theme: self.theme, items: &self.bank, font, is_for_ticking: true }
    }

    /// The largest board that fits, with its bank below or beside it. The cell is not positive if nothing fits.
    pub fn fit(&self, width: f32, height: f32) -> Fitted {
        let (theme, figure) = (self.theme, &self.figure);
        let gap = theme.gap * 0.7;
        let caption = self.caption(width);
        // Rules take more lines at the board's width than at the slot's.
        let likely_width = figure.width_at(figure.cell_within(width, height - caption.height) * 0.9).max(width * 0.4);
        let reserved = if self.own_rules.is_empty() { caption.height } else { self.caption(likely_width).height };
        let room = height - reserved - theme.gap * 0.35;
        let largest = figure.ideal_cell(theme) * MOST_ENLARGED;
        let bank = self.bank(width);

        let below = bank.set(width);
        let cell_above =
            figure.cell_within(width, room - if self.bank.is_empty() { 0.0 } else { below.height + gap }).min(largest);
        let narrow = |columns| bank.width_for(columns).min(width * 0.42);
        let could_gain = !self.bank.is_empty() && figure.cell_within(width - narrow(1) - gap, room) > cell_above * 1.04;
        let beside = could_gain
            .then(|| (1..=3).map(|columns| bank.set(narrow(columns))).find(|bank| bank.height <= room))
            .flatten();
        let beside = beside.map(|bank| (figure.cell_within(width - bank.width - gap, room).min(largest), bank));

        let (cell, body) = match beside {
            Some((cell, bank)) if cell > cell_above * 1.04 => {
                let mut body = figure.board(cell, Vec::new());
                body.put(bank, body.width + gap, 0.0);
                (cell, body)
            }
            _ => {
                let board = figure.board(cell_above.max(0.0), Vec::new());
                // The bank lines up with the board where it has the height to.
                let flush = (board.width > width * 0.5 && board.width < width - 0.5).then(|| bank.set(board.width));
                let bank = flush.filter(|bank| board.height + gap + bank.height <= room + 0.01).unwrap_or(below);
                let mut body = board.centred(bank.width);
                body.stack(gap, bank);
                (cell_above, body)
            }
        };
        // So does the caption.
        let flush = self.caption(body.width);
        let mut block = if flush.height <= (height - body.height - theme.gap * 0.35).max(caption.height) + 0.01 {
            flush
        } else {
            caption
        };
        let body = body.centred(block.width);
        block.stack(theme.gap * 0.35, body);
        Fitted { cell: if block.width > width + 0.01 { 0.0 } else { cell }, block }
    }

    fn caption(&self, width: f32) -> Block {
        let (theme, puzzle) = (self.theme, &self.figure.entry.puzzle);
        let number = theme.number(self.figure.entry.number, theme.caption);
        let badge = if self.shows_level {
            theme.badge(puzzle.level(), puzzle.solved.info(), theme.caption)
        } else {
            Block::default()
        };
        let gap = (width - number.width - badge.width).max(theme.gap * 0.5);
        let mut caption = Block::row(gap, [number, badge]);
        caption.width = caption.width.max(width);
        caption.stack(2.0, theme.paragraph(&self.own_rules, theme.caption, caption.width));
        caption
    }
}
