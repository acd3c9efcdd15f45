//! Text to a checked [`Worksheet`].

pub(crate) mod age;
pub(crate) mod artwork;
mod audience;
mod binding;
mod dial;
mod example;
mod fields;
pub(crate) mod keys;
pub(crate) mod lists;
mod look;
mod node;
mod options;
mod own_words;
mod pagination;
mod paper;
mod plan;
mod pupils;
mod reader;
mod recipes;
pub(crate) mod schema;
mod section;
mod sums;
mod tidy;
pub(crate) mod yaml;

use std::collections::BTreeSet;
use std::fmt;

pub(crate) use age::Age;
pub(crate) use artwork::Artwork;
use audience::Class;
pub(crate) use binding::{Binding, Cover};
use fields::{Field, Fields, known_name};
pub(crate) use look::{Look, Style};
use node::Content;
pub(crate) use node::Node;
pub(crate) use own_words::phrases;
pub use pagination::Pagination;
pub(crate) use pupils::Pupil;
use reader::Reader;
pub use reader::{Files, SpareFonts, no_files};
pub(crate) use section::{Section, Setting};
use serde_json::{Value, json};
pub(crate) use tidy::{pupil_json, word_json};

use crate::base::text::{grouped, quote, suggest};
use crate::base::{Diagnostic, Error, Result, limits};
use crate::draw::Fonts;
use crate::puzzle::AnyKind;

const LONGEST_SEED: usize = 60;

/// A spec that has been read and checked.
#[derive(Clone)]
pub struct Worksheet {
    pub(crate) look: Look,
    pub(crate) fonts: Fonts,
    pub(crate) seed: String,
    pub(crate) pupils: Vec<Pupil>,
    pub(crate) same_puzzles: bool,
    pub(crate) sections: Vec<Section>,
    pub(crate) notes: Vec<Diagnostic>,
}

impl Worksheet {
    /// Reads a spec that names no files. Without a `seed` it gets a fresh one.
    pub fn parse(yaml: &str) -> Result<Self> {
        Self::read(yaml, &no_files, None)
    }

    /// Reads a spec, and asks `open` for each file that it names, such as its `words_file`.
    pub fn parse_with_files(yaml: &str, open: impl Fn(&str) -> std::io::Result<Vec<u8>>) -> Result<Self> {
        Self::read(yaml, &|name, _| open(name).map_err(|cause| Error::unreadable(name, &cause)), None)
    }

