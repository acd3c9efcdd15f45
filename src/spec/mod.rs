//! Text to a plain, typed [`Spec`], and back. It runs no generator.

pub(crate) mod artwork;
mod audience;
mod binding;
mod encoding;
mod fields;
pub(crate) mod keys;
mod large_print;
mod leaf;
mod levels;
mod list_options;
pub(crate) mod lists;
mod look;
mod node;
mod options;
mod own_words;
mod pagination;
mod paper;
mod profile;
mod pupils;
mod reader;
pub(crate) mod schema;
mod section;
mod sums;
mod tidy;
mod write;
pub(crate) mod yaml;

use std::collections::BTreeMap;

pub(crate) use artwork::Artwork;
use audience::Class;
pub(crate) use binding::{Binding, Cover};
pub use encoding::Country;
pub(crate) use encoding::{decode, decode_as};
use fields::{Field, Fields, known_name};
pub(crate) use large_print::LargePrint;
pub(crate) use leaf::overhang;
pub(crate) use look::{Look, Style};
use node::Content;
pub(crate) use node::Node;
pub(crate) use options::of_texts;
pub(crate) use own_words::phrases;
pub use pagination::Pagination;
pub(crate) use profile::Profile;
pub(crate) use pupils::Pupil;
use reader::Reader;
pub use reader::{Files, Host, SpareFonts};
pub(crate) use section::{Section, Setting};
use tidy::tidy;
pub(crate) use write::{pupil_json, question_json, word_json};

use crate::base::text::{grouped, quote, suggest};
use crate::base::{Diagnostic, Error, Result, limits};
use crate::draw::Fonts;

const LONGEST_SEED: usize = 60;

/// All that the teacher said, with each list written out.
#[derive(Clone)]
pub(crate) struct Spec {
    pub look: Look,
    pub seed: String,
    /// The step and the material of the whole sheet.
    pub sheet: Profile,
    /// By their names as the pupils have them.
    pub groups: BTreeMap<String, Profile>,
    pub pupils: Vec<Pupil>,
    pub same_puzzles: bool,
    pub sections: Vec<Section>,
}

/// A spec, with the fonts that its texts need and the notes from reading it.
pub(crate) struct Read {
    pub spec: Spec,
    pub fonts: Fonts,
    pub notes: Vec<Diagnostic>,
    /// How each list was read.
    pub readings: Vec<Diagnostic>,
}

impl Spec {
    /// One for each pupil, or one alone.
    pub fn set_count(&self) -> usize {
        self.pupils.len().max(1)
    }

    /// Where pupils who are only counted get one game and nothing else, their cards can share pages.
    fn deal_nameless_cards(&mut self) {
        let are_only_counted = self.are_only_counted();
        if let [game] = &mut self.sections[..]
            && game.setting.kind.is_game()
            && game.len() == 1
            && are_only_counted
            && self.sheet.minutes.is_none()
            && self.look.pages.is_none()
        {
            game.count = std::mem::take(&mut self.pupils).len().max(1);
        }
    }

    /// Some pupils, for a message.
    pub fn who(&self, pupils: &[usize]) -> String {
        audience::who(&self.pupils, pupils)
    }
}

pub(crate) fn read_yaml(yaml: &str, host: Host<'_>) -> Result<Read> {
    let (tree, notes) = yaml::parse(yaml)?;
    let mut read = read(&tree, host)?;
    read.notes.splice(0..0, notes);
    Ok(read)
}

