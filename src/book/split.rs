//! One book as several, for a file each.

use std::collections::BTreeSet;

use super::{Book, Set};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Split {
    Level,
    Pupil,
}

impl Book {
    /// The parts with their names. Numbers and codes stay as they are in the whole.
    pub(crate) fn split(&self, by: Split) -> Vec<(String, Book)> {
        let part = |sets| Book {
            look: self.look.clone(),
            font: self.font.clone(),
            seed: self.seed.clone(),
            settings: self.settings.clone(),
            sets,
        };
        match by {
            Split::Pupil => {
                let name = |set: &Set| set.owner.as_ref().map_or(String::new(), |owner| owner.label.clone());
                self.sets.iter().map(|set| (name(set), part(vec![set.clone()]))).collect()
            }
            Split::Level => {
                let levels: BTreeSet<_> = self.puzzles().map(|puzzle| puzzle.level()).collect();
                let sets_at = |level| {
                    let keep = |set: &Set| Set {
                        owner: set.owner.clone(),
                        code: set.code.clone(),
                        entries: set.entries.iter().filter(|entry| entry.puzzle.level() == level).cloned().collect(),
                    };
                    self.sets.iter().map(keep).filter(|set| !set.entries.is_empty()).collect()
                };
                levels.into_iter().map(|level| (level.to_string(), part(sets_at(level)))).collect()
            }
        }
    }
}
