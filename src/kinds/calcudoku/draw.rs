//! Cages told apart by thick borders, each with its clue in a corner, and on the key the digits.

use super::board::{Board, Solution};
use crate::base::Size;
use crate::draw::{Ink, Line, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const CLUE: f32 = 0.29;
const ANSWER: f32 = 0.52;
/// The most characters of a clue that fit across a square at the usual size.
const FITTING: usize = 5;

fn clue_size(board: &Board) -> f32 {
    let longest = board.cages.iter().map(|cage| cage.clue().chars().count()).fold(FITTING, usize::max);
    CLUE * FITTING as f32 / longest as f32
}

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    // A square holds a clue as well as a digit, and a + must not pass for a ÷.
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (21.0, 21.0, 22.0) } else { (1.25 * pencil::DIGITS, 24.0, 38.0) };
    let smallest_type = Some(clue_size(board));
    Footprint {
        grid: board.grid(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: Some(1.5 * clue_size(board)),
        smallest_type,
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    // Pale, so that the eye sees cages first.
    pen.rule(board.grid(), Size::square(1), Line::Thin, Ink::Guide);
    pen.borders(&board.owners());
    pen.frame(board.grid());
    let style = Type::regular(clue_size(board), Ink::Main);
    for cage in &board.cages {
        let corner = Rect::of(cage.cells[0]);
        pen.write(Point::new(corner.x + 0.09, corner.y + 0.32), &cage.clue(), style);
    }
    if let View::Key(rows) = view {
        for cell in board.grid().cells() {
            let digit = rows[cell.row][cell.column].to_string();
            pen.label(Point::centre_of(cell).moved(0.0, 0.14), &digit, Type::bold(ANSWER, Ink::Accent));
        }
    }
}
