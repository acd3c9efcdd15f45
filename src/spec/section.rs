//! One entry of `puzzles`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::audience::{Audience, Class};
use super::dial::Dial;
use super::fields::{Field, Fields, known_name, plain_key, whole_number};
use super::node::{Content, Entry};
use super::pagination::{LONGEST_INSTRUCTIONS, per_page};
use super::reader::Reader;
use super::recipes::{Nearest, Recipes};
use super::{Example, Look, Style, keys, options, yaml};
use crate::base::text::{counted, quote, suggest};
use crate::base::{Diagnostic, Error, Level, Result, limits};
use crate::kinds;
use crate::puzzle::{AnyKind, Options, Recipe};

const LONGEST_HEADING: usize = 120;

/// What the pages need to know of a section.
#[derive(Clone)]
pub(crate) struct Setting {
    pub kind: &'static dyn AnyKind,
    pub heading: Option<String>,
    pub instructions: Option<String>,
    pub per_page: Option<usize>,
    pub options: Arc<Options>,
    pub example: Option<Example>,
    pub line: usize,
}

impl Setting {
    pub fn plain(kind: &'static dyn AnyKind) -> Self {
        Self {
            kind,
            heading: None,
            instructions: None,
            per_page: None,
            options: Arc::default(),
            example: None,
            line: 0,
        }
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
    /// `None` where it is for all.
    pub audience: Option<Audience>,
    /// As it was given.
    pub(super) pupil_levels: Option<bool>,
    pub(super) example: Option<bool>,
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

    /// Finds a recipe for each level that its pupils have, with a note for each that it cannot make.
    fn serve_levels(&mut self, recipes: &mut Recipes<'_>, class: &Class<'_>) -> Vec<Diagnostic> {
        let mut pupils_at = BTreeMap::<Level, Vec<usize>>::new();
        for (index, pupil) in class.pupils.iter().enumerate() {
            if let Some(level) = pupil.level.filter(|_| self.is_for(index)) {
                pupils_at.entry(level).or_default().push(index);
            }
        }
        let mut notes = Vec::new();
        for (wanted, pupils) in pupils_at {
            let Nearest { served, obstacle } = recipes.nearest(wanted, &self.dial);
            self.by_level.extend(served.map(|(_, recipe)| (wanted, recipe)));
            if let Some(obstacle) = obstacle {
                let served = served.map_or("the section's own level", |(level, _)| level.name());
                let who = class.who(&pupils);
                let message = format!("{who} will get {served} here in place of {wanted}: {}", obstacle.message());
                let hint = "with `pupil_levels: no`, the section has its own level for all";
                notes.push(Diagnostic::new(message).with_hint(hint).about("level"));
            }
        }
        notes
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
    let mut setting = Setting {
        kind,
        heading: reader.printed_or_empty(fields.raw(&keys::HEADING), LONGEST_HEADING)?,
        instructions: reader.printed_or_empty(fields.raw(&keys::RULES), LONGEST_INSTRUCTIONS)?,
        per_page: fields.read(&keys::PER_PAGE, per_page)?,
        options: options::read(reader, &fields, info.options)?.into(),
        example: None,
        line: item.line,
    };
    let example = fields.read(&keys::EXAMPLE, Field::flag)?;
    let has_no_rules = setting.instructions.as_deref() == Some("");
    if example.unwrap_or(look.style == Style::Playful && !has_no_rules) {
        setting.example = Some(Example::of(&setting, look.language)?);
    }
    let count = fields.value(&keys::COUNT)? as usize;
    let shuffle = fields.read(&keys::SHUFFLE, shuffle)?.unwrap_or_default();
    let dial = Dial::read(&fields, info)?;

    let mut recipes = Recipes::new(&setting, look.language);
    let mut rounds = Vec::new();
    for round in &dial.rounds {
        let round: Result<_> = round.iter().map(|aim| recipes.of(aim)).collect();
        rounds.push(round.map_err(|error| fields.locate(error))?);
    }
    let mut section = Section {
        setting: setting.clone(),
        shuffle,
        audience: fields.read(&keys::FOR, |field| class.audience(field))?,
        pupil_levels: fields.read(&keys::PUPIL_LEVELS, Field::flag)?,
        example,
        count,
        dial,
        recipes: recipes.made.clone(),
        rounds,
        by_level: BTreeMap::new(),
    };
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
    if section.follows_pupils() {
        let notes = section.serve_levels(&mut recipes, class);
        reader.notes.extend(notes.into_iter().map(|note| fields.locate(note)));
        section.recipes = recipes.made;
    }
    for note in section.recipes.iter().flat_map(|recipe| recipe.notes()).map(|note| fields.locate(note)) {
        if !reader.notes.contains(&note) {
            reader.notes.push(note);
        }
    }
    Ok(section)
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
