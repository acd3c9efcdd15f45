//! Which techniques a board needs, as against those that merely fire.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::step::Solvable;
use super::technique::{Technique, Techniques};
use super::trace::Trace;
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
    pub fn of<P: Solvable, T: Technique>(trace: &Trace<P, T>) -> Self {
        let (tier, indispensable) = (trace.tier(), indispensable(trace));
        let mut needs = Self { needed: Vec::new(), used: Vec::new(), hardest: Vec::new() };
        for rung in trace.ladder.rungs {
            let (name, steps) = (rung.technique.name(), trace.uses(rung.technique));
            if indispensable.has(rung.technique) {
                needs.needed.push(name);
            }
            if steps > 0 {
                needs.used.push((name, steps));
            }
            if rung.tier == tier {
                needs.hardest.push(name);
            }
        }
        needs
    }

    /// What the key says: the hardest tier's needed techniques, or "one of" where they stand in for each other.
    pub fn describe(&self, wording: Wording<'_>) -> String {
        let needed: Vec<_> = self.hardest.iter().copied().filter(|name| self.needed.contains(name)).collect();
        let (key, names) = if needed.is_empty() { ("needs.one-of", &self.hardest) } else { ("needs.all", &needed) };
        let names: Vec<_> = names.iter().map(|name| wording.technique(name)).collect();
        wording.fill(key, &[("techniques", &names.join(", "))])
    }
}

/// The techniques without which the ladder of the trace's tier stalls.
fn indispensable<P: Solvable, T: Technique>(trace: &Trace<P, T>) -> Techniques {
    let ladder = trace.ladder;
    let allowed = ladder.up_to(trace.tier());
    let (mut tried, mut needed) = (Techniques::NONE, Techniques::NONE);
    let mut position = trace.start.clone();
    for step in &trace.steps {
        for technique in ladder.techniques() {
            if !step.uses().has(technique) || tried.has(technique) {
                continue;
            }
            tried = tried.with(technique);
            // Without a technique the solve runs the same way up to its first use, so it resumes there.
            if !ladder.finishes(&position, allowed.without(technique)) {
                needed = needed.with(technique);
            }
        }
        position.apply(&step.found);
    }
    needed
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
