//! The cells of a maze of any form, as a graph: where each lies, and what is beyond each of its sides.

use std::hash::{Hash, Hasher};

use super::rings::Rings;
use super::tiles::Tile;
use crate::base::{Cell, Size};
use crate::draw::{Path, Point};
use crate::pictures::Mask;

pub(super) const MOST_SIDES: usize = 6;
/// What is beyond a side in the outer wall.
pub(super) const OUTSIDE: u32 = u32::MAX;

/// All that is needed to build a lattice again. A number is the cells across.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Rectangle(Size),
    Outline(Mask),
    Circle(usize),
    Hexagon(usize),
    Triangle(usize),
}

#[derive(Debug)]
pub(super) enum Geometry {
    Tiles(Tile),
    Rings(Rings),
}

/// Cells are numbered from 0. The unit of length is the width of the narrowest passage.
#[derive(Debug)]
pub(super) struct Lattice {
    pub form: Form,
    pub geometry: Geometry,
    /// The cells lie in the middle of it.
    pub frame: Size,
    /// Each cell's row and column, or its ring and its place in that ring.
    pub addresses: Vec<Cell>,
    pub centres: Vec<Point>,
    /// For each cell, what is beyond each side. Sides that it does not have lead outside.
    pub links: Vec<[u32; MOST_SIDES]>,
}

impl Lattice {
    pub fn new(form: Form) -> Self {
        match form {
            Form::Rectangle(size) => Tile::squares(form, &Mask::filled(size, true)),
            Form::Outline(ref mask) => Tile::squares(form.clone(), mask),
            Form::Circle(across) => Rings::lattice(across),
            Form::Hexagon(across) => Tile::hexagons(across),
            Form::Triangle(across) => Tile::triangles(across),
        }
    }

    pub fn count(&self) -> usize {
        self.links.len()
    }

    /// Its size, if it is a plain rectangle.
    pub fn rectangle(&self) -> Option<Size> {
        if let Form::Rectangle(size) = self.form { Some(size) } else { None }
    }

    pub fn longest_side(&self) -> f32 {
        self.frame.width.max(self.frame.height) as f32
    }

    pub fn middle(&self) -> Point {
        Point::new(self.frame.width as f32 / 2.0, self.frame.height as f32 / 2.0)
    }

    pub fn beyond(&self, cell: usize, side: usize) -> Option<usize> {
        let next = self.links[cell][side];
        (next != OUTSIDE).then_some(next as usize)
    }

    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.links[cell].iter().filter(|next| **next != OUTSIDE).map(|next| *next as usize)
    }

    /// The side of a cell that it shares with a neighbour.
    pub fn side_towards(&self, from: usize, to: usize) -> usize {
        self.links[from].iter().position(|next| *next as usize == to).expect("the cells are neighbours")
    }

    /// The sides whose walls a cell draws: those in the outer wall, and those it shares with an earlier cell.
    pub fn own_sides(&self, cell: usize) -> impl Iterator<Item = usize> {
        let sides = match &self.geometry {
            Geometry::Tiles(tile) => tile.sides(),
            Geometry::Rings(_) => Rings::SIDES,
        };
        (0..sides).filter(move |side| self.beyond(cell, *side).is_none_or(|next| next < cell))
    }

    pub fn outer_sides(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.own_sides(cell).filter(move |side| self.beyond(cell, *side).is_none())
    }

    pub fn middle_of_side(&self, cell: usize, side: usize) -> Point {
        match &self.geometry {
            Geometry::Tiles(tile) => {
                let [from, to] = tile.side(self.addresses[cell], side);
                self.centres[cell].moved((from.x + to.x) / 2.0, (from.y + to.y) / 2.0)
            }
            Geometry::Rings(rings) => rings.middle_of_side(self.addresses[cell], side),
        }
    }

    pub fn wall(&self, cell: usize, side: usize) -> Path {
        match &self.geometry {
            Geometry::Tiles(tile) => {
                Path::through(tile.side(self.addresses[cell], side).map(|end| self.centres[cell].moved(end.x, end.y)))
            }
            Geometry::Rings(rings) => rings.wall(self.addresses[cell], side),
        }
    }

    pub fn floor(&self, cell: usize) -> Path {
        match &self.geometry {
            Geometry::Tiles(tile) => {
                let corners = tile.corners(self.addresses[cell]).iter();
                Path::polygon(corners.map(|(x, y)| self.centres[cell].moved(*x, *y)))
            }
            Geometry::Rings(rings) => rings.floor(self.addresses[cell]),
        }
    }

    /// How often a path changes its heading.
    pub fn turns(&self, path: &[usize]) -> usize {
        // A straight run of triangles zigzags, and so repeats itself every other step.
        let period = if matches!(self.form, Form::Triangle(_)) { 2 } else { 1 };
        let sides: Vec<usize> = path.array_windows().map(|&[from, to]| self.side_towards(from, to)).collect();
        sides.windows(period + 1).filter(|steps| steps[0] != steps[period]).count()
    }

    /// A cell as a person would look for it, or else as the record numbers it.
    pub fn name(&self, cell: usize) -> String {
        match self.form {
            Form::Rectangle(_) | Form::Outline(_) => self.addresses[cell].to_string(),
            _ => format!("cell {cell}"),
        }
    }
}

impl PartialEq for Lattice {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form
    }
}

impl Hash for Lattice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.form.hash(state);
    }
}

pub(super) fn distance(from: Point, to: Point) -> f32 {
    let (right, down) = (to.x - from.x, to.y - from.y);
    (right * right + down * down).sqrt()
}

/// The step of length 1 from one point towards another.
pub(super) fn towards(from: Point, to: Point) -> Point {
    let length = distance(from, to);
    Point::new((to.x - from.x) / length, (to.y - from.y) / length)
}
