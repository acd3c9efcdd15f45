//! One entry of `puzzles`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::dial::{Aim, Dial};
use super::fields::{Field, Fields, known_name, plain_key, whole_number};
use super::node::{Content, Entry};
use super::pagination::{LONGEST_INSTRUCTIONS, per_page};
use super::pupils::Pupil;
use super::reader::Reader;
use super::{keys, options, yaml};
use crate::base::text::{counted, quote, suggest};
use crate::base::{Diagnostic, Error, Language, Level, Result, limits};
use crate::kinds;
use crate::puzzle::{AnyKind, Ask, Options, Recipe};

const LONGEST_HEADING: usize = 120;

/// What the pages need to know of a section.
#[derive(Clone)]
pub(crate) struct Setting {
    pub kind: &'static dyn AnyKind,
    pub heading: Option<String>,
    pub instructions: Option<String>,
    pub per_page: Option<usize>,
    pub options: Arc<Options>,
    pub line: usize,
}

impl Setting {
    pub fn plain(kind: &'static dyn AnyKind) -> Self {
        Self { kind, heading: None, instructions: None, per_page: None, options: Arc::default(), line: 0 }
    }

    /// Gives a diagnostic its place, where this is the section with that index.
    pub fn locate(&self, index: usize, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.in_section(index).at_line(self.line)
    }
}

#[derive(Clone)]
pub(crate) struct Section {
    pub setting: Setting,
    /// The numbers, from 1, of the puzzles to draw afresh.
    pub shuffle: Vec<usize>,
    pub(super) count: usize,
    pub(super) dial: Dial,
    /// One for each aim. The fields below hold indexes into it.
    pub recipes: Vec<Arc<dyn Recipe>>,
    rounds: Vec<Vec<usize>>,
    /// For pupils with a level of their own.
    by_level: BTreeMap<Level, usize>,
}

impl Section {
    pub fn len(&self) -> usize {
        self.count * self.rounds.len()
    }

    /// The recipe of each puzzle for a pupil, in order.
    pub fn recipes_for(&self, pupil_level: Option<Level>) -> Vec<usize> {
        if let Some(own) = pupil_level.and_then(|level| self.by_level.get(&level)) {
            return vec![*own; self.len()];
        }
        let mut recipes = Vec::new();
        for round in &self.rounds {
            // Several aims share a round's puzzles evenly, in rising order.
            recipes.extend((0..self.count).map(|index| round[(2 * index + 1) * round.len() / (2 * self.count)]));
        }
        recipes
    }

    /// Whether the board is the teacher's own, and so the same for every pupil.
    pub fn is_fixed(&self) -> bool {
        self.fixed_by().is_some()
    }

    fn fixed_by(&self) -> Option<&'static str> {
        self.recipes.iter().find_map(|recipe| recipe.fixed_by())
    }
}

