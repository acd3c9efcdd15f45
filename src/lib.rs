//! Print-ready puzzle sheets with answer keys, at levels measured from the finished board.
#![allow(dead_code, unused_imports)]

mod base;
mod book;
#[cfg(feature = "cli")]
mod cli;
mod document;
mod draw;
mod export;
#[cfg(fuzzing)]
mod fuzzing;
mod grading;
mod kinds;
mod layout;
mod logic;
mod manifest;
mod puzzle;
#[cfg(test)]
mod reference;
mod search;
mod spec;
mod templates;
#[cfg(feature = "cli")]
mod web;

pub use base::{Diagnostic, Error, Level, Result};
pub use book::Book;
pub use document::Document;
pub use grading::grade;
pub use puzzle::{Puzzle, Report, Status};
pub use spec::Worksheet;

/// For this package's own binary, examples and benchmarks. It is not part of the public interface.
#[doc(hidden)]
pub mod tooling {
    #[cfg(feature = "cli")]
    pub use crate::cli::run;
    #[cfg(fuzzing)]
    pub use crate::fuzzing::*;

    /// [`Worksheet::make`](crate::Worksheet::make) on so many threads.
    pub fn make_on(worksheet: &crate::Worksheet, threads: usize) -> crate::Result<crate::Book> {
        worksheet.make_with(crate::search::Crew::of(threads))
    }
}
