//! The pupils of a list, and what one entry says of its pupil.

use std::collections::{HashMap, HashSet};

use super::cells::{Held, Row, is_blank};
use super::headers::{self, Label};
use super::layouts::{Layout, markers};
use super::readings::Reading;
use super::table::Aside;
use super::vocabulary::{has, plain};
use super::{Entry, Listed, Notes, Role, Subject, check, level_named, split, unquoted};
use crate::base::text::{counted, grouped, nearest, quote, suggest};
use crate::base::{Error, Level, Result, limits};
use crate::spec::tidy;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ListedPupil {
    pub name: String,
    pub level: Option<Level>,
    pub group: Option<String>,
}

/// Two pupils may have one name, so nothing is merged.
impl Entry for ListedPupil {
    const SUBJECT: Subject = Subject::Pupils;

    fn all(reading: &mut Reading, notes: &mut Notes) -> Result<Vec<(usize, Self)>> {
        let (leads, surnames) = (reading.columns(Role::Name), reading.columns(Role::Surname));
        let [levels, groups] = [Role::Level, Role::Group].map(|role| reading.columns(role).first().copied());
        set_others_aside(reading, &[leads.clone(), surnames.clone()].concat());
        let headings = if groups.is_none() { take_group_headings(reading) } else { Vec::new() };
        let mut found = Vec::new();
        for row in &reading.table.rows {
            let level = levels.and_then(|column| row.cell(column));
            level.map_or(Ok(()), |cell| check::cell(cell, row.line, false))?;
            let heading = headings.iter().rfind(|(line, _)| *line < row.line).map(|(_, group)| group.clone());
            let group = groups.and_then(|column| group(row, column, notes)).or(heading);
            for lead in &leads {
                let cells: Vec<_> = [lead]
                    .into_iter()
                    .chain(&surnames)
                    .filter_map(|column| row.cell(*column))
                    .filter(|cell| !is_blank(&cell.text))
                    .collect();
                cells.iter().try_for_each(|cell| check::cell(cell, row.line, true))?;
                let name = cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
                let name = if cells.len() > 1 { name.replace('\n', " ") } else { name };
                for name in name.lines().map(markers::without_marker) {
                    let pupil = pupil(name, level.map(|cell| cell.text.as_str()), row.line, notes)?;
                    check::entry(&pupil.name, row.line)?;
                    found.push((row.line, Self { group: group.clone(), ..pupil }));
                }
            }
        }
        if found.len() > limits::PUPILS {
            let (count, limit) = (grouped(found.len()), grouped(limits::PUPILS));
            let error = Error::new(format!("the list has {count} pupils, and the limit for `pupils` is {limit}"));
            return Err(error.with_hint("split the list, and make the sheets in several runs"));
        }
        let lines: Vec<_> = found.chunk_by(|first, next| first.0 == next.0).collect();
        if let Some(several) = lines.iter().find(|line| line.len() > 1).filter(|_| lines.len() > 1 && groups.is_none())
        {
            let note = format!("this line was read as {}", counted(several.len(), "pupil"));
            notes.add(note, "if it is one, keep only the name on each line", several[0].0);
        }
        let mut with_commas = found.iter().filter(|(_, pupil)| pupil.name.contains(','));
        if let (Some((line, only)), None, Layout::Typed) = (with_commas.next(), with_commas.next(), reading.layout) {
            notes.read_as(&only.name, "one pupil", "if they are two, give each a line", *line);
        }
        spell_groups_alike(found.iter_mut().filter_map(|(_, pupil)| pupil.group.as_mut()));
        Ok(found)
    }

    fn printed(&self) -> Vec<(&str, usize)> {
        vec![(&self.name, limits::NAME_CHARACTERS)]
    }
}

/// Of a gradebook or a meeting's report, only the pupils are read.
fn set_others_aside(reading: &mut Reading, names: &[usize]) {
    let table = &mut reading.table;
    let is_for_staff = |column: &usize| {
        table.header_of(*column).and_then(|header| headers::label(header, Subject::Pupils))
            == Some((Label::Staff, true))
    };
    let staff = table.columns().into_iter().find(is_for_staff);
    // A name that is merged over several rows is one pupil.
    table.rows.retain(|row| {
        names
            .iter()
            .filter_map(|column| row.cell(*column))
            .map(|cell| cell.held)
            .min_by_key(|held| *held == Held::Merged)
            != Some(Held::Merged)
    });
    let mut with_address = HashSet::new();
    table.set_aside(|rows, index| {
        let row = &rows[index];
        let cells = || names.iter().filter_map(|column| row.cell(*column)).filter(|cell| !is_blank(&cell.text));
        // A gradebook may put its label in one column and a date or a sum in the next.
        let typed: Vec<_> = cells()
            .filter(|cell| cell.held != Held::Date && cell.text.contains(char::is_alphabetic))
            .map(|cell| cell.text.as_str())
            .collect();
        let name = if typed.is_empty() { row.first().to_owned() } else { typed.join(" ") };
        match row.texts().find(|cell| cell.contains('@')) {
            None if headers::is_no_pupil(&name) => Some(Aside::NoPupil),
            _ if cells().next().is_none() => Some(Aside::NoName),
            _ if staff.and_then(|column| row.get(column)).is_some_and(|role| has("staff", &plain(role))) => {
                Some(Aside::Staff)
            }
            Some(address) if !with_address.insert((name, address.to_owned())) => Some(Aside::Repeat),
            _ => None,
        }
    });
    // Numbered rows that were never filled in lose nothing.
    table
        .aside
        .retain(|(row, why)| *why != Aside::NoName || row.texts().any(|cell| cell.contains(char::is_alphabetic)));
}

