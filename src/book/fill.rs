//! From a plan to its book.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::draws::{CLASS, Draws};
use super::example::Examples;
use super::lesson::fill_lessons;
use super::{Book, Entry, Owner, Set};
use crate::base::text::quote;
use crate::base::{Diagnostic, Result, Seed, once_each};
use crate::draw::Fonts;
use crate::plan::{Plan, Slot};
use crate::puzzle::word_list::THEME;
use crate::puzzle::{Illustration, Puzzle};
use crate::search::Watch;
use crate::spec::{Look, Spec};
use crate::words::themes;

/// Turns the puzzles that were found into sets.
struct Filler<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    /// The worked examples of each request, which all pupils share.
    guides: HashMap<usize, Arc<[Illustration]>>,
    examples: Examples,
    /// The first of each section.
    notes: BTreeMap<usize, Diagnostic>,
}

impl Book {
    /// For some of the pupils.
    pub(crate) fn make(
        spec: &Spec,
        plan: &Plan,
        fonts: &Fonts,
        pupils: Range<usize>,
        watch: Watch<'_>,
    ) -> Result<Self> {
        let classmates_before = pupils.start % CLASS;
        let mut draws = Draws::new(spec, plan);
        let mut slots = Vec::new();
        for (index, own) in plan.slots(spec, pupils.start - classmates_before..pupils.end).iter().enumerate() {
            // With `minutes`, all of a pupil's boards decide how many they take of each.
            let is_timed = plan.sets[pupils.start - classmates_before + index].minutes.is_some();
            let are_all_needed =
                index >= classmates_before || (is_timed && own.iter().any(|slot| draws.concerns_classmates(own, slot)));
            let is_needed = |slot: &Slot| are_all_needed || draws.concerns_classmates(own, slot);
            slots.push(own.iter().map(|slot| Some(*slot).filter(is_needed)).collect());
        }
        let puzzles = fill_lessons(spec, plan, &mut draws, (pupils.start - classmates_before, &mut slots), watch)?;

        let mut filler =
            Filler { spec, plan, guides: HashMap::new(), examples: Examples::default(), notes: BTreeMap::new() };
        let mut sets = Vec::new();
        for (pupil, (slots, puzzles)) in pupils.zip(slots.into_iter().zip(puzzles).skip(classmates_before)) {
            sets.push(filler.set(pupil, slots.into_iter().flatten().zip(puzzles.into_iter().flatten()))?);
        }
        let mut book = Self {
            look: Look { hides_level: !plan.shows_level(spec), ..spec.look.clone() },
            fonts: fonts.clone(),
            seed: Some(spec.seed.clone()),
            settings: spec.sections.iter().map(|section| section.setting.clone()).collect(),
            sets,
            notes: Vec::new(),
            unmatched_pages: 0,
            first_wins_of_all: Default::default(),
        };
        let notes = filler.notes.into_iter().chain(coincidences(spec, plan, &book));
        book.notes = once_each(notes.map(|(section, note)| book.settings[section].locate(section, note)));
        Ok(book)
    }
}

impl Owner {
    pub(crate) fn of(spec: &Spec, plan: &Plan, index: usize) -> Option<Self> {
        let pupil = spec.pupils.get(index)?;
        let numbered = || spec.look.wording().fill("page.pupil", &[("number", &(index + 1))]);
        Some(Self {
            label: pupil.name.clone().unwrap_or_else(numbered),
            is_named: pupil.name.is_some(),
            group: pupil.group.clone(),
            large_print: plan.sets[index].large_print,
            pages: plan.sets[index].pages,
        })
    }
}

impl Filler<'_> {
    fn set(&mut self, pupil: usize, found: impl Iterator<Item = (Slot, Puzzle)>) -> Result<Set> {
        let planned = &self.plan.sets[pupil];
        let pace = self.spec.look.pace_at(planned.age);
        // A shuffled puzzle comes after the one whose place it takes.
        let printed: BTreeMap<_, _> =
            found.map(|(slot, puzzle)| ((slot.section, slot.number), (slot, puzzle))).collect();
        let mut entries = Vec::new();
        let mut previous = None;
        for (slot, puzzle) in printed.into_values() {
            if let Some(note) = puzzle.solved.note() {
                self.notes.entry(slot.section).or_insert(note);
            }
            let mut entry = Entry::new(slot.section, entries.len() + 1, Puzzle { pace, ..puzzle });
            let ask = &self.plan.requests[slot.request].ask;
            entry.topic = ask
                .options
                .get(&THEME)
                .and_then(|theme| themes::title(theme, themes::language_of(theme, ask.language)));
            // A request's worked examples stand before the first of its puzzles in a row.
            if previous.replace((slot.section, slot.request)) != Some((slot.section, slot.request)) {
                entry.guides = self.guides(slot.request);
            }
            entries.push(entry);
        }
        for section in self.examples.add(&mut entries, &planned.parts, self.plan)? {
            let note = Diagnostic::new("no worked example is printed, since any would give an answer away");
            self.notes.entry(section).or_insert(note);
        }
        Ok(Set { pupil, age: planned.age, ..Set::new(Owner::of(self.spec, self.plan, pupil), entries) })
    }

    fn guides(&mut self, request: usize) -> Arc<[Illustration]> {
        let (seed, wording) = (&self.spec.seed, self.spec.look.wording());
        let make = || self.plan.requests[request].checked.guides(Seed::new(seed).child("guide"), wording).into();
        self.guides.entry(request).or_insert_with(make).clone()
    }
}

/// For each kind in which two pupils who should have different boards drew the same one: a section, and a note.
fn coincidences(spec: &Spec, plan: &Plan, book: &Book) -> Vec<(usize, Diagnostic)> {
    if spec.same_puzzles || book.sets.len() == 1 {
        return Vec::new();
    }
    let parts = plan.sets.iter().flat_map(|set| &set.parts);
    let fixed: Vec<_> = parts.filter(|part| plan.requests[part.requests[0]].checked.fixed_by().is_some()).collect();
    let mut owners = HashMap::new();
    let mut notes = BTreeMap::new();
    for (set, entry) in book.entries().filter(|(_, entry)| fixed.iter().all(|part| part.section != entry.section)) {
        let (owner, info) = (set.owner.as_ref().map_or("", |owner| &owner.label), entry.puzzle.solved.info());
        let Some(earlier) = owners.insert(entry.puzzle.solved.fingerprint(), owner) else { continue };
        notes.entry(info.name).or_insert_with(|| {
            let message = format!("boards of this size are few, and {} and {} share one", quote(earlier), quote(owner));
            let hint = format!("if that matters, choose {} or another `seed`", info.larger());
            (entry.section, Diagnostic::new(message).with_hint(hint))
        });
    }
    notes.into_values().collect()
}
