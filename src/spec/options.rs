//! Reads a kind's own options by their declared types.

use super::fields::{Field, Fields};
use super::node::{Content, Entry, Node, Scalar};
use super::reader::{Host, Reader};
use super::{decode, keys, lists, sums};
use crate::base::limits::{CLUE_CHARACTERS, WORD_CHARACTERS};
use crate::base::{Error, Result, limits, text::fold};
use crate::draw::Fonts;
use crate::pictures::Picture;
use crate::puzzle::{Info, OptionSpec, Options, Value, ValueType};
use crate::words::Word;

pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>, declared: &[OptionSpec]) -> Result<Options> {
    let mut options = Options::default();
    for option in declared {
        let value = match option.value {
            ValueType::Words => words(reader, fields, option)?.map(Value::Words),
            ValueType::Questions => sums::questions(reader, fields, option)?.map(Value::Questions),
            ValueType::Text => reader.printed(fields.raw(option), limits::MESSAGE_CHARACTERS)?.map(Value::Text),
            ValueType::Picture(names) => {
                fields.raw(option).map(|field| picture_or_name(reader, field, names)).transpose()?
            }
            plain => fields.read(option, |field| field.value(plain))?,
        };
        options.0.extend(value.map(|value| (option.name, value)));
    }
    Ok(options)
}

/// Options that the product itself spells out.
pub(crate) fn of_texts(info: &Info, texts: &[(&str, &str)]) -> Result<Options> {
    let tree = Node::from_json(&texts.iter().map(|(name, value)| (*name, *value)).collect());
    let Content::Map(entries) = &tree.content else { unreachable!("pairs make a map") };
    let fields = Fields::of(0, entries, &keys::names(&keys::with_files(info.options)), |key| Error::failure(key))?;
    read(&mut Reader::new(&Host::default(), Fonts::default()), &fields, info.options)
}

fn picture_or_name(reader: &mut Reader<'_>, field: Field<'_>, names: &'static [&'static str]) -> Result<Value> {
    match field.choice(names) {
        Ok(index) => Ok(Value::Choice(names[index])),
        Err(_) => picture(reader, field).map(Value::Picture),
    }
}

fn picture(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Picture> {
    let is_mangled = |row: &Scalar| row.is_null || row.cut.is_some() || row.unjoined.is_some();
    if field.node.items().iter().filter_map(Node::scalar).any(is_mangled) {
        let cause = "has rows that YAML would join, or drop as comments since they start with `#`";
        return Err(field.fault(cause, "write `picture: |`, and the rows indented under it; or name a file"));
    }
    let text = field.items().map(Field::text).collect::<Result<Vec<_>>>()?.join("\n");
    if let Some(known) = reader.pictures.get(&text) {
        return Ok(known.clone());
    }
    let picture = decoded(reader, field, &text)?;
    reader.pictures.insert(text, picture.clone());
    Ok(picture)
}

fn decoded(reader: &mut Reader<'_>, field: Field<'_>, text: &str) -> Result<Picture> {
    if let Some(picture) = Picture::from_inline(text).map_err(|error| field.locate(error))? {
        return Ok(picture);
    }
    let (_, bytes) = reader.picture_file(field)?;
    Picture::from_file(bytes, decode).map_err(|error| field.locate(error))
}

fn words(reader: &mut Reader<'_>, fields: &Fields<'_>, key: &OptionSpec) -> Result<Option<Vec<Word>>> {
    let the_word_null =
        fields.raw(key).filter(|field| field.text().is_ok_and(|text| text.eq_ignore_ascii_case("null")));
    let field = fields.either(key, &keys::WORDS_FILE)?.or(the_word_null);
    let is_file = field.is_some_and(|field| field.name == keys::WORDS_FILE.name);
    let Some(field) = field else { return Ok(None) };
    Ok(Some(match &field.node.content {
        Content::List(_) | Content::Map(_) if !is_file => listed_words(reader, field)?,
        _ => reader.list(field, fields)?,
    }))
}

/// Each item is an entry as a file has it, or `{word: …, clue: …}`, which is taken just as it is written.
fn listed_words(reader: &mut Reader<'_>, field: Field<'_>) -> Result<Vec<Word>> {
    let most_spaces = if field.node.items().len() == 1 { 0 } else { 2 };
    let is_several = |text: &str| {
        let word = lists::bare_word(text);
        word.contains(", ") || word.contains(';') || word.matches(' ').count() > most_spaces
    };
    // Among `kite: it flies` and `top: it spins`, `word: it is spoken` is a word and its clue too.
    let is_pair = |item: &Node| matches!(&item.content, Content::Map(entries) if entries.iter().all(|entry| fold(&entry.key) != "word"));
    let has_pairs = field.node.items().iter().any(is_pair);
    let mut words = lists::WordItems::default();
    for item in field.items() {
        let Content::Map(entries) = &item.node.content else {
            if let Some(text) = reader.entry(item, WORD_CHARACTERS + CLUE_CHARACTERS, is_several)? {
                words.add_text(&text, item.line).map_err(|error| item.locate(error))?;
            }
            continue;
        };
        let named =
            |key: &str| entries.iter().find(|entry| fold(&entry.key) == key).map(|entry| item.part(&entry.value));
        let (word, clue) = (named("word"), named("clue"));
        let is_exact = if clue.is_some() { entries.len() == 2 } else { entries.len() == 1 && !has_pairs };
        if is_exact && word.is_some_and(|word| clue.is_some() || word.is_given()) {
            let clue = reader.printed(clue, CLUE_CHARACTERS)?;
            if let Some(text) = reader.printed(word, WORD_CHARACTERS)? {
                words.add_exact(Word { text, clue }, item.line);
            }
            continue;
        }
        for Entry { key, line, value } in entries {
            let clue = reader.printed(Some(item.part(value)), CLUE_CHARACTERS)?;
            words.add_pair(key, clue.as_deref(), *line).map_err(|error| item.locate(error))?;
        }
    }
    let listed = words.finish();
    reader.check_entries(field.name, &listed).map_err(|error| field.locate(error))?;
    reader.notes.extend(listed.notes.into_iter().map(|note| field.locate(note)));
    Ok(listed.entries)
}
