//! The search that all kinds share: numbered attempts on all cores, a budget, the closest match.
//!
//! Attempt `k` of a puzzle draws from stream `k` of that puzzle's seed, and the lowest successful
//! `k` wins, whichever thread finishes first. So threads never change the output.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::base::{Deal, Dealt, Error, Result, Rng, Seed};

/// The flag of work that no one can cancel.
static NEVER: AtomicBool = AtomicBool::new(false);

/// A board's place among those that play one game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Seat {
    /// What all of them share.
    pub game: Seed,
    /// From 0.
    pub place: usize,
    pub players: usize,
}

/// One try at one puzzle.
pub(crate) struct Attempt<'a> {
    pub rng: Rng,
    /// From 0.
    pub number: u32,
    /// How many boards were found for this puzzle before, and turned down as repeats.
    pub repeats: u32,
    /// `None` unless it plays a game with others.
    pub seat: Option<Seat>,
    dealt: Option<&'a Dealt>,
    budget: u32,
    lowest_hit: &'a AtomicU32,
    cancelled: &'a AtomicBool,
}

impl<'a> Attempt<'a> {
    /// Whether the result is no longer wanted. Long attempts ask now and then, and give up.
    pub fn is_beaten(&self) -> bool {
        self.lowest_hit.load(Relaxed) < self.number || self.cancelled.load(Relaxed)
    }

    /// Its words. The longer those that are next in turn will not do, the more it may take others.
    pub fn deal(&self) -> Deal<'a> {
        Deal { dealt: self.dealt, slack: (self.number.saturating_sub(16) / 4 + self.repeats / 4) as usize }
    }

    /// Whether the budget is so far spent that a board which misses the request is worth grading.
    pub fn wants_near_miss(&self) -> bool {
        self.number >= before_near_misses(self.budget)
    }
}

/// How many attempts of a budget hold out for a hit.
pub(crate) fn before_near_misses(budget: u32) -> u32 {
    budget - budget.div_ceil(4)
}

impl Attempt<'static> {
    /// An attempt outside any race: it is never beaten and wants no near miss.
    pub fn alone(seed: Seed, number: u32) -> Self {
        static NO_HIT: AtomicU32 = AtomicU32::new(u32::MAX);
        Self {
            rng: seed.stream(number.into()),
            number,
            repeats: 0,
            seat: None,
            dealt: None,
            budget: u32::MAX,
            lowest_hit: &NO_HIT,
            cancelled: &NEVER,
        }
    }

    #[cfg(test)]
    pub fn for_test(seed: &str, number: u32) -> Self {
        Self::alone(Seed::new(seed), number)
    }
}

/// One puzzle to find.
#[derive(Clone)]
pub(crate) struct Task {
    pub seed: Seed,
    /// The number of attempts. Budgets never count time.
    pub budget: u32,
    /// The part of the budget to spend now.
    pub attempts: Range<u32>,
    pub dealt: Option<Arc<Dealt>>,
    /// See [`Attempt::repeats`].
    pub repeats: u32,
    pub seat: Option<Seat>,
}

pub(crate) struct Candidate<T> {
    pub value: T,
    /// How far it is from the request: 0 for a hit.
    pub distance: u32,
    pub attempt: u32,
}

/// How a caller follows a search, and calls it off.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    /// Set from another thread to stop the search.
    pub cancelled: &'a AtomicBool,
    /// Told how many tasks are finished, and of how many.
    pub on_progress: &'a (dyn Fn(usize, usize) + Sync),
}

impl Watch<'_> {
    /// Never cancelled, and followed by no one.
    pub const NONE: Watch<'static> = Watch { cancelled: &NEVER, on_progress: &|_, _| {} };

    pub(crate) fn refuse_if_cancelled(self) -> Result<()> {
        if self.cancelled.load(Relaxed) { Err(Error::failure("the work was cancelled")) } else { Ok(()) }
    }
}

