//! Reads the options that set pages and make no puzzles.

use std::sync::Arc;

use super::fields::{Field, Fields};
use super::large_print::LargePrint;
use super::look::{Answers, Look, Order};
use super::node::{Content, Node};
use super::paper::Paper;
use super::reader::{Host, Reader, load};
use super::{artwork, binding, keys, own_words, profile, tidy};
use crate::base::{Age, Choice, Error, Language, Pace, Result, limits};
use crate::draw::{FontShelf, Fonts, Han};

const LONGEST_TITLE: usize = 200;
const LONGEST_DATE: usize = 60;
pub(super) const LONGEST_INSTRUCTIONS: usize = 1000;

/// How boards that were made elsewhere are to be printed.
#[derive(Default)]
pub struct Pagination {
    pub(crate) look: Look,
    pub(crate) fonts: Fonts,
    pub(crate) per_page: Option<usize>,
}

impl Pagination {
    /// From a map of the page options and `per_page`.
    pub fn check(options: &serde_json::Value, host: Host<'_>) -> Result<Self> {
        let tree = Node::from_json(options);
        let Content::Map(entries) = &tree.content else { return Ok(Self::default()) };
        let known = [keys::names(keys::PAGE), vec!["font", "book", "per_page"]].concat();
        let fields = Fields::of(tree.line, entries, &known, |key| Error::new(format!("`{key}` is no page option")))?;
        let mut reader = reader(&fields, host)?;
        let mut look = look(&mut reader, &fields)?;
        let fonts = reader.settle_fonts(&mut look);
        Ok(Self { look, fonts, per_page: fields.read(&keys::PER_PAGE, per_page)? })
    }
}

pub(super) fn per_page(field: Field<'_>) -> Result<usize> {
    let typed = field.token()?.parse().ok().filter(|number| [1, 2, 4, 6].contains(number));
    typed.ok_or_else(|| field.refuse("choose from 1, 2, 4, 6"))
}

fn paper(field: Field<'_>) -> Result<Paper> {
    Paper::try_from(field.token()?.to_owned()).map_err(|hint| field.refuse(hint))
}

fn pace(field: Field<'_>) -> Result<Pace> {
    let typed = field.token()?.trim_matches(['x', 'X', '×', ' ']).replace(',', ".");
    Pace::try_from(typed.parse().unwrap_or(0.0)).map_err(|hint| field.refuse(hint))
}

/// `no` gives an empty text, and `yes` the usual footer.
fn footer(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Option<String>> {
    match field.flag() {
        Ok(is_wanted) => Ok((!is_wanted).then(String::new)),
        Err(_) => reader.printed(Some(field), LONGEST_TITLE),
    }
}

const LANGUAGE_NAMES: [&str; Language::ALL.len()] = [
    "english",
    "spanish español espanol",
    "french français francais",
    "german deutsch",
    "italian italiano",
    "portuguese português portugues",
];

pub(super) fn language_names() -> impl Iterator<Item = &'static str> {
    LANGUAGE_NAMES.into_iter().flat_map(|names| names.split(' '))
}

/// By its code, with or without a country, or by its name.
fn language(field: Field<'_>) -> Result<Language> {
    let typed = tidy(field.token()?).to_lowercase();
    let bare = typed.split(['-', '_', ' ']).next().unwrap_or_default();
    let known = Language::CODES
        .iter()
        .zip(LANGUAGE_NAMES)
        .position(|(code, names)| *code == bare || names.split(' ').any(|name| name == bare));
    known
        .map(|index| Language::ALL[index])
        .ok_or_else(|| field.refuse(format!("choose from {}", Language::CODES.join(", "))))
}

pub(super) fn look(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Look> {
    let show_level = fields.read(&keys::SHOW_LEVEL, Field::flag)?;
    let answers =
        fields.read(&keys::ANSWERS, |field| Ok([Answers::Full, Answers::Brief][field.choice(Answers::NAMES)?]))?;
    let mut look = Look {
        title: reader.printed_or_empty(fields.raw(&keys::TITLE), LONGEST_TITLE)?,
        instructions: reader.printed(fields.raw(&keys::INSTRUCTIONS), LONGEST_INSTRUCTIONS)?,
        paper: fields.read(&keys::PAPER, paper)?.unwrap_or_default(),
        style: fields.value(&keys::STYLE)?,
        language: fields.read(&keys::LANGUAGE.spec, language)?.unwrap_or_default(),
        landscape: fields.value(&keys::LANDSCAPE)?,
        large_print: fields.read(&keys::LARGE_PRINT, LargePrint::read)?.unwrap_or_default(),
        duplex: fields.value(&keys::DUPLEX)?,
        two_up: fields.value(&keys::TWO_UP)?,
        is_in_piles: fields.value(&keys::ORDER)? == Order::Section,
        show_level,
        hides_level: show_level == Some(false),
        reprint: fields.read(&keys::REPRINT, Field::flag)?,
        pages: fields.value(&keys::PAGES)?.map(|pages| pages as usize),
        pages_line: fields.get(&keys::PAGES.spec).map_or(0, |field| field.line),
        pace: fields.read(&keys::PACE, pace)?,
        age: fields.read(&keys::AGE, profile::age)?,
        example: fields.read(&keys::EXAMPLES, Field::flag)?,
        answers,
        brief_answers: answers == Some(Answers::Brief),
        name_line: fields.read(&keys::NAME_LINE.spec, Field::flag)?,
        date: reader.printed(fields.get(&keys::DATE), LONGEST_DATE)?,
        footer: fields.read(&keys::FOOTER, |field| footer(reader, field))?.flatten(),
        own_words: fields.read(&keys::WORDING, |field| own_words::read(reader, field))?.unwrap_or_default(),
        logo: fields.read(&keys::LOGO, |field| artwork::read(reader, field, artwork::LOGO))?.flatten(),
        han: Han::default(),
        book: fields.read(&keys::BINDING, |field| binding::read(reader, field))?.flatten(),
    };
    look.brief_answers |= answers.is_none() && (look.book.is_some() || look.age.is_some_and(Age::is_a_childs));
    if look.landscape && look.book.as_ref().is_some_and(|book| book.fold) {
        let error = Error::new("`landscape` cannot stand beside `fold`, which already turns the paper on its side");
        return Err(fields.locate(error.with_hint("leave `landscape` out").about("landscape")));
    }
    let unbound = [("two_up", look.two_up), ("order", look.is_in_piles)].into_iter().find(|(_, is_on)| *is_on);
    if let Some((key, _)) = unbound.filter(|_| look.book.is_some()) {
        let error = Error::new(format!("`{key}` is for loose sheets, and cannot stand beside `book`"));
        return Err(fields.locate(error.with_hint("leave one of the two out").about(key)));
    }
    Ok(look)
}

/// With the spec's own `font`, if it names one.
pub(super) fn reader<'a>(fields: &Fields<'_>, host: Host<'a>) -> Result<Reader<'a>> {
    let own = fields.read(&keys::FONT, |field| {
        let (name, bytes) = load(host.files, field, "a font", limits::FONT_BYTES)?;
        FontShelf::of_files(vec![(name.to_owned(), bytes)]).map_err(|error| field.locate(error))
    })?;
    Ok(Reader::new(&host, Fonts::new(own.map(Arc::new), host.fonts.clone(), Han::default())))
}
