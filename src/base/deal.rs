//! Dealing one pupil's puzzles their words from one list, so that none comes twice until the list runs out.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Rng, Seed};

/// The words that a pupil has had from one list.
#[derive(Debug, Clone)]
pub(crate) struct Dealt {
    /// The same for all of one pupil's lists.
    pub owner: Seed,
    /// By a word's hash: 2 for each puzzle that has it, and 1 for each that had it until it was shuffled.
    wear: BTreeMap<u64, u32>,
    /// Tells deals apart within a run; it never reaches the output.
    pub digest: u64,
}

impl Dealt {
    fn new(owner: Seed, wear: BTreeMap<u64, u32>) -> Self {
        Self { owner, digest: hash(&wear), wear }
    }

    pub fn none(owner: Seed) -> Self {
        Self::new(owner, BTreeMap::new())
    }

    pub fn with(&self, words: &[String]) -> Self {
        let mut wear = self.wear.clone();
        for word in words {
            *wear.entry(hash(word)).or_default() += 2;
        }
        Self::new(self.owner, wear)
    }

    /// Once the puzzle with these words has been shuffled away.
    pub fn without(&self, words: &[String]) -> Self {
        let mut wear = self.wear.clone();
        for word in words {
            wear.entry(hash(word)).and_modify(|wear| *wear = wear.saturating_sub(1));
        }
        Self::new(self.owner, wear)
    }
}

/// What one attempt is dealt from.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Deal<'a> {
    /// `None` for a puzzle that stands alone.
    pub dealt: Option<&'a Dealt>,
    /// How many words it may take out of turn, since those that are next have not made a board.
    pub slack: usize,
}

impl Deal<'_> {
    /// The lower, the sooner a word is dealt.
    pub fn wear(&self, word: &str) -> u32 {
        self.dealt.and_then(|dealt| dealt.wear.get(&hash(word))).copied().unwrap_or(0)
    }

    pub fn owner(&self, rng: &mut Rng) -> Seed {
        self.dealt.map_or_else(|| Seed::new("no one").child(rng.below(1 << 30)), |dealt| dealt.owner)
    }

    /// Brings some words to the front at random.
    pub fn loosen(&self, order: &mut [usize], rng: &mut Rng) {
        for _ in 0..self.slack.min(order.len()) {
            let word = rng.below(order.len());
            order[..=word].rotate_right(1);
        }
    }
}

fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
