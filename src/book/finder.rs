//! Spends the budgets of many puzzles, without searching again and again for what is out of reach.
//!
//! Every puzzle first gets a few attempts, which are enough for nearly all. If one is still wanting, its request is put to
//! a trial. Where the trial misses too, the request's puzzles settle for their closest boards at once. The trial depends
//! on no pupil and on no count, so a puzzle's budget is the same however many others there are.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::{Dealt, Result, Seed, Wording};
use crate::plan::{Plan, Slot};
use crate::puzzle::{Shortfall, Solved};
use crate::search::{Candidate, Task, Watch, before_near_misses, search};

pub(super) type Found = Candidate<(Arc<dyn Solved>, Option<Shortfall>)>;

/// One draw of one slot.
pub(super) struct Wanted {
    pub slot: Slot,
    pub dealt: Option<Arc<Dealt>>,
    /// How many came before it.
    pub repeats: u32,
}

impl Wanted {
    /// Slots with the same key share their draws.
    pub fn key(&self) -> (usize, Seed, u64) {
        (self.slot.request, self.slot.seed, self.dealt.as_ref().map_or(0, |dealt| dealt.digest))
    }

    /// Whether its own search is its request's trial.
    fn is_trial(&self) -> bool {
        self.slot.seed == self.slot.trial && self.repeats == 0
    }
}

pub(super) struct Finder<'a> {
    plan: &'a Plan,
    wording: Wording<'a>,
    /// The outcome of each trial, by its request and its seed.
    is_in_reach: HashMap<(usize, Seed), bool>,
}

impl<'a> Finder<'a> {
    pub fn new(plan: &'a Plan, wording: Wording<'a>) -> Self {
        Self { plan, wording, is_in_reach: HashMap::new() }
    }

    /// The hit for each, or else its closest board if there is any.
    pub fn find(&mut self, wanted: &[Wanted], watch: Watch<'_>) -> Result<Vec<Option<Found>>> {
        let quietly = Watch { on_progress: &|_, _| {}, ..watch };
        let first_tasks = wanted.iter().map(|one| (one.slot.request, self.first_task(one))).collect();
        let mut found = self.search(first_tasks, watch)?;
        let is_wanting = |index: &usize| found[*index].as_ref().is_none_or(|found| found.distance > 0);
        let mut wanting: Vec<usize> = (0..wanted.len()).filter(is_wanting).collect();
        self.hold_trials(wanting.iter().map(|index| &wanted[*index]), quietly)?;

        for may_settle in [true, false] {
            let task = |index: &usize| (wanted[*index].slot.request, self.rest_of(&wanted[*index], may_settle));
            for (index, later) in wanting.iter().zip(self.search(wanting.iter().map(task).collect(), quietly)?) {
                let both = found[*index].take().into_iter().chain(later);
                found[*index] = both.min_by_key(|found| (found.distance, found.attempt));
            }
            // With no board at all to settle for, the whole budget is worth spending.
            wanting.retain(|index| found[*index].is_none() && self.settles(&wanted[*index]));
        }
        Ok(found)
    }

    fn budget(&self, slot: &Slot) -> u32 {
        self.plan.requests[slot.request].checked.budget()
    }

    /// The budget of a puzzle that settles.
    fn short_budget(&self, slot: &Slot) -> u32 {
        (self.budget(slot) / 32).max(4).min(self.budget(slot))
    }

    /// These attempts go the same way under either budget.
    fn first_task(&self, Wanted { slot, dealt, repeats }: &Wanted) -> Task {
        let attempts = 0..before_near_misses(self.short_budget(slot));
        Task {
            seed: slot.seed.child(repeats),
            budget: self.budget(slot),
            attempts,
            dealt: dealt.clone(),
            repeats: *repeats,
            seat: slot.seat,
        }
    }

    fn rest_of(&self, wanted: &Wanted, may_settle: bool) -> Task {
        let first = self.first_task(wanted);
        let budget = if may_settle && self.settles(wanted) { self.short_budget(&wanted.slot) } else { first.budget };
        Task { budget, attempts: first.attempts.end..budget, ..first }
    }

    fn settles(&self, wanted: &Wanted) -> bool {
        !wanted.is_trial() && self.is_in_reach.get(&(wanted.slot.request, wanted.slot.trial)) == Some(&false)
    }

    fn hold_trials<'w>(&mut self, wanting: impl Iterator<Item = &'w Wanted>, watch: Watch<'_>) -> Result<()> {
        let mut trials = Vec::new();
        for Wanted { slot, .. } in wanting.filter(|wanted| !wanted.is_trial()) {
            self.is_in_reach.entry((slot.request, slot.trial)).or_insert_with(|| {
                trials.push(slot);
                false
            });
        }
        let task = |slot: &&Slot| {
            let budget = self.budget(slot);
            (
                slot.request,
                Task { seed: slot.trial.child(0), budget, attempts: 0..budget, dealt: None, repeats: 0, seat: None },
            )
        };
        for (slot, outcome) in trials.iter().zip(self.search(trials.iter().map(task).collect(), watch)?) {
            self.is_in_reach.insert((slot.request, slot.trial), outcome.is_some_and(|found| found.distance == 0));
        }
        Ok(())
    }

    /// Each task comes with the index of its request.
    fn search(&self, tasks: Vec<(usize, Task)>, watch: Watch<'_>) -> Result<Vec<Option<Found>>> {
        let (requests, tasks): (Vec<_>, Vec<_>) = tasks.into_iter().unzip();
        if tasks.is_empty() {
            return Ok(Vec::new());
        }
        let found = search(&tasks, watch, |index, attempt| {
            let (solved, shortfall) = self.plan.requests[requests[index]].checked.attempt(attempt, self.wording)?;
            let distance = shortfall.as_ref().map_or(0, |shortfall| shortfall.distance);
            Some(((solved, shortfall), distance))
        });
        watch.refuse_if_cancelled()?;
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Worksheet;

    #[test]
    fn a_target_out_of_reach_is_not_searched_for_by_every_pupil() {
        let spec = "seed: 1\npupils: 6\npuzzles: [{type: cryptogram, text: Owls hunt at night, score: 19}]";
        let Worksheet { spec, plan, .. } = Worksheet::parse(spec).unwrap();
        let wanted = |slots: Vec<Slot>| Wanted { slot: slots[0], dealt: None, repeats: 0 };
        let wanted: Vec<_> = plan.slots(&spec, 0..6).into_iter().map(wanted).collect();
        let mut finder = Finder::new(&plan, spec.look.wording());
        let found: Vec<_> = finder.find(&wanted, Watch::NONE).unwrap().into_iter().flatten().collect();
        let short_budget = finder.short_budget(&wanted[0].slot);
        assert!(finder.settles(&wanted[0]) && short_budget < finder.budget(&wanted[0].slot));
        assert!(found.len() == 6 && found.iter().all(|found| found.distance > 0 && found.attempt < short_budget));
    }
}
