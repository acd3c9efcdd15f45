//! What every other module stands on: randomness, grids, levels, wording, diagnostics and limits.

mod choice;
mod diagnostic;
mod file_name;
mod grid;
mod level;
pub(crate) mod limits;
mod random;
pub(crate) mod text;
mod wording;

pub(crate) use choice::{Choice, choices};
pub use diagnostic::{Diagnostic, Error, Result};
pub(crate) use file_name::file_stem;
pub(crate) use grid::{Cell, Direction, Grid, Size};
pub use level::Level;
pub(crate) use level::Scores;
pub(crate) use random::{Rng, Seed};
pub(crate) use wording::{Language, Phrasebook, Wording};
