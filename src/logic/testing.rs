//! What the tests of every ladder need.

use super::{Ladder, Solvable, Technique, Techniques};

impl<P: Solvable, T: Technique> Ladder<P, T> {
    /// What one technique finds, with all the others at its service.
    pub fn find(&self, technique: T, position: &P) -> Option<P::Move> {
        (self.rung(technique).find)(position, Techniques::ALL).map(|finding| finding.found)
    }

    /// A kind's quick way to settle must finish just the boards that the trace does: at each tier, with any one
    /// technique or none taken away.
    pub fn assert_settles_as_traced(&'static self, starts: impl Iterator<Item = P>) {
        let mut tiers: Vec<_> = self.rungs.iter().map(|rung| self.up_to(rung.tier)).collect();
        tiers.dedup();
        let mut sets = Vec::new();
        for tier in tiers {
            sets.extend(self.techniques().filter(|own| tier.has(*own)).map(|own| tier.without(own)));
            sets.push(tier);
        }
        let mut outcomes = [0; 2];
        for (number, start) in starts.enumerate() {
            for &allowed in &sets {
                let is_solved = self.solve(start.clone(), allowed).is_solved();
                assert_eq!(self.finishes(&start, allowed), is_solved, "board {number} with {allowed:?}");
                outcomes[usize::from(is_solved)] += 1;
            }
        }
        assert!(!outcomes.contains(&0), "the boards all ended alike");
    }
}
