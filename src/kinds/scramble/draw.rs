//! Numbered rows of scrambled letters, each with its boxes.

use super::arrangement::{Arrangement, NUMBER};
use super::board::Board;
use crate::base::Size;
use crate::draw::{Ink, Line, Path, Pen, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const LETTER: f32 = 0.62;
/// Larger than a letter, so that an apostrophe survives a photocopier.
const SIGN: f32 = 0.8;
const NUMERAL: f32 = 0.56;

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
    let Arrangement { width, height, .. } = Arrangement::of(board);
    let (least_cell, ideal_cell) = match view {
        View::Sheet(_) => (pencil::LETTERS, 26.0),
        View::Key(_) => (12.0, 14.0),
    };
    Footprint {
        grid: Size::new(width as usize, height as usize),
        margins: Margins { right: width.fract(), bottom: height.fract(), ..Margins::default() },
        least_cell,
        tight_cell: 14.0,
        ideal_cell,
        smallest_type: Some(NUMERAL),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
    let arrangement = Arrangement::of(board);
    let pen = &mut pen.reading(board.is_leftward(), arrangement.width);
    let is_key = matches!(view, View::Key(_));
    let scrambled = if is_key { Type::regular(LETTER, Ink::Soft) } else { Type::bold(LETTER, Ink::Main) };
    for (index, entry) in board.entries.iter().enumerate() {
        let corner = arrangement.corner(index);
        let (number, style) = (format!("{}.", index + 1), Type::regular(NUMERAL, Ink::Soft));
        pen.label(corner.moved(NUMBER - 0.25 - pen.width(&number, style) / 2.0, 0.45), &number, style);
        for (place, letter) in entry.letters.iter().enumerate() {
            pen.letter(corner.moved(NUMBER + arrangement.pitch * (place as f32 + 0.5), 0.45), letter, scrambled);
        }

        let first = corner.moved(arrangement.first_box.x, arrangement.first_box.y);
        let line = &arrangement.lines[index];
        for (sign, middle) in &line.signs {
            pen.label(first.moved(*middle, 0.5), sign, Type::bold(SIGN, Ink::Main));
        }
        let boxes: Vec<_> = line.boxes.iter().map(|left| Rect::new(first.x + left, first.y, 1.0, 1.0)).collect();
        pen.fill(entry.given.iter().map(|place| Path::rect(boxes[*place])).collect(), Ink::Tint);
        pen.stroke(boxes.iter().copied().map(Path::rect).collect(), Line::Medium, Ink::Soft);
        for (place, letter) in entry.answer.iter().enumerate() {
            if entry.given.contains(&place) {
                pen.letter(boxes[place].centre(), letter, Type::bold(LETTER, Ink::Main));
            } else if is_key {
                pen.letter(boxes[place].centre(), letter, Type::bold(LETTER, Ink::Accent));
            }
        }
    }
}
