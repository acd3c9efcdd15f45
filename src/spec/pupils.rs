//! Who gets a sheet.

use super::audience::Class;
use super::fields::{Field, Fields, known_name, whole_number};
use super::lists::{self, Choice, Listed, ListedPupil};
use super::node::{Content, Entry};
use super::reader::{ListEntry, Reader, refuse_stray_choice};
use super::{Age, keys};
use crate::base::text::{grouped, quote, suggest};
use crate::base::{Diagnostic, Error, Level, Result, limits};

const LONGEST_NAME: usize = 80;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Pupil {
    /// `None` for a pupil who is only counted.
    pub name: Option<String>,
    pub level: Option<Level>,
    pub group: Option<String>,
    pub large_print: Option<bool>,
    /// In place of the spec's `pages`.
    pub pages: Option<usize>,
    /// In place of the spec's `age`.
    pub age: Option<Age>,
}

impl Pupil {
    /// What a member does not say for itself, its group says.
    fn within(self, group: &Self) -> Self {
        Self {
            name: self.name,
            level: self.level.or(group.level),
            group: self.group.or_else(|| group.group.clone()),
            large_print: self.large_print.or(group.large_print),
            pages: self.pages.or(group.pages),
            age: self.age.or(group.age),
        }
    }
}

impl From<ListedPupil> for Pupil {
    fn from(ListedPupil { name, level, group }: ListedPupil) -> Self {
        Self { name: Some(name), level, group, ..Self::default() }
    }
}

impl ListEntry for ListedPupil {
    fn read(file_name: &str, bytes: &[u8], choice: Choice<'_>) -> Result<Listed<Self>> {
        lists::pupils(file_name, bytes, choice)
    }

    fn printed(&self) -> Vec<(&str, usize)> {
        vec![(&self.name, LONGEST_NAME)]
    }
}

/// The pupils that `pupils` or `pupils_file` gives, for the class or for one group.
pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Vec<Pupil>> {
    let field = fields.either(&keys::PUPILS, &keys::PUPILS_FILE)?;
    if field.is_none_or(|field| field.name == "pupils") {
        refuse_stray_choice(fields, "pupils_file")?;
    }
    let Some(field) = field else { return Ok(Vec::new()) };
    let from_list = |listed: Vec<ListedPupil>| listed.into_iter().map(Pupil::from).collect();
    let mut pupils = Vec::new();
    match &field.node.content {
        _ if field.name == "pupils_file" => pupils = from_list(reader.list_file(field, fields)?),
        Content::Scalar(scalar)
            if whole_number(field.token()?).is_some() || scalar.text.parse::<f64>().is_ok_and(f64::is_finite) =>
        {
            pupils.resize(field.number(1, limits::PUPILS)?, Pupil::default());
        }
        Content::Scalar(scalar) if scalar.unjoined.is_none() && is_pair(&scalar.text) => {
            let note = Diagnostic::new(format!("{} was read as two pupils", quote(&scalar.text)));
            reader.notes.push(field.locate(note.with_hint("for one pupil, write `pupils: [\"Surname, Given\"]`")));
            let parted = scalar.text.replace(',', ";");
            pupils = from_list(field.with_text(&parted, |field| reader.pasted_list(field))?);
        }
        Content::Scalar(_) => pupils = from_list(reader.pasted_list(field)?),
        Content::List(_) | Content::Map(_) => {
            for item in field.items() {
                pupils.extend(match &item.node.content {
                    Content::Map(entries) => pupil_or_group(reader, item, entries)?,
                    _ => from_list(listed_item(reader, item)?),
                });
                refuse_crowd(field, pupils.len())?;
            }
        }
    }
    if pupils.is_empty() {
        return Err(field.fault("names no one", "list the names, as in `pupils: [Ada, Ben]`, or leave it out"));
    }
    refuse_crowd(field, pupils.len())?;
    pupils
        .iter()
        .filter_map(|pupil| pupil.name.as_ref())
        .try_for_each(|name| reader.check(field, name, LONGEST_NAME))?;
    leave_out_unprintable_groups(reader, field, &mut pupils);
    lists::spell_groups_alike(pupils.iter_mut().filter_map(|pupil| pupil.group.as_mut()));
    Ok(pupils)
}

/// An item that is one text means what it would in a file: `Tom (hard)` is Tom, at that level.
fn listed_item(reader: &mut Reader<'_>, item: Field<'_>) -> Result<Vec<ListedPupil>> {
    let Some(text) = reader.entry(item, LONGEST_NAME, is_several)? else { return Ok(Vec::new()) };
    let listed = lists::pupil_item(&text).map_err(|error| item.locate(error))?;
    reader.notes.extend(listed.notes.into_iter().map(|note| item.locate(note)));
    Ok(listed.entries)
}

