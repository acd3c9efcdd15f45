//! A grid in the shape of a picture: which of its cells hold letters, at any size.

use std::sync::{Arc, OnceLock};

use super::board::MAX_SIDE;
use super::outline::{self, Contour, MAX_POINTS};
use crate::base::{Cell, Direction, Grid, Result, Size, choices};
use crate::draw::Point;
use crate::pictures::Mask;
use crate::puzzle::Outline;
use crate::puzzle::word_list::refusal;

choices! {
    pub(super) enum Form { Circle = "circle" }
}

/// The longer side of a shape, in pixels.
const GRAIN: usize = 120;
/// The points around a letter, in cells from its centre, that must lie inside for it to stay clear of the outline.
const CLEARANCE: [(f32, f32); 9] = [
    (0.0, 0.0),
    (0.44, 0.0),
    (-0.44, 0.0),
    (0.0, 0.44),
    (0.0, -0.44),
    (0.36, 0.36),
    (0.36, -0.36),
    (-0.36, 0.36),
    (-0.36, -0.36),
];

pub(super) struct Shape {
    pixels: Mask,
    /// In pixels.
    edges: Vec<Vec<Point>>,
    /// The grid that the teacher chose.
    fixed: Option<Size>,
    /// By their longer side.
    stencils: [OnceLock<Arc<Stencil>>; MAX_SIDE + 1],
}

/// A shape laid over one grid.
pub(super) struct Stencil {
    pub inside: Mask,
    /// How many are inside.
    pub cells: usize,
    pub outline: Vec<Contour>,
    /// The longest word that has room in each direction.
    room: [usize; 8],
}

impl Shape {
    /// `is_leftward` mirrors it, so that it is the right way round on the finished board.
    pub fn new(given: Outline<Form>, fixed: Option<Size>, is_leftward: bool) -> Result<Self> {
        let (pixels, edges) = match given {
            Outline::Own(Form::Circle) => (disc(), vec![outline::circle(GRAIN as f32 / 2.0)]),
            Outline::Picture(picture) => {
                let silhouette = picture.shape().map_err(|error| error.about("shape"))?;
                let pixels = silhouette.mask(silhouette.fitted(GRAIN));
                let pixels = if is_leftward { pixels.mirrored() } else { pixels };
                let edges = outline::trace(&pixels);
                (pixels, edges)
            }
        };
        if edges.iter().map(Vec::len).sum::<usize>() > MAX_POINTS {
            let hint = "choose one bold shape on a plain ground, such as `star` or `heart`";
            return refusal("shape", "the picture is too ragged to draw a line round", hint);
        }
        Ok(Self { pixels, edges, fixed, stencils: std::array::from_fn(|_| OnceLock::new()) })
    }

    /// On the chosen grid, or else on the one whose longer side has so many cells.
    pub fn stencil(&self, side: usize) -> &Arc<Stencil> {
        let side = self.fixed.map_or(side.min(MAX_SIDE), |size| size.width);
        // One number is the longer side, since a square would leave a wide shape with empty rows.
        let oblong = self.fixed.filter(|size| size.width != size.height);
        let Size { width, height } = self.pixels.size();
        let cells = |pixels: usize| (pixels * side).div_ceil(width.max(height));
        self.stencils[side]
            .get_or_init(|| Arc::new(self.lay_over(oblong.unwrap_or(Size::new(cells(width), cells(height))))))
    }

    /// In the middle of the grid, as large as fits, and in its own proportions.
    fn lay_over(&self, size: Size) -> Stencil {
        let (width, height) = (self.pixels.size().width as f32, self.pixels.size().height as f32);
        let scale = (size.width as f32 / width).min(size.height as f32 / height);
        let corner = Point::new((size.width as f32 - width * scale) / 2.0, (size.height as f32 - height * scale) / 2.0);
        let is_ink = |point: Point| {
            let (x, y) = ((point.x - corner.x) / scale, (point.y - corner.y) / scale);
            (0.0..width).contains(&x) && (0.0..height).contains(&y) && self.pixels[Cell::new(y as usize, x as usize)]
        };
        let has_room =
            Grid::from_fn(size, |cell| CLEARANCE.iter().all(|(x, y)| is_ink(Point::centre_of(cell).moved(*x, *y))));
        // A letter on its own would look like a slip.
        let inside = Grid::from_fn(size, |cell| has_room[cell] && size.beside(cell).any(|other| has_room[other]));
        let place = |point: &Point| outline::stored(corner.moved(point.x * scale, point.y * scale));
        Stencil {
            cells: inside.values().iter().filter(|is_inside| **is_inside).count(),
            outline: self.edges.iter().map(|edge| edge.iter().map(place).collect()).collect(),
            room: Direction::ALL.map(|direction| longest_line(&inside, direction)),
            inside,
        }
    }
}

impl Stencil {
    pub fn room(&self, direction: Direction) -> usize {
        self.room[direction as usize]
    }

    /// The longest word that has room in any of these directions.
    pub fn most_room(&self, directions: &[Direction]) -> usize {
        directions.iter().map(|direction| self.room(*direction)).max().unwrap_or(0)
    }
}

fn disc() -> Mask {
    let squared = |index: usize| (2 * index + 1).abs_diff(GRAIN).pow(2);
    Grid::from_fn(Size::square(GRAIN), |pixel| squared(pixel.row) + squared(pixel.column) <= GRAIN * GRAIN)
}

fn longest_line(inside: &Mask, direction: Direction) -> usize {
    let size = inside.size();
    let next = |cell: Cell, direction| size.step(cell, direction).filter(|next| inside[*next]);
    let starts = size.cells().filter(|cell| inside[*cell] && next(*cell, direction.opposite()).is_none());
    starts.map(|start| std::iter::successors(Some(start), |cell| next(*cell, direction)).count()).max().unwrap_or(0)
}
