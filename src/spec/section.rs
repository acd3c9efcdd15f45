//! One entry of `puzzles`.

use std::collections::HashMap;
use std::sync::Arc;

use super::audience::{Audience, Class};
use super::fields::{Field, Fields, Lines, known_name, whole_number};
use super::list_options::refuse_stray_choice;
use super::node::{Content, Entry};
use super::pagination::{LONGEST_INSTRUCTIONS, per_page};
use super::reader::Reader;
use super::{LONGEST_SEED, keys, levels, options, profile, yaml};
use crate::base::text::{counted, quote, suggest};
use crate::base::{Diagnostic, Error, Level, Result};
use crate::kinds;
use crate::puzzle::{AnyKind, Info, Options};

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
    pub levels: Vec<Level>,
    pub score: Option<(u8, u8)>,
    pub step: i32,
    pub count: usize,
    /// The numbers, from 1, of the puzzles to draw afresh.
    pub shuffle: Vec<usize>,
    /// Its own, or else the number that it was given.
    pub seed: String,
    /// `None` where it is for all.
    pub audience: Option<Audience>,
    pub pupil_levels: Option<bool>,
    pub example: Option<bool>,
    lines: Lines,
}

impl Section {
    /// Its puzzles for one pupil.
    pub fn len(&self) -> usize {
        self.count.saturating_mul(self.levels.len().max(1))
    }

    /// Whether the pupil with this index gets it.
    pub fn is_for(&self, pupil: usize) -> bool {
        self.audience.as_ref().is_none_or(|audience| audience.pupils.contains(&pupil))
    }

    /// Whether a pupil's own level and steps count here. A game has one level for all its players.
    pub fn follows_pupils(&self) -> bool {
        // Whoever names both the pupils and the level means that level for them.
        !self.setting.kind.is_game() && self.pupil_levels.unwrap_or(self.audience.is_none() || self.levels.is_empty())
    }

    /// Gives a diagnostic the line of its option, where this is the section with that index.
    pub fn locate(&self, index: usize, diagnostic: Diagnostic) -> Diagnostic {
        self.lines.locate(diagnostic).in_section(index)
    }
}

/// Gives each section without a `seed` the lowest number that is left among those of its kind for the same pupils.
/// So a section for others, or of another kind, moves none of a pupil's boards.
pub(super) fn number(sections: &mut [Section]) {
    let series = |section: &Section| {
        (section.setting.kind.info().name, section.audience.as_ref().map(|audience| audience.pupils.clone()))
    };
    let mut taken = HashMap::<_, Vec<String>>::new();
    for section in sections.iter().filter(|section| !section.seed.is_empty()) {
        taken.entry(series(section)).or_default().push(section.seed.clone());
    }
    let mut last = HashMap::<_, usize>::new();
    for section in sections.iter_mut().filter(|section| section.seed.is_empty()) {
        let (taken, last) = (taken.get(&series(section)), last.entry(series(section)).or_default());
        while section.seed.is_empty() || taken.is_some_and(|taken| taken.contains(&section.seed)) {
            *last += 1;
            section.seed = last.to_string();
        }
    }
}

pub(super) fn read(reader: &mut Reader<'_>, item: Field<'_>, class: &Class<'_>) -> Result<Section> {
    let Content::Map(entries) = &item.node.content else {
        return Err(match item.text().ok().and_then(yaml::slip) {
            Some(slip) => item.locate(slip),
            None => item.fault("must list sections", "start each with its kind, as in `- type: sudoku`"),
        });
    };
    let kind = kind_of(item, entries)?;
    let info = kind.info();
    let known = [keys::names(keys::SECTION), keys::names(&keys::with_files(info.options))].concat();
    let fields = Fields::of(item.line, entries, &known, |key| unknown_key(key, info.name, &known))?;
    let file = known.iter().find(|name| name.ends_with("_file"));
    refuse_stray_choice(&fields, file.unwrap_or(&keys::WORDS_FILE.name))?;
    let setting = Setting {
        kind,
        heading: reader.printed_or_empty(fields.raw(&keys::HEADING), LONGEST_HEADING)?,
        instructions: reader.printed_or_empty(fields.raw(&keys::RULES), LONGEST_INSTRUCTIONS)?,
        per_page: fields.read(&keys::PER_PAGE, per_page)?,
        options: options::read(reader, &fields, info.options)?.into(),
        line: item.line,
    };
    let section = Section {
        setting,
        count: fields.value(&keys::COUNT)? as usize,
        shuffle: fields.read(&keys::SHUFFLE, shuffle)?.unwrap_or_default(),
        levels: fields.read(&keys::LEVEL, |field| levels::levels(field, info))?.unwrap_or_default(),
        score: fields.read(&keys::SCORE, levels::score)?,
        step: fields.read(&keys::STEP, profile::step)?.unwrap_or_default(),
        seed: reader.printed(fields.get(&keys::OWN_SEED), LONGEST_SEED)?.unwrap_or_default(),
        audience: fields.read(&keys::FOR, |field| class.audience(field))?,
        pupil_levels: fields.read(&keys::PUPIL_LEVELS, Field::flag)?,
        example: fields.read(&keys::EXAMPLE, Field::flag)?,
        lines: fields.lines(),
    };
    levels::refuse_stray_score(&section, &fields)?;
    if let Some(number) = section.shuffle.iter().find(|number| **number > section.len()) {
        let note = Diagnostic::new(format!(
            "`shuffle` names puzzle {number}, and the section has {}",
            counted(section.len(), "puzzle")
        ));
        reader.notes.push(fields.locate(note.with_hint("count from 1 within the section").about("shuffle")));
    }
    Ok(section)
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
    let has_it = |info: &Info| known_name(key, &keys::names(&keys::with_files(info.options))).is_some();
    let owners: Vec<_> =
        kinds::ALL.iter().map(|kind| kind.info()).filter(|info| has_it(info)).map(|info| info.name).collect();
    let hint = if !owners.is_empty() {
        format!("it is an option of {}; remove it here", owners.join(", "))
    } else if key.eq_ignore_ascii_case("title") {
        "a section's own title is its `heading`".into()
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
