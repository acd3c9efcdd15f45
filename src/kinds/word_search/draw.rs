//! The letters in their frame or outline, and on a key a ring around each word.

use super::board::Board;
use super::field::OUTSIDE;
use super::{message, outline};
use crate::base::Grid;
use crate::draw::{Ink, Line, Path, Pen, Point, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};
use crate::words::Placed;

const LETTER: f32 = 0.62;
/// As large as lets the rings pass between the letters, since a key's cells are small.
const KEY_LETTER: f32 = 0.66;
const RING: f32 = 0.42;
const OUTLINE: f32 = 0.11;
/// Room for the half of the outline that lies outside the grid.
const OUTLINE_MARGIN: f32 = 0.1;

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Placed>>) -> Footprint {
    let size = board.grid.size();
    let (least_cell, ideal_cell, letter) = match view {
        View::Sheet(_) => (pencil::RINGS, 24.0, LETTER),
        View::Key(_) => (10.8, 13.0, KEY_LETTER),
    };
    // The largest grids may close up until their type is as small as type gets.
    let tight_cell = (440.0 / size.width.max(size.height) as f32).clamp(6.0 / letter, 14.0);
    let edge = if board.extras.outline.is_empty() { 0.0 } else { OUTLINE_MARGIN };
    Footprint {
        grid: size,
        margins: Margins { left: edge, top: edge, right: edge, bottom: edge + message::height(board) },
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type: Some(letter),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Placed>>, pen: &mut Pen<'_>) {
    let size = board.grid.size();
    let mut styles = Grid::filled(size, Type::regular(LETTER, Ink::Main));
    if let View::Key(words) = view {
        styles = Grid::filled(size, Type::regular(KEY_LETTER, Ink::Soft));
        let ring = |word: &Placed| {
            Path::capsule(Point::centre_of(word.start), Point::centre_of(word.cell(word.letters.len() - 1)), RING)
        };
        pen.fill_and_stroke(words.iter().map(ring).collect(), Ink::Tint, Line::Medium, Ink::Accent);
        for word in words.iter() {
            (0..word.letters.len()).for_each(|offset| styles[word.cell(offset)] = Type::bold(KEY_LETTER, Ink::Main));
        }
    }
    for cell in board.cells() {
        pen.letter(Point::centre_of(cell), board.letter(cell), styles[cell]);
    }
    if board.extras.outline.is_empty() {
        pen.shade(size.cells().filter(|cell| board.grid[*cell] == OUTSIDE), Ink::Shade);
        pen.frame(size);
    } else {
        pen.stroke(outline::path(&board.extras.outline), Line::Round(OUTLINE), Ink::Main);
    }
    let is_key = matches!(view, View::Key(_));
    message::draw(board, is_key, if is_key { KEY_LETTER } else { LETTER }, pen);
}
