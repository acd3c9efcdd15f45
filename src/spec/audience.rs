//! `for`: which pupils get a section.

use std::collections::{BTreeMap, BTreeSet};

use super::fields::Field;
use super::pupils::Pupil;
use super::tidy;
use crate::base::text::{counted, fold, nearest, quote};
use crate::base::{Error, Result};

/// How many names a hint offers.
const MOST_OFFERED: usize = 8;

/// The pupils, with the names by which `for` may call on them.
pub(super) struct Class<'a> {
    pub pupils: &'a [Pupil],
    /// Groups first, each name once, as it is first spelt.
    names: Vec<&'a str>,
    /// By the folded name.
    bearers: BTreeMap<String, Bearers<'a>>,
    /// What to ask if `for` names a group, where the class list has several columns of them.
    open_groups: Option<Error>,
}

/// All who answer to one name: a group's pupils, or namesakes.
struct Bearers<'a> {
    name: &'a str,
    pupils: Vec<usize>,
}

/// Those whom a section's `for` names.
#[derive(Clone, Default)]
pub(crate) struct Audience {
    /// As the class spells them.
    pub names: Vec<String>,
    /// Indexes into the pupils.
    pub pupils: BTreeSet<usize>,
}

impl<'a> Class<'a> {
    pub fn new(pupils: &'a [Pupil], open_groups: Option<Error>) -> Self {
        let mut class = Self { pupils, names: Vec::new(), bearers: BTreeMap::new(), open_groups };
        for (index, pupil) in pupils.iter().enumerate() {
            class.enrol(pupil.group.as_deref(), index);
        }
        for (index, pupil) in pupils.iter().enumerate() {
            class.enrol(pupil.name.as_deref(), index);
        }
        class
    }

    fn enrol(&mut self, name: Option<&'a str>, pupil: usize) {
        let Some(name) = name else { return };
        let bearers = self.bearers.entry(fold(name)).or_insert(Bearers { name, pupils: Vec::new() });
        if bearers.pupils.is_empty() {
            self.names.push(name);
        }
        bearers.pupils.push(pupil);
    }

    /// Reads a section's `for`.
    pub fn audience(&self, field: Field<'_>) -> Result<Audience> {
        if self.names.is_empty() {
            let lack = if self.pupils.is_empty() { "there are no `pupils`" } else { "the pupils are only counted" };
            let hint =
                "name them above `puzzles:`, as in `pupils: [{group: Red, pupils: [Ada, Ben]}]`, or leave `for` out";
            let error = field.fault(&format!("needs names of groups or pupils, and {lack}"), hint);
            return Err(error.with_form_hint("add their names under Class, or tick Everyone"));
        }
        let mut audience = Audience::default();
        let mut seen = BTreeSet::new();
        for item in field.items() {
            for typed in self.names_in(item)? {
                let bearers = self.bearers.get(&fold(&typed)).ok_or_else(|| self.unknown(item, &typed))?;
                if seen.insert(bearers.name) {
                    audience.names.push(bearers.name.to_owned());
                    audience.pupils.extend(&bearers.pupils);
                }
            }
        }
        if audience.names.is_empty() {
            return Err(field.fault("names no one", "name a group or a pupil, or leave it out for the whole class"));
        }
        Ok(audience)
    }

    /// `Diaz, Eva` is one name if the class has it, and `Red, Blue` is two.
    fn names_in(&self, item: Field<'_>) -> Result<Vec<String>> {
        for whole in [item.text()?, item.token()?].map(tidy) {
            if self.bearers.contains_key(&fold(&whole)) {
                return Ok(vec![whole]);
            }
        }
        item.texts()
    }

    fn unknown(&self, item: Field<'_>, typed: &str) -> Error {
        if let Some(question) = &self.open_groups {
            return question.clone();
        }
        let folded = fold(typed);
        let has_it_as_a_part = |name: &&str| name.split([' ', ',']).any(|part| fold(part) == folded);
        let meant = self.names.iter().copied().find(has_it_as_a_part).or_else(|| nearest(typed, &self.names));
        let hint = match meant {
            Some(name) => format!("did you mean {}?", quote(name)),
            None => {
                let offered: Vec<_> = self.names.iter().take(MOST_OFFERED).map(|name| quote(name)).collect();
                let more = if self.names.len() > MOST_OFFERED { ", …" } else { "" };
                format!("choose from {}{more}; a section without `for` goes to the whole class", offered.join(", "))
            }
        };
        item.fault(&format!("names {}, and no group or pupil is called that", quote(typed)), hint)
    }

    /// Refuses a class in which someone is in none of the audiences. `None` is a section for all.
    pub fn refuse_left_out<'s>(&self, audiences: impl Iterator<Item = Option<&'s Audience>>) -> Result<()> {
        let mut left_out: BTreeSet<usize> = (0..self.pupils.len()).collect();
        for audience in audiences {
            let Some(audience) = audience else { return Ok(()) };
            for pupil in &audience.pupils {
                left_out.remove(pupil);
            }
        }
        let left_out: Vec<_> = left_out.into_iter().collect();
        let Some(first) = left_out.first().map(|index| &self.pupils[*index]) else { return Ok(()) };
        let fix = match first.group.as_ref().or(first.name.as_ref()) {
            Some(name) => format!("add {} to a section's `for`", quote(name)),
            None => "give them a `group` that a section's `for` names".into(),
        };
        let message =
            format!("{} would get no puzzle, since every section is `for` others", who(self.pupils, &left_out));
        Err(Error::new(message).with_hint(format!("{fix}, or add a section without `for`")).about("pupils"))
    }
}

/// Some of a class, for a message: the first by name, and the number of the rest.
pub(super) fn who(class: &[Pupil], pupils: &[usize]) -> String {
    let first = pupils.iter().min().copied().unwrap_or_default();
    let first = class[first].name.as_deref().map_or_else(|| format!("pupil {}", first + 1), quote);
    match pupils.len() - 1 {
        0 => first,
        others => format!("{first} and {}", counted(others, "other")),
    }
}
