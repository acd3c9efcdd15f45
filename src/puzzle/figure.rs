//! What the layout needs to know to place a board without knowing its kind.

use super::Options;
use crate::base::{Cell, Size};
use crate::draw::Pen;

/// Which page a board is drawn for.
pub(crate) enum View<'a, S> {
    /// The pupil's sheet, and the hints. Options may change its look.
    Sheet(&'a Options),
    /// The same drawing plus the answer. It takes no options, since it is reprinted from the board alone.
    Key(&'a S),
}

/// Room for what is drawn outside the grid's frame, in cells.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Margins {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Footprint {
    /// The cells within the frame. The pen's `(0, 0)` is the frame's top left corner.
    pub grid: Size,
    pub margins: Margins,
    /// The smallest cell, in points, that a child can write in (on a sheet) or that can be marked from (on a key).
    pub least_cell: f32,
    /// The smallest cell, in points, that `per_page` may ask for: room for an adult's pen.
    pub tight_cell: f32,
    /// The cell, in points, that suits it best.
    pub ideal_cell: f32,
    /// The size of its smallest type, in cells, if it has any.
    pub smallest_type: Option<f32>,
    /// Where that is only in the corners of cells: the size that counts in large print. Those have two thirds of it.
    pub main_type: Option<f32>,
}

impl Footprint {
    /// For a board of any size that is made of type, which is so many cells large.
    pub fn of_type<S>(width: f32, height: f32, type_size: f32, view: &View<'_, S>) -> Self {
        let (width, height) = (width.max(1.0), height.max(1.0));
        let (least, ideal) = if matches!(view, View::Key(_)) { (8.0, 8.5) } else { (11.0, 15.0) };
        Self {
            grid: Size::new(width as usize, height as usize),
            margins: Margins { right: width.fract(), bottom: height.fract(), ..Margins::default() },
            least_cell: least / type_size,
            tight_cell: 8.5 / type_size,
            ideal_cell: ideal / type_size,
            smallest_type: Some(type_size),
            main_type: None,
        }
    }

    /// The least that holds type of this size, and a pen.
    pub fn cell_in_large_print(self, points: f32) -> f32 {
        self.large_type().map_or(0.0, |size| points / size + 0.001).max(self.least_cell)
    }

    pub fn large_type(self) -> Option<f32> {
        self.main_type.or(self.smallest_type)
    }

    /// Its width and height in cells.
    pub fn extent(self) -> (f32, f32) {
        let Self { grid, margins, .. } = self;
        (grid.width as f32 + margins.left + margins.right, grid.height as f32 + margins.top + margins.bottom)
    }
}

/// The least cells for a child's pencil, in points.
pub(crate) mod pencil {
    const MILLIMETRE: f32 = 72.0 / 25.4;

    /// For writing a digit, or drawing among digits.
    pub const DIGITS: f32 = 8.0 * MILLIMETRE;
    /// For writing a letter beside a small number.
    pub const LETTERS: f32 = 7.0 * MILLIMETRE;
    /// For ringing letters.
    pub const RINGS: f32 = 6.0 * MILLIMETRE;
    pub const SHADING: f32 = 5.0 * MILLIMETRE;
    /// For a line between two walls.
    pub const PATH: f32 = 4.0 * MILLIMETRE;
}

/// One item of what is listed with a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Item {
    /// A word of a bank. On a sheet it has a box to tick.
    Word(String),
    /// Over the clues that follow it, such as "Across".
    Heading(String),
    /// `blank` is the number of letters to leave a line for, or 0 where the answer goes into the board.
    Clue { number: usize, text: String, blank: usize },
    /// In small type, for whoever drew a picture.
    Credit(String),
}

impl Item {
    /// Clues that are numbered by their places, from 1. `None` leaves its number out.
    pub fn numbered(texts: impl Iterator<Item = Option<String>>) -> impl Iterator<Item = Self> {
        texts.zip(1..).filter_map(|(text, number)| Some(Self::Clue { number, text: text?, blank: 0 }))
    }
}

/// A nudge that gives no answer away.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Hint {
    pub text: String,
    /// Shaded behind the board.
    pub cells: Vec<Cell>,
}

/// A worked example: a picture with words beside it.
pub(crate) struct Illustration {
    pub title: String,
    pub text: String,
    /// The picture's extent in cells.
    pub width: f32,
    pub height: f32,
    /// The size of its smallest type, in cells.
    pub smallest_type: f32,
    pub draw: Box<dyn Fn(&mut Pen<'_>) + Send + Sync>,
}
