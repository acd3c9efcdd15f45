//! Pupils with their levels and groups, from lines or from a table.

use unicode_normalization::UnicodeNormalization;

use super::headers::{self, Role, Subject};
use super::table::{Row, Table};
use super::{ListedPupil, Notes, check_entry, lines};
use crate::base::{Diagnostic, Error, Language, Level, Result, Wording, text};

/// A level by its name in any of the languages, with or without accents.
fn level_named(name: &str) -> Option<Level> {
    static NAMES: std::sync::LazyLock<Vec<(String, Level)>> = std::sync::LazyLock::new(|| {
        let names = |level| Language::ALL.map(|language| (plain(Wording::from(language).level(level)), level));
        Level::ALL.into_iter().flat_map(names).collect()
    });
    fn plain(name: &str) -> String {
        name.to_lowercase().nfd().filter(|character| character.is_alphanumeric()).collect()
    }
    let name = plain(name);
    NAMES.iter().find(|(own, _)| *own == name).map(|(_, level)| *level)
}

fn pupil(name: &str, level: Option<&str>, line: usize) -> Result<ListedPupil> {
    let name = without_address(name);
    check_entry(name, line)?;
    let Some(typed_level) = level.filter(|level| level.contains(char::is_alphanumeric)) else {
        return Ok(ListedPupil { name: super::tidy(name), level: None, group: None });
    };
    let Some(level) = level_named(typed_level) else {
        let (name, level) = (text::quote(name), text::quote(typed_level));
        let hint = text::suggest(typed_level, &Level::ALL.map(Level::name));
        return Err(Error::new(format!("{name} has the level {level}, and there is none of that name"))
            .with_hint(format!("{hint} (or take it out, or rename its column, if it is no puzzle level)"))
            .at_line(line));
    };
    Ok(ListedPupil { name: super::tidy(name), level: Some(level), group: None })
}

/// The name in `Eva Diaz <eva@example.org>`, as an email program copies it.
fn without_address(entry: &str) -> &str {
    match entry.strip_suffix('>').and_then(|rest| rest.split_once(" <")) {
        Some((name, address)) if address.contains('@') => lines::unquoted(name),
        _ => entry,
    }
}

/// Whether the text is typed `Surname, Given`: a spreadsheet puts no space after its commas.
pub(super) fn is_register(text: &str) -> bool {
    !text.contains(['"', '\t', ';']) && text.contains(',') && text.split(',').skip(1).all(|rest| rest.starts_with(' '))
}

pub(super) fn from_text(source: &str, notes: &mut Notes) -> Result<Vec<ListedPupil>> {
    let lines = lines::entries(source, Subject::Pupils, notes);
    let split: Vec<_> = lines.iter().map(|line| split_level(&line.text, line.number, notes)).collect();
    let with_parts = |count: fn(usize) -> bool| split.iter().filter(|(names, _)| count(parts(names).len())).count();
    let (pairs, longer) = (with_parts(|count| count == 2), with_parts(|count| count > 2));
    let (mut pupils, mut has_noted_several) = (Vec::new(), false);
    for (line, &(text, level)) in lines.iter().zip(&split) {
        let names = if text.contains(';') {
            text.split(';').map(str::trim).filter(|name| !name.is_empty()).collect()
        } else if longer >= pairs.max(1) {
            parts(text)
        } else if parts(text).len() > 2 {
            return Err(Error::new(format!("{} could be one pupil or several", text::quote(text)))
                .with_hint("write one pupil on each line, with one comma at most")
                .at_line(line.number));
        } else {
            if pairs == 1 && parts(text).len() == 2 {
                let note = Diagnostic::new(format!("{} was read as one pupil", text::quote(text)));
                notes.add(note.with_hint("if they are two, give each a line").at_line(line.number));
            }
            vec![lines::unquoted(text.trim_matches([',', ' ']))]
        };
        if names.len() > 1 && lines.len() > 1 && !has_noted_several {
            has_noted_several = true;
            let note =
                Diagnostic::new(format!("{} was read as {}", text::quote(text), text::counted(names.len(), "pupil")));
            notes.add(note.with_hint("if it is one, keep only the name on each line").at_line(line.number));
        }
        for name in names {
            pupils.push(pupil(name, level, line.number)?);
        }
    }
    Ok(pupils)
}

/// The parts between commas. `Jr.` is no part of its own.
fn parts(text: &str) -> Vec<&str> {
    let is_suffix = |part: &str| ["Jr", "Jnr", "Sr", "II", "III", "IV"].contains(&part.trim_matches([' ', '.']));
    let mut spans: Vec<(usize, usize)> = Vec::new();
    let mut start = 0;
    for part in text.split(',') {
        match spans.last_mut() {
            Some((_, end)) if is_suffix(part) => *end = start + part.len(),
            _ => spans.push((start, start + part.len())),
        }
        start += part.len() + 1;
    }
    spans
        .into_iter()
        .map(|(start, end)| lines::unquoted(text[start..end].trim()))
        .filter(|name| !name.is_empty())
        .collect()
}

/// The name and the level of `Ada: hard`, `Ada - hard`, `Ada, hard` or `Ada (hard)`.
///
/// In `Class 4B: Ada, Ben, Cy` the names come second.
fn split_level<'a>(text: &'a str, line: usize, notes: &mut Notes) -> (&'a str, Option<&'a str>) {
    match lines::split_remark(text) {
        (label, Some(names)) if names.contains([',', ';']) => {
            notes.skipped_heading(label, line);
            (names, None)
        }
        (name, None) => {
            let last = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).or(name.rsplit_once([',', ';']));
            let with_level = last.filter(|(_, level)| level_named(level).is_some());
            with_level.map_or((name, None), |(name, level)| (name.trim_end(), Some(level.trim())))
        }
        split => split,
    }
}

