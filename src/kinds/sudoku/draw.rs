//! The grid on paper.

use super::board::{Board, Shape, Solution};
use super::cells::{Cells, Spot};
use super::digits::{Digit, Layers};
use super::position::Position;
use super::request::PENCIL_MARKS;
use crate::base::Size;
use crate::draw::{Ink, Line, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const DIGIT: f32 = 0.64;
/// A key's cells are small, and no one writes in them.
const KEY_DIGIT: f32 = 0.68;
pub(super) const MARK: f32 = 0.27;
pub(super) const CLUE: Type = Type::bold(DIGIT, Ink::Main);

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    // The small grids are for small hands.
    let ideal_cell = match board.shape {
        Shape::Four => 50.0,
        Shape::Six => 36.0,
        Shape::Nine => 26.0,
    };
    let (least_cell, tight_cell, ideal_cell, smallest_type) = match view {
        View::Key(_) => (11.0, 11.0, 14.0, KEY_DIGIT),
        View::Sheet(options) if options.get(&PENCIL_MARKS) => (24.0, 24.0, f32::max(ideal_cell, 32.0), MARK),
        View::Sheet(_) => (pencil::DIGITS, 16.5, ideal_cell, DIGIT),
    };
    let grid = board.shape.size();
    Footprint {
        grid,
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        smallest_type: Some(smallest_type),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let shape = board.shape;
    match view {
        View::Sheet(options) => {
            lines(shape, pen);
            digits(shape, &board.givens, CLUE, pen);
            if options.get(&PENCIL_MARKS) {
                marks(shape, &Position::of(board).candidates, Type::regular(MARK, Ink::Soft), pen);
            }
        }
        View::Key(Solution(solved)) => {
            shade(shape, board.clues(), Ink::Tint, pen);
            lines(shape, pen);
            digits(shape, &board.givens, Type::regular(KEY_DIGIT, Ink::Soft), pen);
            let answers = solved.givens.within(shape.cells() - board.clues());
            digits(shape, &answers, Type::bold(KEY_DIGIT, Ink::Accent), pen);
        }
    }
}

pub(super) fn shade(shape: Shape, cells: Cells, ink: Ink, pen: &mut Pen<'_>) {
    pen.shade(cells.spots().map(|spot| shape.cell(spot)), ink);
}

pub(super) fn lines(shape: Shape, pen: &mut Pen<'_>) {
    pen.cell_lines(shape.size());
    pen.rule(shape.size(), shape.box_size(), Line::Thick, Ink::Main);
    pen.frame(shape.size());
}

pub(super) fn digits(shape: Shape, digits: &Layers, style: Type, pen: &mut Pen<'_>) {
    for spot in digits.covered().spots() {
        for digit in digits.at(spot).iter() {
            pen.label(Point::centre_of(shape.cell(spot)), &digit.to_string(), style);
        }
    }
}

pub(super) fn marks(shape: Shape, marks: &Layers, style: Type, pen: &mut Pen<'_>) {
    for spot in marks.covered().spots() {
        for digit in marks.at(spot).iter() {
            pen.label(mark_centre(shape, spot, digit), &digit.to_string(), style);
        }
    }
}

/// Each digit has its own place in a cell, laid out like a box.
pub(super) fn mark_centre(shape: Shape, spot: Spot, digit: Digit) -> Point {
    let Size { width, height } = shape.box_size();
    let (place, room) = (shape.box_size().cell(digit.index()), Rect::of(shape.cell(spot)).inset(0.07));
    let along = |index: usize, count: usize| room.width * (index as f32 + 0.5) / count as f32;
    Point::new(room.x + along(place.column, width), room.y + along(place.row, height))
}
