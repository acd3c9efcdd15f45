//! Steering a board towards a level and a score by small changes.

use super::{Position, Techniques, Trace};
use crate::base::{Level, Scores};

/// A position whose distance from a level can be told in degrees.
pub(crate) trait Steer: Position {
    /// How much is still undecided, in the kind's own unit, below 10,000.
    fn undecided(&self) -> usize;

    /// For a trace that finished.
    fn score(trace: &Trace<Self>) -> u8;
}

/// How many points a score lies outside a range.
pub(crate) fn outside(range: &Scores, score: u8) -> u32 {
    score.abs_diff(score.clamp(*range.start(), *range.end())).into()
}

#[derive(Debug, Clone)]
pub(crate) struct Aim {
    pub level: Level,
    pub score: Option<Scores>,
}

impl Aim {
    /// Distances from here up are of boards that the level's ladder cannot finish.
    const STALLS: u32 = 1_000_000;
    const A_TIER: u32 = 100_000;

    /// 0 for a hit. A board that stalls is nearer the less it leaves undecided, and comes with the position where it
    /// does. One that is too easy is nearer the higher its tier, and the more it leaves to that tier.
    fn distance<P: Steer>(&self, start: P) -> (u32, Option<P>) {
        let mut position = start.clone();
        let mut left_to_tier = 0;
        for tier in Level::ALL.into_iter().filter(|tier| *tier <= self.level) {
            position.settle(Techniques::up_to::<P>(tier));
            if !position.is_solved() {
                left_to_tier = position.undecided() as u32;
            } else if tier < self.level {
                return (Self::A_TIER * (self.level.rank() - tier.rank() + 1) as u32 - left_to_tier, None);
            } else {
                let score = || P::score(&Trace::solve(start, Techniques::ALL));
                return (self.score.as_ref().map_or(0, |range| outside(range, score())), None);
            }
        }
        (Self::STALLS + left_to_tier, Some(position))
    }

    /// Tries up to `changes` changes to a draft and keeps each that leaves it no farther off. `change` is told
    /// where the ladder stalls, if it does, and may decline. Returns the last draft and its distance, unless the level's ladder cannot finish it.
    pub fn steer<D, P: Steer>(
        &self,
        mut draft: D,
        changes: usize,
        start: impl Fn(&D) -> P,
        mut change: impl FnMut(&D, Option<&P>) -> Option<D>,
    ) -> Option<(D, u32)> {
        let (mut distance, mut stall) = self.distance(start(&draft));
        for _ in 0..changes {
            if distance == 0 {
                break;
            }
            if let Some(changed) = change(&draft, stall.as_ref())
                && let (nearer, its_stall) = self.distance(start(&changed))
                && nearer <= distance
            {
                (draft, distance, stall) = (changed, nearer, its_stall);
            }
        }
        (distance < Self::STALLS).then_some((draft, distance))
    }
}
