//! Reads the options that set pages and make no puzzles.

use std::sync::Arc;

use super::fields::{Field, Fields};
use super::look::{Look, Paper, Style};
use super::node::{Content, Node};
use super::reader::{Files, Reader, load};
use super::{keys, lists};
use crate::base::{Error, Language, Result, limits, text::fold};
use crate::draw::Fonts;

const LONGEST_TITLE: usize = 200;
pub(super) const LONGEST_INSTRUCTIONS: usize = 1000;

/// How boards that were made elsewhere are to be printed.
#[derive(Default)]
pub(crate) struct Pagination {
    pub look: Look,
    pub font: Option<Arc<[u8]>>,
    pub per_page: Option<usize>,
}

impl Pagination {
    /// From a map of the page options and `per_page`.
    pub fn check(tree: &Node, files: Files<'_>) -> Result<Self> {
        let Content::Map(entries) = &tree.content else { return Ok(Self::default()) };
        let known = [keys::names(keys::PAGE), vec!["font", "per_page"]].concat();
        let fields = Fields::of(tree.line, entries, &known, |key| Error::new(format!("`{key}` is no page option")))?;
        let font = fields.read("font", |field| font(field, files))?;
        let look = look(&mut Reader::new(files, font.as_deref()), &fields)?;
        Ok(Self { look, font, per_page: fields.read("per_page", per_page)? })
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
    Ok(Paper::ALL[known.map_or_else(|| field.choice(&Paper::NAMES), Ok)?])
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
    let flag = |name| fields.read(name, Field::flag);
    Ok(Look {
        title: reader.printed(fields.raw("title"), LONGEST_TITLE)?,
        instructions: reader.printed(fields.raw("instructions"), LONGEST_INSTRUCTIONS)?,
        paper: fields.read("paper", paper)?.unwrap_or_default(),
        style: Style::ALL[fields.read("style", |field| field.choice(&Style::NAMES))?.unwrap_or(0)],
        language: fields.read("language", language)?.unwrap_or_default(),
        landscape: flag("landscape")?.unwrap_or(false),
        large_print: flag("large_print")?.unwrap_or(false),
        duplex: flag("duplex")?.unwrap_or(false),
        hides_level: flag("show_level")? == Some(false),
    })
}

pub(super) fn font(field: Field<'_>, files: Files<'_>) -> Result<Arc<[u8]>> {
    let (name, bytes) = load(files, field, "a font", limits::FONT_BYTES)?;
    Fonts::check_file(name, &bytes).map_err(|error| field.locate(error))?;
    Ok(bytes.into())
}
