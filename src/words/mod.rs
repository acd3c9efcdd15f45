//! What any kind may need to make a puzzle of words: letters, filler, rude words and themes.

pub(crate) mod filler;
mod letters;
mod rude;
#[cfg(test)]
mod tests;
pub(crate) mod themes;
mod trie;
mod triples;

use serde::Serialize;

use crate::base::{Cell, Direction};
pub(crate) use letters::{Alphabet, Casing, Letter, looks_turkish, with_lengths, without_accents};
pub(crate) use rude::Rude;
pub(crate) use trie::Trie;
pub(crate) use triples::Triples;

/// An entry of a word list, in the teacher's spelling (as NFC).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    pub text: String,
    pub clue: Option<String>,
}

/// A word in its place in a grid, as a solution's record has it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Placed {
    pub word: String,
    pub letters: Vec<String>,
    pub start: Cell,
    pub direction: Direction,
}
