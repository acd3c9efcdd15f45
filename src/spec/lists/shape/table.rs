//! Rows of cells, parted into titles, a header and data.

use std::collections::BTreeSet;

use super::headers::{self, Role};
use super::{Subject, contents, header_row};
use crate::base::{Diagnostic, Error, Result, text};
use crate::spec::lists::Notes;
use crate::spec::lists::cells::{Cell, Row, letters};
use crate::spec::lists::reading::Column;

const MAX_COLUMNS: usize = 200;
const LONGEST_SAMPLE: usize = 60;

pub struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    /// The column that `column:` names.
    pub chosen: Option<usize>,
    /// The columns that hold data, apart from those that only number or bullet the rows.
    pub columns: Vec<usize>,
    /// Whether the rows are numbered or bulleted, so that the first is no title.
    pub is_marked: bool,
    /// Whether the rows are flash cards, which have a front and a back.
    pub holds_cards: bool,
    pub subject: Subject,
}

impl Table {
    pub fn new(mut rows: Vec<Row>, choice: Option<&str>, subject: Subject, notes: &mut Notes) -> Result<Self> {
        let by_name = choice.filter(|choice| position(choice).is_none());
        let named_at = by_name.and_then(|name| row_with(&rows, name));
        let header_at = named_at.or_else(|| header_row::find(&rows, subject));
        if let Some(index) =
            header_at.filter(|index| named_at.is_none() && !header_row::is_certain(&rows, *index, subject))
        {
            notes.skipped_heading(&rows[index].joined(", "), rows[index].line);
        }
        for title in rows.drain(..header_at.unwrap_or_else(|| header_row::count_titles(&rows))) {
            notes.skipped_heading(&title.joined(" "), title.line);
        }
        let header = header_at.map(|_| rows.remove(0));
        if let Some(header) = &header {
            rows = own_rows(header, rows, subject, notes);
        }
        Self::of(header, rows, subject).checked(choice, notes)
    }

    pub fn of_cards(cards: Vec<Row>, choice: Option<&str>, subject: Subject, notes: &mut Notes) -> Result<Self> {
        let columns = filled_columns(&cards);
        Self { holds_cards: true, is_marked: true, columns, ..Self::of(None, cards, subject) }.checked(choice, notes)
    }

    pub fn of(header: Option<Row>, rows: Vec<Row>, subject: Subject) -> Self {
        let columns = filled_columns(&rows);
        let mut table = Self { header, rows, chosen: None, columns, is_marked: false, holds_cards: false, subject };
        if (2..=MAX_COLUMNS).contains(&table.columns.len()) {
            let mut columns = table.columns.clone();
            table.is_marked = table.marks_rows(columns[0]);
            columns.drain(..usize::from(table.is_marked));
            columns.retain(|column| !table.cells(*column).all(contents::is_blank));
            table.columns = columns;
        }
        table
    }

    /// Whether the first column only numbers or bullets the rows. Years and the answers to sums may be the words.
    fn marks_rows(&self, column: usize) -> bool {
        if self.rows.len() < 2 || self.role(column) == Some(Role::Entry) || !self.cells(column).all(contents::is_marker)
        {
            return false;
        }
        let numbers: Vec<u64> = self.cells(column).filter_map(contents::number).collect();
        let steps = numbers.array_windows().filter(|[above, below]| below.checked_sub(*above) == Some(1)).count();
        let is_counting = 2 * steps >= numbers.len();
        let has_clues_beside = self.columns.len() == 2
            && self.mostly(self.columns[1], |cell| contents::is_phrase(cell) || contents::is_code(cell));
        let are_answers = self.subject == Subject::Words && has_clues_beside && !is_counting;
        numbers.first().is_none_or(|first| *first < 100 && !are_answers)
    }

