//! The `puzzlesheet` command, run as users run it. Its files are checked with outside readers.
#![cfg(feature = "cli")]

mod artwork;
mod books;
mod classes;
mod desk;
mod fonts;
mod formats;
mod groups;
mod input;
mod looks;
mod mazes;
mod pictures;
mod plans;
mod printing;
mod privacy;
mod readers;
mod reprints;
mod scripts;
mod server;
mod tags;
mod weeks;
mod wording;
