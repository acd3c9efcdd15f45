//! A text within a board, such as a question. It is wrapped without fonts, since a board's size cannot depend on them.

use unicode_linebreak::linebreaks;

use super::fonts::{formula_height, rough_width};
use super::{Pen, Point, Rect, Type, is_emoji};
use crate::base::text::reads_leftwards;

/// In ems.
const LINE: f32 = 1.25;
/// In ems. A picture at the size of text is too small to name.
const PICTURE: f32 = 2.9;
/// How much wider than expected a line may be, as in bold, before its type is made smaller.
const SLACK: f32 = 1.1;

/// Its lengths are in ems.
#[derive(Debug, Clone, Default)]
pub(crate) struct Label {
    lines: Vec<String>,
    is_leftward: bool,
    pub width: f32,
    pub height: f32,
}

/// The point of a label that is placed: the middle of a side, or its centre.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Centre,
    End,
}

impl Label {
    pub fn line(text: &str) -> Self {
        Self::of(vec![text.to_owned()])
    }

    /// No word is broken, so one that is longer than `width` makes it wider.
    pub fn wrapped(text: &str, width: f32) -> Self {
        if rough_width(text) <= width {
            return Self::line(text);
        }
        let mut lines = Vec::new();
        let (mut start, mut end) = (0, 0);
        let may_end = |at: &usize| text[..*at].ends_with(|last| last == ' ' || last >= '\u{3000}') || *at == text.len();
        for next in linebreaks(text).map(|(at, _)| at).filter(may_end) {
            if end > start && rough_width(text[start..next].trim_end()) > width {
                lines.push(text[start..end].trim_end().to_owned());
                start = end;
            }
            end = next;
        }
        lines.push(text[start..].to_owned());
        Self::of(lines)
    }

    fn of(lines: Vec<String>) -> Self {
        if lone_emoji(&lines).is_some() {
            return Self { lines, is_leftward: false, width: PICTURE, height: PICTURE };
        }
        let width = lines.iter().map(|line| rough_width(line)).fold(0.0, f32::max);
        let height = lines.iter().map(|line| line_height(line)).sum();
        Self { is_leftward: reads_leftwards(&lines[0]), lines, width, height }
    }

    /// A font that is wider than the built-in one is set smaller, so that the label keeps to its place.
    pub fn draw(&self, pen: &mut Pen<'_>, anchor: Anchor, at: Point, style: Type) {
        if let Some(emoji) = lone_emoji(&self.lines) {
            let side = PICTURE * style.size;
            return pen.emoji(
                Rect::new(at.x - [0.0, 0.5, 1.0][anchor as usize] * side, at.y - side / 2.0, side, side),
                emoji,
                style.ink,
            );
        }
        let mut top = at.y - self.height * style.size / 2.0;
        for line in &self.lines {
            let (height, natural) = (line_height(line) * style.size, pen.width(line, style));
            let width = natural.min(SLACK * self.width * pen.size(style));
            let style = Type { size: if width < natural { style.size * width / natural } else { style.size }, ..style };
            let right = [0.5, 0.0, -0.5][anchor as usize] * width;
            pen.phrase(Point::new(at.x + right, top + height / 2.0), line, self.is_leftward, style);
            top += height;
        }
    }
}

fn line_height(line: &str) -> f32 {
    formula_height(line).max(LINE)
}

fn lone_emoji(lines: &[String]) -> Option<char> {
    let [line] = lines else { return None };
    line.parse().ok().filter(|sign| is_emoji(*sign))
}
