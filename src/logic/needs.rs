//! Which techniques a board needs, as against those that merely fire.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Position, Techniques, Trace, finishes};
use crate::base::Wording;

/// Flattened into a kind's measures, it gives `needed` and `used`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Needs {
    /// Each technique whose removal, alone, stalls the ladder of the board's tier.
    pub needed: Vec<&'static str>,
    /// Each technique in the trace, with the number of its steps.
    pub used: Vec<(&'static str, usize)>,
    /// The techniques of the hardest tier.
    hardest: Vec<&'static str>,
}

impl Needs {
    /// For a trace that finished.
    pub fn of<P: Position>(trace: &Trace<P>) -> Self {
        let tier = trace.tier();
        let ladder = Techniques::up_to::<P>(tier);
        // Without a technique the solve runs the same way up to its first use, so it resumes there.
        let (mut seen, mut needed) = (Techniques::NONE, Techniques::NONE);
        let mut position = trace.start.clone();
        for step in &trace.steps {
            for row in 0..P::LADDER.len() {
                if step.uses().has(row) && !seen.has(row) {
                    seen = seen.with(row);
                    if !finishes(&position, ladder.without(row)) {
                        needed = needed.with(row);
                    }
                }
            }
            position.apply(&step.found);
        }
        let rows = || P::LADDER.iter().enumerate();
        Self {
            needed: rows().filter(|(row, _)| needed.has(*row)).map(|(_, technique)| technique.name).collect(),
            used: rows()
                .filter(|(row, _)| seen.has(*row))
                .map(|(row, technique)| (technique.name, trace.uses(row)))
                .collect(),
            hardest: P::LADDER
                .iter()
                .filter(|technique| technique.tier == tier)
                .map(|technique| technique.name)
                .collect(),
        }
    }

    /// What the key says: the hardest tier's needed techniques, or "one of" where they stand in for each other.
    pub fn describe(&self, wording: Wording) -> String {
        let needed: Vec<_> = self.hardest.iter().copied().filter(|name| self.needed.contains(name)).collect();
        let (key, names) = if needed.is_empty() { ("needs.one-of", &self.hardest) } else { ("needs.all", &needed) };
        let names: Vec<_> = names.iter().map(|name| wording.technique(name)).collect();
        wording.fill(key, &[("techniques", &names.join(", "))])
    }
}

impl Serialize for Needs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Counts<'a>(&'a [(&'static str, usize)]);
        impl Serialize for Counts<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().copied())
            }
        }
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("needed", &self.needed)?;
        map.serialize_entry("used", &Counts(&self.used))?;
        map.end()
    }
}