pub(super) fn read(reader: &mut Reader<'_>, item: Field<'_>, language: Language, pupils: &[Pupil]) -> Result<Section> {
    let Content::Map(entries) = &item.node.content else {
        return Err(match item.text().ok().and_then(yaml::slip) {
            Some(slip) => item.locate(slip),
            None => item.fault("must list sections", "start each with its kind, as in `- type: sudoku`"),
        });
    };
    let kind = kind_of(item, entries)?;
    let info = kind.info();
    let known = [keys::names(keys::SECTION), keys::names(&keys::of_kind(info))].concat();
    let fields = Fields::of(item.line, entries, &known, |key| unknown_key(key, info.name, &known))?;
    let setting = Setting {
        kind,
        heading: reader.printed_or_empty(fields.raw(&keys::HEADING), LONGEST_HEADING)?,
        instructions: reader.printed_or_empty(fields.raw(&keys::RULES), LONGEST_INSTRUCTIONS)?,
        per_page: fields.read(&keys::PER_PAGE, per_page)?,
        options: options::read(reader, &fields, info.options)?.into(),
        line: item.line,
    };
    let count = fields.value(&keys::COUNT)? as usize;
    let shuffle = fields.read(&keys::SHUFFLE, shuffle)?.unwrap_or_default();
    let dial = Dial::read(&fields, info)?;

    let mut section = Section {
        setting,
        shuffle,
        count,
        dial: dial.clone(),
        recipes: Vec::new(),
        rounds: Vec::new(),
        by_level: BTreeMap::new(),
    };

    // A long list of levels asks for the same few recipes again and again.
    let mut aims: Vec<Aim> = Vec::new();
    let mut recipe = |section: &mut Section, aim: &Aim| -> Result<usize> {
        if let Some(index) = aims.iter().position(|own| own == aim) {
            return Ok(index);
        }
        let options = Options::clone(&section.setting.options);
        let ask = Ask { level: aim.level, score: aim.score.clone(), language, options };
        section.recipes.push(kind.recipe(&ask).map_err(|error| fields.locate(error))?);
        aims.push(aim.clone());
        Ok(aims.len() - 1)
    };
    for round in &dial.rounds {
        let recipes = round.iter().map(|aim| recipe(&mut section, aim)).collect::<Result<_>>()?;
        section.rounds.push(recipes);
    }
    if let Some(number) = section.shuffle.iter().find(|number| **number > section.len()) {
        let note = Diagnostic::new(format!(
            "`shuffle` names puzzle {number}, and the section has {}",
            counted(section.len(), "puzzle")
        ));
        reader.notes.push(fields.locate(note.with_hint("count from 1 within the section").about("shuffle")));
    }
    if let Some(option) = section.fixed_by()
        && section.len() > 1
    {
        let error = Error::new(format!("a {option} makes one puzzle, and the section asks for more"))
            .with_hint("remove `count`, and give one level at most; `pupils` makes a copy for each pupil");
        return Err(fields.locate(error.about(if count > 1 { "count" } else { option })));
    }
    if !section.is_fixed() {
        for (pupil, level) in pupils.iter().filter_map(|pupil| Some((pupil, pupil.level?))) {
            let aim = dial.aim_at(info.own_level(level).unwrap_or(info.hardest()));
            let who = || pupil.name.as_ref().or(pupil.group.as_ref()).map_or("a group".into(), |name| quote(name));
            let own = recipe(&mut section, &aim).map_err(|error| error.led_by(&format!("for {}", who())))?;
            section.by_level.insert(level, own);
        }
    }
    Ok(section)
}

/// How many puzzles a section makes, without the work of checking it. What is faulty counts as one.
pub(super) fn size(item: Field<'_>) -> usize {
    let Content::Map(entries) = &item.node.content else { return 1 };
    let option = |name| entries.iter().find(|entry| plain_key(&entry.key) == name).map(|entry| item.part(&entry.value));
    let count = option("count").and_then(|field| field.number(1, limits::PUZZLES).ok());
    let levels = option("level").into_iter().flat_map(Field::items).flat_map(Field::text);
    count.unwrap_or(1).saturating_mul(levels.flat_map(|names| names.split([',', ';'])).count().max(1))
}

fn kind_of(item: Field<'_>, entries: &[Entry]) -> Result<&'static dyn AnyKind> {
    let Some(entry) = entries.iter().find(|entry| known_name(&entry.key, &["type"]).is_some()) else {
        let slip =
            entries.first().and_then(|entry| yaml::slip(&format!("{}: {}", entry.key, entry.value.scalar()?.text)));
        let hint = "add one, such as `type: sudoku`; only a section's first line starts with `-`";
        let error = slip.unwrap_or_else(|| Error::new("this section has no `type`").with_hint(hint));
        return Err(error.about("type").at_line(item.line));
    };
    let field = Field { name: "type", line: entry.line, node: &entry.value };
    kinds::named(field.token()?).map_err(|error| field.locate(error))
}

fn unknown_key(key: &str, kind: &str, known: &[&str]) -> Error {
    let has_it = |info| known_name(key, &keys::names(&keys::of_kind(info))).is_some();
    let owners: Vec<_> =
        kinds::ALL.iter().map(|kind| kind.info()).filter(|info| has_it(info)).map(|info| info.name).collect();
    let hint = if !owners.is_empty() {
        format!("it is an option of {}; remove it here", owners.join(", "))
    } else if known_name(key, &keys::names(&keys::top_level())).is_some() {
        "it is for the whole spec: move it above `puzzles:`, without indentation".into()
    } else {
        suggest(key, known)
    };
    Error::new(format!("{kind} has no option {}", quote(key))).with_hint(hint)
}

fn shuffle(field: Field<'_>) -> Result<Vec<usize>> {
    let numbers: Option<Vec<_>> =
        field.texts()?.iter().map(|text| whole_number(text).filter(|number| *number > 0)).collect();
    numbers.ok_or_else(|| {
        field.fault("takes numbers of puzzles", "write `shuffle: [2]` to draw the section's second puzzle afresh")
    })
}
