//! Who gets which board: a pure function from a [`Spec`] to each pupil's slots.
//!
//! Age, level, step and material are settled here, and nowhere else.

mod levels;
mod needs;
mod requests;
mod resolved;
mod slots;
mod steps;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use needs::{Layers, Need};
pub(crate) use requests::Request;
use requests::Requests;
pub(crate) use resolved::{Dial, Resolved};
pub(crate) use slots::Slot;

use crate::base::{Age, Diagnostic, Error, Result, limits};
use crate::puzzle::Value;
use crate::search::Watch;
use crate::spec::{LargePrint, Section, Spec, Style};

#[derive(Clone)]
pub(crate) struct Plan {
    /// No two are equal.
    pub requests: Vec<Request>,
    /// One for each pupil, or one alone for a run without pupils.
    pub sets: Vec<SetPlan>,
    pub notes: Vec<Diagnostic>,
}

#[derive(Clone)]
pub(crate) struct SetPlan {
    pub age: Option<Age>,
    /// The pupil's own.
    pub large_print: LargePrint,
    pub pages: Option<usize>,
    /// With these, each part has more puzzles than the lesson will take.
    pub minutes: Option<u32>,
    /// In the order in which they are printed.
    pub parts: Vec<Part>,
}

/// A section as one pupil gets it.
#[derive(Clone)]
pub(crate) struct Part {
    pub section: usize,
    /// For each puzzle, an index into the plan's requests.
    pub requests: Arc<[usize]>,
    /// For large print: what may stand in for a request whose board is too large, the largest first.
    pub smaller: Arc<HashMap<usize, Vec<usize>>>,
    pub has_example: bool,
}

impl Plan {
    /// Some kinds try their request out, so it can be cancelled.
    pub fn of(spec: &Spec, watch: Watch<'_>) -> Result<Self> {
        let set = |index| {
            let layers = Layers::of(spec, index);
            SetPlan {
                age: layers.age(),
                large_print: layers.own_large_print(),
                pages: layers.pages(),
                minutes: layers.minutes(),
                parts: Vec::new(),
            }
        };
        let mut plan = Self { requests: Vec::new(), sets: (0..spec.set_count()).map(set).collect(), notes: Vec::new() };
        let mut requests = Requests::new(spec.look.language, watch);
        for (index, section) in spec.sections.iter().enumerate() {
            let notes = plan.add_section(spec, index, &mut requests).map_err(|error| section.locate(index, error))?;
            plan.notes.extend(notes.into_iter().map(|note| section.locate(index, note)));
        }
        plan.requests = requests.all;
        plan.refuse_too_much_work()?;
        Ok(plan)
    }

    fn refuse_too_much_work(&self) -> Result<()> {
        let cells_of = |Request { kind, ask, .. }: &Request| match ask.options.named("size") {
            Some(Value::Size(size)) => size.area(),
            _ => (kind.info().scale.effort)(ask).size,
        };
        let each: Vec<_> = self.requests.iter().map(cells_of).collect();
        let mut cells = 0;
        for set in &self.sets {
            // A lesson takes few of its spare puzzles, and fewer the larger they are.
            let counted = if set.minutes.is_some() { 1 } else { usize::MAX };
            cells += set
                .parts
                .iter()
                .flat_map(|part| part.requests.iter().take(counted))
                .map(|request| each[*request] as u64)
                .sum::<u64>();
        }
        if cells <= limits::CELLS as u64 {
            return Ok(());
        }
        let message = format!(
            "the boards would have {} million cells in all, over the limit of {} million",
            cells.div_ceil(1_000_000),
            limits::CELLS / 1_000_000
        );
        Err(Error::new(message).with_hint("lower `count` or `size`, or make several runs"))
    }

