//! The walls, and on a key the path.

use super::board::{Board, EAST, NORTH, SOUTH, WEST};
use super::json::Solution;
use super::lattice::{Geometry, towards};
use super::markers;
use super::tiles::Tile;
use crate::base::{Cell, Size};
use crate::draw::{Ink, Line, Path, Pen, Point, Segment};
use crate::puzzle::{Footprint, View, pencil};

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    let (spots, longest_side) = (markers::spots(board), board.lattice.longest_side());
    let (least_cell, tight, ideal) =
        if matches!(view, View::Sheet(_)) { (pencil::PATH, 9.0, 14.0) } else { (4.5, 4.5, 6.5) };
    // The largest mazes are for a fine pen, and take a page whatever their cells come to.
    let whole_page = 300.0 / longest_side;
    Footprint {
        grid: board.lattice.frame,
        margins: markers::margins(board, &spots),
        least_cell,
        tight_cell: whole_page.min(tight),
        ideal_cell: (200.0 / longest_side * ideal / 14.0).max(ideal),
        main_type: None,
        smallest_type: markers::smallest_type(board, &spots),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let is_key = matches!(view, View::Key(_));
    let is_fine = board.lattice.longest_side() > 60.0;
    let ink = if is_key { Ink::Soft } else { Ink::Main };
    if let Some(size) = board.lattice.rectangle() {
        let line = match (is_fine, is_key) {
            (true, _) => Line::Round(0.16),
            (false, true) => Line::Medium,
            (false, false) => Line::Thick,
        };
        pen.stroke(straight_walls(board, size), line, ink);
    } else {
        // A bold outer wall lets the shape be seen before the maze.
        let [inner, outer] = shaped_walls(board);
        pen.stroke(inner, Line::Round(if is_fine { 0.16 } else { 0.1 }), ink);
        pen.stroke(outer, Line::Round(0.2), ink);
    }
    if let View::Key(solution) = view {
        pen.stroke(trail(board, &solution.path), Line::Round(0.34), Ink::Accent);
    }
    markers::draw(board, if is_key { Ink::Main } else { Ink::Accent }, pen);
}

/// The line along a path, from door to door.
fn trail(board: &Board, path: &[usize]) -> Path {
    let lattice = &board.lattice;
    let [first, last] = [board.start, board.goal].map(|end| {
        let Some(side) = lattice.door(end) else { return lattice.centres[end] };
        let door = lattice.middle_of_side(end, side);
        let inward = towards(door, lattice.centres[end]);
        door.moved(0.1 * inward.x, 0.1 * inward.y)
    });
    let mut points = vec![first];
    match &lattice.geometry {
        Geometry::Rings(rings) => {
            let mut line = Path::through(points);
            line.0.extend(rings.trail(lattice, path));
            line.0.extend(lattice.door(board.goal).map(|_| Segment::Line(last)));
            return line;
        }
        // From centre to centre, it would zigzag along a straight corridor.
        Geometry::Tiles(Tile::Triangle) => {
            let gap = |&[from, to]: &[usize; 2]| lattice.middle_of_side(from, lattice.side_towards(from, to));
            points.extend(path.array_windows().map(gap));
        }
        Geometry::Tiles(_) => {
            let bends =
                path.array_windows().filter(|&&[a, b, c]| lattice.side_towards(a, b) != lattice.side_towards(b, c));
            let cells = [board.start].into_iter().chain(bends.map(|[_, bend, _]| *bend)).chain([board.goal]);
            points.extend(cells.map(|cell| lattice.centres[cell]));
        }
    }
    points.push(last);
    Path::through(points)
}

/// The inner walls, and the outer.
fn shaped_walls(board: &Board) -> [Path; 2] {
    let (lattice, mut walls) = (&board.lattice, [Path::default(), Path::default()]);
    for cell in 0..board.count() {
        for side in lattice.own_sides(cell).filter(|side| !board.has_gap(cell, *side)) {
            let faces_hub = matches!(lattice.geometry, Geometry::Rings(_)) && lattice.addresses[cell].row == 1;
            let is_outer = lattice.beyond(cell, side).is_none() && !faces_hub;
            walls[usize::from(is_outer)].0.extend(lattice.wall(cell, side).0);
        }
    }
    walls
}

/// The walls of a rectangle. Those in line with each other are one stroke.
fn straight_walls(board: &Board, size: Size) -> Path {
    let Size { width, height } = size;
    let has_wall = |row, column, side| !board.has_gap(size.index(Cell::new(row, column)), side);
    let mut path = Path::default();
    for y in 0..=height {
        let (row, side) = if y < height { (y, NORTH) } else { (y - 1, SOUTH) };
        for (from, to) in runs(width, |column| has_wall(row, column, side)) {
            path.add_line(Point::new(from, y as f32), Point::new(to, y as f32));
        }
    }
    for x in 0..=width {
        let (column, side) = if x < width { (x, WEST) } else { (x - 1, EAST) };
        for (from, to) in runs(height, |row| has_wall(row, column, side)) {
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
