//! Who gets a sheet.

use super::fields::{Field, Fields, known_name, whole_number};
use super::keys;
use super::lists::{self, ListedPupil};
use super::node::{Content, Entry};
use super::reader::{Reader, refuse_stray_column};
use crate::base::text::{grouped, quote, suggest};
use crate::base::{Diagnostic, Error, Level, Result, limits};

const LONGEST_NAME: usize = 80;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Pupil {
    /// `None` for a pupil who is only counted.
    pub name: Option<String>,
    pub level: Option<Level>,
    pub group: Option<String>,
}

impl From<ListedPupil> for Pupil {
    fn from(ListedPupil { name, level }: ListedPupil) -> Self {
        Self { name: Some(name), level, group: None }
    }
}

/// The pupils that `pupils` or `pupils_file` gives, for the class or for one group.
pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Vec<Pupil>> {
    let (field, column) = (fields.either(&keys::PUPILS, &keys::PUPILS_FILE)?, fields.get(&keys::COLUMN));
    if field.is_none_or(|field| field.name == "pupils") {
        refuse_stray_column(column, "pupils_file")?;
    }
    let Some(field) = field else { return Ok(Vec::new()) };
    let from_list = |listed: Vec<ListedPupil>| listed.into_iter().map(Pupil::from).collect();
    let mut pupils = Vec::new();
    match &field.node.content {
        _ if field.name == "pupils_file" => pupils = from_list(reader.list_file(field, column, lists::pupils)?),
        Content::Scalar(scalar)
            if whole_number(field.token()?).is_some() || scalar.text.parse::<f64>().is_ok_and(f64::is_finite) =>
        {
            pupils.resize(field.number(1, limits::PUPILS)?, Pupil::default());
        }
        Content::Scalar(scalar) if scalar.unjoined.is_none() && is_pair(&scalar.text) => {
            let note = Diagnostic::new(format!("{} was read as two pupils", quote(&scalar.text)));
            reader.notes.push(field.locate(note.with_hint("for one pupil, write `pupils: [\"Surname, Given\"]`")));
            let parted = scalar.text.replace(',', ";");
            pupils = from_list(field.with_text(&parted, |field| reader.pasted_list(field, lists::pupils))?);
        }
        Content::Scalar(_) => pupils = from_list(reader.pasted_list(field, lists::pupils)?),
        Content::List(_) | Content::Map(_) => {
            for item in field.items() {
                pupils.extend(match &item.node.content {
                    Content::Map(entries) => pupil_or_group(reader, item, entries)?,
                    _ => reader.entry(item, LONGEST_NAME, is_several)?.map(named).into_iter().collect(),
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
    Ok(pupils)
}

/// `Ada, Ben` as the whole value. A class of one, surname first, is far less likely.
fn is_pair(text: &str) -> bool {
    let is_name = |part: &str| {
        part.contains(char::is_alphabetic)
            && !part.contains([',', ';', ':', '\n', '\t'])
            && Level::named(part).is_none()
    };
    text.split_once(',').is_some_and(|(first, second)| is_name(first) && is_name(second))
}

fn is_several(text: &str) -> bool {
    text.contains(';') || text.matches(',').count() > 1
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
        let level = Level::named(&entry.value.scalar()?.text).filter(|_| known_name(&entry.key, &known).is_none())?;
        let name = Some(lists::tidy(&entry.key)).filter(|name| !name.is_empty())?;
        Some(Pupil { level: Some(level), ..named(name) })
    };
    if let Some(pupils) = entries.iter().map(by_name).collect::<Option<Vec<_>>>().filter(|pupils| !pupils.is_empty()) {
        return Ok(pupils);
    }
    let fields = Fields::of(item.line, entries, &known, unknown)?;
    let level = fields.read(&keys::LEVEL, Field::level).map_err(|error| error.without_option().about("pupils"))?;
    let name = reader.printed(fields.raw(&keys::NAME).map(|field| Field { name: "pupils", ..field }), LONGEST_NAME)?;
    let group =
        reader.printed(fields.raw(&keys::GROUP).map(|field| Field { name: "pupils", ..field }), LONGEST_NAME)?;
    let members = read(reader, &fields)?;
    match name {
        Some(name) if members.is_empty() => Ok(vec![Pupil { name: Some(name), level, group }]),
        None if members.is_empty() => Err(item.fault(
            "has an entry without a name",
            "write `{name: Ben, level: easy}`, or `{group: Owls, level: hard, pupils: [Ada, Sam]}`",
        )),
        _ => {
            let group = group.or(name);
            let join =
                |pupil: Pupil| Pupil { level: pupil.level.or(level), group: pupil.group.or(group.clone()), ..pupil };
            Ok(members.into_iter().map(join).collect())
        }
    }
}
