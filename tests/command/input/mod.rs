//! Specs, lists and output files, tried on the real binary as a teacher would use it.
//!
//! The wording of refusals and notes is kept in `snapshots/`. `INSTA_UPDATE=always` rewrites it.

mod limits;
mod lists;
mod output;
mod refusals;
mod spellings;
mod text;
