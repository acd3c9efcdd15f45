//! Who gets a sheet.

use std::collections::BTreeMap;

use serde::Serialize;

use super::audience::who;
use super::fields::{Field, Fields, known_name, whole_number};
use super::list_options::refuse_stray_choice;
use super::lists::{self, ListedPupil};
use super::node::{Content, Entry};
use super::reader::Reader;
use super::{Profile, keys, profile, tidy};
use crate::base::text::{fold, grouped, quote, suggest};
use crate::base::{Diagnostic, Error, Result, limits};

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Pupil {
    /// `None` for a pupil who is only counted.
    pub name: Option<String>,
    pub group: Option<String>,
    #[serde(flatten)]
    pub own: Profile,
}

type Groups = BTreeMap<String, Profile>;

impl From<ListedPupil> for Pupil {
    fn from(ListedPupil { name, level, group }: ListedPupil) -> Self {
        Self { name: Some(name), group, own: Profile { level, ..Profile::default() } }
    }
}

/// The class, and what is said of its groups.
pub(super) fn read(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<(Vec<Pupil>, Groups)> {
    let mut said = Vec::new();
    let pupils = members(reader, fields, &mut said)?;
    if let Some(field) = fields.get(&keys::GROUPS) {
        read_groups(reader, field, &pupils, &mut said)?;
    }
    let mut groups = Groups::new();
    for (name, profile) in said {
        let Some(name) = group_named(&name, &pupils) else { continue };
        let profile = groups.remove(name).map_or_else(|| profile.clone(), |nearer| nearer.within(&profile));
        groups.insert(name.to_owned(), profile);
    }
    Ok((pupils, groups))
}

/// As the pupils spell it.
fn group_named<'a>(typed: &str, pupils: &'a [Pupil]) -> Option<&'a str> {
    let groups = || pupils.iter().filter_map(|pupil| pupil.group.as_deref());
    let (small, folded) = (typed.to_lowercase(), fold(typed));
    // `A` and `A-` are two groups, though they fold alike.
    groups().find(|group| group.to_lowercase() == small).or_else(|| groups().find(|group| fold(group) == folded))
}

fn read_groups(
    reader: &mut Reader<'_>,
    field: Field<'_>,
    pupils: &[Pupil],
    said: &mut Vec<(String, Profile)>,
) -> Result<()> {
    let Content::Map(entries) = &field.node.content else {
        return Err(field.fault("takes each group's name, with its options", "write `groups: {Red: {level: easy}}`"));
    };
    let known = keys::names(&keys::of_group());
    for entry in entries {
        let (name, field) = (tidy(&entry.key), Field { line: entry.line, node: &entry.value, ..field });
        if group_named(&name, pupils).is_none() {
            return Err(reader.open_groups.take().unwrap_or_else(|| unknown_group(field, &name, pupils)));
        }
        let unknown = |key: &str| {
            let error = Error::new(format!("the group {} has no option {}", quote(&name), quote(key)));
            error.with_hint(suggest(key, &known)).about("groups")
        };
        let profile = match &field.node.content {
            Content::Map(entries) => profile::read(reader, &Fields::of(field.line, entries, &known, unknown)?),
            _ if !field.is_given() => continue,
            _ => field.level().map(|level| Profile { level: Some(level), ..Profile::default() }),
        };
        said.push((name, profile.map_err(|error| error.without_option().about("groups"))?));
    }
    Ok(())
}

fn unknown_group(field: Field<'_>, name: &str, pupils: &[Pupil]) -> Error {
    let mut known: Vec<_> = pupils.iter().filter_map(|pupil| pupil.group.as_deref()).collect();
    known.sort_unstable();
    known.dedup();
    let hint = match known.is_empty() {
        true => "give the class list a Group column, or write `pupils: [{group: Red, pupils: [Ada, Ben]}]`".into(),
        false => suggest(name, &known),
    };
    let error = field.fault(&format!("names {}, and no pupil is in that group", quote(name)), hint);
    error.with_form_hint("put some pupils in it, give what it has to another group, or remove it")
}

