//! `sheet`, `column`, `columns` and `encoding`: which list they belong to, and what they choose.

use super::fields::{Field, Fields};
use super::lists::{Choice, Subject, encoding_named};
use super::node::Content;
use super::{Country, keys};
use crate::base::text::{quote, suggest};
use crate::base::{Error, Result};

pub(super) struct ListOptions<'a> {
    /// The name of its file, or its text.
    pub list: Field<'a>,
    subject: Subject,
    given: Vec<Field<'a>>,
}

impl<'a> ListOptions<'a> {
    /// They stand under a list's file, or else beside the list.
    pub fn of(list: Field<'a>, beside: &Fields<'a>, subject: Subject) -> Result<Self> {
        let given = |fields: &Fields<'a>| keys::OF_A_LIST.iter().filter_map(|key| fields.get(key)).collect();
        let Content::Map(entries) = &list.node.content else {
            let is_its_own = owner(beside).is_some_and(|owner| owner.name == list.name);
            return Ok(Self { list, subject, given: if is_its_own { given(beside) } else { Vec::new() } });
        };
        let known = keys::names(keys::LIST_FILE);
        let unknown = |key: &str| list.fault(&format!("has no option {}", quote(key)), suggest(key, &known));
        let under = Fields::of(list.line, entries, &known, unknown)?;
        let file =
            under.get(&keys::FILE).ok_or_else(|| list.fault("names no file", "add one, as in `file: week3.xlsx`"))?;
        Ok(Self { list: Field { name: list.name, ..file }, subject, given: given(&under) })
    }

    pub fn choice(&self, country: Country) -> Result<Choice> {
        let mut choice = Choice { country, ..Choice::default() };
        for field in &self.given {
            self.add(&mut choice, *field).map_err(|error| field.locate(error))?;
        }
        Ok(choice)
    }

    fn add(&self, choice: &mut Choice, field: Field<'_>) -> Result<()> {
        match (field.name, &field.node.content) {
            ("sheet", _) => choice.sheet = Some(field.token()?.to_owned()),
            ("encoding", _) => choice.encoding = Some(encoding_named(field.token()?)?),
            ("column", _) => choice.columns.push((self.subject.lead(), field.token()?.to_owned())),
            (_, Content::Map(entries)) => {
                for entry in entries {
                    for column in field.part(&entry.value).items() {
                        choice.columns.push((self.subject.role_named(&entry.key)?, column.token()?.to_owned()));
                    }
                }
            }
            _ => choice.add_columns(field.token()?, self.subject)?,
        }
        Ok(())
    }

    /// The option that chose what an error is about, or else the list.
    pub fn blamed_for(&self, error: &Error) -> Field<'a> {
        let is_it = |field: &&Field<'_>| error.option().is_some_and(|option| field.name.starts_with(option));
        *self.given.iter().find(is_it).unwrap_or(&self.list)
    }
}

/// The list that the options beside it belong to: a file before a pasted text, and the class before other lists.
fn owner<'a>(fields: &Fields<'a>) -> Option<Field<'a>> {
    let is_table = |field: &Field<'_>| field.text().is_ok_and(|text| text.trim().contains('\n'));
    let file = keys::LISTS.iter().find_map(|(_, file)| fields.get(file));
    file.or_else(|| keys::LISTS.iter().find_map(|(pasted, _)| fields.get(pasted).filter(is_table)))
}

/// Refuses such an option where it has no list to choose from. `file_key` is the likeliest that is missing.
pub(super) fn refuse_stray_choice(fields: &Fields<'_>, file_key: &str) -> Result<()> {
    match keys::OF_A_LIST.iter().find_map(|key| fields.get(key)).filter(|_| owner(fields).is_none()) {
        Some(field) => Err(field.fault(&format!("works only with `{file_key}`"), "remove it, or name a file")),
        None => Ok(()),
    }
}
