//! What the tests of every ladder need.

use super::{Position, Techniques, Trace, finishes};

/// What one technique finds, with all the others at its service.
pub(crate) fn find<P: Position>(name: &str, position: &P) -> Option<P::Move> {
    let technique = P::LADDER.iter().find(|technique| technique.name == name).unwrap();
    technique.find.unwrap()(position, Techniques::ALL).map(|step| step.found)
}

/// A kind's quick way to settle must finish just the boards that the trace does: at each tier, with any one
/// technique or none taken away.
pub(crate) fn assert_settles_as_traced<P: Position>(starts: impl Iterator<Item = P>) {
    let mut tiers: Vec<_> = P::LADDER.iter().map(|technique| Techniques::up_to::<P>(technique.tier)).collect();
    tiers.dedup();
    let mut outcomes = [0; 2];
    for (number, start) in starts.enumerate() {
        for &tier in &tiers {
            for allowed in (0..P::LADDER.len()).filter(|row| tier.has(*row)).map(|row| tier.without(row)).chain([tier])
            {
                let is_solved = Trace::solve(start.clone(), allowed).is_solved();
                assert_eq!(finishes(&start, allowed), is_solved, "board {number} with {allowed:?}");
                outcomes[usize::from(is_solved)] += 1;
            }
        }
    }
    assert!(!outcomes.contains(&0), "the boards all ended alike");
}
