//! What a page of the pupils' PDF carries for reprinting its key: what its ink shows, and no more.
//!
//! Any page may be cut out and sent home. So it knows nothing of the other pupils, of groups, or of its own pupil's age.

use super::stored::{Stored, StoredPuzzle, StoredSection, StoredSet};
use super::{Book, Entry, Owner, Set};
use crate::base::Pace;
use crate::spec::{Binding, Look};

impl Book {
    /// For a page with these puzzles, each as the index of its set and its index there.
    pub(crate) fn carried(&self, puzzles: &[(usize, usize)]) -> Vec<u8> {
        if puzzles.is_empty() {
            return Vec::new();
        }
        let mut sections = Vec::new();
        let mut sets = Vec::new();
        for of_one_set in puzzles.chunk_by(|first, next| first.0 == next.0) {
            let set = &self.sets[of_one_set[0].0];
            let mut stored = self.carried_set(set);
            for (_, index) in of_one_set {
                let entry = &set.entries[*index];
                let section = self.carried_section(set, entry);
                if sections.last() != Some(&section) {
                    sections.push(section);
                }
                stored.puzzles.push(StoredPuzzle { section: sections.len() - 1, ..self.carried_puzzle(entry) });
            }
            sets.push(stored);
        }
        let book = self.look.book.clone().map(|binding| Binding { cover: None, ..binding });
        let look = Look { book, instructions: None, date: None, pages: None, ..self.look.clone() };
        let seed = self.seed.clone().filter(|_| self.look.has_footer());
        Stored::new(look, seed, sections, sets).to_bytes()
    }

    fn carried_set(&self, set: &Set) -> StoredSet {
        let is_shown = |owner: &Owner| self.look.has_footer() || (owner.is_named && self.look.has_name_line());
        StoredSet {
            owner: set.owner.clone().filter(is_shown).map(|owner| Owner { group: None, ..owner }),
            code: set.code.clone(),
            pace: Some(self.look.pace_at(self.look.age)).filter(|pace| *pace != Pace::ADULT),
            puzzles: Vec::new(),
        }
    }

    fn carried_section(&self, set: &Set, entry: &Entry) -> StoredSection {
        let first = set.entries.iter().find(|other| other.section == entry.section);
        StoredSection { from: first.map(|first| first.number), ..StoredSection::of(&self.settings[entry.section]) }
    }

    fn carried_puzzle(&self, entry: &Entry) -> StoredPuzzle {
        if self.look.reprint == Some(true) {
            return StoredPuzzle::whole(entry);
        }
        let printed = entry.puzzle.solved.printed_json(&self.settings[entry.section].options);
        StoredPuzzle { number: entry.number, printed, ..StoredPuzzle::default() }
    }
}
