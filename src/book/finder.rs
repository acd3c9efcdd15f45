//! Spends the budgets of many puzzles, without searching again and again for what is out of reach.
//!
//! Every puzzle first gets a few attempts, which are enough for nearly all. If one is still wanting, its recipe is put to
//! a trial with a seed of its own. Where the trial misses too, the recipe's puzzles settle for their closest boards at
//! once. The trial depends on no pupil, so one pupil's sheets can still be made alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::orders::Order;
use crate::base::{Result, Seed};
use crate::puzzle::{Shortfall, Solved};
use crate::search::{Candidate, Task, Watch, before_near_misses, search};
use crate::spec::Worksheet;

pub(super) type Found = Candidate<(Arc<dyn Solved>, Option<Shortfall>)>;

#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub order: Order,
    pub seed: Seed,
    pub repeats: u32,
}

pub(super) struct Finder<'a> {
    worksheet: &'a Worksheet,
    /// The outcome of each trial, by section and recipe.
    is_in_reach: BTreeMap<(usize, usize), bool>,
}

impl<'a> Finder<'a> {
    pub fn new(worksheet: &'a Worksheet) -> Self {
        Self { worksheet, is_in_reach: BTreeMap::new() }
    }

    /// The hit for each, or else its closest board if there is any.
    pub fn find(&mut self, wanted: &[Wanted], watch: Watch<'_>) -> Result<Vec<Option<Found>>> {
        let quietly = Watch { on_progress: &|_, _| {}, ..watch };
        let first_tasks = wanted.iter().map(|one| (one.order, self.first_task(one))).collect();
        let mut found = self.search(first_tasks, watch)?;
        let is_wanting = |index: &usize| found[*index].as_ref().is_none_or(|found| found.distance > 0);
        let mut wanting: Vec<usize> = (0..wanted.len()).filter(is_wanting).collect();
        self.hold_trials(wanting.iter().map(|index| wanted[*index].order), quietly)?;

        for may_settle in [true, false] {
            let task = |index: &usize| (wanted[*index].order, self.rest_of(&wanted[*index], may_settle));
            for (index, later) in wanting.iter().zip(self.search(wanting.iter().map(task).collect(), quietly)?) {
                let both = found[*index].take().into_iter().chain(later);
                found[*index] = both.min_by_key(|found| (found.distance, found.attempt));
            }
            // With no board at all to settle for, the whole budget is worth spending.
            wanting.retain(|index| found[*index].is_none() && self.settles(&wanted[*index].order));
            if wanting.is_empty() {
                break;
            }
        }
        Ok(found)
    }

    /// The budget of a puzzle that settles.
    fn short_budget(&self, order: &Order) -> u32 {
        let budget = self.worksheet.recipe(order).budget();
        (budget / 32).max(4).min(budget)
    }

    /// These attempts go the same way under either budget.
    fn first_task(&self, &Wanted { order, seed, repeats }: &Wanted) -> Task {
        let attempts = 0..before_near_misses(self.short_budget(&order));
        Task { seed, budget: self.worksheet.recipe(&order).budget(), attempts, deal: order.deal, repeats }
    }

    fn rest_of(&self, wanted: &Wanted, may_settle: bool) -> Task {
        let first = self.first_task(wanted);
        let budget =
            if may_settle && self.settles(&wanted.order) { self.short_budget(&wanted.order) } else { first.budget };
        Task { budget, attempts: first.attempts.end..budget, ..first }
    }

    fn settles(&self, order: &Order) -> bool {
        self.is_in_reach.get(&(order.section, order.recipe)) == Some(&false)
    }

    /// A section of one puzzle needs none, since its own search is as good as a trial.
    fn hold_trials(&mut self, orders: impl Iterator<Item = Order>, watch: Watch<'_>) -> Result<()> {
        let mut trials = BTreeMap::new();
        for order in orders {
            let (key, budget) = ((order.section, order.recipe), self.worksheet.recipe(&order).budget());
            let is_lone = self.worksheet.set_count() * self.worksheet.sections[order.section].len() == 1;
            if !is_lone && !self.is_in_reach.contains_key(&key) {
                let seed = Seed::new(&self.worksheet.seed).child("trial");
                trials.insert(key, (order, Task { seed, budget, attempts: 0..budget, deal: None, repeats: 0 }));
            }
        }
        let outcomes = self.search(trials.values().cloned().collect(), watch)?;
        for (key, outcome) in trials.into_keys().zip(outcomes) {
            self.is_in_reach.insert(key, outcome.is_some_and(|found| found.distance == 0));
        }
        Ok(())
    }

    fn search(&self, tasks: Vec<(Order, Task)>, watch: Watch<'_>) -> Result<Vec<Option<Found>>> {
        let (orders, tasks): (Vec<_>, Vec<_>) = tasks.into_iter().unzip();
        if tasks.is_empty() {
            return Ok(Vec::new());
        }
        let found = search(&tasks, watch, |index, attempt| {
            let (solved, shortfall) =
                self.worksheet.recipe(&orders[index]).attempt(attempt, self.worksheet.look.wording())?;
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

    #[test]
    fn a_target_out_of_reach_is_not_searched_for_by_every_pupil() {
        let spec = "seed: 1\npupils: 6\npuzzles: [{type: cryptogram, text: Owls hunt at night, score: 19}]";
        let worksheet = Worksheet::parse(spec).unwrap();
        let wanted = |orders: Vec<Order>| Wanted { order: orders[0], seed: orders[0].seed, repeats: 0 };
        let wanted: Vec<_> = worksheet.orders(0..6).into_iter().map(wanted).collect();
        let mut finder = Finder::new(&worksheet);
        let found: Vec<_> = finder.find(&wanted, Watch::NONE).unwrap().into_iter().flatten().collect();
        let order = &wanted[0].order;
        assert!(finder.settles(order) && finder.short_budget(order) < worksheet.recipe(order).budget());
        assert!(
            found.len() == 6
                && found.iter().all(|found| found.distance > 0 && found.attempt < finder.short_budget(order))
        );
    }
}
