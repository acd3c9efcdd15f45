//! One entry of `puzzles`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::audience::{Audience, Class};
use super::dial::{Aim, Dial};
use super::example::no_example;
use super::fields::{Field, Fields, known_name, plain_key, whole_number};
use super::node::{Content, Entry};
use super::pagination::{LONGEST_INSTRUCTIONS, per_page};
use super::plan::Plan;
use super::reader::Reader;
use super::recipes::Recipes;
use super::{Age, LONGEST_SEED, Look, Style, keys, options, yaml};
use crate::base::text::{counted, quote, suggest};
use crate::base::{Diagnostic, Error, Level, Result, limits};
use crate::kinds;
use crate::puzzle::{AnyKind, Info, Options, Recipe};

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
    pub seed: Option<String>,
    /// `None` where it is for all.
    pub audience: Option<Audience>,
    /// As it was given.
    pub(super) pupil_levels: Option<bool>,
    pub(super) example: Option<bool>,
    pub(super) count: usize,
    pub(super) dial: Dial,
    /// One for each aim and age.
    pub recipes: Vec<Arc<dyn Recipe>>,
    /// For each recipe, the options that it came from.
    pub(super) options: Vec<Options>,
    /// For each age among its pupils.
    plans: BTreeMap<Option<Age>, Plan>,
}

impl Section {
    pub fn len(&self) -> usize {
        self.count * self.dial.rounds.len()
    }

    /// Whether the pupil with this index gets it.
    pub fn is_for(&self, pupil: usize) -> bool {
        self.audience.as_ref().is_none_or(|audience| audience.pupils.contains(&pupil))
    }

    /// Whether a pupil's own level takes the place of the section's.
    fn follows_pupils(&self) -> bool {
        // Whoever names both the pupils and the level means that level for them.
        let is_pinned = self.audience.is_some() && !self.dial.levels.is_empty();
        self.pupil_levels.unwrap_or(!is_pinned) && !self.is_fixed()
    }

    /// The recipe of each puzzle for a pupil, in order.
    pub fn recipes_for(&self, age: Option<Age>, pupil_level: Option<Level>) -> Vec<usize> {
        self.plans[&age].recipes_for(pupil_level, self.count)
    }

    pub fn has_example_for(&self, age: Option<Age>) -> bool {
        self.plans[&age].has_example
    }

    /// The levels whose scores can be asked for, with the section's other options as they are.
    pub fn levels_in_reach(&self, look: &Look) -> Vec<Level> {
        let mut recipes = Recipes::new(&self.setting, look.language);
        let levels = self.setting.kind.info().levels.iter().map(|(level, _)| *level);
        let aim = |level: Level| Aim { level: Some(level), score: Some(level.band()) };
        levels.filter(|level| recipes.of(&aim(*level), look.age).is_ok()).collect()
    }

    /// Makes the plan for each age among its pupils, and returns what the teacher should know of them.
    fn plan(&mut self, look: &Look, class: &Class<'_>) -> Result<Vec<Diagnostic>> {
        let mut pupils_aged = BTreeMap::<Option<Age>, Vec<usize>>::new();
        for (index, pupil) in class.pupils.iter().enumerate().filter(|(index, _)| self.is_for(*index)) {
            pupils_aged.entry(pupil.age.or(look.age)).or_default().push(index);
        }
        if class.pupils.is_empty() {
            pupils_aged.insert(look.age, Vec::new());
        }
        let setting = self.setting.clone();
        let mut recipes = Recipes::new(&setting, look.language);
        let mut notes = Vec::new();
        for (age, pupils) in pupils_aged {
            let mut plan = Plan::new(&self.dial, age, &mut recipes)?;
            self.recipes.clone_from(&recipes.made);
            if self.follows_pupils() {
                notes.extend(plan.serve_levels(&self.dial, age, &mut recipes, class, &pupils));
            }
            if self.has_example(look, age) {
                if !setting.options.has_leftward_words() {
                    plan.has_example = true;
                } else if !notes.contains(&no_example()) {
                    notes.push(no_example());
                }
            }
            notes.extend(age.and_then(|age| too_young(age, setting.kind.info())));
            self.plans.insert(age, plan);
        }
        self.recipes = recipes.made;
        self.options = recipes.options;
        notes.extend(self.recipes.iter().flat_map(|recipe| recipe.notes()));
        Ok(notes)
    }

    fn has_example(&self, look: &Look, age: Option<Age>) -> bool {
        let is_suited = look.style == Style::Playful || age.is_some_and(Age::wants_example);
        let has_rules = self.setting.instructions.as_deref() != Some("");
        self.example.or(look.example).unwrap_or(is_suited && has_rules)
    }

    /// Whether the board is the teacher's own, and so the same for every pupil.
    pub fn is_fixed(&self) -> bool {
        self.fixed_by().is_some()
    }

    fn fixed_by(&self) -> Option<&'static str> {
        self.recipes.iter().find_map(|recipe| recipe.fixed_by())
    }
}

pub(super) fn read(reader: &mut Reader<'_>, item: Field<'_>, look: &Look, class: &Class<'_>) -> Result<Section> {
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
        seed: reader.printed(fields.get(&keys::OWN_SEED), LONGEST_SEED)?,
        audience: fields.read(&keys::FOR, |field| class.audience(field))?,
        pupil_levels: fields.read(&keys::PUPIL_LEVELS, Field::flag)?,
        example: fields.read(&keys::EXAMPLE, Field::flag)?,
        count,
        dial,
        recipes: Vec::new(),
        options: Vec::new(),
        plans: BTreeMap::new(),
    };
    let notes = section.plan(look, class).map_err(|error| fields.locate(error))?;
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
            .with_hint("remove `count`, and give one level at most; `pupils` makes a copy for each pupil")
            .with_form_hint("clear `count`, and choose one level at most");
        return Err(fields.locate(error.about(if count > 1 { "count" } else { option })));
    }
    for note in notes.into_iter().map(|note| fields.locate(note)) {
        if !reader.notes.contains(&note) {
            reader.notes.push(note);
        }
    }
    Ok(section)
}

fn too_young(age: Age, info: &Info) -> Option<Diagnostic> {
    let from = age.too_young_for(info)?.years();
    let note = Diagnostic::new(format!("{} suits children from age {from}, and these are {}", info.name, age.years()));
    Some(note.with_hint("they get its smallest boards; a maze, a sudoku or a word search suits them better"))
}

/// How many puzzles a section makes for the whole class, without the work of checking it.
/// A faulty `count` or `level` counts as one.
pub(super) fn size(item: Field<'_>, class: &Class<'_>) -> Result<usize> {
    let everyone = class.pupils.len().max(1);
    let Content::Map(entries) = &item.node.content else { return Ok(everyone) };
    let option = |name| {
        let entry = entries.iter().find(|entry| plain_key(&entry.key) == name)?;
        Some(Field { name, line: entry.line, node: &entry.value }).filter(|field| field.is_given())
    };
    let count = option("count").and_then(|field| field.number(1, limits::PUZZLES).ok()).unwrap_or(1);
    let levels = option("level").into_iter().flat_map(Field::items).flat_map(Field::text);
    let levels = levels.flat_map(|names| names.split([',', ';'])).count().max(1);
    let pupils = match option("for") {
        Some(field) => class.audience(field)?.pupils.len(),
        None => everyone,
    };
    Ok(count.saturating_mul(levels).saturating_mul(pupils))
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
