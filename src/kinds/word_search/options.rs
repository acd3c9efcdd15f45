//! The word search's options.

use super::board::MAX_SIDE;
use super::plan::MIN_SIDE;
use super::shape::Form;
use crate::base::{Size, choices};
use crate::puzzle::word_list::{
    ACCENTS, AVOID, CASE, LETTERS, LONGEST_WORD, THEME, THEME_LANGUAGE, TURKISH, WORD_AGE, WORD_COUNT, WORDS,
};
use crate::puzzle::{Key, OptionSpec, Outline};

choices! {
    pub(super) enum Bank { Words = "words", Clues = "clues", Both = "both", None = "none" }
}

pub(super) const SIZE: Key<Option<Size>> = Key::size(
    "size",
    "Size",
    MIN_SIDE..=MAX_SIDE,
    "Width x height in letters, or one number. By default the grid is sized to the level's density.",
);
pub(super) const SHAPE: Key<Option<Outline<Form>>> = Key::outline(
    "shape",
    "Shape",
    "The letters fill this outline: `circle`, a picture such as `star` or `heart`, an emoji, or a file.",
);
pub(super) const PICTURES: Key<bool> = Key::flag(
    "pictures",
    "Pictures in the bank",
    "Prints each word with its picture, where the library has one. A theme then draws words that have one.",
);
pub(super) const DIRECTIONS: Key<Vec<String>> = Key::texts(
    "directions",
    "Directions",
    "The ways that words run, such as `across, down, diagonal, backwards, up`, or compass points. They fix the level.",
);
pub(super) const DENSITY: Key<Option<u32>> = Key::number(
    "density",
    "Density",
    10..=90,
    "The percentage of the grid that the words cover. By default it is 30, 39, 49 or 58 by level.",
);
pub(super) const MESSAGE: Key<Option<String>> =
    Key::text("message", "Hidden message", "What the leftover letters spell. The sheet has blanks for it.");
pub(super) const BANK: Key<Bank> =
    Key::choice("bank", "Word bank", "What is printed with the grid: the words, their clues, both, or nothing.");

pub(super) const ALL: &[OptionSpec] = &[
    WORDS.spec,
    THEME.spec,
    THEME_LANGUAGE.spec,
    WORD_COUNT.spec,
    LONGEST_WORD.spec,
    WORD_AGE.spec,
    ACCENTS.spec,
    LETTERS.spec,
    SIZE.spec,
    SHAPE.spec,
    DIRECTIONS.spec,
    DENSITY.spec,
    MESSAGE.spec,
    CASE.spec,
    BANK.spec,
    PICTURES.spec,
    AVOID.spec,
    TURKISH.spec,
];
