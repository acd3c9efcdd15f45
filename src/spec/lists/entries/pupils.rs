//! The pupils of a whole list, and what one entry says of its pupil.

use std::collections::{HashMap, HashSet};

use super::{as_lines, check, note_several_lines, pupil_lines, split};
use crate::base::{Diagnostic, Error, Level, Result, text};
use crate::spec::lists::cells::{Cell, Held, Row};
use crate::spec::lists::shape::contents::{is_blank, level_named};
use crate::spec::lists::shape::name_columns::{self, NameColumns};
use crate::spec::lists::shape::table::Table;
use crate::spec::lists::shape::{Shape, headers, markers};
use crate::spec::lists::{Listed, ListedPupil, Notes, tidy, unquoted};

/// Pupils, each with their line.
pub type Found = Vec<(usize, ListedPupil)>;

pub fn read(shape: Shape, notes: &mut Notes) -> Result<Found> {
    let mut found = Found::new();
    match shape {
        Shape::Lines(lines) => {
            pupil_lines::read(&lines, &mut found, notes)?;
            let has_levels = found.iter().any(|(_, pupil)| pupil.level.is_some());
            notes.reading.summary =
                format!("Names{} from the lines of a text.", if has_levels { " and levels" } else { "" });
        }
        Shape::Tables(tables) => {
            for table in tables.iter().filter(|table| !table.rows.is_empty()) {
                from_table(table, &mut found, notes)?;
            }
        }
    }
    for (line, pupil) in &found {
        check::entry(&pupil.name, *line)?;
    }
    spell_groups_alike(found.iter_mut().filter_map(|(_, pupil)| pupil.group.as_mut()));
    Ok(found)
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
    let pupil = lone_pupil(item, 0, &mut notes)?;
    Ok(notes.with(vec![(0, pupil)]))
}

/// Whether a name, as an item of a spec's list, is read as itself and without a note.
pub fn is_plain_name(name: &str) -> bool {
    pupil_item(unquoted(name)).is_ok_and(|listed| listed.entries[0].name == name && listed.notes.is_empty())
}

