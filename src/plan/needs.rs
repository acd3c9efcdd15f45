//! What a pupil brings to a section, from their own entry, their group's and the sheet's.

use std::collections::HashMap;

use crate::base::text::quote;
use crate::base::{Age, Error, Level, Result};
use crate::puzzle::{Info, Options};
use crate::spec::{LargePrint, Profile, Section, Spec};

/// Those who may say something of one pupil, the nearest first.
pub(super) struct Layers<'a> {
    spec: &'a Spec,
    /// The pupil's and the group's, each with its name.
    own: Vec<(Option<&'a str>, &'a Profile)>,
}

/// Pupils with the same need get the same requests.
pub(super) struct Need<'a> {
    pub age: Option<Age>,
    /// The pupil's own, where the section follows it.
    pub level: Option<Level>,
    pub step: i32,
    pub is_large_print: bool,
    /// The section's, with the material that it inherits.
    pub options: Options,
    source: Option<Source<'a>>,
}

/// Where a section's material comes from.
#[derive(Clone, Copy)]
struct Source<'a> {
    /// `None` for the sheet, and for a pupil who is only counted.
    name: Option<&'a str>,
    profile: &'a Profile,
    key: &'static str,
}

impl<'a> Layers<'a> {
    pub fn of(spec: &'a Spec, pupil: usize) -> Self {
        let mut own = Vec::new();
        if let Some(pupil) = spec.pupils.get(pupil) {
            own.push((pupil.name.as_deref(), &pupil.own));
            own.extend(pupil.group.as_ref().and_then(|name| Some((Some(&**name), spec.groups.get(name)?))));
        }
        Self { spec, own }
    }

    fn nearest<T>(&self, said: impl Fn(&Profile) -> Option<T>) -> Option<T> {
        self.own.iter().find_map(|(_, profile)| said(profile))
    }

    pub fn age(&self) -> Option<Age> {
        self.nearest(|profile| profile.age).or(self.spec.look.age)
    }

    pub fn level(&self) -> Option<Level> {
        self.nearest(|profile| profile.level)
    }

    /// The sheet's holds for all, and a pupil's may be larger.
    pub fn large_print(&self) -> LargePrint {
        self.own_large_print().max(self.spec.look.large_print)
    }

    pub fn own_large_print(&self) -> LargePrint {
        self.nearest(|profile| profile.large_print).unwrap_or_default()
    }

    pub fn minutes(&self) -> Option<u32> {
        self.nearest(|profile| profile.minutes).or(self.spec.sheet.minutes)
    }

    pub fn pages(&self) -> Option<usize> {
        self.nearest(|profile| profile.pages)
    }

    /// The pupil's and the group's together.
    pub fn step(&self, kind: &str) -> i32 {
        self.own.iter().map(|(_, profile)| profile.step.of(kind)).sum()
    }

    /// The nearest who has a sort of material that the kind can use.
    fn source(&self, info: &Info) -> Option<Source<'a>> {
        let mut layers = self.own.iter().copied().chain([(None, &self.spec.sheet)]);
        layers.find_map(|(name, profile)| {
            let key = info.material.iter().find(|key| profile.material.named(key).is_some())?;
            Some(Source { name, profile, key })
        })
    }
}

impl<'a> Need<'a> {
    /// Each need among those who get a section, with their indexes.
    pub fn all(spec: &'a Spec, section: &Section) -> Result<Vec<(Self, Vec<usize>)>> {
        let info = section.setting.kind.info();
        let inherits = info.material.iter().all(|key| section.setting.options.named(key).is_none());
        let mut needs: Vec<(Self, Vec<usize>)> = Vec::new();
        let mut places = HashMap::new();
        for pupil in (0..spec.set_count()).filter(|pupil| section.is_for(*pupil)) {
            let layers = Layers::of(spec, pupil);
            let (level, own_step) =
                if section.follows_pupils() { (layers.level(), layers.step(info.name)) } else { (None, 0) };
            let age = if section.setting.kind.is_game() { spec.look.age } else { layers.age() };
            let step = spec.sheet.step.of(info.name) + section.step + own_step;
            let source = layers.source(info).filter(|_| inherits);
            let is_large_print = layers.large_print().is_on();
            let key = (age, level, step, is_large_print, source.map(|source| std::ptr::from_ref(source.profile)));
            let place = *places.entry(key).or_insert_with(|| {
                needs.push((
                    Self { age, level, step, is_large_print, options: options_of(section, source), source },
                    Vec::new(),
                ));
                needs.len() - 1
            });
            needs[place].1.push(pupil);
        }
        let needs_material = !info.sample.is_empty();
        if needs_material && needs.iter().any(|(need, _)| need.source.is_some()) {
            refuse_those_without(spec, info, &needs)?;
        }
        Ok(needs)
    }

    /// A fault in material that was inherited lies where that was typed.
    pub fn locate(&self, error: Error) -> Error {
        let Some(Source { name, profile, key }) = self.source else { return error };
        let error = match name {
            Some(name) => error.led_by(&format!("with the `{key}` of {}", quote(name))),
            None => error,
        };
        if error.option() == Some(key) { profile.lines.locate(error) } else { error }
    }
}

fn options_of(section: &Section, source: Option<Source<'_>>) -> Options {
    let mut options = Options::clone(&section.setting.options);
    if let Some(Source { profile, key, .. }) = source {
        options.0.extend(profile.material.named(key).map(|value| (key, value.clone())));
    }
    options
}

/// Where some inherit their material, names those who have none.
fn refuse_those_without(spec: &Spec, info: &Info, needs: &[(Need<'_>, Vec<usize>)]) -> Result<()> {
    let without = needs.iter().filter(|(need, _)| need.source.is_none());
    let mut pupils: Vec<_> = without.flat_map(|(_, pupils)| pupils).copied().collect();
    pupils.sort_unstable();
    let Some(first) = pupils.first() else { return Ok(()) };
    let key = info.material[0];
    let fix = match &spec.pupils[*first].group {
        Some(group) => format!("give the group {} its own", quote(group)),
        None => "put them in a group that has some".into(),
    };
    let message = format!("{} would have no `{key}` for the {}", spec.who(&pupils), info.name);
    Err(Error::new(message).with_hint(format!("{fix}, or give the whole sheet `{key}` to fall back on")).about(key))
}
