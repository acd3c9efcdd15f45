//! The grid on paper.

use super::board::{Board, Shape, Solution};
use super::cells::{Cells, Spot};
use super::digits::{Digit, Layers};
use super::position::Position;
use super::request::PENCIL_MARKS;
use super::strip::{Below, SMALL_PICTURE};
use super::symbols::Sort;
use crate::base::Size;
use crate::draw::{Ink, Line, Pen, Point, Rect, Type, is_emoji};
use crate::puzzle::{Footprint, Margins, View, pencil};

const DIGIT: f32 = 0.64;
/// A key's cells are small, and no one writes in them.
const KEY_DIGIT: f32 = 0.68;
const MARK: f32 = 0.27;
/// Pictures are wider than digits, and three must stand side by side.
const PICTURE_MARK: f32 = 0.23;
/// The side of a picture's square, for type of size 1.
const PICTURE_SIDE: f32 = 1.23;
pub(super) const CLUE: Type = Type::bold(DIGIT, Ink::Main);

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    // The small grids are for small hands.
    let ideal_cell = match board.shape {
        Shape::Four => 50.0,
        Shape::Six => 36.0,
        Shape::Nine => 26.0,
    };
    let has_pictures = board.symbols.sort() == Sort::Pictures;
    let below = match view {
        View::Sheet(options) => Below::of(board, options),
        View::Key(_) => Below::Nothing,
    };
    // A picture needs more room than a digit to be known or drawn, and a tile more still to be cut out.
    let (least_cell, tight_cell, ideal_cell, smallest_type) = match view {
        View::Key(_) if has_pictures => (17.0, 17.0, 22.0, KEY_DIGIT),
        View::Sheet(options) if below != Below::Nothing && options.get(&PENCIL_MARKS) => {
            (42.0, 36.0, f32::max(ideal_cell, 50.0), mark_size(board))
        }
        View::Sheet(_) if below == Below::Strip => (40.0, 28.0, 1.2 * ideal_cell, SMALL_PICTURE),
        View::Sheet(_) if below == Below::Legend => (28.0, 22.0, f32::max(ideal_cell, 36.0), SMALL_PICTURE),
        View::Key(_) => (11.0, 11.0, 14.0, KEY_DIGIT),
        View::Sheet(options) if options.get(&PENCIL_MARKS) => (24.0, 24.0, f32::max(ideal_cell, 32.0), MARK),
        View::Sheet(_) => (pencil::DIGITS, 16.5, ideal_cell, DIGIT),
    };
    let grid = board.shape.size();
    Footprint {
        grid,
        margins: Margins { bottom: below.height(board), ..Margins::default() },
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: (smallest_type <= MARK).then_some(1.5 * smallest_type),
        smallest_type: Some(smallest_type),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let shape = board.shape;
    match view {
        View::Sheet(options) => {
            lines(shape, pen);
            digits(board, &board.givens, CLUE, pen);
            if options.get(&PENCIL_MARKS) {
                marks(board, &Position::of(board).candidates, Type::regular(mark_size(board), Ink::Soft), pen);
            }
            Below::of(board, options).draw(board, pen);
        }
        View::Key(Solution(solved)) => {
            shade(shape, board.clues(), Ink::Tint, pen);
            lines(shape, pen);
            digits(board, &board.givens, Type::regular(KEY_DIGIT, Ink::Soft), pen);
            let answers = solved.givens.within(shape.cells() - board.clues());
            digits(board, &answers, Type::bold(KEY_DIGIT, Ink::Accent), pen);
        }
    }
}

/// Row by row, with a word for each empty square.
pub(super) fn read_aloud(board: &Board, view: &View<'_, Solution>, empty: &str) -> String {
    let shown = if let View::Key(Solution(solved)) = view { solved } else { board };
    let digits = shown.givens.by_spot();
    let mut text = String::new();
    for (index, spot) in board.shape.cells().spots().enumerate() {
        if index > 0 {
            text.push_str(if index % board.shape.side() == 0 { "; " } else { " " });
        }
        match digits[spot.index()] {
            Some(digit) => text.push(board.symbols.get(digit)),
            None => text.push_str(empty),
        }
    }
    text
}

pub(super) fn shade(shape: Shape, cells: Cells, ink: Ink, pen: &mut Pen<'_>) {
    pen.shade(cells.spots().map(|spot| shape.cell(spot)), ink);
}

pub(super) fn lines(shape: Shape, pen: &mut Pen<'_>) {
    pen.cell_lines(shape.size());
    pen.rule(shape.size(), shape.box_size(), Line::Thick, Ink::Main);
    pen.frame(shape.size());
}

pub(super) fn mark_size(board: &Board) -> f32 {
    if board.symbols.sort() == Sort::Pictures { PICTURE_MARK } else { MARK }
}

pub(super) fn symbol(centre: Point, symbol: char, style: Type, pen: &mut Pen<'_>) {
    if is_emoji(symbol) {
        let side = style.size * PICTURE_SIDE;
        pen.emoji(Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side), symbol, style.ink);
    } else {
        pen.label(centre, symbol.encode_utf8(&mut [0; 4]), style);
    }
}

pub(super) fn digits(board: &Board, digits: &Layers, style: Type, pen: &mut Pen<'_>) {
    for spot in digits.covered().spots() {
        for digit in digits.at(spot).iter() {
            symbol(Point::centre_of(board.shape.cell(spot)), board.symbols.get(digit), style, pen);
        }
    }
}

pub(super) fn marks(board: &Board, marks: &Layers, style: Type, pen: &mut Pen<'_>) {
    for spot in marks.covered().spots() {
        for digit in marks.at(spot).iter() {
            symbol(mark_centre(board.shape, spot, digit), board.symbols.get(digit), style, pen);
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
