//! `book`: what makes a run's pages a book.

use serde::{Deserialize, Serialize};

use super::Artwork;
use super::fields::{Field, Fields};
use super::node::Content;
use super::paper::Length;
use super::reader::Reader;
use super::{artwork, keys};
use crate::base::text::{quote, suggest};
use crate::base::{Choice, Error, Result, choices};
use crate::puzzle::OptionSpec;

const LONGEST_LINE: usize = 200;
const WIDEST_GUTTER_MM: f32 = 50.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Binding {
    pub cover: Option<Cover>,
    pub contents: bool,
    /// Added to the margin at the spine.
    pub gutter: Option<Length>,
    pub fold: bool,
    /// As it was given. `is_on_the_right` follows from it, or else from the words.
    #[serde(skip)]
    pub side: Option<Side>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_on_the_right: bool,
}

choices! {
    #[derive(Serialize)]
    #[serde(rename_all = "lowercase")]
    pub(crate) enum Side { Left = "left", Right = "right" }
}

impl Default for Binding {
    fn default() -> Self {
        Self {
            cover: Some(Cover::default()),
            contents: false,
            gutter: None,
            fold: false,
            side: None,
            is_on_the_right: false,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Cover {
    pub subtitle: Option<String>,
    pub author: Option<String>,
    /// Not stored, since the key has no cover.
    #[serde(skip)]
    pub picture: Option<Artwork>,
}

pub(super) fn read(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Option<Binding>> {
    let Some(fields) = options_or_flag(field, keys::BOOK)? else { return Ok(None) };
    let cover = match fields.get(&keys::COVER) {
        Some(field) => cover(reader, field)?,
        None => Some(Cover::default()),
    };
    let side = fields.read(&keys::SIDE, |field| Ok([Side::Left, Side::Right][field.choice(Side::NAMES)?]))?;
    Ok(Some(Binding {
        cover,
        side,
        is_on_the_right: side == Some(Side::Right),
        contents: fields.value(&keys::CONTENTS)?,
        gutter: fields.read(&keys::GUTTER, gutter)?.flatten(),
        fold: fields.value(&keys::FOLD)?,
    }))
}

fn cover(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Option<Cover>> {
    let Some(fields) = options_or_flag(field, keys::ON_COVER)? else { return Ok(None) };
    Ok(Some(Cover {
        subtitle: reader.printed(fields.raw(&keys::SUBTITLE), LONGEST_LINE)?,
        author: reader.printed(fields.raw(&keys::AUTHOR), LONGEST_LINE)?,
        picture: fields.read(&keys::PICTURE, |field| artwork::read(reader, field, artwork::COVER_PICTURE))?.flatten(),
    }))
}

/// `yes` stands for no options, and `no` gives `None`.
fn options_or_flag<'a>(field: Field<'a>, declared: &[OptionSpec]) -> Result<Option<Fields<'a>>> {
    let known = keys::names(declared);
    let entries = match &field.node.content {
        Content::Map(entries) => &entries[..],
        _ => match field.flag() {
            Ok(true) => &[],
            Ok(false) => return Ok(None),
            Err(_) => return Err(field.refuse(format!("write `yes`, `no`, or options under it: {}", known.join(", ")))),
        },
    };
    let unknown = |key: &str| {
        Error::new(format!("`{}` has no option {}", field.name, quote(key)))
            .with_hint(suggest(key, &known))
            .about(field.name)
    };
    Fields::of(field.line, entries, &known, unknown).map(Some)
}

fn gutter(field: Field<'_>) -> Result<Option<Length>> {
    if field.token()? == "0" || field.flag() == Ok(false) {
        return Ok(None);
    }
    let length = Length::try_from(field.token()?.to_owned()).map_err(|hint| field.refuse(hint))?;
    if length.millimetres() > WIDEST_GUTTER_MM + 1.0 {
        return Err(field.refuse(format!("give at most {WIDEST_GUTTER_MM}mm or 2in")));
    }
    Ok(Some(length))
}
