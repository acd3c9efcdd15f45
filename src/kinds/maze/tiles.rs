//! Lattices of squares, hexagons and triangles.

use super::lattice::{Form, Geometry, Lattice, MOST_SIDES, OUTSIDE};
use crate::base::{Cell, Grid, Size};
use crate::draw::Point;
use crate::pictures::Mask;

/// Half the height of a hexagon whose sides are 1. A gap in one side is its narrowest place.
const HALF_HEXAGON: f32 = 0.866_025_4;
/// Half the side of a triangle whose height is 1. It is narrowest between a corner and the wall opposite.
const HALF_BASE: f32 = 0.577_350_26;
const THIRD: f32 = 1.0 / 3.0;

#[derive(Debug, Clone, Copy)]
pub(super) enum Tile {
    Square,
    /// Flat on top. A row is half a hexagon high, so each column uses every other row.
    Hexagon,
    /// It points up where its row and column add up to an even number.
    Triangle,
}

fn points_up(address: Cell) -> bool {
    (address.row + address.column).is_multiple_of(2)
}

impl Tile {
    pub fn squares(form: Form, mask: &Mask) -> Lattice {
        Self::Square.lay(form, mask, mask.size(), Point::new(0.0, 0.0))
    }

    /// A hexagon that stands on a corner, which suits an upright page.
    pub fn hexagons(across: usize) -> Lattice {
        let radius = across / 2;
        let mask = Grid::from_fn(Size::new(2 * radius + 1, 4 * radius + 1), |cell| {
            let top = cell.column.abs_diff(radius);
            (top..=4 * radius - top).contains(&cell.row) && (cell.row - top).is_multiple_of(2)
        });
        let height = HALF_HEXAGON * (4 * radius + 2) as f32;
        let frame = Size::new(3 * radius + 2, height.ceil() as usize);
        Self::Hexagon.lay(Form::Hexagon(across), &mask, frame, Point::new(0.0, (frame.height as f32 - height) / 2.0))
    }

    pub fn triangles(across: usize) -> Lattice {
        let apex = across.next_multiple_of(2);
        let mask = Grid::from_fn(Size::new(apex + across, across), |cell| cell.column.abs_diff(apex) <= cell.row);
        let frame = Size::new((2.0 * HALF_BASE * across as f32).ceil() as usize, across);
        let origin = Point::new(frame.width as f32 / 2.0 - HALF_BASE * apex as f32, 0.0);
        Self::Triangle.lay(Form::Triangle(across), &mask, frame, origin)
    }

    fn lay(self, form: Form, mask: &Mask, frame: Size, origin: Point) -> Lattice {
        let addresses: Vec<Cell> = mask.size().cells().filter(|address| mask[*address]).collect();
        let mut numbers = Grid::filled(mask.size(), OUTSIDE);
        for (number, address) in (0..).zip(&addresses) {
            numbers[*address] = number;
        }
        let (mut links, mut centres) = (vec![[OUTSIDE; MOST_SIDES]; addresses.len()], Vec::new());
        for (cell, &address) in addresses.iter().enumerate() {
            for (side, &(down, right)) in self.steps(address).iter().enumerate() {
                let next = Cell::new(address.row.wrapping_add_signed(down), address.column.wrapping_add_signed(right));
                if mask.size().contains(next) {
                    links[cell][side] = numbers[next];
                }
            }
            centres.push(self.centre(address).moved(origin.x, origin.y));
        }
        Lattice { form, geometry: Geometry::Tiles(self), frame, addresses, centres, links }
    }

    pub fn sides(self) -> usize {
        self.steps(Cell::new(0, 0)).len()
    }

    /// Rows down and columns to the right, to the neighbour beyond each side.
    fn steps(self, address: Cell) -> &'static [(isize, isize)] {
        match self {
            Self::Square => &[(-1, 0), (0, 1), (1, 0), (0, -1)],
            Self::Hexagon => &[(-2, 0), (-1, 1), (1, 1), (2, 0), (1, -1), (-1, -1)],
            Self::Triangle if points_up(address) => &[(0, 1), (1, 0), (0, -1)],
            Self::Triangle => &[(0, 1), (0, -1), (-1, 0)],
        }
    }

    fn centre(self, address: Cell) -> Point {
        let (row, column) = (address.row as f32, address.column as f32);
        match self {
            Self::Square => Point::centre_of(address),
            Self::Hexagon => Point::new(1.0 + 1.5 * column, HALF_HEXAGON * (row + 1.0)),
            Self::Triangle if points_up(address) => Point::new(HALF_BASE * column, row + 2.0 * THIRD),
            Self::Triangle => Point::new(HALF_BASE * column, row + THIRD),
        }
    }

    /// Clockwise, and measured from the centre. Each side starts at the corner with its number.
    pub fn corners(self, address: Cell) -> &'static [(f32, f32)] {
        match self {
            Self::Square => &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
            Self::Hexagon => &[
                (-0.5, -HALF_HEXAGON),
                (0.5, -HALF_HEXAGON),
                (1.0, 0.0),
                (0.5, HALF_HEXAGON),
                (-0.5, HALF_HEXAGON),
                (-1.0, 0.0),
            ],
            Self::Triangle if points_up(address) => &[(0.0, -2.0 * THIRD), (HALF_BASE, THIRD), (-HALF_BASE, THIRD)],
            Self::Triangle => &[(HALF_BASE, -THIRD), (0.0, 2.0 * THIRD), (-HALF_BASE, -THIRD)],
        }
    }

    /// The ends of a side, measured from the centre.
    pub fn side(self, address: Cell, side: usize) -> [Point; 2] {
        let corners = self.corners(address);
        [corners[side], corners[(side + 1) % corners.len()]].map(|(x, y)| Point::new(x, y))
    }
}