pub(super) fn from_table(table: &Table, notes: &mut Notes) -> Result<Vec<ListedPupil>> {
    let holds_levels = |column: &usize| table.mostly(*column, |cell| level_named(cell).is_some());
    let levels = table.columns_with(Some(Role::Level)).first().copied();
    let levels = levels.or_else(|| table.columns.iter().copied().find(holds_levels));
    if let ([row], None, None, None) = (&table.rows[..], &table.header, table.chosen, levels)
        && row.cells.len() > 2
    {
        return row.texts().map(|name| pupil(name, None, row.line)).collect();
    }
    let names = match table.chosen {
        Some(chosen) => vec![chosen],
        None if table.rows.is_empty() => return Ok(Vec::new()),
        None => name_columns(table, levels, notes)?,
    };
    let groups = group_column(table, notes);
    if let (&[only], None, None) = (&table.columns[..], levels, groups) {
        let cells = table.rows.iter().filter_map(|row| Some((row.line, row.get(only)?)));
        let lines = lines::clean(cells, Subject::Pupils, table.header.is_none(), notes);
        return lines.iter().map(|line| pupil(&line.text, None, line.number)).collect();
    }
    let mut pupils = Vec::new();
    for row in &table.rows {
        let name = joined(row, &names);
        if name.is_empty() {
            if row.texts().any(|cell| cell.contains(char::is_alphabetic)) {
                notes.add(Diagnostic::new("this row has no name, and was skipped").at_line(row.line));
            }
        } else if row.cells.len() == 1 && (name.ends_with(':') || headers::is_numbered_title(&name)) {
            notes.skipped_heading(&name, row.line);
        } else {
            let pupil = pupil(&name, levels.and_then(|column| row.get(column)), row.line)?;
            pupils.push(ListedPupil { group: groups.and_then(|column| group(row, column, notes)), ..pupil });
        }
    }
    Ok(pupils)
}

/// Found by the header alone, since groups 1, 2 and 3 in the first column would pass for row numbers.
fn group_column(table: &Table, notes: &mut Notes) -> Option<usize> {
    let header = table.header.as_ref()?;
    let mut ranked: Vec<_> =
        header.cells.iter().filter_map(|(column, cell)| Some((headers::group_rank(cell)?, *column))).collect();
    ranked.retain(|(_, column)| Some(*column) != table.chosen && table.cells(*column).next().is_some());
    let (_, column) = *ranked.iter().min()?;
    if ranked.len() > 1 {
        let note = Diagnostic::new(format!("the column {} gives the groups", table.names(&[column])));
        notes.add(note.with_hint("if another should, rename or remove this one").at_line(header.line));
    }
    Some(column)
}

/// A damaged cell gets a note and no refusal, since the run may have no use for groups.
fn group(row: &Row, column: usize, notes: &mut Notes) -> Option<String> {
    let cell = row.get(column).filter(|cell| cell.contains(char::is_alphanumeric))?;
    if let Err(fault) = check_entry(cell, row.line) {
        notes.add(fault.led_by("this pupil is in no group"));
        return None;
    }
    Some(cell.to_owned())
}

fn joined(row: &Row, columns: &[usize]) -> String {
    columns.iter().filter_map(|column| row.get(*column)).collect::<Vec<_>>().join(" ")
}

/// The columns that make up a name, the given name first.
fn name_columns(table: &Table, levels: Option<usize>, notes: &mut Notes) -> Result<Vec<usize>> {
    let [whole, mut given, surnames] =
        [Role::Entry, Role::Given, Role::Surname].map(|role| table.columns_with(Some(role)));
    given.truncate(1);
    // `Name` is the surname beside `Vorname`, and `Nombre` the given name beside `Apellidos`, unless it has both.
    let includes = |whole: usize, part: usize| {
        let has_part = |row: &&Row| row.get(whole).zip(row.get(part)).is_some_and(|(a, b)| a != b && a.contains(b));
        2 * table.rows.iter().filter(has_part).count() > table.rows.len()
    };
    match (&whole[..], &given[..], &surnames[..]) {
        (_, [_], [_, ..]) | ([], [_], []) | ([], [], [_, ..]) => Ok([given, surnames].concat()),
        (&[name], &[first], []) if !includes(name, first) => Ok(vec![first, name]),
        (&[name], [], &[last, ..]) if !includes(name, last) => Ok([whole, surnames].concat()),
        ([_], ..) => Ok(whole),
        ([], ..) => guess_name_columns(table, levels, notes),
        _ => Err(table.which_column("names", &whole)),
    }
}

fn guess_name_columns(table: &Table, levels: Option<usize>, notes: &mut Notes) -> Result<Vec<usize>> {
    let is_name = |cell: &str| {
        cell.chars().nth(1).is_some() && !cell.contains(|character: char| character.is_numeric() || character == '@')
    };
    let mut columns = table.columns_with(None);
    columns.retain(|column| Some(*column) != levels && (table.columns.len() == 1 || table.mostly(*column, is_name)));
    match columns[..] {
        [only] if table.header.is_none() && table.columns.len() > 1 + usize::from(levels.is_some()) => {
            table.note_guess(&format!("{} gives the names", table.names(&[only])), "Name", notes);
        }
        [_] => {}
        [first, _] if table.header.is_none() && !table.mostly(first, |cell| cell.contains(' ')) => {
            let reading = format!("the columns {} are joined as the names", table.names(&columns));
            table.note_guess(&reading, "First name, Surname", notes);
        }
        _ => return Err(table.which_column("names", &columns)),
    }
    Ok(columns)
}