    /// What was read in a way that the writer may not expect, such as a repeated word.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    pub(crate) fn read(yaml: &str, files: Files<'_>, spare: SpareFonts) -> Result<Self> {
        let (tree, notes) = yaml::parse(yaml)?;
        let mut worksheet = Self::check(&tree, files, spare)?;
        worksheet.notes.splice(0..0, notes);
        Ok(worksheet)
    }

    pub(crate) fn check(tree: &Node, files: Files<'_>, spare: SpareFonts) -> Result<Self> {
        let no_puzzles = || {
            let hint =
                "add `puzzles:` with a line `  - type: sudoku` under it; `puzzlesheet new` prints a spec to start from";
            Error::new("the spec lists no puzzles").with_hint(hint).about("puzzles").at_line(tree.line)
        };
        let Content::Map(entries) = &tree.content else { return Err(no_puzzles()) };
        let known = keys::names(&keys::top_level());
        let fields = Fields::of(tree.line, entries, &known, |key| unknown_key(key, &known))?;
        let mut reader = pagination::reader(&fields, files, spare)?;
        let mut look = pagination::look(&mut reader, &fields)?;
        let seed = reader.printed(fields.get(&keys::SEED), LONGEST_SEED)?.map_or_else(fresh_seed, Ok)?;
        let pupils = pupils::read(&mut reader, &fields)?;
        let class = Class::new(&pupils);
        if look.large_print {
            reader.notes.extend(pupils::note_small_print(&class).map(|note| fields.locate(note)));
        }
        let same_puzzles = fields.value(&keys::SAME_PUZZLES)?;

        let items = || fields.get(&keys::PUZZLES).into_iter().flat_map(Field::items).enumerate();
        let mut total = 0_usize;
        for (index, item) in items() {
            let size = section::size(item, &class).map_err(|error| error.in_section(index))?;
            total = total.saturating_add(size);
            if total > limits::PUZZLES {
                return Err(too_many(total).at_line(item.line).in_section(index));
            }
        }
        let mut sections = Vec::new();
        for (index, item) in items() {
            let earlier_notes = reader.notes.len();
            let section = section::read(&mut reader, item, &look, &class).map_err(|error| error.in_section(index))?;
            reader.notes[earlier_notes..].iter_mut().for_each(|note| *note = note.clone().in_section(index));
            sections.push(section);
        }
        if sections.is_empty() {
            return Err(no_puzzles());
        }
        let audiences = sections.iter().map(|section| section.audience.as_ref());
        class.refuse_left_out(audiences).map_err(|error| fields.locate(error))?;
        let fonts = reader.settle_fonts(&mut look);
        let notes = reader.notes;
        let mut worksheet = Self { look, fonts, seed, pupils, same_puzzles, sections, notes };
        worksheet.look.hides_level = !worksheet.look.show_level.unwrap_or_else(|| !worksheet.named_levels_differ());
        Ok(worksheet)
    }

    /// Whether the levels on their sheets would rank children whose names stand beside them.
    fn named_levels_differ(&self) -> bool {
        let levels_of = |(index, pupil): (usize, &Pupil)| {
            let mut levels = Vec::new();
            for section in self.sections.iter().filter(|section| section.is_for(index)) {
                let recipes = section.recipes_for(pupil.age.or(self.look.age), pupil.level);
                levels.extend(recipes.into_iter().map(|recipe| section.recipes[recipe].level()));
            }
            levels.dedup();
            levels
        };
        let has_names = self.pupils.iter().any(|pupil| pupil.name.is_some());
        has_names && self.pupils.iter().enumerate().map(levels_of).collect::<BTreeSet<_>>().len() > 1
    }

    /// One section of a kind, with the options that make a good sample of it.
    pub(crate) fn sample(kind: &dyn AnyKind, options: &Value, seed: &str) -> Result<Self> {
        let mut section = options.clone();
        section["type"] = kind.info().name.into();
        kind.info().sample.iter().for_each(|(name, value)| section[name] = (*value).into());
        Self::check(&Node::from_json(&json!({ "seed": seed, "puzzles": [section] })), &no_files, None)
    }

    /// Sets the seed from outside the spec.
    pub(crate) fn reseed(&mut self, seed: &str) -> Result<()> {
        let node = Node::from_json(&seed.into());
        let mut reader = Reader::new(&no_files, self.fonts.clone());
        self.seed = reader
            .printed(Some(Field { name: "seed", line: 0, node: &node }), LONGEST_SEED)?
            .map_or_else(fresh_seed, Ok)?;
        Ok(())
    }
}

impl fmt::Debug for Worksheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Worksheet").field("title", &self.look.title).field("seed", &self.seed).finish_non_exhaustive()
    }
}

/// Six digits: short enough to copy from a footer.
fn fresh_seed() -> Result<String> {
    let random = getrandom::u32()
        .map_err(|cause| Error::failure(format!("no random seed is to be had: {cause}")).with_hint("give a `seed`"))?;
    Ok((100_000 + random % 900_000).to_string())
}

fn unknown_key(key: &str, known: &[&str]) -> Error {
    let of_kinds = crate::kinds::ALL.iter().flat_map(|kind| keys::names(&keys::of_kind(kind.info())));
    let of_sections: Vec<_> = keys::names(keys::SECTION).into_iter().chain(of_kinds).collect();
    let hint = match known_name(key, &of_sections) {
        Some(_) => "it belongs to a section: put it under `puzzles:`, lined up under `type`".into(),
        None => suggest(key, known),
    };
    Error::new(format!("a spec has no option {}", quote(key))).with_hint(hint)
}

fn too_many(total: usize) -> Error {
    let (total, limit) = (grouped(total), grouped(limits::PUZZLES));
    Error::new(format!("`count` brings the run to {total} puzzles, over the limit of {limit}"))
        .with_hint("lower `count`, or the number of pupils or levels, or split the run")
        .about("count")
}
