//! Regions told apart by thick borders alone, which any photocopier keeps, and on the key the stars.

use super::board::{Board, Solution};
use crate::base::Size;
use crate::draw::{Ink, Line, Path, Pen, Point};
use crate::puzzle::{Footprint, Margins, View, pencil};

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (10.0, 10.0, 14.0) } else { (pencil::DIGITS, 17.0, 25.0) };
    Footprint {
        grid: board.letters.size(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type: None,
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let size = board.letters.size();
    // Pale, so that the eye sees regions first.
    pen.rule(size, Size::square(1), Line::Thin, Ink::Guide);
    pen.borders(&board.letters);
    pen.frame(size);
    if let View::Key(solution) = view {
        pen.fill(solution.stars.iter().map(|square| star(Point::centre_of(square))).collect(), Ink::Accent);
    }
}

fn star(centre: Point) -> Path {
    /// The five points of a star of radius 1, clockwise from the top.
    const POINTS: [(f32, f32); 5] = [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];
    // A star stands on two points, so it looks centred when it is set a little low.
    let at = |(x, y): (f32, f32), radius: f32| centre.moved(x * radius, y * radius + 0.035);
    Path::polygon((0..5).flat_map(|point| [at(POINTS[point], 0.38), at(POINTS[(point + 3) % 5], -0.17)]))
}
