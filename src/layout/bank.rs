//! A list under or beside a board, flowed into columns.

use super::block::Block;
use super::theme::{Font, Theme};
use crate::draw::{Ink, Path, Rect};
use crate::spec::Style;

const MOST_COLUMNS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Bank<'a> {
    pub theme: &'a Theme<'a>,
    pub items: &'a [String],
    pub font: Font,
    /// The pupil's bank has tick boxes and a border.
    pub is_for_ticking: bool,
}

impl Bank<'_> {
    fn padding(self) -> f32 {
        if self.is_for_ticking { self.font.size * 0.8 } else { 0.0 }
    }

    fn indent(self) -> f32 {
        if self.is_for_ticking { self.font.size * 1.25 } else { 0.0 }
    }

    fn widest(self) -> f32 {
        self.indent() + self.items.iter().map(|item| self.theme.width(item, self.font)).fold(0.0, f32::max) + 0.1
    }

    /// The width at which so many columns need no wrapping.
    pub fn width_for(self, columns: usize) -> f32 {
        (self.widest() + self.font.size) * columns as f32 - self.font.size + 2.0 * self.padding() + 0.1
    }

    pub fn set(self, width: f32) -> Block {
        if self.items.is_empty() {
            return Block::default();
        }
        let (size, padding) = (self.font.size, self.padding());
        let inner = width - 2.0 * padding + size;
        // Clues are wrapped once they pass a comfortable measure.
        let columns = ((inner / (self.widest().min(size * 19.0) + size)) as usize).clamp(1, MOST_COLUMNS);
        let rows = self.items.len().div_ceil(columns);
        let pitch = inner / self.items.len().div_ceil(rows).max(columns.min(3)) as f32;

        let (mut lists, mut ticks) = (Block::default(), Vec::new());
        for (column, items) in self.items.chunks(rows).enumerate() {
            let (x, mut y) = (padding + pitch * column as f32, padding * 0.8);
            for item in items {
                let side = size * 0.75;
                ticks.push(Path::rect(Rect::new(x, y + (self.font.line_height() - side) / 2.0, side, side)));
                let text = self.theme.paragraph(item, self.font, pitch - size - self.indent());
                let next = y + text.height + padding * 0.3;
                lists.put(text, x + self.indent(), y);
                y = next;
            }
        }
        let mut block = Block::empty(width, lists.height + padding * 0.8);
        if self.is_for_ticking {
            let border = Path::rounded_rect(Rect::new(0.0, 0.0, width, block.height).inset(0.4), size * 0.5);
            match self.theme.style {
                Style::Playful => block.fill(border, self.theme.color(Ink::Tint)),
                Style::Classic => block.stroke(border, 0.7, self.theme.color(Ink::Accent)),
                Style::Plain => {}
            }
            block.stroke(ticks.into_iter().collect(), 0.7, self.theme.color(Ink::Main));
        }
        block.put(lists, 0.0, 0.0);
        block
    }

    /// The list in as many pieces as it takes, or `None` if a single item is too tall.
    pub fn in_pieces(mut self, width: f32, height: f32) -> Option<Vec<Block>> {
        let mut pieces = Vec::new();
        while !self.items.is_empty() {
            let first = |count: usize| Self { items: &self.items[..count], ..self }.set(width);
            let (mut fitting, mut too_many) = (0, self.items.len() + 1);
            while too_many - fitting > 1 {
                let middle = fitting.midpoint(too_many);
                if first(middle).height <= height { fitting = middle } else { too_many = middle }
            }
            pieces.push((fitting > 0).then(|| first(fitting))?);
            self.items = &self.items[fitting..];
        }
        Some(pieces)
    }
}
