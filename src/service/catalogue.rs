//! What there is to choose from: kinds, options and templates. No door has a list of its own.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::specs::{Spec, read_spec};
use crate::base::{Age, Language, Level, Result};
use crate::pictures::Icon;
use crate::puzzle::{AnyKind, Fallback, OptionSpec, ValueType};
use crate::questions::Sums;
use crate::search::Watch;
use crate::spec::{self, Host, keys};
use crate::templates::{self, Template};
use crate::{export, kinds, layout};

#[derive(Serialize)]
pub struct Catalogue {
    /// Another version may make other boards from the same spec.
    version: &'static str,
    page: Vec<OptionEntry>,
    /// The options of a book, and of its cover.
    book: Vec<OptionEntry>,
    class: Vec<OptionEntry>,
    /// What the sheet, a group or a pupil may give the sections that name none.
    material: Vec<OptionEntry>,
    section: Vec<OptionEntry>,
    kinds: Vec<KindEntry>,
    pictures: Vec<PictureEntry>,
    skills: Vec<SkillEntry>,
    templates: Vec<TemplateEntry>,
}

#[derive(Serialize)]
pub struct KindEntry {
    pub name: &'static str,
    pub title: String,
    pub levels: Vec<LevelEntry>,
    pub remarks: &'static str,
    /// It has one level for all its players.
    is_game: bool,
    /// In years.
    suits_from: u8,
    options: Vec<OptionEntry>,
    /// The options that it inherits.
    material: &'static [&'static str],
    sample: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize)]
pub struct LevelEntry {
    pub name: Level,
    pub promise: &'static str,
    /// The ends of its band of scores.
    pub low: u8,
    pub high: u8,
}

#[derive(Serialize)]
struct OptionEntry {
    name: &'static str,
    label: &'static str,
    help: String,
    control: &'static str,
    bounds: Option<[u32; 2]>,
    choices: Option<&'static [&'static str]>,
    /// Whether it is a flag that is on by default.
    is_on: bool,
}

#[derive(Serialize)]
struct SkillEntry {
    name: &'static str,
    /// One of its plain sums.
    sample: &'static str,
}

#[derive(Serialize)]
struct TemplateEntry {
    name: &'static str,
    purpose: &'static str,
    spec: Value,
}

/// All that a form needs to build itself.
pub fn catalogue() -> Result<Catalogue> {
    let mut entries = Vec::new();
    for template in templates() {
        let spec = spec::read_yaml(template.text, Host::default())?.spec.to_json();
        entries.push(TemplateEntry { name: template.name, purpose: template.purpose(), spec });
    }
    Ok(Catalogue {
        version: env!("CARGO_PKG_VERSION"),
        page: option_entries(keys::PAGE),
        book: option_entries(&[keys::BOOK, keys::ON_COVER].concat()),
        class: option_entries(keys::CLASS),
        material: option_entries(keys::MATERIAL),
        section: option_entries(keys::SECTION),
        kinds: kinds(),
        pictures: pictures(),
        skills: Sums::USUAL.into_iter().zip(Sums::SAMPLES).map(|(name, sample)| SkillEntry { name, sample }).collect(),
        templates: entries,
    })
}

pub fn kinds() -> Vec<KindEntry> {
    kinds::ALL.iter().map(|kind| kind_entry(*kind)).collect()
}

pub fn kind(name: &str) -> Result<KindEntry> {
    Ok(kind_entry(kinds::named(name)?))
}

#[derive(Serialize)]
pub struct PictureEntry {
    pub name: &'static str,
    pub emoji: char,
}

pub fn pictures() -> Vec<PictureEntry> {
    Icon::library().filter_map(|icon| Some(PictureEntry { name: icon.name()?, emoji: icon.emoji() })).collect()
}

pub fn templates() -> &'static [Template] {
    templates::ALL
}

/// Without a name, the starter.
pub fn template(name: Option<&str>) -> Result<&'static Template> {
    name.map_or(Ok(&templates::ALL[0]), templates::named)
}

/// The spec's JSON Schema.
pub fn schema() -> String {
    spec::schema::schema()
}

