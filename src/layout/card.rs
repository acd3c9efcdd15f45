//! One puzzle on the key or among the hints: a small board with a few lines about it.

use super::bank::Bank;
use super::block::Block;
use super::board::{Figure, MOST_ENLARGED, no_room};
use super::theme::Theme;
use crate::base::Result;
use crate::draw::Ink;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cards {
    Key,
    Hints,
}

pub(super) struct Card<'a> {
    pub theme: &'a Theme<'a>,
    pub cards: Cards,
    pub figure: Figure<'a>,
    /// Whose it is, where no heading above it says so.
    pub owner: Option<&'a str>,
    /// The height that its board keeps to, unless it would be too small.
    pub tallest: f32,
}

impl Card<'_> {
    /// The least cell that is easy to read and to mark from.
    fn least_cell(&self) -> f32 {
        // No one writes in a hint's board.
        let share = if self.cards == Cards::Key { 1.0 } else { 0.6 };
        (self.figure.footprint.min_cell * share).max(self.figure.cell_for_type(self.theme.small.size * 0.9))
    }

    pub fn least_width(&self, page_height: f32) -> f32 {
        let (theme, figure) = (self.theme, &self.figure);
        let for_words = if self.cards == Cards::Key { theme.small.size * 14.0 } else { theme.caption.size * 12.0 };
        for_words.max(figure.width_at(self.least_cell().min(figure.cell_within(f32::MAX, page_height * 0.7))))
    }

    /// The card, and the pieces of a list that is too long for it.
    pub fn blocks(&self, width: f32, height: f32) -> Result<(Block, Vec<Block>)> {
        let (theme, figure) = (self.theme, &self.figure);
        let gap = theme.gap * 0.25;
        let number = theme.number(figure.entry.number, theme.small);
        let title = theme.paragraph(figure.kind_name(theme), theme.caption, width - number.width - 1.5 * gap);
        let mut card = theme.paragraph(self.owner.unwrap_or(""), theme.caption.bold().in_ink(Ink::Accent), width);
        card.stack(gap * 0.5, Block::row(1.5 * gap, [number, title]));

        let (words, shaded) = match self.cards {
            Cards::Key => (self.measured(width), Vec::new()),
            Cards::Hints => {
                let hint = figure.entry.puzzle.solved.hint(theme.wording.language);
                (theme.paragraph(&hint.text, theme.caption, width), hint.cells)
            }
        };
        let room = height - card.height - words.height - 2.0 * gap;
        // A tall board would make its whole row tall.
        let modest = figure.cell_within(width, width).min(self.tallest / figure.extent().1);
        let wanted = modest.min(figure.ideal_cell(theme) * MOST_ENLARGED).max(self.least_cell() * 1.1);
        let cell = figure.cell_within(width, room).min(wanted);
        figure.refuse_if_illegible(cell)?;
        card.stack(gap, figure.board(cell, shaded));
        card.stack(gap, words);
        card.width = width;

        let items = if self.cards == Cards::Key { figure.bank() } else { Vec::new() };
        let bank = Bank { theme, items: &items, font: theme.small, is_for_ticking: false };
        let list = bank.set(width);
        if items.is_empty() || card.height + gap + list.height <= height {
            card.stack(gap, list);
            return Ok((card, Vec::new()));
        }
        let pieces = bank.in_pieces(theme.printable.width, height).ok_or_else(|| figure.locate(no_room()))?;
        Ok((card, pieces))
    }

    /// The level and the evidence for it.
    fn measured(&self, width: f32) -> Block {
        let (theme, puzzle) = (self.theme, &self.figure.entry.puzzle);
        let figures = theme.wording.fill("key.figures", &[("score", &puzzle.score()), ("minutes", &puzzle.minutes())]);
        let mut block = theme.badge(puzzle.level(), puzzle.solved.info(), theme.small);
        block.stack(0.0, theme.paragraph(&puzzle.solved.describe(theme.wording.language), theme.small, width));
        block.stack(0.0, theme.paragraph(&figures, theme.small.in_ink(Ink::Soft), width));
        if let Some(shortfall) = &puzzle.shortfall {
            let warning = theme.wording.fill("key.shortfall", &[("shortfall", &shortfall.printed)]);
            block.stack(2.0, theme.paragraph(&warning, theme.small.bold(), width));
        }
        block
    }
}
