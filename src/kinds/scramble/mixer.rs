//! Finds orders of a word's letters that may be printed.

use std::collections::{BTreeSet, HashMap};

use super::grade::{are_anagrams, pairs_kept};
use crate::base::{Rng, Seed};
use crate::puzzle::word_list::{Spelled, WordList};
use crate::words::{Alphabet, Letter, Rude, common};

/// Enough to meet each of the 24 orders of four letters, all but surely.
const SHUFFLES: usize = 500;
const SWAPS_A_LETTER: usize = 20;

/// What a scramble should be like, as far as its word allows.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub keeps_first: bool,
    pub pairs_kept: usize,
}

pub(super) struct Mixer {
    alphabet: Alphabet,
    pub rude: Rude,
    /// For each word of the list, the common words that have its letters.
    pub common: HashMap<Vec<String>, Vec<Vec<String>>>,
    /// Those and every word of the list, as they look without accents.
    words: BTreeSet<Vec<Letter>>,
}

impl Mixer {
    pub fn new(list: &WordList, avoid: &[String]) -> Self {
        let mut alphabet = Alphabet::default();
        for letter in list.words.iter().flat_map(|word| &word.letters) {
            alphabet.number(letter);
        }
        let rude = Rude::new(avoid, &alphabet.letters);
        let anagrams = |word: &Spelled| {
            let spelled = common::anagrams(&word.letters, list.language).map(|other| list.casing.spell(other));
            (word.letters.clone(), spelled.filter(|other| are_anagrams(other, &word.letters)).collect())
        };
        let mut mixer =
            Self { alphabet, rude, common: list.words.iter().map(anagrams).collect(), words: BTreeSet::new() };
        let words = mixer.common.iter().flat_map(|(word, anagrams)| anagrams.iter().chain([word]));
        mixer.words = words.map(|word| mixer.look(&mixer.numbered(word))).collect();
        mixer
    }

    pub fn can_mix(&self, word: &[String]) -> bool {
        self.any_order(&self.numbered(word), 0, &mut Seed::new("scramble").stream(0)).is_some()
    }

    /// Starts from any allowed order, and keeps each swap of two letters that takes it no further from the aim.
    pub fn mix(&self, word: &[String], aim: Aim, rng: &mut Rng) -> Option<Vec<String>> {
        let word = self.numbered(word);
        let distance = |order: &[Letter]| {
            ((order[0] == word[0]) != aim.keeps_first, pairs_kept(&word, order).abs_diff(aim.pairs_kept))
        };
        let mut best =
            self.any_order(&word, usize::from(aim.keeps_first), rng).or_else(|| self.any_order(&word, 0, rng))?;
        let mut least = distance(&best);
        for _ in 0..SWAPS_A_LETTER * word.len() {
            if least == (false, 0) {
                break;
            }
            let mut order = best.clone();
            // Two swaps at once step over an order that is not allowed.
            for _ in 0..rng.between(1, 2) {
                order.swap(rng.below(word.len()), rng.below(word.len()));
            }
            let distance = distance(&order);
            if distance <= least && self.allows(&order) {
                (best, least) = (order, distance);
            }
        }
        Some(best.iter().map(|letter| self.alphabet.letters[usize::from(*letter)].clone()).collect())
    }

    /// An allowed order that leaves the first `fixed` letters where they are.
    fn any_order(&self, word: &[Letter], fixed: usize, rng: &mut Rng) -> Option<Vec<Letter>> {
        let mut order = word.to_vec();
        for _ in 0..SHUFFLES {
            rng.shuffle(&mut order[fixed..]);
            if self.allows(&order) {
                return Some(order);
            }
        }
        None
    }

    /// Whether it is no word, and holds no rude one.
    fn allows(&self, order: &[Letter]) -> bool {
        !self.words.contains(&self.look(order)) && !self.rude.is_in(order.iter().copied())
    }

    fn look(&self, order: &[Letter]) -> Vec<Letter> {
        order.iter().map(|letter| self.rude.look[usize::from(*letter)]).collect()
    }

    pub fn numbered(&self, word: &[String]) -> Vec<Letter> {
        word.iter().map(|letter| self.alphabet.known(letter).expect("the alphabet is the list's")).collect()
    }
}
