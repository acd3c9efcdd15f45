//! Numbers on a grid, and on the key their rectangles.

use super::board::{Board, Rectangle};
use crate::base::Size;
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const NUMBER: f32 = 0.54;

/// Three digits are set smaller, to stay within their square.
fn type_size(area: usize) -> f32 {
    if area < 100 { NUMBER } else { 0.38 }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Rectangle>>) -> Footprint {
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (11.0, 11.0, 14.0) } else { (pencil::DIGITS, 16.0, 23.0) };
    let smallest_type = board.clues.iter().map(|clue| clue.area).max().map(type_size);
    Footprint {
        grid: board.size(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type,
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Rectangle>>, pen: &mut Pen<'_>) {
    if let View::Key(rectangles) = view {
        pen.rule(board.size(), Size::square(1), Line::Thin, Ink::Shade);
        let outline = |&Rectangle { start, width, height }| {
            Path::rounded_rect(Rect { width: width as f32, height: height as f32, ..Rect::of(start) }.inset(0.1), 0.16)
        };
        pen.stroke(rectangles.iter().map(outline).collect(), Line::Round(0.075), Ink::Accent);
    } else {
        // Paler than other grids: the pupil draws on these very lines, and a pencil has to show.
        pen.rule(board.size(), Size::square(1), Line::Thin, Ink::Guide);
    }
    pen.frame(board.size());
    for clue in &board.clues {
        pen.label(Point::centre_of(clue.cell), &clue.area.to_string(), Type::regular(type_size(clue.area), Ink::Main));
    }
}
