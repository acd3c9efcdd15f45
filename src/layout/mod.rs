//! Puzzles to pages: sheets, key and hints. It knows no kind by name.
//!
//! A puzzle becomes a tile (`run`, `card`), tiles are packed into the bodies of pages (`rows`, `piles`, `compose`), and bodies
//! are assembled into a document (`assemble`, `documents`).

mod advice;
mod assemble;
mod bank;
mod block;
mod board;
mod caption;
mod card;
mod cards;
mod clues;
mod compose;
mod contents;
mod cover;
mod cutout;
mod documents;
mod example;
mod furniture;
mod galley;
mod games;
mod intro;
mod lists;
mod marks;
mod matter;
mod overrun;
mod pages;
mod per_page;
mod piles;
mod prose;
mod rows;
mod run;
mod shared_words;
mod sheets;
mod side_by_side;
#[cfg(test)]
mod tests;
mod theme;
mod themes;
mod thumbnail;
mod tile;
mod two_up;

pub(crate) use cutout::cutout;
pub(crate) use documents::{hints, key, overruns, sheets};
pub(crate) use marks::marks;
pub(crate) use pages::{Pages, Spot};
pub(crate) use thumbnail::thumbnail;
