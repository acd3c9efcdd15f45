//! Print-ready puzzle sheets with answer keys, at levels measured from the finished board.
//!
//! A spec is read into a [`Worksheet`], which makes a [`Book`] of graded [`Puzzle`]s. The book is
//! laid out as a [`Document`]: the sheets, the key or the hints. The library touches no file.
//!
//! ```
//! use puzzlesheet::{Level, Status, Worksheet};
//!
//! let book = Worksheet::parse("pupils: [Ada, Ben]\npuzzles: [{type: sudoku, level: hard}]")?.make()?;
//! assert!(book.puzzles().all(|puzzle| puzzle.level() == Level::Hard));
//!
//! let sheets = book.sheets()?;
//! assert_eq!(sheets.page_count(), 2);
//! assert!(sheets.to_pdf()?.starts_with(b"%PDF"));
//!
//! // Anyone's board is measured by the same code.
//! let reports = puzzlesheet::grade("sudoku", &".".repeat(81))?;
//! assert_eq!(reports[0].as_ref().map(|report| report.status()), Ok(Status::Ambiguous));
//! # Ok::<(), puzzlesheet::Error>(())
//! ```
//!
//! With `default-features = false`, the command line and the web page are left out.

#[cfg(any(feature = "cli", feature = "browser"))]
mod api;
mod base;
mod book;
#[cfg(feature = "browser")]
mod browser;
#[cfg(feature = "cli")]
mod cli;
mod document;
mod draw;
mod export;
mod grading;
mod kinds;
mod layout;
mod logic;
mod manifest;
mod pictures;
mod plan;
mod puzzle;
mod questions;
mod search;
#[doc(hidden)]
pub mod service;
mod spec;
mod templates;
#[doc(hidden)]
pub mod tooling;
#[cfg(feature = "cli")]
mod web;
mod week;
mod words;
mod worksheet;

pub use base::{Diagnostic, Error, Level, Result};
pub use book::Book;
pub use document::Document;
pub use grading::grade;
pub use puzzle::{Puzzle, Report, Status};
pub use worksheet::Worksheet;
