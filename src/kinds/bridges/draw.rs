//! Islands on a faint lattice, and on the key the bridges between them.

use super::board::{Board, Bridge};
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const RADIUS: f32 = 0.39;
const NUMBER: f32 = 0.54;
/// From a route's middle to each of two bridges.
const LANE: f32 = 0.12;

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Bridge>>) -> Footprint {
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (11.0, 11.0, 14.0) } else { (pencil::DIGITS, 16.0, 23.0) };
    Footprint {
        grid: board.0.size(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type: Some(NUMBER),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Bridge>>, pen: &mut Pen<'_>) {
    if let View::Key(bridges) = view {
        pen.stroke(bridges.iter().flat_map(lanes).collect(), Line::Round(0.09), Ink::Accent);
    } else {
        // Dots lead the eye along rows and columns, and unlike lines are never taken for bridges.
        let water = board.0.iter().filter(|(_, number)| **number == 0).map(|(cell, _)| Point::centre_of(cell));
        pen.stroke(water.map(|dot| Path::line(dot, dot.moved(0.001, 0.0))).collect(), Line::Round(0.08), Ink::Shade);
    }
    let shores = board.islands().map(|(cell, _)| Path::circle(Point::centre_of(cell), RADIUS));
    pen.stroke(shores.collect(), Line::Medium, Ink::Main);
    for (cell, number) in board.islands() {
        pen.label(Point::centre_of(cell), &number.to_string(), Type::regular(NUMBER, Ink::Main));
    }
    // A heavy frame would crowd the outer islands, and pass for a bridge.
    let size = board.0.size();
    pen.stroke(Path::rect(Rect::new(0.0, 0.0, size.width as f32, size.height as f32)), Line::Medium, Ink::Shade);
}

/// A line for each bridge, from shore to shore.
fn lanes(bridge: &Bridge) -> impl Iterator<Item = Path> {
    let (from, to) = (Point::centre_of(bridge.from), Point::centre_of(bridge.to));
    let (right, down) = if bridge.from.row == bridge.to.row { (1.0, 0.0) } else { (0.0, 1.0) };
    let offsets: &[f32] = if bridge.count == 1 { &[0.0] } else { &[-LANE, LANE] };
    offsets.iter().map(move |aside| {
        let shore = (RADIUS * RADIUS - aside * aside).sqrt() + 0.04;
        let end = |centre: Point, along: f32| centre.moved(right * along + down * aside, down * along + right * aside);
        Path::line(end(from, shore), end(to, -shore))
    })
}
