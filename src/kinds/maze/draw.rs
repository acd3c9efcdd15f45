//! The walls, an arrow at the start, a star at the goal, and on a key the path.

use super::board::{Board, heading};
use crate::base::{Cell, Direction, Size};
use crate::draw::{Ink, Line, Path, Pen, Point};
use crate::puzzle::{Footprint, Margins, View, pencil};

/// Half of a five-pointed star of radius 1, clockwise from its top.
const STAR: [(f32, f32); 6] =
    [(0.0, -1.0), (0.265, -0.364), (0.951, -0.309), (0.428, 0.139), (0.588, 0.809), (0.0, 0.45)];
/// Half of an arrow that points up, likewise.
const ARROW: [(f32, f32); 5] = [(0.0, -1.0), (0.8, 0.0), (0.28, 0.0), (0.28, 0.9), (0.0, 0.9)];

fn longest_side(board: &Board) -> f32 {
    board.size().width.max(board.size().height) as f32
}

/// In cells. The markers outside a large maze outgrow its cells, so that they can still be found.
fn marker_radius(board: &Board) -> f32 {
    (0.2 + longest_side(board) / 55.0).max(0.36)
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Cell>>) -> Footprint {
    let (radius, doors) = (marker_radius(board), [board.door(board.start), board.door(board.goal)]);
    // A marker at a corner reaches past the next side too.
    let margin = |side| if doors.contains(&Some(side)) { 2.4 * radius } else { (radius - 0.5).max(0.0) };
    let [top, right, bottom, left] = Direction::STRAIGHT.map(margin);
    let (least_cell, tight, ideal) =
        if matches!(view, View::Sheet(_)) { (pencil::PATH, 9.0, 14.0) } else { (4.5, 4.5, 6.5) };
    // The largest mazes are for a fine pen, and take a page whatever their cells come to.
    let whole_page = 300.0 / longest_side(board);
    Footprint {
        grid: board.size(),
        margins: Margins { left, top, right, bottom },
        least_cell,
        tight_cell: whole_page.min(tight),
        ideal_cell: (200.0 / longest_side(board) * ideal / 14.0).max(ideal),
        smallest_type: None,
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Cell>>, pen: &mut Pen<'_>) {
    let is_key = matches!(view, View::Key(_));
    let line = match (longest_side(board) > 60.0, is_key) {
        (true, _) => Line::Round(0.16),
        (false, true) => Line::Medium,
        (false, false) => Line::Thick,
    };
    pen.stroke(walls(board), line, if is_key { Ink::Soft } else { Ink::Main });
    if let View::Key(path) = view {
        let bends =
            path.array_windows().filter(|[a, b, c]| heading(*a, *b) != heading(*b, *c)).map(|[_, bend, _]| *bend);
        let cells = [board.start].into_iter().chain(bends).chain([board.goal]).map(Point::centre_of);
        let [first, last] = [board.start, board.goal].map(|end| board.door(end).map(|side| beyond(end, side, 0.4)));
        pen.stroke(Path::through(first.into_iter().chain(cells).chain(last)), Line::Round(0.34), Ink::Accent);
    }
    let inward = board.door(board.start).map(Direction::opposite);
    let onward = board.exits(board.start).next().map(|next| heading(board.start, next));
    let ink = if is_key { Ink::Main } else { Ink::Accent };
    pen.fill(marker(board, board.start, &ARROW, inward.or(onward).unwrap_or(Direction::S)), ink);
    pen.fill(marker(board, board.goal, &STAR, Direction::N), ink);
}

fn beyond(cell: Cell, side: Direction, distance: f32) -> Point {
    let (down, right) = side.offset();
    Point::centre_of(cell).moved(right as f32 * distance, down as f32 * distance)
}

/// A symmetric shape outside an end's door, or within its cell if it has none.
fn marker(board: &Board, end: Cell, half: &[(f32, f32)], pointing: Direction) -> Path {
    let (centre, radius) = match board.door(end) {
        Some(side) => (beyond(end, side, 0.5 + 1.3 * marker_radius(board)), marker_radius(board)),
        None => (Point::centre_of(end), 0.38),
    };
    let (down, right) = (pointing.offset().0 as f32 * radius, pointing.offset().1 as f32 * radius);
    let mirrored = half[1..half.len() - 1].iter().rev().map(|(x, y)| (-x, *y));
    Path::polygon(
        half.iter().copied().chain(mirrored).map(|(x, y)| centre.moved(-x * down - y * right, x * right - y * down)),
    )
}

/// Walls in line with each other are one stroke.
fn walls(board: &Board) -> Path {
    let Size { width, height } = board.size();
    let mut path = Path::default();
    for y in 0..=height {
        let (row, side) = if y < height { (y, Direction::N) } else { (y - 1, Direction::S) };
        for (from, to) in runs(width, |column| !board.has_gap(Cell::new(row, column), side)) {
            path.add_line(Point::new(from, y as f32), Point::new(to, y as f32));
        }
    }
    for x in 0..=width {
        let (column, side) = if x < width { (x, Direction::W) } else { (x - 1, Direction::E) };
        for (from, to) in runs(height, |row| !board.has_gap(Cell::new(row, column), side)) {
            path.add_line(Point::new(x as f32, from), Point::new(x as f32, to));
        }
    }
    path
}

/// The stretches of `0..length` that pass.
fn runs(length: usize, passes: impl Fn(usize) -> bool) -> impl Iterator<Item = (f32, f32)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let from = (next..length).find(|at| passes(*at))?;
        next = (from..length).find(|at| !passes(*at)).unwrap_or(length);
        Some((from as f32, next as f32))
    })
}
