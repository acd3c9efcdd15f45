//! The words before a section's puzzles: heading, rules and worked examples.

use super::block::Block;
use super::board::Figure;
use super::matter::{Matter, Stack};
use super::theme::Theme;
use crate::draw::{Ink, Role, SMALLEST_TYPE};
use crate::puzzle::Illustration;

/// The shortest line of rules, in ems.
pub(super) const RULES_MEASURE: f32 = 12.0;

/// The rules of some puzzles: the sentences that all of them start with, and the rest of each.
pub(super) struct Rules {
    pub shared: String,
    pub own: Vec<String>,
}

impl Rules {
    pub fn of(figures: &[Figure<'_>], theme: &Theme<'_>) -> Self {
        let rules = |figure: &Figure<'_>| {
            let printed = || figure.entry.puzzle.solved.instructions(&figure.setting.options, theme.wording);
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
        for rules in &mut own {
            *rules = rules[shared.len()..].trim_start().to_owned();
        }
        Self { shared, own }
    }
}

/// Words with a picture at their right, or under them where they would be too narrow.
struct Illustrated<'a> {
    words: Stack<'a>,
    picture: Block,
    gap: f32,
}

impl Illustrated<'_> {
    /// The words' width beside the picture, if that is the lower way.
    fn beside(&self, width: f32) -> Option<f32> {
        let beside = width - self.picture.width - self.gap;
        let is_lower = || self.words.height(beside) < self.words.height(width) + self.picture.height;
        (beside >= self.words.least_width() && is_lower()).then_some(beside)
    }
}

impl Matter for Illustrated<'_> {
    fn least_width(&self) -> f32 {
        self.words.least_width().max(self.picture.width)
    }

    fn height(&self, width: f32) -> f32 {
        match self.beside(width) {
            Some(beside) => self.words.height(beside).max(self.picture.height),
            None => self.words.height(width) + self.gap * 0.3 + self.picture.height,
        }
    }

    fn set(&self, width: f32) -> Block {
        if let Some(beside) = self.beside(width) {
            let mut block = self.words.set(beside);
            block.put(self.picture.clone(), beside + self.gap, 0.0);
            return block;
        }
        let mut block = self.words.set(width);
        block.stack(self.gap * 0.3, self.picture.clone());
        block
    }
}

impl Theme<'_> {
    /// A heading, the rules, and the kind's small example if it has one and its rules are printed.
    pub fn intro<'t>(&'t self, figure: &Figure<'_>, heading: impl Matter + 't, rules: &str) -> Stack<'t> {
        let intro = Stack::new(1.5).with(heading);
        let printed = self.prose(rules, self.body).at_least(RULES_MEASURE).filling_width();
        if let Some(example) = &figure.entry.example {
            let words = Stack::default().with(printed);
            return intro.with(Illustrated { words, picture: self.example(example), gap: self.gap });
        }
        let has_no_rules = figure.setting.instructions.as_deref() == Some("");
        let Some(example) = figure.setting.kind.example(self.wording).filter(|_| !has_no_rules) else {
            return intro.with(printed);
        };
        let legible = self.small.size.max(8.0) / example.smallest_type;
        let cell = legible.max(self.gap * 1.05).min(self.printable.width * 0.6 / example.width);
        let explanation = self.prose(&example.text, self.caption.in_ink(Ink::Soft)).at_least(RULES_MEASURE);
        let words = Stack::new(self.gap * 0.2).with(printed).with(explanation);
        intro.with(Illustrated { words, picture: self.picture(&example, cell), gap: self.gap })
    }

    /// A worked example, with its words beside the picture or above it. `None` if it cannot be read within `height`.
    pub fn guide(&self, guide: &Illustration, height: f32) -> Option<Block> {
        let width = self.printable.width;
        let title = format!("{}: {}", self.wording.get("page.guide"), guide.title);
        let mut block = self.paragraph(&title, self.heading, width).read_as(Role::Heading);
        let room = height - block.height - self.gap * 0.5 - 3.0;
        let words = self.prose(&guide.text, self.body);
        let legible = self.smallest_type / guide.smallest_type;
        let beside = legible.clamp(width * 0.45 / guide.width, width * 0.62 / guide.width).min(room / guide.height);
        let under = ((width - 3.0) / guide.width).min((room - words.height(width) - self.gap) / guide.height);
        if beside.max(under) * guide.smallest_type < 0.8 * SMALLEST_TYPE {
            return None;
        }
        if beside >= legible.min(under) {
            let picture = self.picture(guide, beside);
            let words = words.set(width - picture.width - self.gap);
            block.stack(self.gap * 0.5, Block::row(self.gap, [picture, words]));
        } else {
            block.stack(self.gap * 0.5, words.set(width));
            block.stack(self.gap, self.picture(guide, under).centred(width));
        }
        Some(block).filter(|block| block.height <= height)
    }

    fn picture(&self, illustration: &Illustration, cell: f32) -> Block {
        const EDGE: f32 = 1.25;
        let mut block = Block::empty(illustration.width * cell + 2.0 * EDGE, illustration.height * cell + 2.0 * EDGE);
        block.put(self.drawn(0.0, 0.0, cell, &illustration.draw), EDGE, EDGE);
        block.read_as(Role::Figure(self.wording.get("page.example").into()))
    }
}
