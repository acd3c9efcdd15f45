//! One book as several, for a file each, or in another order. Numbers and codes stay as they are in the whole.

use std::collections::{BTreeMap, BTreeSet};

use super::{Book, Entry, Set};
use crate::base::text::fold;

impl Book {
    /// The parts with their pupils' names, or `None` if the book has no pupils.
    pub(crate) fn split_by_pupil(&self) -> Option<Vec<(String, Book)>> {
        let mut pupils = BTreeMap::<_, Vec<Set>>::new();
        for set in &self.sets {
            pupils.entry(set.pupil).or_default().push(set.clone());
        }
        pupils.into_values().map(|sets| Some((sets[0].owner.as_ref()?.label.clone(), self.with_sets(sets)))).collect()
    }

    /// The parts with their levels' names.
    pub(crate) fn split_by_level(&self) -> Vec<(String, Book)> {
        let levels: BTreeSet<_> = self.puzzles().map(|puzzle| puzzle.level()).collect();
        levels
            .into_iter()
            .map(|level| (level.to_string(), self.with_only(|entry| entry.puzzle.level() == level)))
            .collect()
    }

    /// The parts with their headings. A section without one goes by its kind's name.
    pub(crate) fn split_by_section(&self) -> Vec<(String, Book)> {
        let mut headings = Vec::new();
        for setting in &self.settings {
            let heading = setting.heading.as_deref().filter(|heading| !heading.is_empty());
            headings.push(heading.unwrap_or_else(|| setting.kind.info().wording(self.look.wording()).get("title")));
        }
        let folded: Vec<_> = headings.iter().map(|heading| fold(heading)).collect();
        let firsts = (0..folded.len()).filter(|section| !folded[..*section].contains(&folded[*section]));
        let part =
            |first: usize| (headings[first].to_owned(), self.with_only(|entry| folded[entry.section] == folded[first]));
        firsts.map(part).filter(|(_, part)| !part.sets.is_empty()).collect()
    }

    /// Each puzzle alone, with its pupil's name and its number.
    pub(crate) fn split_by_puzzle(&self) -> Vec<(String, Book)> {
        let alone = |(set, entry): (&Set, &Entry)| {
            let whose: String = set.owner.iter().flat_map(|owner| owner.label.chars().take(30)).collect();
            (format!("{whose} {}", entry.number), self.with_sets(vec![set.with_entries(vec![entry.clone()])]))
        };
        self.entries().map(alone).collect()
    }

    /// With `order: section`, all pupils' puzzles under one heading and then the next.
    pub(crate) fn in_order(self) -> Self {
        if !self.look.is_in_piles || self.sets[0].owner.is_none() {
            return self;
        }
        Self { sets: self.split_by_section().into_iter().flat_map(|(_, pile)| pile.sets).collect(), ..self }
    }

    fn with_only(&self, stays: impl Fn(&Entry) -> bool) -> Book {
        let kept = |set: &Set| set.with_entries(set.entries.iter().filter(|entry| stays(entry)).cloned().collect());
        self.with_sets(self.sets.iter().map(kept).filter(|set| !set.entries.is_empty()).collect())
    }

    pub(crate) fn with_sets(&self, sets: Vec<Set>) -> Book {
        let Self { look, fonts, seed, settings, first_wins_of_all, unmatched_pages, .. } = self;
        Self {
            look: look.clone(),
            fonts: fonts.clone(),
            seed: seed.clone(),
            settings: settings.clone(),
            sets,
            notes: Vec::new(),
            unmatched_pages: *unmatched_pages,
            first_wins_of_all: first_wins_of_all.clone(),
        }
    }
}

impl Set {
    fn with_entries(&self, entries: Vec<Entry>) -> Self {
        Self { owner: self.owner.clone(), code: self.code.clone(), entries, withheld: self.withheld.clone(), ..*self }
    }

    /// Without the last puzzle of its longest section. `None` if each has only one.
    pub fn shortened(&self) -> Option<Self> {
        let sections = self.entries.chunk_by(|one, next| one.section == next.section);
        let longest = sections.filter(|entries| entries.len() > 1).max_by_key(|entries| entries.len())?;
        let kept = self.entries.iter().filter(|entry| entry.number != longest[longest.len() - 1].number);
        let entries = kept.zip(1..).map(|(entry, number)| Entry { number, ..entry.clone() }).collect();
        Some(Self { pupil: self.pupil, age: self.age, ..Self::new(self.owner.clone(), entries) })
    }
}
