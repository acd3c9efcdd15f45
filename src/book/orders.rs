//! Which boards a worksheet asks for, and the seed of each.
//!
//! A puzzle's seed follows from the run's seed, the pupil's name, the section's kind, the level and
//! the puzzle's number there. So a new pupil, a new section or a higher `count` moves no other board,
//! and neither does a section that is `for` others. Only puzzles that draw on one theme follow from those before them.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use crate::base::{Deal, Deck, Seed};
use crate::puzzle::Recipe;
use crate::spec::{Pupil, Section, Worksheet};

/// One board to find.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub section: usize,
    /// An index into the section's recipes.
    pub recipe: usize,
    pub seed: Seed,
    pub deal: Option<Deal>,
}

/// Tells apart things of one name by how many came before.
struct Occurrences<T>(HashMap<T, usize>);

impl<T: Hash + Eq> Occurrences<T> {
    fn new() -> Self {
        Self(HashMap::new())
    }

    fn next(&mut self, name: T) -> usize {
        *self.0.entry(name).and_modify(|count| *count += 1).or_default()
    }
}

impl Worksheet {
    /// The orders of each wanted pupil, as they are printed.
    pub(super) fn orders(&self, wanted: Range<usize>) -> Vec<Vec<Order>> {
        let run = Seed::new(&self.seed);
        let nobody = Pupil::default();
        let mut namesakes = Occurrences::new();
        let mut sets = Vec::new();
        for index in 0..wanted.end {
            let pupil = self.pupils.get(index).unwrap_or(&nobody);
            let name = pupil.name.as_ref().or(pupil.group.as_ref()).map_or("", String::as_str);
            let earlier = namesakes.next(name);
            if wanted.contains(&index) {
                sets.push(self.orders_for(index, pupil, run, run.child(name).child(earlier)));
            }
        }
        sets
    }

    pub(super) fn recipe(&self, order: &Order) -> &dyn Recipe {
        &*self.sections[order.section].recipes[order.recipe]
    }

    fn has_ages(&self) -> bool {
        self.look.age.is_some() || self.pupils.iter().any(|pupil| pupil.age.is_some())
    }

    /// Whether classmates must be kept from drawing the same board for this order.
    pub(super) fn is_scarce(&self, order: &Order) -> bool {
        let section = &self.sections[order.section];
        section.setting.kind.is_scarce() && !self.same_puzzles && !section.is_fixed()
    }

    fn orders_for(&self, pupil_index: usize, pupil: &Pupil, run_seed: Seed, pupil_seed: Seed) -> Vec<Order> {
        let mut orders = Vec::new();
        let age = self.age_of(pupil_index);
        let has_ages = self.has_ages();
        let mut deals = HashMap::<Deck, Deal>::new();
        let mut in_series = Occurrences::new();
        for (index, section) in self.sections.iter().enumerate().filter(|(_, section)| section.is_for(pupil_index)) {
            let is_shared = self.same_puzzles || section.is_fixed();
            let owner_seed = if is_shared { run_seed } else { pupil_seed };
            let series = series(section, is_shared);
            let section_seed = owner_seed.child(&series).child(in_series.next(series));
            let mut levels = Occurrences::new();
            for (number, recipe) in (1..).zip(section.recipes_for(age, pupil.level)) {
                let level = section.recipes[recipe].level().map_or("", |level| level.name());
                let shuffles = section.shuffle.iter().filter(|shuffled| **shuffled == number).count();
                let mut seed = section_seed.child(format_args!("{level} {} {shuffles}", levels.next(level)));
                // Shared draws go by seed, and with an age, pupils of one level can have different recipes.
                if is_shared && has_ages {
                    seed = seed.child(recipe);
                }
                let mut own_deal = None;
                if let Some((deck, hand)) = section.recipes[recipe].hand() {
                    let deal = deals.entry(deck).or_insert_with(|| Deal::new(section_seed));
                    // A shuffle asks for other words too.
                    own_deal = Some(*deal).filter(|_| shuffles == 0);
                    seed = deal.stamp(seed);
                    *deal = deal.after(hand, deck);
                }
                orders.push(Order { section: index, recipe, seed, deal: own_deal });
            }
        }
        orders
    }
}

/// The name of the sections among which this one is counted for its seed.
fn series(section: &Section, is_shared: bool) -> String {
    let kind = section.setting.kind.info().name;
    match &section.audience {
        None => kind.to_owned(),
        // Draws are shared by seed, so all who get the section must count alike, and no one else may reach its seed.
        Some(audience) if is_shared => format!("{kind} for {}", audience.names.join("\n")),
        // Without the names, so that one more in `for` moves no board.
        Some(_) => format!("{kind} for some"),
    }
}
