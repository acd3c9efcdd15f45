//! Which recipes a section's pupils get, by their age and their level.

use std::collections::BTreeMap;

use super::Age;
use super::audience::Class;
use super::dial::Dial;
use super::recipes::{Nearest, Recipes};
use crate::base::{Diagnostic, Level, Result};

/// For the pupils of one age. Its numbers are indexes into the section's recipes.
#[derive(Clone)]
pub(super) struct Plan {
    rounds: Vec<Vec<usize>>,
    /// For pupils with a level of their own.
    by_level: BTreeMap<Level, usize>,
    pub has_example: bool,
}

impl Plan {
    pub fn new(dial: &Dial, age: Option<Age>, recipes: &mut Recipes<'_>) -> Result<Self> {
        let mut rounds = Vec::new();
        for round in &dial.rounds {
            rounds.push(round.iter().map(|aim| recipes.of(aim, age)).collect::<Result<_>>()?);
        }
        Ok(Self { rounds, by_level: BTreeMap::new(), has_example: false })
    }

    /// Finds a recipe for each level that these pupils have, with a note for each that it cannot make.
    pub fn serve_levels(
        &mut self,
        dial: &Dial,
        age: Option<Age>,
        recipes: &mut Recipes<'_>,
        class: &Class<'_>,
        pupils: &[usize],
    ) -> Vec<Diagnostic> {
        let mut pupils_at = BTreeMap::<Level, Vec<usize>>::new();
        for &index in pupils {
            if let Some(level) = class.pupils[index].level {
                pupils_at.entry(level).or_default().push(index);
            }
        }
        let mut notes = Vec::new();
        for (wanted, pupils) in pupils_at {
            let Nearest { served, obstacle } = recipes.nearest(wanted, dial, age);
            self.by_level.extend(served.map(|(_, recipe)| (wanted, recipe)));
            if let Some(obstacle) = obstacle {
                let served = served.map_or("the section's own level", |(level, _)| level.name());
                let who = class.who(&pupils);
                let message = format!("{who} will get {served} here in place of {wanted}: {}", obstacle.message());
                let hint = "with `pupil_levels: no`, the section has its own level for all";
                let note = Diagnostic::new(message).with_hint(hint).about("level");
                notes.push(note.with_form_hint("tick “Keep this level for everyone” to give all the same level"));
            }
        }
        notes
    }

    /// The recipe of each puzzle for a pupil, in order. Each round has `count`.
    pub fn recipes_for(&self, pupil_level: Option<Level>, count: usize) -> Vec<usize> {
        if let Some(own) = pupil_level.and_then(|level| self.by_level.get(&level)) {
            return vec![*own; count * self.rounds.len()];
        }
        let mut recipes = Vec::new();
        for round in &self.rounds {
            // Several aims share a round's puzzles evenly, in rising order.
            recipes.extend((0..count).map(|index| round[(2 * index + 1) * round.len() / (2 * count)]));
        }
        recipes
    }
}
