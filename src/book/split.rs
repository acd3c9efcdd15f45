//! One book as several, for a file each. Numbers and codes stay as they are in the whole.

use std::collections::BTreeSet;

use super::{Book, Set};

impl Book {
    /// The parts with their pupils' names, or `None` if the book has no pupils.
    pub(crate) fn split_by_pupil(&self) -> Option<Vec<(String, Book)>> {
        let mut parts = Vec::new();
        for set in &self.sets {
            parts.push((set.owner.as_ref()?.label.clone(), self.with_sets(vec![set.clone()])));
        }
        Some(parts)
    }

    /// The parts with their levels' names.
    pub(crate) fn split_by_level(&self) -> Vec<(String, Book)> {
        let levels: BTreeSet<_> = self.puzzles().map(|puzzle| puzzle.level()).collect();
        let mut parts = Vec::new();
        for level in levels {
            let mut sets = self.sets.clone();
            for set in &mut sets {
                set.entries.retain(|entry| entry.puzzle.level() == level);
            }
            sets.retain(|set| !set.entries.is_empty());
            parts.push((level.to_string(), self.with_sets(sets)));
        }
        parts
    }

    fn with_sets(&self, sets: Vec<Set>) -> Book {
        let Self { look, fonts, seed, settings, unmatched_pages, .. } = self;
        Self {
            look: look.clone(),
            fonts: fonts.clone(),
            seed: seed.clone(),
            settings: settings.clone(),
            sets,
            notes: Vec::new(),
            unmatched_pages: *unmatched_pages,
        }
    }
}
