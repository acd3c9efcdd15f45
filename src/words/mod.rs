//! What any kind may need to make a puzzle of words: letters, filler, rude words and themes.

mod blanks;
mod clashes;
pub(crate) mod common;
mod endings;
pub(crate) mod filler;
mod lengths;
mod letters;
mod own_answer;
mod placed;
mod rude;
pub(crate) mod signs;
mod sounded;
mod spelling;
#[cfg(test)]
mod tests;
pub(crate) mod themes;
mod trie;
mod triples;

pub(crate) use blanks::Blanks;
pub(crate) use clashes::Clashes;
pub(crate) use endings::drop_optional_endings;
pub(crate) use lengths::with_length;
pub(crate) use letters::{Alphabet, Casing, Letter, as_bank, is_letter, looks_turkish, without_accents};
pub(crate) use own_answer::blanked;
pub(crate) use placed::Placed;
pub(crate) use rude::{Rude, rude_words};
pub(crate) use spelling::{Accents, Spelling};
pub(crate) use trie::Trie;
pub(crate) use triples::Triples;

/// An entry of a word list, in the teacher's spelling (as NFC).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    pub text: String,
    pub clue: Option<String>,
}
