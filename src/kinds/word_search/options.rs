//! The word search's options.

use super::board::MAX_SIDE;
use super::plan::MIN_SIDE;
use crate::base::{Size, choices};
use crate::puzzle::{Key, OptionSpec};
use crate::words::{Word, themes};

choices! {
    pub(super) enum Case { Upper = "upper", Lower = "lower" }
}

choices! {
    pub(super) enum Bank { Words = "words", Clues = "clues", None = "none" }
}

pub(super) const WORDS: Key<Option<Vec<Word>>> =
    Key::words("words", "Words", "The words to hide, up to 500, each perhaps with a clue. Every one is used.");
pub(super) const THEME: Key<Option<&str>> = Key::name_from(
    "theme",
    "Theme",
    &themes::NAMES,
    "A school topic to draw words from, in place of your own. Its words are English in every language.",
);
pub(super) const WORD_COUNT: Key<Option<u32>> = Key::number(
    "word_count",
    "Words from the theme",
    1..=30,
    "How many words a theme gives. The default is 8, 12, 15 or 18 by level, or as many as suit the size.",
);
pub(super) const SIZE: Key<Option<Size>> = Key::size(
    "size",
    "Size",
    MIN_SIDE..=MAX_SIDE,
    "Width x height in letters, or one number. By default the grid is sized to the level's density.",
);
pub(super) const CASE: Key<Case> = Key::choice("case", "Letters", "Capitals, or lower case for early readers.");
pub(super) const BANK: Key<Bank> =
    Key::choice("bank", "Word bank", "What is printed with the grid: the words, their clues, or nothing.");
pub(super) const AVOID: Key<Vec<String>> =
    Key::texts("avoid", "Also avoid", "More words that must not appear by accident, beside the built-in rude ones.");
pub(super) const TURKISH: Key<bool> = Key::flag(
    "turkish",
    "Turkish capitals",
    "Pair i with İ and ı with I. A list with ı, İ or ğ in it gets this anyway.",
);

pub(super) const ALL: &[OptionSpec] =
    &[WORDS.spec, THEME.spec, WORD_COUNT.spec, SIZE.spec, CASE.spec, BANK.spec, AVOID.spec, TURKISH.spec];
