//! The `puzzlesheet` command, run as users run it. Its files are checked with outside readers.

mod classes;
mod looks;
mod pictures;
mod printing;
mod server;
mod support;
