//! Which boards a worksheet asks for, and the seed of each.
//!
//! A puzzle's seed follows from the run's seed, the pupil's name, the section's kind, the level and
//! the puzzle's number there. So a new pupil, a new section or a higher `count` moves no other board,
//! and neither does a section that is `for` others. Only puzzles that draw on one theme follow from those before them.
//!
//! Sections of one kind are told apart by a number, from 1. A section's own `seed` takes the place of that number, so a
//! form can write the numbers down without moving a board. Such a section follows from no other, whatever its theme.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

use crate::base::{Deal, Deck, Hand, Seed};
use crate::puzzle::Recipe;
use crate::spec::{Pupil, Section, Worksheet};

/// A `seed` that lies farther into the deck than so many hands gets a shuffle of its own.
const MOST_HANDS_SKIPPED: usize = 200;

/// One board to find.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub section: usize,
    /// An index into the section's recipes.
    pub recipe: usize,
    pub seed: Seed,
    pub deal: Option<Deal>,
}

impl Order {
    /// Orders with the same key share their draws.
    pub fn key(&self) -> (usize, Seed) {
        (self.section, self.seed)
    }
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
        for (index, label) in self.labelled_sections(pupil_index) {
            let section = &self.sections[index];
            let is_shared = self.is_shared(section);
            let owner_seed = if is_shared { run_seed } else { pupil_seed };
            let section_seed = owner_seed.child(self.series(section)).child(&label);
            let mut own_deals = HashMap::new();
            let deals = if section.seed.is_some() { &mut own_deals } else { &mut deals };
            let mut levels = Occurrences::new();
            for (number, recipe) in (1..).zip(section.recipes_for(age, pupil.level)) {
                let level = section.recipes[recipe].level().map_or("", |level| level.name());
                let shuffles = section.shuffle.iter().filter(|shuffled| **shuffled == number).count();
                let mut seed = section_seed.child(format_args!("{level} {} {shuffles}", levels.next(level)));
                // With an age, pupils of one level who share their draws can have different recipes.
                if is_shared && has_ages {
                    seed = seed.child(recipe);
                }
                let mut own_deal = None;
                if let Some((deck, hand)) = section.recipes[recipe].hand() {
                    let deal = deals.entry(deck).or_insert_with(|| first_deal(section, owner_seed, deck, hand));
                    // A shuffle asks for other words too.
                    own_deal = Some(if shuffles == 0 { *deal } else { deal.reshuffled(shuffles) });
                    seed = deal.stamp(seed);
                    *deal = deal.after(hand, deck);
                }
                orders.push(Order { section: index, recipe, seed, deal: own_deal });
            }
        }
        orders
    }

    fn is_shared(&self, section: &Section) -> bool {
        self.same_puzzles || section.is_fixed()
    }

    /// The sections that a pupil gets, each with its own `seed`, or else the lowest number that its series has left.
    fn labelled_sections(&self, pupil_index: usize) -> Vec<(usize, String)> {
        let own = || self.sections.iter().enumerate().filter(|(_, section)| section.is_for(pupil_index));
        let taken: HashSet<_> =
            own().filter_map(|(_, section)| Some((self.series(section), section.seed.clone()?))).collect();
        let mut in_series = Occurrences::new();
        let mut free_number = |series: String| loop {
            let number = (in_series.next(series.clone()) + 1).to_string();
            if !taken.contains(&(series.clone(), number.clone())) {
                return number;
            }
        };
        let mut labelled = Vec::new();
        for (index, section) in own() {
            labelled.push((index, section.seed.clone().unwrap_or_else(|| free_number(self.series(section)))));
        }
        labelled
    }

    /// The name of the sections among which this one is counted for its seed.
    fn series(&self, section: &Section) -> String {
        let kind = section.setting.kind.info().name;
        match &section.audience {
            None => kind.to_owned(),
            // All who get a shared section must count alike.
            Some(audience) if self.is_shared(section) => format!("{kind} for {}", audience.names.join("\n")),
            // Without the names, so that one more in `for` moves no board.
            Some(_) => format!("{kind} for some"),
        }
    }
}

/// A section with `seed: 3` starts where two more like it would have left off, so numbered sections share few words.
fn first_deal(section: &Section, owner_seed: Seed, deck: Deck, hand: Hand) -> Deal {
    let mut deal = Deal::new(owner_seed);
    let Some(seed) = &section.seed else { return deal };
    let sections_before = seed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match sections_before.map(|before| before.saturating_mul(section.len())) {
        Some(hands @ ..=MOST_HANDS_SKIPPED) => (0..hands).for_each(|_| deal = deal.after(hand, deck)),
        _ => deal = deal.reshuffled(seed),
    }
    deal
}
