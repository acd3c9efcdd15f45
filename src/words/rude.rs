//! The words that no grid may spell by accident.

use std::collections::{BTreeSet, HashMap};

use super::letters::{Casing, Letter, bare};
use super::sounded;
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
    firsts: HashMap<char, Letter>,
    /// The codes of the lists that it holds.
    lists: Vec<&'static str>,
}

impl Rude {
    /// English is known in every playground. The lists for other scripts match only grids in those scripts.
    pub fn new(language: Language, avoid: &[String], alphabet: &[String]) -> Self {
        let mut firsts = HashMap::new();
        let look = alphabet.iter().zip(0..).map(|(text, letter)| *firsts.entry(bare(text)).or_insert(letter)).collect();
        let mut rude = Self { trie: Trie::new(), triples: Triples::new(), look, firsts, lists: Vec::new() };
        for code in ["en", language.code(), "ru", "el"] {
            rude.add_list(code);
        }
        for word in avoid {
            let letters = Casing { lower: true, turkish: false }.spell(word);
            if let Some(letters) = rude.spell(letters.iter().map(|letter| bare(letter))) {
                rude.add(&letters);
            }
        }
        rude
    }

    pub fn add_language(&mut self, language: Language) {
        self.add_list(language.code());
    }

    /// A rude word may stand inside one of these words, read either way. This adds the longer forms that the
    /// letters around it could then make, such as its plural. Elsewhere the word itself rules those out.
    pub fn add_longer_forms(&mut self, words: &[&[Letter]]) {
        let mut stems = BTreeSet::new();
        for word in words {
            let mut looks: Vec<_> = word.iter().map(|letter| self.look[usize::from(*letter)]).collect();
            for _ in 0..2 {
                for start in 0..looks.len() {
                    let lengths = self.trie.prefixes(looks[start..].iter().copied());
                    stems.extend(lengths.map(|(length, _)| looks[start..start + length].to_vec()));
                }
                looks.reverse();
            }
        }
        if stems.is_empty() {
            return;
        }
        let (beginnings, endings) = (self.affixes("before"), self.affixes("after"));
        for stem in &stems {
            for beginning in &beginnings {
                self.add(&[&beginning[..], stem].concat());
            }
            for ending in &endings {
                self.add(&[&stem[..], ending].concat());
                // Many an ending doubles the letter before it.
                self.add(&[&stem[..], &stem[stem.len() - 1..], ending].concat());
            }
        }
    }

    fn affixes(&self, side: &str) -> Vec<Vec<Letter>> {
        let mut affixes = Vec::new();
        for code in &self.lists {
            affixes.extend(listed(&format!("{code} {side}")).filter_map(|affix| self.spell(affix.chars())));
        }
        affixes
    }

    fn add_list(&mut self, code: &'static str) {
        if self.lists.contains(&code) {
            return;
        }
        self.lists.push(code);
        let sounded: Vec<_> = listed(&format!("{code} sounded")).flat_map(sounded::spellings).collect();
        for word in listed(code).map(str::to_owned).chain(sounded) {
            if let Some(letters) = self.spell(word.chars()) {
                self.add(&letters);
            }
        }
    }

    /// `None` if the alphabet lacks one of them.
    fn spell(&self, bares: impl Iterator<Item = char>) -> Option<Vec<Letter>> {
        bares.map(|char| self.firsts.get(&char).copied()).collect()
    }

    fn add(&mut self, letters: &[Letter]) {
        self.trie.insert(letters, 0);
        self.triples.add(letters);
    }
}

pub(crate) fn listed(code: &str) -> impl Iterator<Item = &'static str> {
    LISTS.lines().filter_map(move |line| line.strip_prefix(code)?.strip_prefix(": ")).flat_map(|words| words.split(' '))
}
