//! Dealing one pupil's puzzles their words from one deck, so that none comes twice until the deck runs out.
//!
//! A deal needs only the sizes of the hands before it, and not their boards. So all the puzzles can still be searched
//! for at once.

use super::{Rng, Seed};

/// After so many hands the deck is shuffled afresh in any case.
const MOST_HANDS: usize = 12;

/// What one puzzle takes from a deck.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    pub count: u16,
    /// Longer cards are taken only when no others are left.
    pub longest: u16,
}

/// Cards that several puzzles may be dealt from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Deck {
    /// Tells it from a deck of other cards.
    pub name: Seed,
    pub size: usize,
}

/// A shuffled deck, and the hands that have been taken from it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Deal {
    seed: Seed,
    earlier: [Hand; MOST_HANDS],
    taken: usize,
}

impl Deal {
    pub fn new(seed: Seed) -> Self {
        Self { seed, earlier: [Hand::default(); MOST_HANDS], taken: 0 }
    }

    /// What the next puzzle is dealt from.
    pub fn after(mut self, hand: Hand, deck: Deck) -> Self {
        self.earlier[self.taken] = hand;
        self.taken += 1;
        let dealt: usize = self.earlier.iter().map(|hand| usize::from(hand.count)).sum();
        if dealt >= deck.size || self.taken == MOST_HANDS { Self::new(self.seed.child("again")) } else { self }
    }

    /// A puzzle's seed, changed so that it stands for this deal too.
    pub fn stamp(&self, seed: Seed) -> Seed {
        let hands: Vec<_> =
            self.earlier[..self.taken].iter().map(|hand| format!("{} {}", hand.count, hand.longest)).collect();
        seed.child(self.seed.stream(1).below(1 << 30)).child(hands.join(" "))
    }

    /// The indexes of all cards, given their lengths, in the order in which a hand takes them. Those dealt before are last.
    pub fn order(&self, lengths: &[usize], longest: usize) -> Vec<usize> {
        let mut left = shuffled(lengths.len(), &mut self.seed.stream(0));
        let mut dealt = Vec::new();
        for hand in &self.earlier[..self.taken] {
            let mut preferred = left.clone();
            preferred.sort_by_key(|card| lengths[*card] > usize::from(hand.longest));
            preferred.truncate(hand.count.into());
            left.retain(|card| !preferred.contains(card));
            dealt.append(&mut preferred);
        }
        left.sort_by_key(|card| lengths[*card] > longest);
        [left, dealt].concat()
    }

    /// For a puzzle that stands alone.
    pub fn free_order(lengths: &[usize], longest: usize, rng: &mut Rng) -> Vec<usize> {
        let mut order = shuffled(lengths.len(), rng);
        order.sort_by_key(|card| lengths[*card] > longest);
        order
    }
}

fn shuffled(cards: usize, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..cards).collect();
    rng.shuffle(&mut order);
    order
}
