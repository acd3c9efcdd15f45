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
    /// Whether it takes the cards that are set aside last of all.
    pub is_choosy: bool,
}

impl Hand {
    fn passes_over(self, card: Card) -> bool {
        self.is_choosy && card.is_set_aside
    }
}

/// What a deal knows of a word.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Card {
    pub length: usize,
    pub is_set_aside: bool,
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
    owner: Seed,
    seed: Seed,
    earlier: [Hand; MOST_HANDS],
    taken: usize,
}

impl Deal {
    pub fn new(owner: Seed) -> Self {
        Self { owner, seed: owner, earlier: [Hand::default(); MOST_HANDS], taken: 0 }
    }

    /// For a puzzle that stands alone.
    pub fn free(rng: &mut Rng) -> Self {
        Self::new(Seed::new("free").child(rng.below(1 << 30)))
    }

    /// The same for all of one pupil's decks, however often they are shuffled.
    pub fn owner(&self) -> Seed {
        self.owner
    }

    /// The whole deck in another order, which the label tells from others.
    pub fn reshuffled(&self, label: impl ToString) -> Self {
        Self { seed: self.stamp(self.seed).child(label), ..Self::new(self.owner) }
    }

    /// What the next puzzle is dealt from.
    pub fn after(mut self, hand: Hand, deck: Deck) -> Self {
        self.earlier[self.taken] = hand;
        self.taken += 1;
        let dealt: usize = self.earlier.iter().map(|hand| usize::from(hand.count)).sum();
        if dealt >= deck.size || self.taken == MOST_HANDS { self.reshuffled("again") } else { self }
    }

    /// A puzzle's seed, changed so that it stands for this deal too.
    pub fn stamp(&self, seed: Seed) -> Seed {
        let hands: Vec<_> = self.earlier[..self.taken]
            .iter()
            .map(|hand| format!("{} {} {}", hand.count, hand.longest, hand.is_choosy))
            .collect();
        seed.child(self.seed.stream(1).below(1 << 30)).child(hands.join(" "))
    }

    /// The indexes of all cards, in the order in which a hand takes them. Those dealt before come after the others.
    pub fn order(&self, cards: &[Card], hand: Hand) -> Vec<usize> {
        let mut left: Vec<usize> = (0..cards.len()).collect();
        self.seed.stream(0).shuffle(&mut left);
        let mut dealt = Vec::new();
        for earlier in &self.earlier[..self.taken] {
            let mut preferred = left.clone();
            preferred.retain(|card| !earlier.passes_over(cards[*card]));
            preferred.sort_by_key(|card| cards[*card].length > usize::from(earlier.longest));
            preferred.truncate(earlier.count.into());
            left.retain(|card| !preferred.contains(card));
            dealt.append(&mut preferred);
        }
        left.sort_by_key(|card| cards[*card].length > usize::from(hand.longest));
        let mut order = [left, dealt].concat();
        order.sort_by_key(|card| hand.passes_over(cards[*card]));
        order
    }
}
