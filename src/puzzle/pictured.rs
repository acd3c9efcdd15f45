//! The pictures that go with a list's words.

use std::collections::BTreeMap;

use super::word_list::WordList;
use crate::base::{Language, text};
use crate::draw::is_emoji;
use crate::pictures::Icon;
use crate::words::{common, themes};

/// Pictures by the words that they show.
pub(crate) struct Dictionary(BTreeMap<String, Icon>);

impl Dictionary {
    /// A theme names its own pictures. A teacher's words take the library's, in the language that has the most of them,
    /// since `ape` is a bee in Italian and `Boot` a boat in German.
    pub fn of(list: &WordList, theme: Option<&str>) -> Self {
        if let Some(theme) = theme {
            let entry = |(word, emoji)| Some((text::fold(word), Icon::named(emoji)?));
            return Self(themes::pictures(theme, list.language).filter_map(entry).collect());
        }
        let mut best = Self::in_language(list.language);
        let known = |dictionary: &Self| list.words.iter().filter_map(|word| dictionary.get(&word.word.text)).count();
        // In a list of English words, `pain` is no bread.
        let is_common = |word: &str| common::of_length(word.len(), list.language).contains(&word);
        let is_english = || list.words.iter().all(|word| is_common(&word.word.text.to_lowercase()));
        if 2 * known(&best) < list.words.len() && !is_english() {
            for other in Language::ALL.map(Self::in_language) {
                if known(&other) > known(&best).max(1) {
                    best = other;
                }
            }
        }
        best
    }

    fn in_language(language: Language) -> Self {
        Self(Icon::library().map(|icon| (text::fold(&icon.title(language)), icon)).collect())
    }

    /// A word that brings its own picture gets no other.
    pub fn get(&self, word: &str) -> Option<Icon> {
        self.0.get(&text::fold(word)).copied().filter(|_| !has_own_picture(word))
    }
}

pub(crate) fn has_own_picture(word: &str) -> bool {
    word.contains(is_emoji)
}