pub(crate) fn read(tree: &Node, host: Host<'_>) -> Result<Read> {
    let Content::Map(entries) = &tree.content else { return Err(no_puzzles(tree)) };
    let known = keys::names(&keys::top_level());
    let fields = Fields::of(tree.line, entries, &known, |key| unknown_key(key, &known))?;
    let mut reader = pagination::reader(&fields, host)?;
    let mut look = pagination::look(&mut reader, &fields)?;
    reader.language = look.language;
    let seed = reader.printed(fields.get(&keys::SEED), LONGEST_SEED)?.map_or_else(fresh_seed, Ok)?;
    let sheet = profile::of_sheet(&mut reader, &fields)?;
    let (pupils, groups) = pupils::read(&mut reader, &fields)?;
    if look.large_print.is_on() {
        reader.notes.extend(pupils::note_small_print(&pupils, look.large_print).map(|note| fields.locate(note)));
    }
    let same_puzzles = fields.value(&keys::SAME_PUZZLES)?;
    let class = Class::new(&pupils, reader.open_groups.take());
    let sections = read_sections(&mut reader, &fields, &class)?;
    if sections.is_empty() {
        return Err(no_puzzles(tree));
    }
    // With `minutes`, a section's length is not known yet.
    if groups
        .values()
        .chain(pupils.iter().map(|pupil| &pupil.own))
        .chain([&sheet])
        .any(|profile| profile.minutes.is_some())
    {
        reader.notes.retain(|note| note.option() != Some("shuffle"));
    }
    let audiences = sections.iter().map(|section| section.audience.as_ref());
    class.refuse_left_out(audiences).map_err(|error| fields.locate(error))?;
    let fonts = reader.settle_fonts(&mut look);
    let mut spec = Spec { look, seed, sheet, groups, pupils, same_puzzles, sections };
    spec.deal_nameless_cards();
    spec.settle_look();
    Ok(Read { spec, fonts, notes: reader.notes, readings: reader.readings })
}

impl Spec {
    /// The defaults of the look that follow from the pupils and the material.
    fn settle_look(&mut self) {
        let profiles: Vec<_> =
            self.groups.values().chain(self.pupils.iter().map(|pupil| &pupil.own)).chain([&self.sheet]).collect();
        let has_children = profiles.iter().any(|profile| profile.age.is_some_and(crate::base::Age::is_a_childs));
        self.look.brief_answers |= self.look.answers.is_none() && has_children;
        let of_sections = self.sections.iter().map(|section| &*section.setting.options);
        let mut materials = of_sections.chain(profiles.iter().map(|profile| &profile.material));
        let is_leftward = materials.any(|material| material.has_leftward_words())
            || crate::base::text::reads_leftwards(self.look.title());
        if let Some(book) = &mut self.look.book {
            book.is_on_the_right = book.side.map_or(is_leftward, |side| side == binding::Side::Right);
        }
    }
}

/// A seed from outside the spec.
pub(crate) fn read_seed(seed: &str, fonts: &Fonts) -> Result<String> {
    let field = Field { name: "seed", line: 0, node: &Node::from_json(&seed.into()) };
    Reader::new(&Host::default(), fonts.clone()).printed(Some(field), LONGEST_SEED)?.map_or_else(fresh_seed, Ok)
}

fn read_sections(reader: &mut Reader<'_>, fields: &Fields<'_>, class: &Class<'_>) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    let mut total = 0_usize;
    for (index, item) in fields.get(&keys::PUZZLES).into_iter().flat_map(Field::items).enumerate() {
        let earlier_notes = reader.notes.len();
        let section = section::read(reader, item, class).map_err(|error| error.in_section(index))?;
        for note in &mut reader.notes[earlier_notes..] {
            *note = note.clone().in_section(index);
        }
        let pupils = section.audience.as_ref().map_or(class.pupils.len().max(1), |audience| audience.pupils.len());
        total = total.saturating_add(section.len().saturating_mul(pupils));
        if total > limits::PUZZLES {
            return Err(too_many(total).at_line(item.line).in_section(index));
        }
        sections.push(section);
    }
    section::number(&mut sections);
    Ok(sections)
}

/// Six digits: short enough to copy from a footer.
pub(crate) fn fresh_seed() -> Result<String> {
    let random = getrandom::u32()
        .map_err(|cause| Error::failure(format!("no random seed is to be had: {cause}")).with_hint("give a `seed`"))?;
    Ok((100_000 + random % 900_000).to_string())
}

fn no_puzzles(tree: &Node) -> Error {
    let hint = "add `puzzles:` with a line `  - type: sudoku` under it; `puzzlesheet new` prints a spec to start from";
    Error::new("the sheet has no puzzles")
        .with_hint(hint)
        .with_form_hint("pick one under Which puzzles, or press + Add puzzles")
        .about("puzzles")
        .at_line(tree.line)
}

fn unknown_key(key: &str, known: &[&str]) -> Error {
    let of_kinds = crate::kinds::ALL.iter().flat_map(|kind| keys::names(&keys::with_files(kind.info().options)));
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
