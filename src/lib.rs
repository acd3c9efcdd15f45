//! Print-ready puzzle sheets with answer keys, at levels measured from the finished board.
#![allow(dead_code, unused_imports)]

mod base;
mod draw;
mod kinds;
mod logic;
mod puzzle;
mod search;
mod spec;

pub use base::{Diagnostic, Error, Level, Result};
pub use puzzle::{Puzzle, Report, Status};
