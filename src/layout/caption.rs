//! The line over a board: its number, perhaps a name, and its level.

use std::ops::Range;

use super::block::Block;
use super::matter::Matter;
use super::prose::Prose;
use super::theme::{Font, Theme};
use crate::base::Level;
use crate::draw::{Ink, Path, Point, Rect, Role};
use crate::puzzle::Info;
use crate::spec::Style;

/// The badge stands at the right, or on a line of its own where the name leaves it no room.
pub(super) struct Caption<'a> {
    pub number: Block,
    pub name: Prose<'a>,
    pub badge: Block,
    pub gap: f32,
}

impl Caption<'_> {
    fn name_left(&self) -> f32 {
        if self.name.width > 0.0 { self.number.width + self.gap } else { self.number.width }
    }

    fn is_one_line(&self, width: f32) -> bool {
        let badge = if self.badge.width > 0.0 { self.gap + self.badge.width } else { 0.0 };
        self.name_left() + self.name.width + badge <= width + 0.01
    }
}

impl Matter for Caption<'_> {
    fn least_width(&self) -> f32 {
        (self.name_left() + self.name.least_width()).max(self.badge.width)
    }

    fn height(&self, width: f32) -> f32 {
        let first = self.number.height.max(self.name.height(width - self.name_left()));
        if self.is_one_line(width) { first.max(self.badge.height) } else { first + self.badge.height }
    }

    fn set(&self, width: f32) -> Block {
        let first = Block::row(self.gap, [self.number.clone(), self.name.set(width - self.name_left())]);
        let first = first.read_as(Role::Heading);
        if self.is_one_line(width) {
            return Block::row(width - first.width - self.badge.width, [first, self.badge.clone()]);
        }
        let mut block = first;
        block.stack(0.0, self.badge.clone());
        block
    }
}

impl Theme<'_> {
    /// A puzzle's number, in a disc that stretches for long numbers.
    pub fn number(&self, number: usize, font: Font) -> Block {
        let is_plain = self.style == Style::Plain;
        let digits = self.line(&number.to_string(), font.bold().in_ink(if is_plain { Ink::Main } else { Ink::Paper }));
        let height = font.size * 1.65;
        let mut block = Block::empty(height.max(digits.width + font.size * 0.7), height);
        let outline = Rect::new(0.0, 0.0, block.width, height);
        match self.style {
            Style::Classic => block.fill(Path::rounded_rect(outline, height * 0.2), self.color(Ink::Accent)),
            Style::Playful => block.fill(Path::rounded_rect(outline, height / 2.0), self.color(Ink::Accent)),
            Style::Plain => {
                block.stroke(Path::rounded_rect(outline.inset(0.4), height * 0.2), 0.7, self.color(Ink::Main))
            }
        }
        let (x, y) = ((block.width - digits.width) / 2.0, (height - digits.height) / 2.0);
        block.put(digits, x, y);
        block
    }

    /// The level in a word and in pips, so that it needs neither colour nor reading.
    pub fn badge(&self, level: Level, info: &Info, font: Font) -> Block {
        let (radius, pitch) = (font.size * 0.29, font.size * 0.8);
        let count = info.levels.len();
        let mut pips = Block::empty(pitch * (count - 1) as f32 + 2.0 * radius + 0.8, font.line_height());
        let middle = pips.height / 2.0;
        // A dot is a fraction of a circle's size, in memory and in the file, and a long run has thousands.
        let dots = |places: Range<usize>| {
            let centres = places.map(|place| Point::new(0.4 + radius + pitch * place as f32, middle));
            centres.map(|centre| Path::line(centre, centre.moved(0.01, 0.0))).collect()
        };
        pips.stroke(dots(0..count), 2.0 * radius + 0.7, self.color(Ink::Accent));
        if level.rank() < count {
            pips.stroke(dots(level.rank()..count), 2.0 * radius - 0.7, self.color(Ink::Paper));
        }
        Block::row(font.size * 0.5, [self.line(self.wording.level(level), font.bold()), pips])
    }
}
