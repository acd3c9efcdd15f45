//! A bank of words under or beside a board, flowed into columns.

use super::block::Block;
use super::matter::Matter;
use super::prose::Prose;
use super::theme::{Font, Theme};
use crate::base::text::most_read_leftwards;
use crate::draw::{Ink, Path, Rect};
use crate::spec::Style;

const MOST_COLUMNS: usize = 8;
/// In ems: entries are wrapped once they pass the longer measure, and to no less than the shorter one.
const LONG_MEASURE: f32 = 19.0;
const SHORT_MEASURE: f32 = 11.0;

pub(super) struct Bank<'a> {
    theme: &'a Theme<'a>,
    items: Vec<Prose<'a>>,
    font: Font,
    /// The pupil's bank has tick boxes and a border.
    is_for_ticking: bool,
    is_leftward: bool,
    widest: f32,
}

struct Columns {
    rows: usize,
    /// From the left of one to the left of the next.
    pitch: f32,
}

impl<'a> Bank<'a> {
    pub fn for_ticking(theme: &'a Theme<'a>, items: &[&str], font: Font) -> Self {
        Self { is_for_ticking: true, ..Self::plain(theme, items, font) }
    }

    pub fn plain(theme: &'a Theme<'a>, items: &[&str], font: Font) -> Self {
        let is_leftward = most_read_leftwards(items);
        let items: Vec<_> = items.iter().map(|item| theme.prose(*item, font).at_least(SHORT_MEASURE)).collect();
        let widest = items.iter().map(|item| item.width).fold(0.0, f32::max) + 0.1;
        Self { theme, items, font, is_for_ticking: false, is_leftward, widest }
    }

    /// Large type needs no more room around it than ordinary type.
    fn padding(&self) -> f32 {
        if self.is_for_ticking { (self.font.size * 0.8).min(self.theme.gap * 0.6) } else { 0.0 }
    }

    fn indent(&self) -> f32 {
        if self.is_for_ticking { self.font.size * 1.2 } else { 0.0 }
    }

    fn width_for(&self, columns: usize, text_width: f32) -> f32 {
        let between = self.font.size;
        (self.indent() + text_width + between) * columns as f32 - between + 2.0 * self.padding() + 0.1
    }

    fn columns(&self, width: f32) -> Columns {
        let inner = width - 2.0 * self.padding() + self.font.size;
        let wanted = self.indent() + self.widest.min(self.font.size * LONG_MEASURE) + self.font.size;
        let most = ((inner / wanted) as usize).clamp(1, MOST_COLUMNS);
        let rows = self.items.len().div_ceil(most);
        // A list of two words is not spread to the far sides.
        let columns = self.items.len().div_ceil(rows).max(most.min(3));
        Columns { rows, pitch: inner / columns as f32 }
    }

    fn text_width(&self, columns: &Columns) -> f32 {
        columns.pitch - self.font.size - self.indent()
    }
}

impl Matter for Bank<'_> {
    fn least_width(&self) -> f32 {
        let text_width = self.items.iter().map(Prose::least_width).fold(0.0, f32::max);
        if self.items.is_empty() { 0.0 } else { self.width_for(1, text_width) }
    }

    fn height(&self, width: f32) -> f32 {
        let columns = self.columns(width);
        let leading = self.padding() * 0.3;
        let height = |items: &[Prose<'_>]| {
            items.iter().map(|item| item.height(self.text_width(&columns)) + leading).sum::<f32>() - leading
        };
        self.items.chunks(columns.rows).map(height).fold(0.0, f32::max) + self.padding() * 1.6
    }

    fn set(&self, width: f32) -> Block {
        let (columns, padding) = (self.columns(width), self.padding());
        let side = self.font.size * 0.75;
        let (mut lists, mut ticks) = (Block::default(), Vec::new());
        for (column, items) in self.items.chunks(columns.rows).enumerate() {
            let x = padding + columns.pitch * column as f32;
            let mut y = padding * 0.8;
            for item in items {
                ticks.push(Path::rect(Rect::new(
                    x,
                    y + (item.line_height().max(self.font.line_height()) - side) / 2.0,
                    side,
                    side,
                )));
                let text = item.set_flush_left(self.text_width(&columns));
                let next = y + text.height + padding * 0.3;
                lists.put(text, x + self.indent(), y);
                y = next;
            }
        }
        let mut block = Block::empty(width, lists.height + padding * 0.8);
        if self.is_for_ticking {
            let border = Path::rounded_rect(Rect::new(0.0, 0.0, width, block.height).inset(0.4), padding * 0.6);
            match self.theme.style {
                Style::Playful => block.stroke(border, 1.4, self.theme.color(Ink::Accent)),
                Style::Classic => block.stroke(border, 0.7, self.theme.color(Ink::Accent)),
                Style::Plain => {}
            }
            block.stroke(ticks.into_iter().collect(), 0.7, self.theme.color(Ink::Main));
        }
        block.put(lists, 0.0, 0.0);
        block.reading(self.is_leftward)
    }

    fn snug_widths(&self) -> Vec<f32> {
        (1..=3).map(|columns| self.width_for(columns, self.widest)).collect()
    }
}
