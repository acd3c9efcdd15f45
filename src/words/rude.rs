//! The words that no grid may spell by accident.

use super::letters::{Casing, Letter, bare};
use super::trie::Trie;
use super::triples::Triples;
use crate::base::Language;

const LISTS: &str = include_str!("rude.txt");

/// Matches whatever the case and the accents.
pub(crate) struct Rude {
    pub trie: Trie,
    pub triples: Triples,
    /// For each letter of the alphabet, the first letter that looks like it.
    pub look: Vec<Letter>,
}

impl Rude {
    /// English is known in every playground. The lists for other scripts match only grids in those scripts.
    pub fn new(language: Language, avoid: &[String], alphabet: &[String]) -> Self {
        let bares: Vec<char> = alphabet.iter().map(|letter| bare(letter)).collect();
        let mut firsts = std::collections::HashMap::new();
        let look = bares.iter().zip(0..).map(|(char, letter)| *firsts.entry(*char).or_insert(letter)).collect();
        let (mut trie, mut triples) = (Trie::new(), Triples::new());
        let mut add = |word: &mut dyn Iterator<Item = char>| {
            if let Some(letters) = word.map(|char| firsts.get(&char).copied()).collect::<Option<Vec<_>>>() {
                trie.insert(&letters, 0);
                triples.add(&letters);
            }
        };
        for word in ["en", language.code(), "ru", "el"].into_iter().flat_map(listed) {
            add(&mut word.chars());
        }
        for word in avoid {
            add(&mut Casing { lower: true, turkish: false }.spell(word).iter().map(|letter| bare(letter)));
        }
        Self { trie, triples, look }
    }
}

pub(crate) fn listed(code: &str) -> impl Iterator<Item = &'static str> {
    LISTS.lines().filter_map(move |line| line.strip_prefix(code)?.strip_prefix(": ")).flat_map(|words| words.split(' '))
}
