//! Reads a kind's own options by their declared types.

use super::fields::{Field, Fields};
use super::node::{Content, Entry, Node, Scalar};
use super::reader::{Reader, refuse_stray_choice};
use super::{keys, lists};
use crate::base::{Result, text::fold};
use crate::pictures::Picture;
use crate::puzzle::{OptionSpec, Options, Value, ValueType};
use crate::words::Word;

const LONGEST_WORD: usize = 200;
const LONGEST_CLUE: usize = 300;

pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>, declared: &[OptionSpec]) -> Result<Options> {
    let mut options = Options::default();
    for option in declared {
        let value = match option.value {
            ValueType::Words => words(reader, fields, option)?.map(Value::Words),
            ValueType::Picture => {
                fields.raw(option).map(|field| picture(reader, field)).transpose()?.map(Value::Picture)
            }
            plain => fields.read(option, |field| field.value(plain))?,
        };
        options.0.extend(value.map(|value| (option.name, value)));
    }
    Ok(options)
}

fn picture(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Picture> {
    let is_mangled = |row: &Scalar| row.is_null || row.cut.is_some() || row.unjoined.is_some();
    if field.node.items().iter().filter_map(Node::scalar).any(is_mangled) {
        let cause = "has rows that YAML would join, or drop as comments since they start with `#`";
        return Err(field.fault(cause, "write `picture: |`, and the rows indented under it; or name a file"));
    }
    let text = field.items().map(Field::text).collect::<Result<Vec<_>>>()?.join("\n");
    if let Some(picture) = Picture::from_inline(&text).map_err(|error| field.locate(error))? {
        return Ok(picture);
    }
    let (_, bytes) = reader.named_file(field, "a picture")?;
    Picture::from_file(bytes, lists::decode).map_err(|error| field.locate(error))
}

fn words(reader: &mut Reader<'_>, fields: &Fields<'_>, key: &OptionSpec) -> Result<Option<Vec<Word>>> {
    let the_word_null =
        fields.raw(key).filter(|field| field.text().is_ok_and(|text| text.eq_ignore_ascii_case("null")));
    let field = fields.either(key, &keys::WORDS_FILE)?.or(the_word_null);
    let is_file = field.is_some_and(|field| field.name == keys::WORDS_FILE.name);
    if !is_file {
        refuse_stray_choice(fields, keys::WORDS_FILE.name)?;
    }
    let Some(field) = field else { return Ok(None) };
    let words = match &field.node.content {
        _ if is_file => reader.list_file(field, fields, lists::words)?,
        Content::Scalar(_) => reader.pasted_list(field, lists::words)?,
        Content::List(_) | Content::Map(_) => listed_words(reader, field)?,
    };
    for word in &words {
        reader.check(field, &word.text, LONGEST_WORD)?;
        word.clue.iter().try_for_each(|clue| reader.check(field, clue, LONGEST_CLUE))?;
    }
    Ok(Some(words))
}

/// Each item is a word, `word: clue`, or `{word: …, clue: …}`.
fn listed_words(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Vec<Word>> {
    let most_spaces = if field.node.items().len() == 1 { 0 } else { 2 };
    let is_several = |text: &str| text.contains(", ") || text.contains(';') || text.matches(' ').count() > most_spaces;
    let mut words = Vec::new();
    for item in field.items() {
        let Content::Map(entries) = &item.node.content else {
            words.extend(
                reader.entry(item, LONGEST_WORD, is_several)?.map(|text| (item.line, Word { text, clue: None })),
            );
            continue;
        };
        let named =
            |key: &str| entries.iter().find(|entry| fold(&entry.key) == key).map(|entry| item.part(&entry.value));
        if let (Some(word), Some(clue), 2) = (named("word"), named("clue"), entries.len()) {
            let clue = reader.printed(Some(clue), LONGEST_CLUE)?;
            words.extend(reader.printed(Some(word), LONGEST_WORD)?.map(|text| (item.line, Word { text, clue })));
            continue;
        }
        for Entry { key, line, value } in entries {
            let clue = reader.printed(Some(item.part(value)), LONGEST_CLUE)?;
            words.push((*line, Word { text: lists::tidy(key), clue }));
        }
    }
    let listed = lists::merge_repeats(words);
    reader.notes.extend(listed.notes.into_iter().map(|note| field.locate(note)));
    Ok(listed.entries)
}
