//! Finds the boards that a worksheet asks for.
//!
//! A puzzle's seed follows from the run's seed, the pupil's name, the section's kind, the level and
//! the puzzle's number there. So a new pupil, a new section or a higher `count` moves no other board.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

use super::{Book, Entry, Owner, Set};
use crate::base::text::counted;
use crate::base::{Error, Result, Seed, Wording};
use crate::puzzle::{Illustration, Puzzle, Recipe};
use crate::search::{Crew, Task, all_cores, search};
use crate::spec::{Pupil, Worksheet};

/// How often a board that the run already has is drawn again.
const REDRAWS: usize = 40;

/// One board to find. Pupils who get the same puzzles share it.
struct Order<'a> {
    section: usize,
    recipe: &'a Arc<dyn Recipe>,
    seed: Seed,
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
    /// Finds the puzzles, on all cores. The number of cores never changes them.
    pub fn make(&self) -> Result<Book> {
        self.make_with(Crew::of(all_cores()))
    }

    pub(crate) fn make_with(&self, crew: Crew<'_>) -> Result<Book> {
        self.make_sets(0..self.set_count(), crew)
    }

    pub(crate) fn set_count(&self) -> usize {
        self.pupils.len().max(1)
    }

    pub(crate) fn puzzle_count(&self) -> usize {
        self.set_count() * self.sections.iter().map(|section| section.len()).sum::<usize>()
    }

    /// The book for some of the pupils alone.
    pub(crate) fn make_sets(&self, wanted: Range<usize>, crew: Crew<'_>) -> Result<Book> {
        let (orders, sets) = self.orders(wanted.clone());
        let puzzles = self.find(&orders, crew)?;
        let mut guides: HashMap<*const (), Arc<[Illustration]>> = HashMap::new();
        let mut set = |(pupil, places): (usize, Vec<usize>)| {
            let mut last_recipe = std::ptr::null();
            let entry = |(index, place): (usize, usize)| {
                let Order { section, recipe, .. } = orders[place];
                let address = Arc::as_ptr(recipe).cast::<()>();
                let make_guides = || recipe.guides(Seed::new(&self.seed).child("guide")).into();
                let is_first = std::mem::replace(&mut last_recipe, address) != address;
                let guides =
                    if is_first { guides.entry(address).or_insert_with(make_guides).clone() } else { Arc::default() };
                Entry { section, number: index + 1, puzzle: puzzles[place].clone(), guides }
            };
            Set::new(self.owner(pupil), places.into_iter().enumerate().map(entry).collect())
        };
        Ok(Book {
            look: self.look.clone(),
            font: self.font.clone(),
            seed: Some(self.seed.clone()),
            settings: self.sections.iter().map(|section| section.setting.clone()).collect(),
            sets: wanted.zip(sets).map(&mut set).collect(),
        })
    }

    pub(crate) fn owner(&self, index: usize) -> Option<Owner> {
        let Pupil { name, group, .. } = self.pupils.get(index)?;
        let numbered = || Wording::common(self.look.language).fill("page.pupil", &[("number", &(index + 1))]);
        Some(Owner { label: name.clone().unwrap_or_else(numbered), is_named: name.is_some(), group: group.clone() })
    }

    /// The boards to find, and for each wanted pupil the places of theirs among them.
    fn orders(&self, wanted: Range<usize>) -> (Vec<Order<'_>>, Vec<Vec<usize>>) {
        let (mut orders, mut sets, mut places) = (Vec::new(), Vec::new(), HashMap::new());
        let (run, nobody) = (Seed::new(&self.seed), Pupil::default());
        let mut namesakes = Occurrences::new();
        for index in 0..wanted.end {
            let pupil = self.pupils.get(index).unwrap_or(&nobody);
            let name = pupil.name.as_ref().or(pupil.group.as_ref()).map_or("", String::as_str);
            let own = run.child(name).child(namesakes.next(name));
            if index < wanted.start {
                continue;
            }
            let (mut set, mut kinds) = (Vec::new(), Occurrences::new());
            for (index, section) in self.sections.iter().enumerate() {
                let kind = section.setting.kind.info().name;
                let base =
                    if self.same_puzzles || section.is_fixed() { run } else { own }.child(kind).child(kinds.next(kind));
                let mut levels = Occurrences::new();
                for (number, recipe) in (1..).zip(section.recipes(pupil.level)) {
                    let level = recipe.level().map_or("", |level| level.name());
                    let shuffles = section.shuffle.iter().filter(|shuffled| **shuffled == number).count();
                    let seed = base.child(format_args!("{level} {} {shuffles}", levels.next(level)));
                    set.push(*places.entry(seed).or_insert_with(|| {
                        orders.push(Order { section: index, recipe, seed });
                        orders.len() - 1
                    }));
                }
            }
            sets.push(set);
        }
        (orders, sets)
    }

    /// A different board for each order. Of two that are alike, the later one is drawn again.
    fn find(&self, orders: &[Order<'_>], mut crew: Crew<'_>) -> Result<Vec<Puzzle>> {
        let mut puzzles: Vec<Option<Puzzle>> = vec![None; orders.len()];
        let (mut seen, mut likenesses) = (HashSet::new(), HashSet::new());
        let mut open: Vec<usize> = (0..orders.len()).collect();
        for round in 0..=REDRAWS {
            let task =
                |place: &usize| Task { seed: orders[*place].seed.child(round), budget: orders[*place].recipe.budget() };
            let found = search(&open.iter().map(task).collect::<Vec<_>>(), crew, |task, attempt| {
                let (solved, shortfall) = orders[open[task]].recipe.attempt(attempt)?;
                let distance = shortfall.as_ref().map_or(0, |shortfall| shortfall.distance);
                Some(((solved, shortfall), distance))
            });
            crew.refuse_if_cancelled()?;
            for (&place, candidate) in open.iter().zip(found) {
                let Order { section, recipe, .. } = orders[place];
                let candidate = candidate.ok_or_else(|| self.in_section(section, none_found(recipe.budget())))?;
                let (solved, shortfall) = candidate.value;
                // Where boards run short, one that is another turned round is better than none.
                let is_fresh = solved.likeness().is_none_or(|likeness| likenesses.insert(likeness));
                if (is_fresh || round > REDRAWS / 2) && seen.insert(solved.fingerprint()) {
                    puzzles[place] =
                        Some(Puzzle { solved, requested: recipe.level(), shortfall, attempts: candidate.attempt + 1 });
                }
            }
            open.retain(|place| puzzles[*place].is_none());
            if open.is_empty() {
                return Ok(puzzles.into_iter().flatten().collect());
            }
            crew.on_done = &|| {};
        }
        let section = orders[open[0]].section;
        let found =
            orders.iter().zip(&puzzles).filter(|(order, puzzle)| order.section == section && puzzle.is_some()).count();
        let error = Error::new(format!(
            "only {} of this sort could be found, and none may repeat",
            counted(found, "different board")
        ))
        .with_hint("lower `count`, choose a larger `size`, or set `same_puzzles: true`");
        Err(self.in_section(section, error.about("count")))
    }

    fn in_section(&self, section: usize, error: Error) -> Error {
        error.in_section(section).at_line(self.sections[section].setting.line)
    }
}

fn none_found(budget: u32) -> Error {
    Error::new(format!("no board was found in {}", counted(budget as usize, "attempt")))
        .with_hint("ease the section's options, or choose a larger `size`")
}