fn kind_entry(kind: &dyn AnyKind) -> KindEntry {
    let info = kind.info();
    let level = |&(name, promise): &(Level, &'static str)| {
        let (low, high) = name.band().into_inner();
        LevelEntry { name, promise, low, high }
    };
    KindEntry {
        name: info.name,
        title: info.wording(Language::En).get("title").to_owned(),
        levels: info.levels.iter().map(level).collect(),
        remarks: info.remarks,
        options: option_entries(info.options),
        is_game: kind.is_game(),
        suits_from: info.scale.suits_from,
        material: info.material,
        sample: info.sample.iter().copied().collect(),
    }
}

fn option_entries(options: &[OptionSpec]) -> Vec<OptionEntry> {
    let entry = |option: &OptionSpec| {
        let (control, bounds, choices) = match option.value {
            ValueType::Flag | ValueType::LargePrint => ("flag", None, None),
            ValueType::Number { min, max } | ValueType::ReasonedNumber { min, max } => {
                ("number", Some([min, max]), None)
            }
            ValueType::Size { .. } => ("size", None, None),
            ValueType::Choice(choices) => ("choice", None, Some(choices)),
            ValueType::Text | ValueType::Texts | ValueType::Step => ("text", None, None),
            ValueType::Sums => ("sums", None, None),
            ValueType::Questions => ("questions", None, None),
            ValueType::Words => ("words", None, None),
            ValueType::Picture(names) => ("picture", None, Some(names).filter(|names| !names.is_empty())),
            ValueType::Artwork => ("picture", None, None),
            ValueType::Icon => ("icon", None, None),
        };
        let is_on = matches!(option.default, Fallback::Yes);
        OptionEntry { name: option.name, label: option.label, help: option.help(), control, bounds, choices, is_on }
    };
    options.iter().map(entry).collect()
}

#[derive(Serialize)]
pub struct Sample {
    level: Level,
    minutes: u32,
    svg: String,
    /// As `grade` reads it.
    text: String,
    /// The material that its section needs, where the lesson has none that will do.
    own: Value,
}

/// A real board of each level, or of the easiest alone. `lesson` has the top-level keys of a spec, such as an age and words.
/// A level that cannot be made from those has the kind's own sample, unless it is the only one.
pub fn samples(
    kind: &str,
    is_easiest_only: bool,
    lesson: &Value,
    host: &Host<'_>,
    watch: Watch<'_>,
) -> Result<Vec<Sample>> {
    let kind = kinds::named(kind)?;
    let info = kind.info();
    let takes_lessons = info.material.iter().any(|key| lesson.get(key).is_some());
    let mut own: Value = info.sample.iter().copied().collect();
    if takes_lessons && info.sample.is_empty() && info.material.contains(&"sums") {
        own["sums"] =
            Sums::for_age(lesson["age"].as_u64().and_then(|years| Age::new(years as usize))).to_string().into();
    }
    let nothing = json!({});
    let mut tries = vec![(lesson, if takes_lessons { &nothing } else { &own })];
    tries.extend([(lesson, &own), (&nothing, &own)].into_iter().filter(|_| !is_easiest_only));

    let mut samples = Vec::new();
    for (level, _) in info.levels.iter().take(if is_easiest_only { 1 } else { usize::MAX }) {
        let sample = |&(lesson, own): &(&Value, &Value)| {
            let (mut spec, mut section) = (Value::Object(lesson.as_object().cloned().unwrap_or_default()), own.clone());
            (section["type"], section["level"]) = (info.name.into(), json!(level));
            (spec["seed"], spec["puzzles"]) = ("sample".into(), json!([section]));
            let book = read_spec(Spec::Tree(&spec), host.clone(), watch)?.make_sets(0..1, watch)?;
            let puzzle = &book.sets[0].entries[0].puzzle;
            let svg = export::svg(&layout::thumbnail(&book, &book.fonts), info.name);
            Ok(Sample {
                level: puzzle.level(),
                minutes: puzzle.minutes(),
                svg,
                text: puzzle.solved.text(),
                own: own.clone(),
            })
        };
        let first: Result<_> = sample(&tries[0]);
        samples.push(tries[1..].iter().fold(first, |found, next| found.or_else(|_| sample(next)))?);
    }
    Ok(samples)
}
