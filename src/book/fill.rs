//! From a worksheet to its book.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::draws::{CLASS, Draws};
use super::example::{Examples, answers_of};
use super::orders::Order;
use super::{Book, Entry, Owner, Set};
use crate::base::text::quote;
use crate::base::{Diagnostic, Result, Seed};
use crate::puzzle::{Illustration, Puzzle};
use crate::search::Watch;
use crate::spec::{Age, Pupil, Worksheet};

/// The worked examples of each section and recipe, which all pupils share.
type Guides = HashMap<(usize, usize), Arc<[Illustration]>>;

impl Worksheet {
    /// Finds the puzzles, on all cores. The number of cores never changes them.
    pub fn make(&self) -> Result<Book> {
        self.make_watched(Watch::NONE)
    }

    pub(crate) fn make_watched(&self, watch: Watch<'_>) -> Result<Book> {
        self.make_sets(0..self.set_count(), watch)
    }

    pub(crate) fn set_count(&self) -> usize {
        self.pupils.len().max(1)
    }

    /// The book for some of the pupils alone.
    pub(crate) fn make_sets(&self, wanted: Range<usize>, watch: Watch<'_>) -> Result<Book> {
        let classmates_before = wanted.start % CLASS;
        let mut orders = self.orders(wanted.start - classmates_before..wanted.end);
        for orders in &mut orders[..classmates_before] {
            orders.retain(|order| self.is_scarce(order));
        }
        let puzzles = Draws::new(self).fill(&orders, watch)?;
        let mut guides = Guides::new();
        let mut examples = Examples::default();
        let mut sets = Vec::new();
        for (pupil, (orders, puzzles)) in wanted.zip(orders.iter().zip(puzzles).skip(classmates_before)) {
            let age = self.age_of(pupil);
            let pace = self.look.pace_at(age);
            let puzzles = puzzles.into_iter().map(|puzzle| Puzzle { pace, ..puzzle }).collect();
            let mut entries = self.entries(orders, puzzles, &mut guides);
            self.add_examples(&mut entries, orders, age, &mut examples)?;
            sets.push(Set { age, ..Set::new(self.owner(pupil), entries) });
        }
        Ok(Book {
            look: self.look.clone(),
            fonts: self.fonts.clone(),
            seed: Some(self.seed.clone()),
            settings: self.sections.iter().map(|section| section.setting.clone()).collect(),
            sets,
            unmatched_pages: 0,
        })
    }

    /// A recipe's worked examples stand before the first of its puzzles in a row.
    fn entries(&self, orders: &[Order], puzzles: Vec<Puzzle>, guides: &mut Guides) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut previous = None;
        for (&Order { section, recipe, .. }, puzzle) in orders.iter().zip(puzzles) {
            let mut entry = Entry::new(section, entries.len() + 1, puzzle);
            if previous != Some((section, recipe)) {
                let make = || {
                    self.sections[section].recipes[recipe]
                        .guides(Seed::new(&self.seed).child("guide"), self.look.wording())
                        .into()
                };
                entry.guides = guides.entry((section, recipe)).or_insert_with(make).clone();
            }
            previous = Some((section, recipe));
            entries.push(entry);
        }
        entries
    }

    /// Gives each section of one pupil's entries the example that it asks for.
    fn add_examples(
        &self,
        entries: &mut [Entry],
        orders: &[Order],
        age: Option<Age>,
        examples: &mut Examples,
    ) -> Result<()> {
        let answers = answers_of(entries);
        for entries in entries.chunk_by_mut(|first, next| first.section == next.section) {
            let Order { section, recipe, .. } = orders[entries[0].number - 1];
            let section = &self.sections[section];
            if section.has_example_for(age) {
                let ask = section.example_ask(recipe, self.look.language)?;
                let example = examples.beside(entries, section.setting.kind, ask, &answers);
                entries.iter_mut().for_each(|entry| entry.example.clone_from(&example));
            }
        }
        Ok(())
    }

    pub(super) fn age_of(&self, pupil: usize) -> Option<Age> {
        self.pupils.get(pupil).and_then(|pupil| pupil.age).or(self.look.age)
    }

    pub(crate) fn owner(&self, index: usize) -> Option<Owner> {
        let Pupil { name, group, large_print, pages, .. } = self.pupils.get(index)?;
        let numbered = || self.look.wording().fill("page.pupil", &[("number", &(index + 1))]);
        Some(Owner {
            label: name.clone().unwrap_or_else(numbered),
            is_named: name.is_some(),
            group: group.clone(),
            large_print: *large_print == Some(true),
            pages: *pages,
        })
    }

    /// What the teacher should know of the boards that were made, beside their shortfalls.
    pub(crate) fn notes_on(&self, book: &Book) -> Vec<Diagnostic> {
        let mut firsts = BTreeMap::new();
        for (set, entry) in book.entries() {
            let lacks_example = entry.example.is_none() && self.sections[entry.section].has_example_for(set.age);
            let no_example = || Diagnostic::new("no worked example is printed, since any would give an answer away");
            if let Some(note) = entry.puzzle.solved.note().or_else(|| lacks_example.then(no_example)) {
                firsts.entry(entry.section).or_insert(note);
            }
        }
        let located = firsts.into_iter().map(|(section, note)| book.settings[section].locate(section, note));
        located.chain(self.coincidences(book)).collect()
    }

    /// A note for each section in which two pupils who should have different boards drew the same one.
    fn coincidences(&self, book: &Book) -> Vec<Diagnostic> {
        if self.same_puzzles || book.sets.len() == 1 {
            return Vec::new();
        }
        let mut owners = HashMap::new();
        let mut pairs = BTreeMap::new();
        for (set, entry) in book.entries().filter(|(_, entry)| !self.sections[entry.section].is_fixed()) {
            let owner = set.owner.as_ref().map_or("", |owner| &owner.label);
            if let Some(earlier) = owners.insert(entry.puzzle.solved.fingerprint(), owner) {
                pairs.entry(entry.section).or_insert((earlier, owner));
            }
        }
        let note = |(section, (first, second)): (usize, (&str, &str))| {
            let message = format!("boards of this size are few, and {} and {} share one", quote(first), quote(second));
            let larger = book.settings[section].kind.info().larger();
            let note =
                Diagnostic::new(message).with_hint(format!("if that matters, choose {larger} or another `seed`"));
            book.settings[section].locate(section, note)
        };
        pairs.into_iter().map(note).collect()
    }
}
