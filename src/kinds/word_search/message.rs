//! The blanks for a hidden message, set word by word under the grid.

use unicode_segmentation::UnicodeSegmentation;

use super::board::Board;
use crate::draw::{Ink, Line, Path, Pen, Point, Type};

/// In cells.
const LINE_HEIGHT: f32 = 1.25;
const SPACE: f32 = 0.7;
const SIGN: f32 = 0.6;
const BLANK: f32 = 0.8;
const PADDING: f32 = 0.3;

enum Mark<'a> {
    Letter,
    /// Punctuation, which is printed for the pupil.
    Sign(&'a str),
    Space,
}

impl Mark<'_> {
    fn width(&self) -> f32 {
        match self {
            Self::Letter => 1.0,
            Self::Sign(_) => SIGN,
            Self::Space => SPACE,
        }
    }
}

fn width(marks: &[Mark<'_>]) -> f32 {
    marks.iter().map(Mark::width).sum()
}

/// Lines break between words, and within one only if it is wider than the grid.
fn lines(board: &Board) -> Vec<Vec<Mark<'_>>> {
    let Some(message) = &board.extras.message else { return Vec::new() };
    let (casing, room) = (board.casing(), board.grid.size().width as f32);
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for word in message.split_whitespace() {
        let mut marks = Vec::new();
        for sign in word.graphemes(true) {
            match casing.spell(sign).len() {
                0 => marks.push(Mark::Sign(sign)),
                letters => marks.extend((0..letters).map(|_| Mark::Letter)),
            }
        }
        if !line.is_empty() {
            if width(&line) + SPACE + width(&marks) <= room {
                line.push(Mark::Space);
            } else {
                lines.push(std::mem::take(&mut line));
            }
        }
        for mark in marks {
            if width(&line) + mark.width() > room {
                lines.push(std::mem::take(&mut line));
            }
            line.push(mark);
        }
    }
    lines.push(line);
    lines
}

/// In cells.
pub(super) fn height(board: &Board) -> f32 {
    match lines(board).len() {
        0 => 0.0,
        count => count as f32 * LINE_HEIGHT + 2.0 * PADDING,
    }
}

/// A key has the letters on the blanks.
pub(super) fn draw(board: &Board, is_key: bool, size: f32, pen: &mut Pen<'_>) {
    let grid = board.grid.size();
    let pen = &mut pen.reading(board.is_leftward(), grid.width as f32);
    let mut letters = board.message_letters().into_iter().filter(|_| is_key);
    for (number, line) in lines(board).iter().enumerate() {
        let y = grid.height as f32 + PADDING + (number + 1) as f32 * LINE_HEIGHT;
        let mut x = (grid.width as f32 - width(line)) / 2.0;
        for mark in line {
            let foot = Point::new(x + mark.width() / 2.0, y);
            let centre = foot.moved(0.0, -0.4);
            match mark {
                Mark::Letter => {
                    let blank = Path::line(foot.moved(-BLANK / 2.0, 0.0), foot.moved(BLANK / 2.0, 0.0));
                    pen.stroke(blank, Line::Medium, Ink::Main);
                    if let Some(letter) = letters.next() {
                        pen.letter(centre, &letter, Type::bold(size, Ink::Main));
                    }
                }
                Mark::Sign(sign) => pen.label(centre, sign, Type::regular(size, Ink::Main)),
                Mark::Space => {}
            }
            x += mark.width();
        }
    }
}