/// An entry that is known to be one pupil, so that a remark which is no level can stay in the name.
fn lone_pupil(entry: &str, line: usize, notes: &mut Notes) -> Result<ListedPupil> {
    match split_level(entry) {
        (_, Some(remark)) if level_named(remark).is_none() => {
            notes.read_as(entry, "a name", "a level is `easy`, `medium`, `hard` or the like", line);
            pupil(entry, None, line, notes)
        }
        (name, level) => pupil(name, level, line, notes),
    }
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

pub fn pupil(name: &str, level: Option<&str>, line: usize, notes: &mut Notes) -> Result<ListedPupil> {
    let name = tidy(without_address(unquoted(name)));
    check::value(&name, line)?;
    let levels = Level::ALL.map(Level::name);
    if in_brackets(&name)
        .is_some_and(|(_, aside)| aside.starts_with(char::is_lowercase) && text::nearest(aside, &levels).is_some())
    {
        notes.read_as(&name, "a name", "if a level is meant, check its spelling", line);
    }
    let Some(typed_level) = level.filter(|level| level.contains(char::is_alphanumeric)) else {
        return Ok(ListedPupil { name, level: None, group: None });
    };
    let Some(level) = level_named(typed_level) else {
        let (name, level) = (text::quote(&name), text::quote(typed_level));
        let hint = text::suggest(typed_level, &levels);
        return Err(Error::new(format!("{name} has the level {level}, and there is none of that name"))
            .with_hint(format!("{hint} (or take it out, or rename its column, if it is no puzzle level)"))
            .at_line(line));
    };
    Ok(ListedPupil { name, level: Some(level), group: None })
}

/// The name in `Eva Diaz <eva@example.org>`, as an email program copies it.
fn without_address(entry: &str) -> &str {
    match entry.strip_suffix('>').and_then(|rest| rest.split_once(" <")) {
        Some((name, address)) if address.contains('@') => unquoted(name),
        _ => entry,
    }
}

/// Whether the entry is a total, an average or the like. If so, a note says that it was skipped.
pub fn is_skipped(entry: &str, line: usize, notes: &mut Notes) -> bool {
    let is_no_pupil = headers::is_no_pupil(entry);
    if is_no_pupil {
        note_no_pupil(entry, "does not look like a pupil", line, notes);
    }
    is_no_pupil
}

fn note_no_pupil(name: &str, reason: &str, line: usize, notes: &mut Notes) {
    let note = Diagnostic::new(format!("{} {reason}, and was skipped", text::quote(name)));
    let note = note.with_hint("if a sheet is wanted, list the names under `pupils:` in the spec");
    notes.add(note.with_form_hint("if a sheet is wanted, add another name, and change it in the table").at_line(line));
}

fn from_table(table: &Table, found: &mut Found, notes: &mut Notes) -> Result<()> {
    let is_one_row_of_names = match (&table.rows[..], &table.header, table.chosen) {
        ([row], None, None) => row.cells.len() > 2 && row.texts().all(|cell| level_named(cell).is_none()),
        _ => false,
    };
    if is_one_row_of_names {
        table.tell_chosen("Names", &table.columns, notes);
        return from_cells(table, &table.columns, found, notes);
    }
    let columns = name_columns::find(table, notes)?;
    if table.columns.len() == 1 && table.columns == columns.names && columns.groups.is_none() {
        return from_cells(table, &columns.names, found, notes);
    }
    // A meeting's report has a row for each time that someone joined.
    let mut with_address = HashSet::new();
    for row in &table.rows {
        let Some(name) = name_in(table, row, &columns, notes)? else { continue };
        let address = row.texts().find(|cell| cell.contains('@'));
        if address.is_some_and(|address| !with_address.insert((name.clone(), address))) {
            note_no_pupil(&name, "is listed above with the same email address", row.line, notes);
            continue;
        }
        let level = columns.levels.and_then(|column| row.cell(column));
        level.map(|cell| check::cell(cell, row.line)).transpose()?;
        let group = columns.groups.and_then(|column| group(row.cell(column)?, row.line, notes));
        note_several_lines(&name, row.line, notes);
        for name in name.lines().map(markers::without_number) {
            let pupil = match level {
                Some(level) => pupil(name, Some(&level.text), row.line, notes)?,
                None => lone_pupil(name, row.line, notes)?,
            };
            found.push((row.line, ListedPupil { group: group.clone(), ..pupil }));
        }
    }
    Ok(())
}

fn from_cells(table: &Table, columns: &[usize], found: &mut Found, notes: &mut Notes) -> Result<()> {
    for line in as_lines(table, columns, notes)? {
        if is_skipped(&line.text, line.number, notes) {
            continue;
        }
        if split::list(&line.text).len() > 2 && split_level(&line.text).1.is_none() {
            notes.read_as(&line.text, "one pupil", "if they are several, give each a row", line.number);
        }
        found.push((line.number, lone_pupil(&line.text, line.number, notes)?));
    }
    Ok(())
}

/// The name in a row, unless the row is no pupil's.
fn name_in(table: &Table, row: &Row, columns: &NameColumns, notes: &mut Notes) -> Result<Option<String>> {
    let mut cells: Vec<_> = columns.names.iter().filter_map(|column| row.cell(*column)).collect();
    cells.retain(|cell| !is_blank(&cell.text));
    // A gradebook may put its label in one column and a date or a sum in the next.
    let is_value = |cell: &&Cell| cell.held != Held::Typed || !cell.text.contains(char::is_alphabetic);
    let label = row.cells.first().filter(|_| cells.iter().all(is_value));
    if label.is_some_and(|label| is_skipped(&label.text, row.line, notes)) {
        return Ok(None);
    }
    let mut name = cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
    if columns.names.len() > 1 {
        name = name.replace('\n', " ");
    }
    if name.is_empty() {
        if row.texts().any(|cell| cell.contains(char::is_alphabetic)) {
            notes.add(Diagnostic::new("this row has no name, and was skipped").at_line(row.line));
        }
        return Ok(None);
    }
    let is_title = headers::is_subheading(&name) || (table.columns.len() > 2 && headers::reads_as_title(&name));
    if row.cells.len() == 1 && is_title {
        notes.skipped_heading(&name, row.line);
        return Ok(None);
    }
    let typed: Vec<_> = cells.iter().filter(|cell| !is_value(cell)).map(|cell| cell.text.as_str()).collect();
    // A name that is merged over several rows is one pupil.
    if cells.iter().all(|cell| cell.is_merged) {
        return Ok(None);
    }
    // A total has no email address, and a pupil called Max Mean may have one.
    if !row.texts().any(|cell| cell.contains('@')) && is_skipped(&typed.join(" "), row.line, notes) {
        return Ok(None);
    }
    if columns.is_staff(row) {
        note_no_pupil(&name, "is listed as a teacher or an organiser", row.line, notes);
        return Ok(None);
    }
    cells.iter().try_for_each(|cell| check::entry_cell(cell, row.line))?;
    Ok(Some(name))
}

/// A damaged cell gets a note and no refusal, since the run may have no use for groups.
fn group(cell: &Cell, line: usize, notes: &mut Notes) -> Option<String> {
    if !cell.text.contains(char::is_alphanumeric) {
        return None;
    }
    if let Err(fault) = check::entry_cell(cell, line).and_then(|()| check::entry(&cell.text, line)) {
        notes.add(fault.led_by("this pupil is in no group"));
        return None;
    }
    Some(tidy(&cell.text))
}
