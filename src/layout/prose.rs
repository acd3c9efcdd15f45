//! Text broken into lines.

use std::cell::OnceCell;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::block::Block;
use super::matter::Matter;
use super::theme::{Font, Theme};
use crate::base::text::reads_leftwards;
use crate::draw::{Han, Point, Role, Text};

/// Sums of widths are not exact.
const SLACK: f32 = 0.01;

impl Theme<'_> {
    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.fonts.width(text, font.weight) * font.size
    }

    /// One line, however long, with its capitals in the middle of its height.
    pub fn line(&self, text: &str, font: Font) -> Block {
        self.line_of_paragraph(text, font, reads_leftwards(text)).read_as(Role::Paragraph)
    }

    fn line_of_paragraph(&self, text: &str, font: Font, is_leftward: bool) -> Block {
        let line = self.fonts.remembered_line(text, font.weight, is_leftward);
        let mut block = Block::empty(line.width * font.size, font.height_of(text));
        if !text.is_empty() {
            let at = Point::new(0.0, (block.height + self.fonts.cap_height() * font.size) / 2.0);
            Text { at, size: font.size, color: self.color(font.ink), line }.add_to(&mut block.shapes);
        }
        block
    }

    pub fn prose(&self, text: impl Into<String>, font: Font) -> Prose<'_> {
        let text = text.into();
        let width = text.lines().map(|line| self.width(line, font)).fold(0.0, f32::max);
        Prose {
            theme: self,
            is_one_line: !text.contains('\n'),
            is_leftward: reads_leftwards(&text),
            fills_width: false,
            role: Role::Paragraph,
            text,
            font,
            width,
            measure: 0.0,
            words: OnceCell::new(),
        }
    }

    pub fn paragraph(&self, text: &str, font: Font, width: f32) -> Block {
        self.prose(text, font).set(width)
    }
}

pub(super) struct Prose<'a> {
    theme: &'a Theme<'a>,
    text: String,
    font: Font,
    /// Without wrapping.
    pub width: f32,
    is_one_line: bool,
    pub is_leftward: bool,
    /// Whether text that is read from the right starts at the right of all its room, and not of its longest line.
    fills_width: bool,
    role: Role,
    /// The shortest line that it is wrapped to, in ems.
    measure: f32,
    words: OnceCell<Vec<Word>>,
}

/// A stretch of text that no line ends within, unless it is wider than a whole line.
struct Word {
    range: Range<usize>,
    width: f32,
    /// The width of the spaces before it, or `None` where the text itself starts a new line.
    space: Option<f32>,
}

impl Prose<'_> {
    pub fn at_least(self, ems: f32) -> Self {
        Self { measure: ems, ..self }
    }

    pub fn filling_width(self) -> Self {
        Self { fills_width: true, ..self }
    }

    pub fn read_as(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// That of a line which holds it all.
    pub fn line_height(&self) -> f32 {
        self.font.height_of(&self.text)
    }

    pub fn line_count(&self, width: f32) -> usize {
        let mut count = 0;
        self.wrap(width, |_| count += 1);
        count
    }

    /// Each line in the middle of the width.
    pub fn set_centred(&self, width: f32) -> Block {
        self.set_lines(width, |line| line.centred(width))
    }

    /// For a list, which is turned round as a whole if it is read from the right.
    pub fn set_flush_left(&self, width: f32) -> Block {
        self.set_lines(width, |line| line)
    }

    fn set_lines(&self, width: f32, place: impl Fn(Block) -> Block) -> Block {
        let mut block = Block::default();
        self.wrap(width, |line| {
            block.stack(0.0, place(self.theme.line_of_paragraph(line, self.font, self.is_leftward)))
        });
        block.read_as(self.role.clone())
    }

    fn wrap(&self, width: f32, mut take: impl FnMut(&str)) {
        if self.text.is_empty() {
            return;
        }
        if self.is_one_line && self.width <= width + SLACK {
            return take(&self.text);
        }
        let (mut line, mut used) = (0..0, 0.0);
        for word in self.words() {
            if let Some(space) = word.space
                && used + space + word.width <= width + SLACK
            {
                line.end = word.range.end;
                used += space + word.width;
                continue;
            }
            if !line.is_empty() {
                take(&self.text[line]);
            }
            (line, used) = (word.range.clone(), word.width);
            if used > width + SLACK {
                (line, used) = self.cut_word(line, width, &mut take);
            }
        }
        if !line.is_empty() {
            take(&self.text[line]);
        }
    }

    /// Gives whole lines of a word that is too wide, and returns the rest with its width.
    fn cut_word(&self, word: Range<usize>, width: f32, take: &mut impl FnMut(&str)) -> (Range<usize>, f32) {
        let (mut start, mut used) = (word.start, 0.0);
        for (offset, letter) in self.text[word.clone()].grapheme_indices(true) {
            let (at, advance) = (word.start + offset, self.theme.width(letter, self.font));
            if used + advance > width + SLACK && at > start {
                take(&self.text[start..at]);
                (start, used) = (at, 0.0);
            }
            used += advance;
        }
        (start..word.end, used)
    }

    fn words(&self) -> &[Word] {
        self.words.get_or_init(|| {
            let mut words: Vec<Word> = Vec::new();
            for range in pieces(&self.text) {
                let piece = &self.text[range.clone()];
                let width = self.theme.width(piece, self.font);
                let between = words.last().map_or("\n", |last| &self.text[last.range.end..range.start]);
                let space = (!between.contains('\n')).then(|| self.theme.width(between, self.font));
                match words.last_mut().zip(space) {
                    Some((last, space)) if are_bound(&self.text[last.range.clone()], piece) => {
                        last.range.end = range.end;
                        last.width += space + width;
                    }
                    _ => words.push(Word { range, width, space }),
                }
            }
            words
        })
    }
}

/// What stands between spaces. Chinese, Japanese and Korean also break between letters, where Unicode allows it.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for word in text.split([' ', '\n']) {
        let end = start + word.len();
        if Han::of(word).is_some() {
            let mut from = start;
            for (offset, _) in unicode_linebreak::linebreaks(word) {
                pieces.push(from..start + offset);
                from = start + offset;
            }
        } else if !word.is_empty() {
            pieces.push(start..end);
        }
        start = end + 1;
    }
    pieces
}

/// French sets a space before some punctuation, which must not start a line. A figure stays with its label, and
/// the lengths of a clue's words, `(2, 4)`, with each other.
fn are_bound(first: &str, next: &str) -> bool {
    let is_figure = next.starts_with(|char: char| char.is_ascii_digit());
    let is_in_lengths = first.starts_with('(') && first.ends_with(',');
    next.starts_with([':', ';', '!', '?', '»', '%', '·']) || (is_figure && (first.ends_with(':') || is_in_lengths))
}

impl Matter for Prose<'_> {
    fn least_width(&self) -> f32 {
        let measure = self.measure * self.font.size;
        if self.width <= measure {
            return self.width;
        }
        self.words().iter().map(|word| word.width).fold(measure, f32::max)
    }

    fn height(&self, width: f32) -> f32 {
        let mut height = 0.0;
        self.wrap(width, |line| height += self.font.height_of(line));
        height
    }

    fn set(&self, width: f32) -> Block {
        let mut block = self.set_flush_left(width);
        if self.is_leftward && self.fills_width {
            block.width = width;
        }
        block.reading(self.is_leftward)
    }
}
