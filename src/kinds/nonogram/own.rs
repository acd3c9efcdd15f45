//! A teacher's own picture as a nonogram.

use std::ops::RangeInclusive;

use super::board::{MAX_SIDE, Picture};
use super::explain;
use super::repair::repaired;
use crate::base::{Cell, Diagnostic, Result, Size};
use crate::pictures;

pub(crate) struct OwnPicture {
    pub(super) solution: Picture,
    /// The squares in which the solution differs from what was given.
    pub changes: Vec<Cell>,
}

impl OwnPicture {
    /// The sides that `size` may ask for.
    pub const SIDES: RangeInclusive<usize> = 5..=20;

    pub fn new(picture: &pictures::Picture, size: Option<Size>) -> Result<Self> {
        let mask = picture.mask(size, MAX_SIDE).map_err(|error| error.about("picture"))?;
        let (solution, changes) = repaired(&Picture::from_mask(&mask));
        Ok(Self { solution, changes })
    }

    /// The solution, in `#` and dots.
    pub fn rows(&self) -> Vec<String> {
        self.solution.to_text()
    }

    pub fn note(&self) -> Option<Diagnostic> {
        if self.changes.is_empty() {
            return None;
        }
        let message = format!("the picture would need a guess, so it was changed in {}", explain::named(&self.changes));
        let hint = "see the key; to choose the cells yourself, click them in `puzzlesheet serve`, or type the rows";
        let note = Diagnostic::new(message).with_hint(hint).with_form_hint("click squares to choose them yourself");
        Some(note.about("picture"))
    }
}
