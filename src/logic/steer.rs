//! Steering a board towards a level and a score by small changes.

use super::ladder::Ladder;
use super::step::Solvable;
use super::technique::{Technique, Techniques};
use super::trace::Trace;
use crate::base::{Level, Scores};

/// Distances from here up are of boards that the level's ladder cannot finish.
const STALLS: u32 = 1_000_000;
/// What each tier adds to the distance of a board that is too easy.
const A_TIER: u32 = 100_000;

/// How many points a score lies outside a range.
pub(crate) fn outside(range: &Scores, score: u8) -> u32 {
    score.abs_diff(score.clamp(*range.start(), *range.end())).into()
}

/// What a kind supplies so that a board's distance from a level can be told in degrees.
pub(crate) struct Gauge<P: Solvable, T: Technique> {
    pub ladder: &'static Ladder<P, T>,
    /// How much is still undecided, in the kind's own unit, below 10,000.
    pub undecided: fn(&P) -> usize,
    /// For a trace that finished.
    pub score: fn(&Trace<P, T>) -> u8,
}

#[derive(Debug, Clone)]
pub(crate) struct Aim {
    pub level: Level,
    pub score: Option<Scores>,
}

impl Aim {
    /// 0 for a hit. A board that stalls is nearer the less it leaves undecided, and comes with the position where it
    /// does. One that is too easy is nearer the higher its tier, and the more it leaves to that tier.
    fn distance<P: Solvable, T: Technique>(&self, gauge: &Gauge<P, T>, start: P) -> (u32, Option<P>) {
        let ladder = gauge.ladder;
        let mut position = start.clone();
        let mut undecided = 0;
        for tier in Level::ALL.into_iter().filter(|tier| *tier <= self.level) {
            ladder.settle(&mut position, ladder.up_to(tier));
            if !position.is_solved() {
                undecided = (gauge.undecided)(&position) as u32;
                continue;
            }
            if tier < self.level {
                let tiers_short = (self.level.rank() - tier.rank()) as u32;
                return (A_TIER * (tiers_short + 1) - undecided, None);
            }
            let Some(range) = &self.score else { return (0, None) };
            let score = (gauge.score)(&ladder.solve(start, Techniques::ALL));
            return (outside(range, score), None);
        }
        (STALLS + undecided, Some(position))
    }

    /// The same, and quicker for a board that is likely to stall.
    fn distance_of_doubtful<P: Solvable, T: Technique>(&self, gauge: &Gauge<P, T>, start: P) -> (u32, Option<P>) {
        let mut position = start.clone();
        gauge.ladder.settle(&mut position, gauge.ladder.up_to(self.level));
        if position.is_solved() {
            return self.distance(gauge, start);
        }
        (STALLS + (gauge.undecided)(&position) as u32, Some(position))
    }

    /// Tries up to `changes` changes to a draft, and keeps each that leaves it no farther off. `change` is told where
    /// the ladder stalls, if it does, and may decline.
    ///
    /// Returns the last draft and its distance, unless the level's ladder cannot finish it.
    pub fn steer<D, P: Solvable, T: Technique>(
        &self,
        gauge: &Gauge<P, T>,
        mut draft: D,
        changes: usize,
        start: impl Fn(&D) -> P,
        mut change: impl FnMut(&D, Option<&P>) -> Option<D>,
    ) -> Option<(D, u32)> {
        let (mut distance, mut stall) = self.distance(gauge, start(&draft));
        for _ in 0..changes {
            if distance == 0 {
                break;
            }
            let Some(changed) = change(&draft, stall.as_ref()) else { continue };
            let (new_distance, new_stall) = match stall {
                Some(_) => self.distance_of_doubtful(gauge, start(&changed)),
                None => self.distance(gauge, start(&changed)),
            };
            if new_distance <= distance {
                (draft, distance, stall) = (changed, new_distance, new_stall);
            }
        }
        (distance < STALLS).then_some((draft, distance))
    }
}