struct Race<T> {
    next_attempt: AtomicU32,
    lowest_hit: AtomicU32,
    best: Mutex<Option<Candidate<T>>>,
}

/// The best candidate for each task. `try_once` gives a value and its distance from the request.
///
/// Each thread takes tasks of its own while there are any, then joins those still running.
pub(crate) fn search<T: Send>(
    tasks: &[Task],
    watch: Watch<'_>,
    try_once: impl Fn(usize, &mut Attempt<'_>) -> Option<(T, u32)> + Sync,
) -> Vec<Option<Candidate<T>>> {
    let new_race = |task: &Task| Race {
        next_attempt: AtomicU32::new(task.attempts.start),
        lowest_hit: AtomicU32::new(u32::MAX),
        best: Mutex::new(None),
    };
    let races: Vec<Race<T>> = tasks.iter().map(new_race).collect();
    let run = |index: usize| {
        let (Task { seed, budget, attempts, dealt, repeats, seat }, race) = (tasks[index].clone(), &races[index]);
        loop {
            let number = race.next_attempt.fetch_add(1, Relaxed);
            if number >= attempts.end.min(race.lowest_hit.load(Relaxed)) || watch.cancelled.load(Relaxed) {
                return;
            }
            let rng = seed.stream(number.into());
            let mut attempt = Attempt {
                rng,
                number,
                repeats,
                seat,
                dealt: dealt.as_deref(),
                budget,
                lowest_hit: &race.lowest_hit,
                cancelled: watch.cancelled,
            };
            let Some((value, distance)) = try_once(index, &mut attempt) else { continue };
            if distance == 0 {
                race.lowest_hit.fetch_min(number, Relaxed);
            }
            let mut best = race.best.lock().unwrap_or_else(PoisonError::into_inner);
            if best.as_ref().is_none_or(|best| (distance, number) < (best.distance, best.attempt)) {
                *best = Some(Candidate { value, distance, attempt: number });
            }
        }
    };
    let next_task = AtomicUsize::new(0);
    let finished = AtomicUsize::new(0);
    (0..rayon::current_num_threads()).into_par_iter().for_each(|_| {
        while let index = next_task.fetch_add(1, Relaxed)
            && index < tasks.len()
        {
            run(index);
            (watch.on_progress)(finished.fetch_add(1, Relaxed) + 1, tasks.len());
        }
        for index in (0..tasks.len()).rev() {
            run(index);
        }
    });
    races.into_iter().map(|race| race.best.into_inner().unwrap_or_else(PoisonError::into_inner)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winners(threads: usize, budget: u32, distance: fn(usize) -> u32) -> Vec<(u32, u32, usize)> {
        let tasks: Vec<_> = (0..20)
            .map(|index| Task {
                seed: Seed::new("race").child(index),
                budget,
                attempts: 0..budget,
                dealt: None,
                repeats: 0,
                seat: None,
            })
            .collect();
        let try_once = |_, attempt: &mut Attempt<'_>| {
            let draw = attempt.rng.below(50);
            std::thread::yield_now();
            Some((draw, distance(draw)))
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool.install(|| search(&tasks, Watch::NONE, try_once));
        found.into_iter().flatten().map(|best| (best.attempt, best.distance, best.value)).collect()
    }

    #[test]
    fn the_lowest_hit_wins_on_any_number_of_threads() {
        let alone = winners(1, 10_000, |draw| draw as u32);
        assert!(alone.iter().all(|(_, distance, _)| *distance == 0) && alone.len() == 20);
        assert_eq!(winners(8, 10_000, |draw| draw as u32), alone);
    }

    #[test]
    fn a_spent_budget_serves_the_closest() {
        let alone = winners(1, 30, |draw| draw as u32 + 1);
        let closest = (0..30).map(|number| Seed::new("race").child(0).stream(number).below(50)).min();
        assert_eq!(Some(alone[0].2), closest);
        assert_eq!(winners(8, 30, |draw| draw as u32 + 1), alone);
    }
}