/// Where two or more headings stand right above pupils, they name their groups.
fn take_group_headings(reading: &mut Reading) -> Vec<(usize, String)> {
    let table = &mut reading.table;
    let mut lines: Vec<_> =
        table.aside.iter().map(|(row, why)| (row.line, (*why == Aside::Heading).then_some(row))).collect();
    lines.extend(table.rows.iter().map(|row| (row.line, None)));
    lines.sort_by_key(|(line, _)| *line);
    let above_pupils = lines.array_windows().filter_map(|[(_, heading), (_, next)]| heading.filter(|_| next.is_none()));
    let groups: Vec<_> = above_pupils.map(|row| (row.line, headers::group_in(row.first()))).take(100).collect();
    if groups.len() < 2 {
        return Vec::new();
    }
    table.aside.retain(|(row, _)| groups.iter().all(|(line, _)| *line != row.line));
    groups
}

/// A damaged cell gets a note and no refusal, since the run may have no use for groups.
fn group(row: &Row, column: usize, notes: &mut Notes) -> Option<String> {
    let cell = row.cell(column).filter(|cell| !is_blank(&cell.text))?;
    let checked = check::cell(cell, row.line, true).and_then(|()| check::entry(&cell.text, row.line));
    let note = |fault: Error| {
        notes.add(format!("this pupil is in no group: {}", fault.message()), fault.hint().unwrap_or_default(), row.line)
    };
    checked.map_err(note).ok().map(|()| tidy(&cell.text))
}

/// Gives groups that differ only in letter case or spaces the first of their spellings.
pub fn spell_groups_alike<'a>(groups: impl Iterator<Item = &'a mut String>) {
    let mut spellings = HashMap::new();
    for group in groups {
        let first = spellings.entry(group.to_lowercase().replace(' ', "")).or_insert_with(|| group.clone());
        group.clone_from(first);
    }
}

/// An item of a spec's list, such as `Tom (hard)`.
pub fn pupil_item(item: &str) -> Result<Listed<ListedPupil>> {
    let mut notes = Notes::default();
    let pupil = pupil(item, None, 0, &mut notes)?;
    Ok(notes.with(vec![(0, pupil)]))
}

/// Whether a name, as an item of a spec's list, is read as itself and without a note.
pub fn is_plain_name(name: &str) -> bool {
    pupil_item(unquoted(name)).is_ok_and(|listed| listed.entries[0].name == name && listed.notes.is_empty())
}

/// The name and the level of `Ada: hard`, `Ada - hard`, `Ada, hard` or `Ada (hard)`.
pub fn split_level(entry: &str) -> (&str, Option<&str>) {
    let (name, None) = split::remark(entry) else { return split::remark(entry) };
    let last = in_brackets(name).or(name.rsplit_once([',', ';', '|']));
    let with_level = last.filter(|(name, level)| !name.trim().is_empty() && level_named(level).is_some());
    with_level.map_or((name, None), |(name, level)| (name.trim_end(), Some(level.trim())))
}

fn in_brackets(entry: &str) -> Option<(&str, &str)> {
    entry.strip_suffix([')', ']'])?.rsplit_once(['(', '['])
}

/// Without a level beside it, the entry may hold one. A remark there that is no level stays in the name.
fn pupil(entry: &str, level: Option<&str>, line: usize, notes: &mut Notes) -> Result<ListedPupil> {
    let levels = Level::ALL.map(Level::name);
    let (name, level) = match split_level(entry) {
        (name, Some(own)) if level.is_none() && level_named(own).is_some() => (name, Some(own)),
        (_, remark) => {
            let is_misspelt =
                |(_, aside): (&str, &str)| aside.starts_with(char::is_lowercase) && nearest(aside, &levels).is_some();
            if remark.is_some() || in_brackets(entry).is_some_and(is_misspelt) {
                notes.read_as(entry, "a name", "a level is `easy`, `medium`, `hard` or the like", line);
            }
            (entry, level.filter(|level| !is_blank(level)))
        }
    };
    // An email program copies `Eva Diaz <eva@example.org>`.
    let with_address =
        name.strip_suffix('>').and_then(|rest| rest.split_once(" <")).filter(|(_, address)| address.contains('@'));
    let name = tidy(unquoted(with_address.map_or(name, |(name, _)| name)));
    check::value(&name, line)?;
    let unknown = |typed: &str| {
        let error =
            Error::new(format!("{} has the level {}, and there is none of that name", quote(&name), quote(typed)));
        error
            .with_hint(format!(
                "{} (or take it out, or rename its column, if it is no puzzle level)",
                suggest(typed, &levels)
            ))
            .at_line(line)
    };
    let level = level.map(|typed| level_named(typed).ok_or_else(|| unknown(typed))).transpose()?;
    Ok(ListedPupil { name, level, group: None })
}
