//! Printed wording in every language, read from data files.
//!
//! A file gives each phrase as `[key]` and then a line for each language, `en = Find {count} words.`
//! Lines that start with `#` are comments.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::OnceLock;

use ini::{Ini, ParseOption};
use serde::{Deserialize, Serialize};

use super::Level;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    En,
    Es,
    Fr,
    De,
    It,
    Pt,
}

impl Language {
    pub const ALL: [Self; 6] = [Self::En, Self::Es, Self::Fr, Self::De, Self::It, Self::Pt];
    pub const CODES: [&str; 6] = ["en", "es", "fr", "de", "it", "pt"];

    pub const fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }
}

/// One wording file, parsed when first used.
pub(crate) struct Phrasebook {
    source: &'static str,
    phrases: OnceLock<Ini>,
}

/// The wording that belongs to no one kind.
static COMMON: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

impl Phrasebook {
    pub const fn new(source: &'static str) -> Self {
        Self { source, phrases: OnceLock::new() }
    }

    pub fn common() -> &'static Self {
        &COMMON
    }

    /// In the order of the file.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.phrases().sections().flatten()
    }

    fn phrases(&self) -> &Ini {
        self.phrases.get_or_init(|| {
            // Quotes and backslashes are part of the wording.
            let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
            Ini::load_from_str_opt(self.source, options).expect("the tests read every wording file")
        })
    }

    fn phrase(&self, key: &str, language: Language) -> Option<&str> {
        self.phrases().get_from(Some(key), language.code())
    }

    /// Panics unless every phrase is in every language, with the same blanks.
    #[cfg(test)]
    pub fn assert_complete(&self) {
        let blanks = |text| blanks(text).collect::<std::collections::BTreeSet<_>>();
        let keys: Vec<&str> = self.keys().collect();
        assert!(!keys.is_empty());
        for key in keys {
            let english = self.phrase(key, Language::En).unwrap_or_default();
            for language in Language::ALL {
                let text = self.phrase(key, language).unwrap_or_default();
                assert!(!text.is_empty(), "[{key}] lacks {language:?}");
                assert_eq!(blanks(text), blanks(english), "[{key}] in {language:?}");
            }
        }
    }
}

/// The blanks of a phrase, each with its braces. A brace that is not around one word is plain text.
pub(crate) fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(start, _)| {
        let (inside, _) = text[start + 1..].split_once('}')?;
        let word = inside.trim();
        let is_word = !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        is_word.then(|| &text[start..start + inside.len() + 2])
    })
}

/// The teacher's own words in place of printed ones. A kind's keys start with its name, as in `maze.title`.
pub(crate) type OwnWords = BTreeMap<String, String>;

/// A phrasebook opened at one language, with the common one behind it and the teacher's own words before it.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    book: &'static Phrasebook,
    /// The name of the kind whose book it is.
    kind: &'static str,
    pub language: Language,
    own: &'a OwnWords,
}

impl From<Language> for Wording<'_> {
    fn from(language: Language) -> Self {
        static NONE: OwnWords = OwnWords::new();
        Self::common(language, &NONE)
    }
}

impl<'a> Wording<'a> {
    pub fn common(language: Language, own: &'a OwnWords) -> Self {
        Self { book: &COMMON, kind: "", language, own }
    }

    pub fn of_kind(self, kind: &'static str, book: &'static Phrasebook) -> Self {
        Self { book, kind, ..self }
    }

    pub fn get(self, key: &str) -> &'a str {
        if let Some(own) = self.own_words(key) {
            return own;
        }
        let found = self.book.phrase(key, self.language).or_else(|| COMMON.phrase(key, self.language));
        debug_assert!(found.is_some(), "no wording for [{key}]");
        found.unwrap_or_default()
    }

    fn own_words(self, key: &str) -> Option<&'a str> {
        if self.own.is_empty() {
            return None;
        }
        self.own.get(&format!("{}.{key}", self.kind)).or_else(|| self.own.get(key)).map(String::as_str)
    }

    /// The phrase with its `{blanks}` filled. Values are never scanned for further blanks.
    pub fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(key);
        while let Some(blank) = blanks(rest).next()
            && let Some((before, after)) = rest.split_once(blank)
        {
            let value = values.iter().find(|(name, _)| *name == blank.trim_matches(['{', '}']));
            debug_assert!(value.is_some() || self.own_words(key).is_some(), "no value for {blank} in [{key}]");
            filled += before;
            filled += &value.map_or(blank.to_owned(), |(_, value)| value.to_string());
            rest = after;
        }
        filled + rest
    }

    pub fn level(self, level: Level) -> &'a str {
        self.get(&format!("level.{level}"))
    }

    pub fn technique(self, name: &str) -> &'a str {
        self.get(&format!("technique.{name}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_wording_is_complete() {
        COMMON.assert_complete();
    }

    #[test]
    fn punctuation_is_part_of_a_phrase() {
        static BOOK: Phrasebook = Phrasebook::new("# a comment\n[odd]\nen = \"a\" = b; c: #1 \\ [d]\n");
        assert_eq!(Wording::from(Language::En).of_kind("test", &BOOK).get("odd"), "\"a\" = b; c: #1 \\ [d]");
    }

    #[test]
    fn a_value_is_not_read_as_a_blank() {
        static BOOK: Phrasebook = Phrasebook::new("[pair]\nen = {a} and {b}\n");
        assert_eq!(
            Wording::from(Language::En).of_kind("test", &BOOK).fill("pair", &[("a", &"{b}"), ("b", &2)]),
            "{b} and 2"
        );
    }
}
