//! Rows of cells, parted into titles, a header and data.

use std::collections::BTreeMap;

use super::Notes;
use super::headers::{self, Role, Subject};
use crate::base::{Diagnostic, Error, Result, text};

/// How far down a header is looked for.
pub(super) const HEADER_ROWS: usize = 10;
const MAX_COLUMNS: usize = 200;

/// A row that is not empty.
pub(super) struct Row {
    pub line: usize,
    /// The tidy cells that hold something, in order, each with its column from 0.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn get(&self, column: usize) -> Option<&str> {
        self.cells.binary_search_by_key(&column, |(own, _)| *own).ok().map(|index| self.cells[index].1.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, cell)| cell.as_str())
    }

    fn column_named(&self, name: &str) -> Option<usize> {
        let name = text::fold(&super::tidy(name));
        self.cells.iter().find(|(_, cell)| text::fold(cell) == name).map(|(column, _)| *column)
    }
}

pub(super) struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// The column that `column:` names.
    pub chosen: Option<usize>,
    /// The columns that hold data, apart from those that only number or bullet the rows.
    pub columns: Vec<usize>,
    subject: Subject,
}

impl Table {
    pub fn new(mut rows: Vec<Row>, choice: Option<&str>, subject: Subject, notes: &mut Notes) -> Result<Self> {
        let choice = choice.map(str::trim);
        let by_name = choice.filter(|choice| position(choice).is_none());
        let header_at = by_name
            .and_then(|name| rows.iter().take(HEADER_ROWS).position(|row| row.column_named(name).is_some()))
            .or_else(|| (0..rows.len().min(HEADER_ROWS)).find(|index| is_header(&rows, *index, subject)));
        for title in rows.drain(..header_at.unwrap_or_else(|| count_titles(&rows))) {
            notes.skipped_heading(&title.texts().collect::<Vec<_>>().join(" "), title.line);
        }
        let header = if header_at.is_some() { Some(rows.remove(0)) } else { None };
        if let Some(header) = &header {
            // Tables pasted one under another repeat their header.
            rows.retain(|row| row.cells.len() < 2 || row.cells != header.cells);
            let known = header.texts().filter_map(|cell| headers::role(cell, subject)).count();
            if known < 2 && by_name.is_none() {
                notes.skipped_heading(&header.texts().collect::<Vec<_>>().join(", "), header.line);
            }
        }
        let mut table = Self { columns: data_columns(&rows), header, rows, chosen: None, subject };
        if table.columns.len() > MAX_COLUMNS && table.rows.len() > 1 {
            return Err(Error::new(format!("the table is over the limit of {MAX_COLUMNS} columns"))
                .with_hint("copy just the words or names into a new file"));
        }
        table.chosen = choice.map(|choice| table.find(choice)).transpose()?;
        notes.reading.summary = "Read as a table.".into();
        for &column in &table.columns {
            notes.reading.columns.push(super::reading::Column {
                letter: letters(column),
                header: table.header.as_ref().and_then(|header| header.get(column)).map(str::to_owned),
                sample: table.cells(column).next().unwrap_or_default().to_owned(),
                chosen: table.chosen.map_or(table.role(column) == Some(Role::Entry), |chosen| chosen == column),
            });
        }
        Ok(table)
    }

    fn find(&self, choice: &str) -> Result<usize> {
        if let Some(header) = &self.header
            && let Some(column) = header.column_named(choice)
        {
            return Ok(column);
        }
        if let Some(column) = position(choice)
            && self.cells(column).next().is_some()
        {
            return Ok(column);
        }
        let error = Error::new(format!("the list has no column {}", text::quote(choice)));
        Err(error.with_hint(format!("choose from {}", self.names(&self.columns))).about("column"))
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        headers::role(self.header.as_ref()?.get(column)?, self.subject)
    }

