//! Numbered rows of scrambled letters, each with its boxes.

use super::arrangement::{Arrangement, NUMBER};
use super::board::Board;
use crate::base::Size;
use crate::draw::{Ink, Line, Path, Pen, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const LETTER: f32 = 0.62;
/// Larger than a letter, so that an apostrophe survives a photocopier.
const SIGN: f32 = 0.8;
const NUMERAL: f32 = LETTER;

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
        main_type: None,
        smallest_type: Some(NUMERAL),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
    let arrangement = Arrangement::of(board);
    let pen = &mut pen.reading(board.is_leftward(), arrangement.width);
    let is_key = matches!(view, View::Key(_));
    let scrambled = if is_key { Type::regular(LETTER, Ink::Soft) } else { Type::bold(LETTER, Ink::Main) };
    for (index, entry) in board.entries.iter().enumerate() {
        let (corner, line) = (arrangement.corners[index], &arrangement.lines[index]);
        let (number, style) = (format!("{}.", index + 1), Type::regular(NUMERAL, Ink::Soft));
        pen.label(corner.moved(NUMBER - 0.15 - pen.width(&number, style) / 2.0, 0.45), &number, style);
        for (place, letter) in entry.letters.iter().enumerate() {
            let middle = arrangement.letter(line, place);
            pen.letter(corner.moved(middle.x, middle.y), letter, scrambled);
        }

        let first = corner.moved(arrangement.first_box.x, arrangement.first_box.y);
        let at = |along: f32| arrangement.on_line(line, along).moved(first.x, first.y);
        for (sign, middle) in &line.signs {
            pen.label(at(*middle).moved(0.0, 0.5), sign, Type::bold(SIGN, Ink::Main));
        }
        let boxes: Vec<_> = line.boxes.iter().map(|left| Rect::new(at(*left).x, at(*left).y, 1.0, 1.0)).collect();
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
