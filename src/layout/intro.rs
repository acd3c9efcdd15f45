//! The words before a section's puzzles: heading, rules and worked examples.

use super::block::Block;
use super::board::Figure;
use super::theme::Theme;
use crate::draw::{Drawing, Ink, Pen, Point};
use crate::puzzle::Illustration;

/// The rules of some puzzles: the sentences that all of them start with, and the rest of each.
pub(super) struct Rules {
    pub shared: String,
    pub own: Vec<String>,
}

impl Rules {
    pub fn of(figures: &[Figure<'_>], theme: &Theme<'_>) -> Self {
        let rules = |figure: &Figure<'_>| {
            let printed = || figure.entry.puzzle.solved.instructions(&figure.setting.options, theme.wording.language);
            figure.setting.instructions.clone().unwrap_or_else(printed)
        };
        let mut own: Vec<String> = figures.iter().map(rules).collect();
        let mut shared = String::new();
        for sentence in own[0].clone().split_inclusive(". ") {
            let longer = format!("{shared}{sentence}");
            if !own.iter().all(|rules| rules.starts_with(longer.trim_end())) {
                break;
            }
            shared = longer;
        }
        shared.truncate(shared.trim_end().len());
        own.iter_mut().for_each(|rules| *rules = rules[shared.len()..].trim_start().to_owned());
        Self { shared, own }
    }
}

impl Theme<'_> {
    pub fn intro(&self, figure: &Figure<'_>, rules: &str) -> Block {
        let width = self.printable.width;
        let heading = Some(figure.heading(self)).filter(|heading| Some(*heading) != self.subject.as_deref());
        let words = |width: f32| {
            let mut words = self.paragraph(heading.unwrap_or(""), self.heading, width);
            words.stack(1.0, self.paragraph(rules, self.body, width));
            words
        };
        let Some(example) = figure.setting.kind.example(self.wording.language) else { return words(width) };
        let cell =
            (self.gap * 1.05).max(self.smallest_type.max(8.0) / example.smallest_type).min(width * 0.6 / example.width);
        let picture = self.picture(&example, cell);
        let beside = width - picture.width - self.gap;
        let explanation = self.paragraph(&example.text, self.caption.in_ink(Ink::Soft), beside);
        if self.is_large_print {
            let mut block = words(width);
            block.stack(self.gap * 0.4, Block::row(self.gap, [picture, explanation]));
            return block;
        }
        let mut block = words(beside);
        block.stack(self.gap * 0.2, explanation);
        block.width = beside;
        Block::row(self.gap, [block, picture])
    }

    /// A worked example no taller than `height`, unless its words alone are.
    pub fn guide(&self, guide: &Illustration, height: f32, has_page_to_itself: bool) -> Block {
        let width = self.printable.width;
        let mut block =
            self.paragraph(&format!("{}: {}", self.wording.get("page.guide"), guide.title), self.heading, width);
        let room = height - block.height - self.gap * 0.5 - 3.0;
        let side_by_side = (width * 0.54).min(room * guide.width / guide.height) / guide.width;
        let is_legible = side_by_side * guide.smallest_type >= self.smallest_type;
        let body = if (is_legible && !has_page_to_itself) || room < width * 0.9 {
            let picture = self.picture(guide, side_by_side);
            let words = self.paragraph(&guide.text, self.body, width - picture.width - self.gap);
            Block::row(self.gap, [picture, words])
        } else {
            let mut body = self.paragraph(&guide.text, self.body, width);
            let cell =
                ((width - 3.0) / guide.width).min((room - body.height - self.gap) / guide.height).max(side_by_side);
            body.stack(self.gap, self.picture(guide, cell).centred(width));
            body
        };
        block.stack(self.gap * 0.5, body);
        block
    }

    fn picture(&self, illustration: &Illustration, cell: f32) -> Block {
        const EDGE: f32 = 1.25;
        let mut drawing = Drawing::default();
        (illustration.draw)(&mut Pen::new(&mut drawing, self.fonts, &self.palette, Point::new(EDGE, EDGE), cell));
        Block {
            shapes: drawing.shapes,
            ..Block::empty(illustration.width * cell + 2.0 * EDGE, illustration.height * cell + 2.0 * EDGE)
        }
    }
}
