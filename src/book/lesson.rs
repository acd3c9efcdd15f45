//! `minutes`: one puzzle from each section, and then more in turn until a pupil has about that much work.

use std::collections::{BTreeMap, VecDeque};

use super::draws::Draws;
use super::fit::fill_to_fit;
use crate::base::text::grouped;
use crate::base::{Error, Result, limits};
use crate::plan::{Plan, SetPlan, Slot};
use crate::puzzle::Puzzle;
use crate::search::Watch;
use crate::spec::Spec;

type Slots = Vec<Option<Slot>>;
type Found = Vec<Option<Puzzle>>;

/// How far one pupil's lesson has got.
struct Lesson {
    /// An adult's seconds for the work that is wanted.
    wanted: f64,
    /// The slots that are held back, at their places.
    spare: Slots,
    /// The sections that may give another puzzle, in their turns, each with the number of its next.
    turns: VecDeque<(usize, usize)>,
}

/// As [`fill_to_fit`]. It empties the slots that a pupil has no time for.
pub(super) fn fill_lessons(
    spec: &Spec,
    plan: &Plan,
    draws: &mut Draws<'_>,
    (first, sets): (usize, &mut Vec<Slots>),
    watch: Watch<'_>,
) -> Result<Vec<Found>> {
    let mut lessons: Vec<_> =
        plan.sets[first..].iter().zip(&mut *sets).map(|(set, slots)| Lesson::new(spec, set, slots)).collect();
    let mut found = fill_to_fit(spec, plan, draws, (first, sets), watch)?;
    let watch = Watch { on_progress: &|_, _| {}, ..watch };
    let mut fill = |sets: &mut Vec<Slots>| fill_to_fit(spec, plan, draws, (first, sets), watch);
    loop {
        let before: Vec<_> = sets.iter().zip(&found).map(|(slots, found)| seconds(slots, found)).collect();
        let mut tried = Vec::new();
        for (set, lesson) in lessons.iter_mut().enumerate().filter(|(set, lesson)| before[*set] < lesson.wanted) {
            tried.extend(lesson.turns.pop_front().map(|turn| (set, turn)));
        }
        if tried.is_empty() {
            return Ok(found);
        }
        if sets.iter().flatten().flatten().count() > limits::PUZZLES {
            let message = format!("`minutes` would take over the limit of {} puzzles", grouped(limits::PUZZLES));
            return Err(Error::new(message)
                .with_hint("give fewer minutes, or make one run for each class")
                .about("minutes"));
        }
        tried.retain(|&(set, turn)| lessons[set].swap(turn, &mut sets[set]));
        found = match fill(sets) {
            Ok(found) => found,
            Err(_) => {
                watch.refuse_if_cancelled()?;
                // Some section's boards have run out, and that ends its turns.
                tried.iter().for_each(|&(set, turn)| _ = lessons[set].swap(turn, &mut sets[set]));
                tried.retain(|&(set, turn)| {
                    lessons[set].swap(turn, &mut sets[set]);
                    fill(sets).is_ok() || !lessons[set].swap(turn, &mut sets[set])
                });
                fill(sets)?
            }
        };
        let mut has_overshot = false;
        for (set, (section, number)) in tried {
            let (lesson, after) = (&mut lessons[set], seconds(&sets[set], &found[set]));
            if after - lesson.wanted < lesson.wanted - before[set] {
                lesson.turns.push_back((section, number + 1));
            } else {
                has_overshot |= lesson.swap((section, number), &mut sets[set]);
            }
        }
        if has_overshot {
            found = fill(sets)?;
        }
    }
}

impl Lesson {
    /// Leaves each section's first puzzle among the slots.
    fn new(spec: &Spec, set: &SetPlan, slots: &mut Slots) -> Self {
        let Some(minutes) = set.minutes else { return Self { wanted: 0.0, spare: Vec::new(), turns: VecDeque::new() } };
        Self {
            wanted: spec.look.pace_at(set.age).adult_seconds(minutes),
            spare: slots.iter_mut().map(|slot| slot.take_if(|slot| slot.number > 0)).collect(),
            turns: set.parts.iter().map(|part| (part.section, 1)).collect(),
        }
    }

    /// Puts one puzzle's slots in, or takes them out again. It tells whether there is such a puzzle.
    fn swap(&mut self, turn: (usize, usize), slots: &mut Slots) -> bool {
        let mut is_there = false;
        for (spare, slot) in self.spare.iter_mut().zip(slots) {
            if spare.or(*slot).is_some_and(|slot| (slot.section, slot.number) == turn) {
                std::mem::swap(spare, slot);
                is_there = true;
            }
        }
        is_there
    }
}

/// A shuffled puzzle comes after the one whose place it takes.
fn seconds(slots: &Slots, found: &Found) -> f64 {
    let filled = slots.iter().flatten().zip(found.iter().flatten());
    let printed: BTreeMap<_, _> =
        filled.map(|(slot, puzzle)| ((slot.section, slot.number), puzzle.solved.seconds())).collect();
    printed.into_values().map(f64::from).sum()
}
