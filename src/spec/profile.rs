//! What a pupil, a group or the whole sheet says of the puzzles that they get.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::fields::{Field, Fields, Lines, whole_number};
use super::node::Content;
use super::reader::Reader;
use super::{LargePrint, keys, options};
use crate::base::text::fold;
use crate::base::{Age, Level, Result, limits};
use crate::kinds;
use crate::puzzle::{Options, word_list};

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Profile {
    pub level: Option<Level>,
    pub step: Steps,
    pub large_print: Option<LargePrint>,
    pub pages: Option<usize>,
    pub minutes: Option<u32>,
    pub age: Option<Age>,
    /// Words, a theme, questions or sums, for the sections that name none.
    #[serde(flatten)]
    pub material: Options,
    #[serde(skip)]
    pub lines: Lines,
}

/// So many steps harder, by the name of a kind or under [`Self::ALL`]. The two add up.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Steps(BTreeMap<&'static str, i32>);

impl Profile {
    /// What this one does not say, the other does. Their steps add up.
    pub fn within(mut self, outer: &Self) -> Self {
        for (kind, steps) in &outer.step.0 {
            self.step.add(kind, *steps);
        }
        let has_material = !self.material.0.is_empty();
        // Words take the place of a theme, and questions of sums.
        let is_of_words = |name: &str| word_list::MATERIAL.contains(&name);
        let mut inherited = outer.material.0.clone();
        inherited.retain(|(name, _)| self.material.0.iter().all(|(own, _)| is_of_words(own) != is_of_words(name)));
        self.material.0.extend(inherited);
        self.material.0.sort_by_key(|(name, _)| keys::MATERIAL.iter().position(|key| key.name == *name));
        Self {
            level: self.level.or(outer.level),
            step: self.step,
            large_print: self.large_print.or(outer.large_print),
            pages: self.pages.or(outer.pages),
            minutes: self.minutes.or(outer.minutes),
            age: self.age.or(outer.age),
            material: self.material,
            lines: if has_material { self.lines } else { outer.lines.clone() },
        }
    }
}

impl Steps {
    const ALL: &str = "all";

    pub fn of(&self, kind: &str) -> i32 {
        [kind, Self::ALL].iter().filter_map(|name| self.0.get(name)).sum()
    }

    pub fn add(&mut self, kind: &'static str, steps: i32) {
        *self.0.entry(kind).or_default() += steps;
        self.0.retain(|_, steps| *steps != 0);
    }

    fn read(field: Field<'_>) -> Result<Self> {
        let mut steps = Self::default();
        let Content::Map(entries) = &field.node.content else {
            steps.add(Self::ALL, step(field)?);
            return Ok(steps);
        };
        for entry in entries {
            let field = field.part(&entry.value);
            let kind = match fold(&entry.key) == Self::ALL {
                true => Self::ALL,
                false => kinds::named(&entry.key).map_err(|error| field.locate(error))?.info().name,
            };
            steps.add(kind, step(field)?);
        }
        Ok(steps)
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.keys().all(|kind| *kind == Self::ALL) {
            true => self.0.get(Self::ALL).serialize(serializer),
            false => self.0.serialize(serializer),
        }
    }
}

/// For a pupil or a group.
pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Profile> {
    Ok(Profile {
        level: fields.read(&keys::OWN_LEVEL, Field::level)?,
        age: fields.read(&keys::OWN_AGE, age)?,
        large_print: fields.read(&keys::OWN_LARGE_PRINT, LargePrint::read)?,
        pages: fields.value(&keys::OWN_PAGES)?.map(|pages| pages as usize),
        ..of_sheet(reader, fields)?
    })
}

/// The rest of what the sheet says is its look.
pub(super) fn of_sheet(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Profile> {
    let step = fields.read(&keys::STEPS, Steps::read)?.unwrap_or_default();
    let mut material = options::read(reader, fields, keys::MATERIAL)?;
    material.0.retain(|(_, value)| !value.is_empty());
    Ok(Profile { step, material, minutes: fields.value(&keys::MINUTES)?, lines: fields.lines(), ..Profile::default() })
}

pub(super) fn step(field: Field<'_>) -> Result<i32> {
    let typed = field.token()?.replace(['−', '–'], "-").replace(' ', "");
    let step = typed.parse().ok().filter(|step: &i32| step.unsigned_abs() <= limits::STEPS);
    step.ok_or_else(|| field.refuse(format!("give a whole number from -{0} to {0}; below 0 is easier", limits::STEPS)))
}

/// A class's range, such as `7-8`, counts as its younger end.
pub(super) fn age(field: Field<'_>) -> Result<Age> {
    let first = field.token()?.split(|char: char| !char.is_ascii_digit()).next().and_then(whole_number);
    first.and_then(Age::new).ok_or_else(|| field.refuse(format!("give the age in years, from {} up", Age::YOUNGEST)))
}
