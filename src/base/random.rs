//! Seeded randomness that is the same on every platform.
//!
//! Only ChaCha's raw stream is borrowed. Bounded integers and shuffles are written here, so that no
//! upgrade of a dependency changes a sheet.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use sha2::{Digest, Sha256};

/// A node in a tree of seeds: the run, then the pupil, the section and the puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Seed([u8; 32]);

impl Seed {
    pub fn new(text: &str) -> Self {
        Self([0; 32]).child(text)
    }

    pub fn child(self, label: impl ToString) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(label.to_string()).finalize().into())
    }

    /// One of this seed's independent streams.
    pub fn stream(self, number: u64) -> Rng {
        let mut chacha = ChaCha8Rng::from_seed(self.0);
        chacha.set_stream(number);
        Rng(chacha)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// Uniform in `0..bound`, by Lemire's multiply-and-reject. `bound` is from 1 to `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        debug_assert!(bound > 0 && u32::try_from(bound).is_ok());
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Uniform from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        Some(&items[self.below(items.len())])
    }

    /// Puts the items in a uniformly random order, by the Fisher–Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_three_is_equally_likely() {
        let mut rng = Seed::new("shuffle").stream(0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..6000 {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }

    #[test]
    fn labels_do_not_run_together() {
        assert_ne!(Seed::new("1").child("23"), Seed::new("12").child("3"));
    }
}
