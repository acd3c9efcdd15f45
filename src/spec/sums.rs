//! Reads `sums` and `questions`.

use super::fields::{Field, Fields};
use super::node::{Content, Entry};
use super::reader::Reader;
use super::{keys, lists};
use crate::base::Result;
use crate::base::limits::CLUE_CHARACTERS;
use crate::base::text::fold;
use crate::puzzle::OptionSpec;
use crate::questions::{Sums, Typed, is_sum};

/// `tables 6, 7`, `{tables: [6, 7]}`, or a list of either.
pub(super) fn skills(field: Field<'_>) -> Result<Sums> {
    let refusal = |error: crate::base::Error| field.fault(error.message(), error.hint().unwrap_or_default());
    Sums::named(&as_line(field)?).map_err(refusal)
}

fn as_line(field: Field<'_>) -> Result<String> {
    let parts: Result<Vec<_>> = match &field.node.content {
        Content::Scalar(_) => return Ok(field.token()?.to_owned()),
        Content::List(_) => field.items().map(as_line).collect(),
        Content::Map(entries) => {
            let skill = |entry: &Entry| Ok(format!("{} {}", entry.key, as_line(field.part(&entry.value))?));
            entries.iter().map(skill).collect()
        }
    };
    Ok(parts?.join(", "))
}

pub(super) fn questions(reader: &mut Reader<'_>, fields: &Fields<'_>, key: &OptionSpec) -> Result<Option<Vec<Typed>>> {
    let Some(field) = fields.either(key, &keys::QUESTIONS_FILE)? else { return Ok(None) };
    if field.name == keys::QUESTIONS_FILE.name || field.node.scalar().is_some() {
        return reader.list(field, fields).map(Some);
    }
    let mut listed = lists::Listed { entries: Vec::new(), lines: Vec::new(), notes: Vec::new() };
    for item in field.items().filter(|item| item.is_given()) {
        for typed in of_item(reader, item)? {
            listed.entries.push(typed);
            listed.lines.push(item.line);
        }
    }
    reader.check_entries(field.name, &listed).map_err(|error| error.about(field.name))?;
    Ok(Some(listed.entries))
}

/// A line as a file has it, or `{question: …, answer: …}`, which is taken just as it is written.
fn of_item(reader: &mut Reader<'_>, item: Field<'_>) -> Result<Vec<Typed>> {
    let Content::Map(entries) = &item.node.content else {
        let line = reader.typed(item, 2 * CLUE_CHARACTERS)?;
        return Ok(Vec::from_iter((!line.is_empty()).then(|| Typed::of_line(&line))));
    };
    let named = |key: &str| entries.iter().find(|entry| fold(&entry.key) == key).map(|entry| item.part(&entry.value));
    let mut text =
        |field: Field<'_>| reader.typed(field, CLUE_CHARACTERS).map(|text| Some(text).filter(|text| !text.is_empty()));
    if let Some(question) = named("question") {
        if entries.len() > 1 + usize::from(named("answer").is_some()) {
            return Err(item.fault(
                "has an entry with other keys than `question` and `answer`",
                "put a text with a comma in quotes",
            ));
        }
        let (question, answer) = (text(question)?, named("answer").map(text).transpose()?.flatten());
        return Ok(vec![Typed { question: question.unwrap_or_default(), answer }]);
    }
    let mut all = Vec::new();
    for Entry { key, value, .. } in entries {
        let (question, answer) = (super::tidy(key), text(item.part(value))?);
        // To YAML, the division `12 : 4` is a key and its value.
        let division = format!("{question} : {}", answer.as_deref().unwrap_or_default());
        let is_division = is_sum(&division) && !is_sum(&question);
        all.push(if is_division { Typed { question: division, answer: None } } else { Typed { question, answer } });
    }
    Ok(all)
}
