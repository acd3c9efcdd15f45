//! A ladder of techniques, and the choice of the next step.

use super::step::{Finding, Solvable, Step};
use super::technique::{Technique, Techniques};
use super::trace::Trace;
use crate::base::Level;

/// Looks for one step. Techniques that reason with others may use only the allowed ones.
type Find<P> = fn(&P, Techniques) -> Option<Finding<<P as Solvable>::Move>>;

/// Takes a position to where the allowed techniques stall.
type Settle<P, T> = fn(&Ladder<P, T>, &mut P, Techniques);

/// The seconds that a finished solve takes a person.
type Time<P, T> = fn(&Trace<P, T>) -> f64;

/// One technique's place on a ladder.
pub(crate) struct Rung<P: Solvable, T> {
    pub technique: T,
    pub tier: Level,
    /// A person's time for a step, and the time that each unit of the step's work adds.
    pub(super) seconds: u32,
    pub(super) seconds_per_work: u32,
    pub(super) find: Find<P>,
}

impl<P: Solvable, T: Technique> Rung<P, T> {
    pub const fn new(technique: T, tier: Level, seconds: u32, find: Find<P>) -> Self {
        Self { technique, tier, seconds, seconds_per_work: 0, find }
    }

    /// For a technique that takes no step of its own.
    pub const fn inside_chains(technique: T, tier: Level) -> Self {
        Self::new(technique, tier, 0, |_, _| None)
    }

    /// Adds so many seconds for each unit of a step's work.
    pub const fn per_work(self, seconds: u32) -> Self {
        Self { seconds_per_work: seconds, ..self }
    }
}

/// A kind's techniques, cheapest first. Tiers never fall along it.
pub(crate) struct Ladder<P: Solvable, T: Technique> {
    pub rungs: &'static [Rung<P, T>],
    least_work_within_tier: bool,
    quick_settle: Option<Settle<P, T>>,
    pub(super) time: Time<P, T>,
}

impl<P: Solvable, T: Technique> Ladder<P, T> {
    pub const fn new(time: Time<P, T>, rungs: &'static [Rung<P, T>]) -> Self {
        Self { rungs, least_work_within_tier: false, quick_settle: None, time }
    }

    /// Lets all techniques of a tier compete on their work. Otherwise the first that finds a step wins.
    pub const fn with_least_work_within_tier(self) -> Self {
        Self { least_work_within_tier: true, ..self }
    }

    /// Gives [`Self::settle`] a quicker way to the same end.
    pub const fn with_quick_settle(self, settle: Settle<P, T>) -> Self {
        Self { quick_settle: Some(settle), ..self }
    }

    pub fn techniques(&self) -> impl Iterator<Item = T> + Clone + use<P, T> {
        self.rungs.iter().map(|rung| rung.technique)
    }

    pub fn rung(&self, technique: T) -> &Rung<P, T> {
        self.rungs.iter().find(|rung| rung.technique == technique).expect("a ladder lists all its kind's techniques")
    }

    /// The techniques of a tier and of those below it.
    #[inline]
    pub fn up_to(&self, tier: Level) -> Techniques {
        self.rungs.iter().take_while(|rung| rung.tier <= tier).map(|rung| rung.technique).collect()
    }

    /// The cheapest step that the allowed techniques offer.
    #[inline]
    pub fn next_step(&self, position: &P, allowed: Techniques) -> Option<Step<P::Move, T>> {
        let mut best: Option<Step<P::Move, T>> = None;
        for rung in self.rungs {
            if best.as_ref().is_some_and(|best| best.tier < rung.tier) {
                break;
            }
            if !allowed.has(rung.technique) {
                continue;
            }
            let Some(Finding { inner, work, found }) = (rung.find)(position, allowed) else { continue };
            let step = Step { technique: rung.technique, tier: rung.tier, inner, work, found };
            if !self.least_work_within_tier {
                return Some(step);
            }
            if best.as_ref().is_none_or(|best| step.work < best.work) {
                best = Some(step);
            }
        }
        best
    }

    /// Applies the allowed techniques until none finds a step. It keeps no trace.
    #[inline]
    pub fn settle(&self, position: &mut P, allowed: Techniques) {
        if let Some(quick_settle) = self.quick_settle {
            return quick_settle(self, position, allowed);
        }
        while !position.is_solved() {
            let Some(step) = self.next_step(position, allowed) else { return };
            position.apply(&step.found);
        }
    }

    /// Whether the allowed techniques alone solve the position.
    pub fn finishes(&self, position: &P, allowed: Techniques) -> bool {
        let mut position = position.clone();
        self.settle(&mut position, allowed);
        position.is_solved()
    }
}