/// The pupils that `pupils` or `pupils_file` gives, for the class or for one group.
fn members(reader: &mut Reader<'_>, fields: &Fields<'_>, groups: &mut Vec<(String, Profile)>) -> Result<Vec<Pupil>> {
    let field = fields.either(&keys::PUPILS, &keys::PUPILS_FILE)?;
    refuse_stray_choice(fields, "pupils_file")?;
    let Some(field) = field else { return Ok(Vec::new()) };
    let from_list = |listed: Vec<ListedPupil>| listed.into_iter().map(Pupil::from).collect();
    let mut pupils = Vec::new();
    match &field.node.content {
        _ if field.name == "pupils_file" => pupils = from_list(reader.list(field, fields)?),
        Content::Scalar(scalar)
            if whole_number(field.token()?).is_some() || scalar.text.parse::<f64>().is_ok_and(f64::is_finite) =>
        {
            pupils.resize(field.number(1, limits::PUPILS)?, Pupil::default());
        }
        Content::Scalar(scalar) if scalar.unjoined.is_none() && is_pair(&scalar.text) => {
            let note = Diagnostic::new(format!("{} was read as two pupils", quote(&scalar.text)));
            reader.notes.push(field.locate(note.with_hint("for one pupil, write `pupils: [\"Surname, Given\"]`")));
            let parted = scalar.text.replace(',', ";");
            pupils = from_list(field.with_text(&parted, |field| reader.list(field, fields))?);
        }
        Content::Scalar(_) => pupils = from_list(reader.list(field, fields)?),
        Content::List(_) | Content::Map(_) => {
            for item in field.items() {
                pupils.extend(match &item.node.content {
                    Content::Map(entries) => pupil_or_group(reader, item, entries, groups)?,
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
        .try_for_each(|name| reader.check(field, name, limits::NAME_CHARACTERS))?;
    leave_out_unprintable_groups(reader, field, &mut pupils);
    lists::spell_groups_alike(pupils.iter_mut().filter_map(|pupil| pupil.group.as_mut()));
    Ok(pupils)
}

/// An item that is one text means what it would in a file: `Tom (hard)` is Tom, at that level.
fn listed_item(reader: &mut Reader<'_>, item: Field<'_>) -> Result<Vec<ListedPupil>> {
    let Some(text) = reader.entry(item, limits::NAME_CHARACTERS, is_several)? else { return Ok(Vec::new()) };
    let listed = lists::pupil_item(&text).map_err(|error| item.locate(error))?;
    reader.notes.extend(listed.notes.into_iter().map(|note| item.locate(note)));
    Ok(listed.entries)
}

/// A list's Group column may be of no interest to the teacher, so it never stops a run.
fn leave_out_unprintable_groups(reader: &mut Reader<'_>, field: Field<'_>, pupils: &mut [Pupil]) {
    let mut first_fault = None;
    for pupil in pupils {
        if let Some(Err(fault)) = pupil.group.as_ref().map(|group| reader.check(field, group, limits::NAME_CHARACTERS))
        {
            first_fault.get_or_insert(fault);
            pupil.group = None;
        }
    }
    reader.notes.extend(first_fault.map(|fault| fault.led_by("groups whose names cannot be printed are left out")));
}

/// For a spec in large print, which no pupil can turn off.
pub(super) fn note_small_print(pupils: &[Pupil], for_all: super::LargePrint) -> Option<Diagnostic> {
    let opted_out: Vec<_> =
        (0..pupils.len()).filter(|index| pupils[*index].own.large_print.is_some_and(|own| own < for_all)).collect();
    if opted_out.is_empty() {
        return None;
    }
    let message = format!("{} will get large print too, since it is on for all", who(pupils, &opted_out));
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

fn refuse_crowd(field: Field<'_>, count: usize) -> Result<()> {
    if count <= limits::PUPILS {
        return Ok(());
    }
    Err(field.fault(&format!("is over the limit of {} pupils", grouped(limits::PUPILS)), "make one run for each class"))
}

fn pupil_or_group(
    reader: &mut Reader<'_>,
    item: Field<'_>,
    entries: &[Entry],
    groups: &mut Vec<(String, Profile)>,
) -> Result<Vec<Pupil>> {
    let known = keys::names(&keys::of_pupil());
    let unknown = |key: &str| {
        let hint = format!("{} (a pupil is `{{name: Ben, level: easy}}`)", suggest(key, &known));
        Error::new(format!("a pupil or a group has no option {}", quote(key))).with_hint(hint).about("pupils")
    };
    // `Ada: hard`, as a class list has it.
    let by_name = |entry: &Entry| {
        let level =
            lists::level_named(&entry.value.scalar()?.text).filter(|_| known_name(&entry.key, &known).is_none())?;
        let name = Some(tidy(&entry.key)).filter(|name| !name.is_empty())?;
        Some(ListedPupil { name, level: Some(level), group: None }.into())
    };
    if let Some(pupils) = entries.iter().map(by_name).collect::<Option<Vec<_>>>().filter(|pupils| !pupils.is_empty()) {
        return Ok(pupils);
    }
    let fields = Fields::of(item.line, entries, &known, unknown)?;
    let own = own_options(reader, &fields).map_err(|error| error.without_option().about("pupils"))?;
    let mut members = members(reader, &fields, groups)?;
    if members.is_empty() {
        let hint = "write `{name: Ben, level: easy}`, or `{group: Owls, level: hard, pupils: [Ada, Sam]}`";
        return if own.name.is_some() { Ok(vec![own]) } else { Err(item.fault("has an entry without a name", hint)) };
    }
    let (group, mut shared) = (own.group.or(own.name), own.own);
    // The group that the spec names counts for more than a column of the list under it.
    let is_from_a_list = fields.get(&keys::PUPILS).is_none_or(|field| field.node.scalar().is_some());
    for member in &mut members {
        member.group =
            if is_from_a_list { group.clone().or(member.group.take()) } else { member.group.take().or(group.clone()) };
    }
    // Its words stand once, so that they are changed in one place.
    if let Some(name) = group.filter(|name| members.iter().all(|member| member.group.as_ref() == Some(name))) {
        let (step, material) = (std::mem::take(&mut shared.step), std::mem::take(&mut shared.material));
        if step != Default::default() || !material.0.is_empty() {
            groups.push((name, Profile { step, material, lines: shared.lines.clone(), ..Profile::default() }));
        }
    }
    Ok(members.into_iter().map(|member| Pupil { own: member.own.within(&shared), ..member }).collect())
}

/// What an entry says of its pupil, or of all its members.
fn own_options(reader: &mut Reader<'_>, fields: &Fields<'_>) -> Result<Pupil> {
    let own = profile::read(reader, fields)?;
    let mut printed =
        |key| reader.printed(fields.raw(key).map(|field| Field { name: "pupils", ..field }), limits::NAME_CHARACTERS);
    Ok(Pupil { name: printed(&keys::NAME)?, group: printed(&keys::GROUP)?, own })
}
