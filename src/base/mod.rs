//! What every other module stands on: randomness, grids, levels, wording, diagnostics and limits.

mod age;
mod choice;
mod deal;
mod diagnostic;
mod grid;
mod level;
pub(crate) mod limits;
mod pace;
mod random;
pub(crate) mod text;
mod usual_times;
mod wording;

pub(crate) use age::Age;
pub(crate) use choice::{Choice, choices};
pub(crate) use deal::{Deal, Dealt};
pub(crate) use diagnostic::once_each;
pub use diagnostic::{Cause, Diagnostic, Error, Result};
pub(crate) use grid::{Cell, Direction, Grid, Size};
pub use level::Level;
pub(crate) use level::Scores;
pub(crate) use pace::Pace;
pub(crate) use random::{Rng, Seed};
pub(crate) use usual_times::UsualTimes;
pub(crate) use wording::{Language, OwnWords, Phrasebook, Wording, blanks};