    /// Gives the section to those who get it, and returns what the teacher should know of that.
    fn add_section(&mut self, spec: &Spec, index: usize, requests: &mut Requests<'_>) -> Result<Vec<Diagnostic>> {
        let section = &spec.sections[index];
        let mut notes = Vec::new();
        let mut held_back = HashMap::<String, (usize, Vec<usize>)>::new();
        for (need, pupils) in Need::all(spec, section)? {
            let served = levels::serve(section, &need, requests).map_err(|error| need.locate(error))?;
            if let Some(lack) = served.lack {
                let place = held_back.len();
                held_back.entry(lack).or_insert((place, Vec::new())).1.extend(&pupils);
            }
            let used: BTreeSet<_> = served.requests.iter().collect();
            notes.extend(used.into_iter().flat_map(|request| requests.all[*request].checked.notes()));
            notes.extend(too_young(section, need.age));
            let mut has_example = wants_example(spec, section, need.age);
            if has_example && requests.all[served.requests[0]].ask.options.has_leftward_words() {
                has_example = false;
                notes.push(Diagnostic::new(
                    "no worked example is printed, since its words would run the other way than yours",
                ));
            }
            let part =
                Part { section: index, requests: served.requests.into(), smaller: served.smaller.into(), has_example };
            for pupil in pupils {
                let set = &mut self.sets[pupil];
                let seconds = set.minutes.map(|minutes| spec.look.pace_at(set.age).adult_seconds(minutes));
                set.parts.push(seconds.map_or_else(|| part.clone(), |seconds| part.lasting(seconds, &requests.all)));
            }
        }
        let mut held_back: Vec<_> = held_back.into_iter().collect();
        held_back.sort_by_key(|(_, (place, _))| *place);
        notes.splice(0..0, held_back.into_iter().map(|(lack, (_, pupils))| other_level(&spec.who(&pupils), &lack)));
        Ok(notes)
    }

    /// Unless the teacher asks, no level is shown where it would rank children whose names stand beside it.
    pub fn shows_level(&self, spec: &Spec) -> bool {
        let levels_of = |set: &SetPlan| {
            let requests = set.parts.iter().flat_map(|part| part.requests.iter());
            let mut levels: Vec<_> = requests.map(|request| self.requests[*request].checked.level()).collect();
            levels.dedup();
            levels
        };
        let has_names = spec.pupils.iter().any(|pupil| pupil.name.is_some());
        let levels_differ = || self.sets.iter().map(levels_of).collect::<BTreeSet<_>>().len() > 1;
        spec.look.show_level.unwrap_or_else(|| !(has_names && levels_differ()))
    }
}

impl Part {
    /// With its levels in turn, and enough of them to fill the time alone even where they come out quick.
    fn lasting(&self, seconds: f64, all: &[Request]) -> Self {
        const MOST: usize = 100;
        let mut levels = self.requests.to_vec();
        levels.dedup();
        let Request { kind, ask, checked } = &all[levels[0]];
        let enough = (3.0 * seconds / (kind.info().scale.effort)(ask).seconds) as usize;
        let count = if kind.is_game() || checked.fixed_by().is_some() { 1 } else { enough.clamp(4, MOST) };
        Self { requests: levels.into_iter().cycle().take(count).collect(), ..self.clone() }
    }
}

fn wants_example(spec: &Spec, section: &Section, age: Option<Age>) -> bool {
    let is_suited = spec.look.style == Style::Playful || age.is_some_and(Age::wants_example);
    let has_rules = section.setting.instructions.as_deref() != Some("");
    section.example.or(spec.look.example).unwrap_or(is_suited && has_rules)
}

fn too_young(section: &Section, age: Option<Age>) -> Option<Diagnostic> {
    let info = section.setting.kind.info();
    let (from, years) = (info.scale.suits_from, age?.years());
    let note = Error::new(format!("{} suits children from age {from}, and these are {years}", info.name));
    (years < from).then(|| note.with_hint("a maze, a sudoku or a word search suits them better"))
}

fn other_level(who: &str, lack: &str) -> Diagnostic {
    Diagnostic::new(format!("{who} will get {lack}"))
        .with_hint("with `pupil_levels: no`, the section has its own level for all")
        .with_form_hint("tick “Keep this level for everyone” to give all the same level")
        .about("level")
}