/// A list's Group column may be of no interest to the teacher, so it never stops a run.
fn leave_out_unprintable_groups(reader: &mut Reader<'_>, field: Field<'_>, pupils: &mut [Pupil]) {
    let mut first_fault = None;
    for pupil in pupils {
        if let Some(Err(fault)) = pupil.group.as_ref().map(|group| reader.check(field, group, LONGEST_NAME)) {
            first_fault.get_or_insert(fault);
            pupil.group = None;
        }
    }
    reader.notes.extend(first_fault.map(|fault| fault.led_by("groups whose names cannot be printed are left out")));
}

/// For a spec in large print, which no pupil can turn off.
pub(super) fn note_small_print(class: &Class<'_>) -> Option<Diagnostic> {
    let opted_out: Vec<_> =
        (0..class.pupils.len()).filter(|index| class.pupils[*index].large_print == Some(false)).collect();
    if opted_out.is_empty() {
        return None;
    }
    let message = format!("{} will get large print too, since it is on for all", class.who(&opted_out));
    let hint = "move `large_print: yes` from the top to the pupils or groups who need it";
    let note = Diagnostic::new(message).with_hint(hint).about("large_print");
    Some(note.with_form_hint("untick it here, and press Aa beside each pupil who needs it"))
}

/// `Ada, Ben` as the whole value. A class of one, surname first, is far less likely.
fn is_pair(text: &str) -> bool {
    let is_name = |part: &str| {
        part.contains(char::is_alphabetic)
            && !part.contains([',', ';', ':', '\n', '\t'])
            && lists::level_named(part).is_none()
            && !part.contains(" and ")
    };
    text.split_once(',').is_some_and(|(first, second)| is_name(first) && is_name(second))
}

fn is_several(text: &str) -> bool {
    let has_level = text.rsplit_once(',').is_some_and(|(_, last)| lists::level_named(last).is_some());
    text.contains(';') || text.matches(',').count() > 1 + usize::from(has_level)
}

fn named(name: String) -> Pupil {
    Pupil { name: Some(name), ..Pupil::default() }
}

fn refuse_crowd(field: Field<'_>, count: usize) -> Result<()> {
    if count <= limits::PUPILS {
        return Ok(());
    }
    Err(field.fault(&format!("is over the limit of {} pupils", grouped(limits::PUPILS)), "make one run for each class"))
}

fn pupil_or_group(reader: &mut Reader<'_>, item: Field<'_>, entries: &[Entry]) -> Result<Vec<Pupil>> {
    let known = keys::names(keys::PUPIL);
    let unknown = |key: &str| {
        let hint = format!("{} (a pupil is `{{name: Ben, level: easy}}`)", suggest(key, &known));
        Error::new(format!("a pupil or a group has no option {}", quote(key))).with_hint(hint).about("pupils")
    };
    // `Ada: hard`, as a class list has it.
    let by_name = |entry: &Entry| {
        let level =
            lists::level_named(&entry.value.scalar()?.text).filter(|_| known_name(&entry.key, &known).is_none())?;
        let name = Some(lists::tidy(&entry.key)).filter(|name| !name.is_empty())?;
        Some(Pupil { level: Some(level), ..named(name) })
    };
    if let Some(pupils) = entries.iter().map(by_name).collect::<Option<Vec<_>>>().filter(|pupils| !pupils.is_empty()) {
        return Ok(pupils);
    }
    let fields = Fields::of(item.line, entries, &known, unknown)?;
    let own = own_options(reader, &fields).map_err(|error| error.without_option().about("pupils"))?;
    let mut members = read(reader, &fields)?;
    if members.is_empty() {
        let hint = "write `{name: Ben, level: easy}`, or `{group: Owls, level: hard, pupils: [Ada, Sam]}`";
        return if own.name.is_some() { Ok(vec![own]) } else { Err(item.fault("has an entry without a name", hint)) };
    }
    let group = Pupil { name: None, group: own.group.or(own.name), ..own };
    // The group that the spec names counts for more than a column of the list under it.
    let is_from_a_list = fields.get(&keys::PUPILS).is_none_or(|field| field.node.scalar().is_some());
    if is_from_a_list && group.group.is_some() {
        members.iter_mut().for_each(|member| member.group = None);
    }
    Ok(members.into_iter().map(|member| member.within(&group)).collect())
}

/// What an entry says of its pupil, or of all its members.
fn own_options(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Pupil> {
    let mut printed =
        |key| reader.printed(fields.raw(key).map(|field| Field { name: "pupils", ..field }), LONGEST_NAME);
    Ok(Pupil {
        level: fields.read(&keys::OWN_LEVEL, Field::level)?,
        age: fields.read(&keys::OWN_AGE, Age::read)?,
        name: printed(&keys::NAME)?,
        group: printed(&keys::GROUP)?,
        large_print: fields.read(&keys::OWN_LARGE_PRINT, Field::flag)?,
        pages: fields.value(&keys::OWN_PAGES)?.map(|pages| pages as usize),
    })
}
