//! The words that lists use about themselves, by the names of their sections in `vocabulary.txt`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::base::{Language, Level, Wording};

/// Letters only, in lower case and without accents: the form in which words are looked up.
pub fn plain(text: &str) -> String {
    let is_letter = |character: &char| character.is_alphabetic() && !"ºª".contains(*character);
    text.nfd().filter(is_letter).flat_map(char::to_lowercase).collect()
}

/// The first dozen words of a text, each plain.
pub fn plain_words(text: &str) -> Vec<String> {
    let words = text.split(|character: char| !character.is_alphabetic()).map(plain);
    words.filter(|word| !word.is_empty()).take(12).collect()
}

pub fn has(section: &str, word: &str) -> bool {
    static SECTIONS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
        let sections = include_str!("vocabulary.txt").split("\n[").filter_map(|section| section.split_once(']'));
        let words = |text: &str| text.split('#').take(1).flat_map(str::split_whitespace).map(plain).collect();
        sections.map(|(name, text)| (name, words(text))).collect()
    });
    SECTIONS[section].contains(word)
}

/// A level by its name in any of the languages, with or without accents.
pub fn level_named(name: &str) -> Option<Level> {
    static NAMES: LazyLock<HashMap<String, Level>> = LazyLock::new(|| {
        let names = |level| Language::ALL.map(|language| (plain(Wording::from(language).level(level)), level));
        Level::ALL.into_iter().rev().flat_map(names).collect()
    });
    NAMES.get(&plain(name)).copied().filter(|_| !name.contains(char::is_numeric))
}
