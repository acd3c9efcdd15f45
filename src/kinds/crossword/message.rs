//! A solution word: marked squares of the grid, whose letters are copied into a row of boxes under it.

use serde::{Deserialize, Serialize};

use super::board::Unchecked;
use crate::base::{Cell, Grid, Rng};
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::words::is_letter;

pub(super) const LONGEST: usize = 40;
/// In cells, for the row of boxes.
const GAP: f32 = 0.5;
const ROW: f32 = 1.2;
const NARROWEST: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Mark {
    Square(Cell),
    /// A space, a sign, or a letter for which the grid has no open square.
    Printed(String),
}

/// Each letter gets an open square of its own, as far as there are any.
pub(super) fn marks(message: &[String], board: &Unchecked, letters: &Grid<String>, rng: &mut Rng) -> Vec<Mark> {
    let mut open: Vec<_> =
        board.size().cells().filter(|cell| board.given.iter().all(|given| given.cell != *cell)).collect();
    rng.shuffle(&mut open);
    // A square with a clue's number is crowded already.
    open.sort_by_key(|cell| board.entries.iter().any(|entry| entry.start == *cell));
    let mark = |sign: &String| match open.iter().position(|cell| is_letter(sign) && letters[*cell] == *sign) {
        Some(place) => Mark::Square(open.remove(place)),
        None => Mark::Printed(sign.clone()),
    };
    message.iter().map(mark).collect()
}

fn in_a_row(board: &Unchecked) -> usize {
    board.width.max(NARROWEST)
}

/// How far the boxes reach beyond the grid: to the side, and down.
pub(super) fn room(board: &Unchecked) -> (f32, f32) {
    let (length, most) = (board.message.len(), in_a_row(board));
    let height = if length == 0 { 0.0 } else { GAP + ROW * length.div_ceil(most) as f32 - (ROW - 1.0) };
    (length.min(most).saturating_sub(board.width) as f32, height)
}

/// A ring and a number in each marked square, and the same in its box. `letters` fills the boxes in.
pub(super) fn draw(
    board: &Unchecked,
    letters: Option<&Grid<&str>>,
    number_size: f32,
    letter_size: f32,
    pen: &mut Pen<'_>,
) {
    let mut number = 0;
    for (place, mark) in board.message.iter().enumerate() {
        let (row, column) = (place / in_a_row(board), place % in_a_row(board));
        let square = Rect::new(column as f32, board.height as f32 + GAP + ROW * row as f32, 1.0, 1.0);
        let cell = match mark {
            Mark::Printed(sign) => {
                pen.letter(square.centre(), sign, Type::bold(letter_size, Ink::Main));
                continue;
            }
            Mark::Square(cell) => *cell,
        };
        number += 1;
        pen.stroke(Path::rect(square), Line::Medium, Ink::Main);
        for rect in [Rect::of(cell), square] {
            pen.stroke(Path::circle(rect.centre(), 0.46), Line::Thin, Ink::Soft);
            if letters.is_none() {
                let (text, style) = (number.to_string(), Type::bold(number_size, Ink::Accent));
                let start = Point::new(rect.right() - 0.05 - pen.width(&text, style), rect.bottom() - 0.07);
                pen.fill(
                    Path::rect(Rect::new(
                        start.x,
                        start.y - 0.8 * number_size,
                        rect.right() - 0.04 - start.x,
                        0.9 * number_size,
                    )),
                    Ink::Paper,
                );
                pen.write(start, &text, style);
            }
        }
        if let Some(letters) = letters {
            pen.letter(square.centre(), letters[cell], Type::bold(letter_size, Ink::Accent));
        }
    }
}
