//! Reads the options that set pages and make no puzzles.

use std::sync::Arc;

use super::fields::{Field, Fields};
use super::look::{Look, Paper};
use super::node::{Content, Node};
use super::reader::{Files, Reader, load};
use super::{keys, lists};
use crate::base::{Choice, Error, Language, Result, limits, text::fold};
use crate::draw::Fonts;

const LONGEST_TITLE: usize = 200;
pub(super) const LONGEST_INSTRUCTIONS: usize = 1000;

/// How boards that were made elsewhere are to be printed.
#[derive(Default)]
pub struct Pagination {
    pub(crate) look: Look,
    pub(crate) font: Option<Arc<[u8]>>,
    pub(crate) per_page: Option<usize>,
}

impl Pagination {
    /// From a map of the page options and `per_page`.
    pub fn check(options: &serde_json::Value, files: Files<'_>) -> Result<Self> {
        let tree = Node::from_json(options);
        let Content::Map(entries) = &tree.content else { return Ok(Self::default()) };
        let known = [keys::names(keys::PAGE), vec!["font", "per_page"]].concat();
        let fields = Fields::of(tree.line, entries, &known, |key| Error::new(format!("`{key}` is no page option")))?;
        let font = fields.read(&keys::FONT, |field| font(field, files))?;
        let look = look(&mut Reader::new(files, font.as_deref()), &fields)?;
        Ok(Self { look, font, per_page: fields.read(&keys::PER_PAGE, per_page)? })
    }
}

pub(super) fn per_page(field: Field<'_>) -> Result<usize> {
    let typed = field.token()?.parse().ok().filter(|number| [1, 2, 4, 6].contains(number));
    typed.ok_or_else(|| field.refuse("choose from 1, 2, 4, 6"))
}

/// `US Letter` is `letter`.
fn paper(field: Field<'_>) -> Result<Paper> {
    let typed = fold(field.token()?);
    let bare = typed.strip_prefix("us").or(typed.strip_prefix("din")).unwrap_or(&typed);
    let known = Paper::NAMES.iter().position(|name| *name == bare);
    Ok(Paper::ALL[known.map_or_else(|| field.choice(Paper::NAMES), Ok)?])
}

/// By its code, with or without a country, or by its name.
fn language(field: Field<'_>) -> Result<Language> {
    const NAMES: [&str; Language::ALL.len()] = [
        "english",
        "spanish español espanol",
        "french français francais",
        "german deutsch",
        "italian italiano",
        "portuguese português portugues",
    ];
    let typed = lists::tidy(field.token()?).to_lowercase();
    let bare = typed.split(['-', '_', ' ']).next().unwrap_or_default();
    let known = Language::CODES
        .iter()
        .zip(NAMES)
        .position(|(code, names)| *code == bare || names.split(' ').any(|name| name == bare));
    known
        .map(|index| Language::ALL[index])
        .ok_or_else(|| field.refuse(format!("choose from {}", Language::CODES.join(", "))))
}

pub(super) fn look(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Look> {
    Ok(Look {
        title: reader.printed(fields.raw(&keys::TITLE), LONGEST_TITLE)?,
        instructions: reader.printed(fields.raw(&keys::INSTRUCTIONS), LONGEST_INSTRUCTIONS)?,
        paper: fields.read(&keys::PAPER.spec, paper)?.unwrap_or_default(),
        style: fields.value(&keys::STYLE)?,
        language: fields.read(&keys::LANGUAGE.spec, language)?.unwrap_or_default(),
        landscape: fields.value(&keys::LANDSCAPE)?,
        large_print: fields.value(&keys::LARGE_PRINT)?,
        duplex: fields.value(&keys::DUPLEX)?,
        hides_level: !fields.value(&keys::SHOW_LEVEL)?,
        omits_boards: !fields.value(&keys::REPRINT)?,
    })
}

pub(super) fn font(field: Field<'_>, files: Files<'_>) -> Result<Arc<[u8]>> {
    let (name, bytes) = load(files, field, "a font", limits::FONT_BYTES)?;
    Fonts::check_file(name, &bytes).map_err(|error| field.locate(error))?;
    Ok(bytes.into())
}
