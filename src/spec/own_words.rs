//! `wording`: the teacher's own words in place of printed ones.

use serde_json::{Map, Value};

use super::fields::Field;
use super::node::Content;
use super::reader::Reader;
use crate::base::text::{fold, nearest, quote};
use crate::base::{Error, Language, OwnWords, Phrasebook, Result, Wording, blanks};
use crate::kinds;

/// A phrase this short in English is a label, and the page has little room for it.
const LABEL: usize = 30;
const LONGEST_LABEL: usize = 80;
const LONGEST_SENTENCES: usize = 1000;

/// Something printed that `wording` can replace.
pub(crate) struct Phrase {
    /// As [`OwnWords`] has it: `page.name` or `maze.title`.
    full_key: String,
    pub text: &'static str,
}

impl Phrase {
    /// As a spec writes it.
    pub fn key(&self) -> &str {
        short(&self.full_key)
    }

    fn is_called(&self, typed: &str) -> bool {
        [self.key(), &self.full_key].iter().any(|key| fold(key) == fold(typed))
    }
}

fn short(full_key: &str) -> &str {
    full_key.strip_prefix("page.").unwrap_or(full_key)
}

/// Every phrase, the page's own first.
pub(crate) fn phrases(language: Language) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for key in Phrasebook::common().keys() {
        phrases.push(Phrase { full_key: key.to_owned(), text: Wording::from(language).get(key) });
    }
    phrases.sort_by_key(|phrase| phrase.key().contains('.'));
    for info in kinds::ALL.iter().map(|kind| kind.info()) {
        for key in info.phrasebook.keys() {
            phrases.push(Phrase { full_key: format!("{}.{key}", info.name), text: info.wording(language).get(key) });
        }
    }
    phrases
}

pub(super) fn read(reader: &mut Reader<'_>, field: Field<'_>) -> Result<OwnWords> {
    let Content::Map(entries) = &field.node.content else {
        let hint = "write `wording: {name: Pupil, date: Day}`; `puzzlesheet wording` lists the keys";
        return Err(field.fault("takes keys, each with its text", hint));
    };
    let phrases = phrases(Language::En);
    let mut own = OwnWords::new();
    for entry in entries {
        let field = Field { line: entry.line, node: &entry.value, ..field };
        let Some(phrase) = phrases.iter().find(|phrase| phrase.is_called(&entry.key)) else {
            return Err(field.locate(unknown_key(&entry.key, &phrases)));
        };
        let text = replacement(reader, field, phrase)?;
        if own.insert(phrase.full_key.clone(), text).is_some() {
            return Err(field.fault(&format!("has `{}` twice", phrase.key()), "keep one of the two"));
        }
    }
    Ok(own)
}

fn replacement(reader: &mut Reader<'_>, field: Field<'_>, phrase: &Phrase) -> Result<String> {
    let key = phrase.key();
    if field.node.scalar().is_none() {
        let hint = format!("put a text with braces, brackets or a colon in quotes, as in `{key}: \"{}\"`", phrase.text);
        return Err(field.fault(&format!("takes one text for `{key}`"), hint));
    }
    let longest = if phrase.text.chars().count() <= LABEL { LONGEST_LABEL } else { LONGEST_SENTENCES };
    let Some(text) = reader.printed(Some(field), longest)? else {
        let hint =
            "give one, or leave the key out; `name_line`, `footer`, `heading` and `instructions` can print nothing";
        return Err(field.fault(&format!("has no text for `{key}`"), hint));
    };
    let known: Vec<_> = blanks(phrase.text).collect();
    if let Some(unknown) = blanks(&text).find(|blank| !known.contains(blank)) {
        let hint = match known.is_empty() {
            true => "nothing is filled into this phrase: take the braces out".to_owned(),
            false => format!("its blanks keep their English names: `{}`", known.join("`, `")),
        };
        return Err(field.fault(&format!("has the blank {} in `{key}`, which has no such blank", quote(unknown)), hint));
    }
    Ok(text)
}

fn unknown_key(typed: &str, phrases: &[Phrase]) -> Error {
    let keys: Vec<_> = phrases.iter().map(Phrase::key).collect();
    let folded = fold(typed);
    // `easy` for `level.easy`, or `maze` for `maze.title`.
    let has_it_as_a_part = |key: &&str| key.split('.').any(|part| fold(part) == folded);
    let meant = keys.iter().copied().find(has_it_as_a_part).or_else(|| nearest(short(typed), &keys));
    let guess = meant.map_or(String::new(), |key| format!("did you mean `{key}`? "));
    Error::new(format!("`wording` has no key {}", quote(typed)))
        .with_hint(format!("{guess}`puzzlesheet wording` lists the keys"))
}

/// As a spec writes them.
pub(super) fn to_json(own: &OwnWords) -> Map<String, Value> {
    own.iter().map(|(key, text)| (short(key).to_owned(), text.as_str().into())).collect()
}