    pub fn columns_with(&self, role: Option<Role>) -> Vec<usize> {
        self.columns.iter().copied().filter(|column| self.role(*column) == role).collect()
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    /// Whether more than half of a column's cells pass.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    /// Columns as `column:` would name them.
    pub fn names(&self, columns: &[usize]) -> String {
        let name = |column: &usize| match self.header.as_ref().and_then(|header| header.get(*column)) {
            Some(header) => text::quote(header),
            None => text::quote(&letters(*column)),
        };
        columns.iter().take(12).map(name).collect::<Vec<_>>().join(", ")
    }

    pub fn first_line(&self) -> usize {
        self.header.as_ref().or(self.rows.first()).map_or(1, |row| row.line)
    }

    /// The refusal to guess among columns.
    pub fn which_column(&self, what: &str, candidates: &[usize]) -> Error {
        let candidates = if candidates.is_empty() { &self.columns } else { candidates };
        Error::new(format!("it is not clear which column holds the {what}"))
            .with_hint(format!("name one with `column:`, from {}", self.names(candidates)))
            .at_line(self.first_line())
    }

    /// Says how a table without a known header was taken.
    pub fn note_guess(&self, reading: &str, usual_header: &str, notes: &mut Notes) {
        let hint = format!("if that is wrong, put a header such as `{usual_header}` above, or name a `column:`");
        let note = Diagnostic::new(format!("the table has no known header, so {reading}, from this line on"));
        notes.add(note.with_hint(hint).at_line(self.first_line()));
    }
}

/// The column that a letter or a number from 1 stands for.
fn position(choice: &str) -> Option<usize> {
    if let Ok(number) = choice.parse::<usize>() {
        return number.checked_sub(1);
    }
    let from_a = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A');
    match *choice.as_bytes() {
        [only] if only.is_ascii_alphabetic() => Some(from_a(only)),
        [first, second] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => {
            Some(26 * (from_a(first) + 1) + from_a(second))
        }
        _ => None,
    }
}

/// A column's name in a spreadsheet: `A` for 0, `AA` for 26.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

fn is_number(cell: &str) -> bool {
    cell.trim_matches(['.', '(', ')', '#']).parse::<u64>().is_ok()
}

fn is_header(rows: &[Row], index: usize, subject: Subject) -> bool {
    let (above, row, below) = (&rows[..index], &rows[index], &rows[index + 1..]);
    let roles: Vec<_> = row.texts().take(MAX_COLUMNS).filter_map(|cell| headers::role(cell, subject)).collect();
    let is_useful = roles.iter().any(|role| *role != Role::Other);
    let only_titles_above = above.iter().all(|title| title.cells.len() == 1);
    if let [(_, cell)] = &row.cells[..] {
        // `word` may be a word, so further down it has to look the part.
        let is_placed = index == 0 || (cell.starts_with(char::is_uppercase) && count_titles(rows) >= index);
        return is_useful && is_placed && !headers::is_numbered_title(cell) && !is_wide(below);
    }
    let heads_numbers = |(column, cell): &(usize, String)| {
        let mut under = below.iter().filter_map(|row| row.get(*column)).peekable();
        !is_number(cell) && below.len() >= 2 && under.peek().is_some() && under.all(is_number)
    };
    let are_labels = row.texts().all(|cell| cell.split(' ').count() <= 3 && !is_number(cell) && !cell.ends_with(':'));
    let is_widest = below.first().is_none_or(|next| next.cells.len() <= row.cells.len() + 1);
    let has_the_only_capitals = || {
        let is_lower = |row: &Row| row.texts().all(|cell| cell.starts_with(char::is_lowercase));
        row.texts().all(|cell| cell.starts_with(char::is_uppercase)) && below.len() >= 2 && below.iter().all(is_lower)
    };
    let is_weak_header = || {
        let is_outdone = (index + 1..rows.len().min(HEADER_ROWS)).any(|later| is_plain_header(&rows[later], subject));
        !is_outdone
            && (is_useful
                || has_the_only_capitals()
                || roles.len() == row.cells.len()
                || row.cells.iter().take(9).any(heads_numbers))
    };
    is_plain_header(row, subject) || (only_titles_above && are_labels && is_widest && is_weak_header())
}

/// Two known names, one of which is that of the entries or their clues.
fn is_plain_header(row: &Row, subject: Subject) -> bool {
    let named = row.texts().take(MAX_COLUMNS).filter(|cell| !headers::is_numbered_title(cell));
    let roles: Vec<_> = named.filter_map(|cell| headers::role(cell, subject)).collect();
    roles.len() >= 2 && roles.iter().any(|role| *role != Role::Other)
}

fn is_wide(rows: &[Row]) -> bool {
    2 * rows.iter().filter(|row| row.cells.len() > 1).count() > rows.len()
}

/// The lone cells at the top that read as titles, or that an empty row parts from a wider table.
fn count_titles(rows: &[Row]) -> usize {
    let is_title = |index: &usize| {
        let (row, below) = (&rows[*index], &rows[index + 1..]);
        let [(_, cell)] = &row.cells[..] else { return false };
        let stands_apart = below.first().is_some_and(|next| next.line > row.line + 1);
        let above_header = below.first().is_some_and(|next| {
            next.texts().all(|cell| [Subject::Words, Subject::Pupils].iter().any(|s| headers::role(cell, *s).is_some()))
        });
        let is_set_off = stands_apart || below.iter().all(|row| row.cells.len() > 1);
        cell.ends_with(':')
            || headers::reads_as_title(cell)
            || (is_set_off && is_wide(below) && cell.starts_with(char::is_uppercase))
            || (above_header && (stands_apart || cell.contains(' ')) && cell.starts_with(char::is_uppercase))
    };
    (0..rows.len().saturating_sub(1).min(HEADER_ROWS)).take_while(is_title).count()
}

fn data_columns(rows: &[Row]) -> Vec<usize> {
    let mut columns = BTreeMap::<usize, Vec<&str>>::new();
    for (column, cell) in rows.iter().flat_map(|row| &row.cells) {
        columns.entry(*column).or_default().push(cell);
    }
    // Years or sums may be the words, so only small numbers in the first of several columns number the rows.
    let numbers_rows = |cells: &[&str]| {
        cells.iter().all(|cell| cell.len() <= 4 && !cell.contains(char::is_alphanumeric))
            || (cells.iter().all(|cell| is_number(cell)) && cells[0].trim_matches(['.', '(', ')', '#']).len() <= 2)
    };
    let skips_first =
        columns.len() > 1 && rows.len() > 1 && columns.values().next().is_some_and(|cells| numbers_rows(cells));
    columns.into_keys().skip(usize::from(skips_first)).collect()
}
