//! Text broken into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::block::Block;
use super::theme::{Font, Theme};
use crate::draw::{Point, Shape, Text};

impl Theme<'_> {
    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.fonts.width(text, font.weight) * font.size
    }

    /// One line, however long, with its capitals in the middle of its height.
    pub fn line(&self, text: &str, font: Font) -> Block {
        let mut block = Block::empty(self.width(text, font), font.line_height());
        let at = Point::new(0.0, (block.height + self.fonts.cap_height() * font.size) / 2.0);
        let Font { size, weight, ink } = font;
        block.shapes.extend(
            (!text.is_empty())
                .then(|| Shape::Text(Text { at, size, weight, color: self.color(ink), text: text.into() })),
        );
        block
    }

    pub fn paragraph(&self, text: &str, font: Font, width: f32) -> Block {
        let mut block = Block::default();
        self.wrap(text, font, width).into_iter().for_each(|line| block.stack(0.0, self.line(line, font)));
        block
    }

    /// Breaks at spaces, and within a word only where it is wider than a whole line.
    pub fn wrap<'t>(&self, text: &'t str, font: Font, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while self.width(rest, font) > width + 0.01 {
                let (line, next) = rest.split_at(self.line_end(rest, font, width));
                lines.push(line.trim_end());
                rest = next.trim_start();
            }
            lines.extend(Some(rest).filter(|rest| !rest.is_empty()));
        }
        lines
    }

    fn line_end(&self, text: &str, font: Font, width: f32) -> usize {
        let (mut used, mut last_break) = (0.0, None);
        for (start, letter) in text.grapheme_indices(true) {
            let next = &text[start + letter.len()..];
            // French sets a space before these signs, and it must not end a line. A figure stays with its label.
            let is_bound = next.starts_with([':', ';', '!', '?', '»', '%'])
                || text[..start].ends_with(':') && next.starts_with(|sign: char| sign.is_ascii_digit());
            if letter == " " && !is_bound {
                last_break = Some(start + 1);
            }
            used += self.width(letter, font);
            if used > width && start > 0 {
                return last_break.unwrap_or(start);
            }
        }
        text.len()
    }
}