    /// Keeps to the limits, finds the chosen column, and lists all columns for the user.
    fn checked(mut self, choice: Option<&str>, notes: &mut Notes) -> Result<Self> {
        if self.columns.len() > MAX_COLUMNS && self.rows.len() > 1 {
            return Err(Error::new(format!("the table is over the limit of {MAX_COLUMNS} columns"))
                .with_hint("copy just the words or names into a new file"));
        }
        self.chosen = choice.map(|choice| self.find(choice)).transpose()?;
        let short = |cell: &str| cell.chars().take(LONGEST_SAMPLE).collect::<String>().replace('\n', " ");
        for column in filled_columns(&self.rows).into_iter().take(MAX_COLUMNS) {
            let mut entries = self.rows.iter().filter(|row| !row.texts().take(1).any(headers::is_no_pupil));
            let sample = entries.find_map(|row| row.get(column)).or(self.cells(column).next());
            notes.reading.columns.push(Column {
                letter: letters(column),
                header: self.header_of(column).map(short),
                sample: short(sample.unwrap_or_default()),
                chosen: false,
            });
        }
        Ok(self)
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

    pub fn header_of(&self, column: usize) -> Option<&str> {
        self.header.as_ref()?.get(column)
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        headers::role(self.header_of(column)?, self.subject)
    }

    /// The columns whose headers name the entries. Beside `Name` or `Word`, `Week 1` names none.
    pub fn entry_columns(&self) -> Vec<usize> {
        let columns = self.columns_with(Some(Role::Entry));
        preferring(columns, |column| !self.header_of(column).is_some_and(headers::is_numbered_title))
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
        let name = |column: &usize| match self.header_of(*column) {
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

    /// Adds to the reading's summary that these columns gave the words, the clues or the like.
    pub fn tell(&self, what: &str, columns: &[usize], notes: &mut Notes) {
        let summary = &mut notes.reading.summary;
        if columns.is_empty() {
            return;
        }
        if summary.pop().is_some() {
            *summary += &format!("; {}", what.to_lowercase());
        } else {
            *summary += what;
        }
        let source = match *columns {
            [only] => {
                let header =
                    self.header_of(only).map_or(String::new(), |header| format!(", {}", header.replace('\n', " ")));
                format!("column {}{header}", letters(only))
            }
            [first, .., last] if columns.len() > 4 => format!("columns {} to {}", letters(first), letters(last)),
            _ => format!("columns {}", columns.iter().map(|own| letters(*own)).collect::<Vec<_>>().join(" and ")),
        };
        *summary += &format!(" from {source}.");
    }

    /// As [`Self::tell`], for the columns that give the entries themselves.
    pub fn tell_chosen(&self, what: &str, columns: &[usize], notes: &mut Notes) {
        self.tell(what, columns, notes);
        for letter in columns.iter().take(MAX_COLUMNS).map(|column| letters(*column)) {
            notes.reading.columns.iter_mut().for_each(|column| column.chosen |= column.letter == letter);
        }
    }
}

/// The columns that pass, or all of them if none does.
pub fn preferring(columns: Vec<usize>, test: impl Fn(usize) -> bool) -> Vec<usize> {
    let passing: Vec<_> = columns.iter().copied().filter(|column| test(*column)).collect();
    if passing.is_empty() { columns } else { passing }
}

/// The first row near the top that has a cell of this name.
pub fn row_with(rows: &[Row], name: &str) -> Option<usize> {
    rows.iter().take(header_row::DEEPEST).position(|row| row.column_named(name).is_some())
}

pub fn filled_columns(rows: &[Row]) -> Vec<usize> {
    let columns: BTreeSet<usize> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column).collect();
    columns.into_iter().collect()
}

/// The rows that belong under a header. Tables pasted one under another repeat it; a report goes on with other tables.
fn own_rows(header: &Row, mut rows: Vec<Row>, subject: Subject, notes: &mut Notes) -> Vec<Row> {
    let line_above = |index: usize| index.checked_sub(1).map_or(header.line, |above| rows[above].line);
    let follows_gap = |index: usize| rows[index].line > line_above(index) + 1;
    let is_title = |index: usize| rows[index].cells.len() == 1 && follows_gap(index);
    let mut skipped = BTreeSet::new();
    let mut end = rows.len();
    for (index, row) in rows.iter().enumerate() {
        let title = index.checked_sub(1).filter(|above| is_title(*above));
        let continues_header = |cell: &Cell| cell.is_merged && header.get(cell.column) == Some(&cell.text);
        if index == 0 && row.cells.iter().any(continues_header) {
            skipped.insert(row.line);
        } else if row.cells.len() >= 2 && row.cells == header.cells {
            skipped.insert(row.line);
            if let Some(title) = title.map(|title| &rows[title]) {
                notes.skipped_heading(&title.joined(" "), title.line);
                skipped.insert(title.line);
            }
        } else if index > 0 && (title.is_some() || follows_gap(index)) && header_row::is_certain(&rows, index, subject)
        {
            end = title.unwrap_or(index);
            let note = Diagnostic::new("another table starts here, and was not read").at_line(rows[end].line);
            notes.add(note.with_hint("to read it too, give it the same header as the first"));
            break;
        }
    }
    rows.truncate(end);
    rows.retain(|row| !skipped.contains(&row.line));
    rows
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
