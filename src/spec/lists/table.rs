//! Rows of cells, parted into a header, data, and the rows that are set aside.

use std::collections::BTreeSet;

use super::cells::{Cell, Held, Row, is_capital, letters, share};
use super::headers::{is_subheading, reads_as_title};
use super::questions::is_question;
use super::{Choice, Subject, header_row};
use crate::base::text::{fold, quote};
use crate::base::{Error, Result};
use crate::questions::parted;

/// Why a row gives no entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aside {
    Heading,
    OtherTable,
    NoPupil,
    NoName,
    Staff,
    Repeat,
}

#[derive(Clone, Default)]
pub struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
    pub aside: Vec<(Row, Aside)>,
}

impl Table {
    pub fn new(mut rows: Vec<Row>, choice: &Choice, subject: Subject) -> Self {
        let mut table = Self::default();
        if let Some(index) = header_row::chosen(&rows, choice).flatten().or_else(|| header_row::find(&rows, subject)) {
            table.aside.extend(rows.drain(..index).map(|row| (row, Aside::Heading)));
            table.header = Some(rows.remove(0));
        }
        table.rows = rows;
        table.drop_other_headers(subject);
        table.drop_headings(subject);
        table.stack_parts();
        table
    }

    /// Takes out the rows for which there is a reason.
    pub fn set_aside(&mut self, mut reason: impl FnMut(&[Row], usize) -> Option<Aside>) {
        let reasons: Vec<_> = (0..self.rows.len()).map(|index| reason(&self.rows, index)).collect();
        for (row, reason) in std::mem::take(&mut self.rows).into_iter().zip(reasons) {
            match reason {
                Some(reason) => self.aside.push((row, reason)),
                None => self.rows.push(row),
            }
        }
    }

    /// Tables pasted one under another repeat the header. A report goes on with other tables.
    fn drop_other_headers(&mut self, subject: Subject) {
        let Some(header) = self.header.clone() else { return };
        let repeats = |cell: &Cell| header.get(cell.column) == Some(&cell.text);
        let is_header = |row: &Row| row.cells.len() > 1 && row.cells.iter().all(repeats);
        let follows_gap = |rows: &[Row], index: usize| index > 0 && rows[index - 1].line + 1 < rows[index].line;
        self.set_aside(|rows, index| {
            let is_title = rows[index].cells.len() == 1 && rows.get(index + 1).is_some_and(is_header);
            (is_title && follows_gap(rows, index)).then_some(Aside::Heading)
        });
        self.rows
            .retain(|row| !is_header(row) && !row.cells.iter().any(|cell| cell.held == Held::Merged && repeats(cell)));
        let mut has_ended = false;
        self.set_aside(|rows, index| {
            let start = index + usize::from(rows[index].cells.len() == 1);
            has_ended |=
                follows_gap(rows, index) && start < rows.len() && header_row::is_certain(&rows[start..], subject);
            has_ended.then_some(Aside::OtherTable)
        });
    }

    /// A heading is a lone cell that says so, or that is set off from the rows under it.
    pub fn drop_headings(&mut self, subject: Subject) {
        let is_full = |row: &Row| row.is_marked || row.cells.len() > 1;
        let (are_full, are_marked) = (share(&self.rows, is_full) > 0.6, share(&self.rows, |row| row.is_marked) > 0.6);
        let mut is_at_top = self.header.is_none();
        self.set_aside(|rows, index| {
            let (row, below) = (&rows[index], &rows[index + 1..]);
            let text = row.first();
            let is_comment = ["# ", "##", "; ", "//"].iter().any(|mark| text.starts_with(mark));
            let leads_full = are_full && below.first().is_some_and(is_full);
            let follows_gap = index > 0 && rows[index - 1].line + 1 < row.line;
            let looks_the_part = match subject {
                _ if are_marked && is_at_top => true,
                Subject::Words => {
                    is_capital(text) && !text.contains([':', '\t']) && (are_marked || follows_gap || is_at_top)
                }
                Subject::Questions => is_at_top,
                Subject::Pupils => reads_as_title(text),
            };
            if subject == Subject::Questions && !is_comment && (is_question(text) || parted(text).1.is_some()) {
                is_at_top = false;
                return None;
            }
            // Where questions follow, a first line of words that asks nothing is their title.
            let leads_full = leads_full || (subject == Subject::Questions && !below.is_empty() && is_capital(text));
            let is_heading = || is_subheading(text, subject) || (leads_full && looks_the_part);
            is_at_top &=
                index < 3 && (is_comment || !is_full(row) && (is_heading() || is_title(&rows[index..], subject)));
            (is_at_top || is_comment || (!is_full(row) && is_heading())).then_some(Aside::Heading)
        });
    }

    /// A list that is set in parts side by side, to fit a page, repeats its header or shares one run of numbers.
    fn stack_parts(&mut self) {
        let columns = self.columns();
        let starts: Vec<_> = match &self.header {
            Some(header) => {
                header.cells.iter().filter(|cell| cell.text == header.first()).map(|cell| cell.column).collect()
            }
            None => self.numbered_parts(&columns),
        };
        if !(2..=10).contains(&starts.len()) || columns.is_empty() {
            return;
        }
        let rows = std::mem::take(&mut self.rows);
        for (start, end) in starts.iter().zip(starts[1..].iter().chain([&usize::MAX])) {
            for row in &rows {
                let own = row.cells.iter().filter(|cell| (start..end).contains(&&cell.column));
                let cells: Vec<_> =
                    own.map(|cell| Cell { column: cell.column - start + starts[0], ..cell.clone() }).collect();
                self.rows.extend((!cells.is_empty()).then_some(Row { line: row.line, cells, ..Row::default() }));
            }
        }
    }

    fn numbered_parts(&self, columns: &[usize]) -> Vec<usize> {
        let numbers = |column: &usize| {
            self.cells(*column)
                .map(|cell| cell.trim_end_matches(['.', ')']).parse::<usize>().ok())
                .collect::<Option<Vec<_>>>()
        };
        let starts: Vec<_> = columns.iter().copied().take(30).filter(|column| numbers(column).is_some()).collect();
        let all: Vec<_> = starts.iter().filter_map(numbers).flatten().collect();
        let is_one_run =
            all.iter().all(|number| *number <= all.len()) && all.iter().collect::<BTreeSet<_>>().len() == all.len();
        if is_one_run && starts.first() == columns.first() && starts.last() != columns.last() {
            starts
        } else {
            Vec::new()
        }
    }

    /// Those that hold anything.
    pub fn columns(&self) -> Vec<usize> {
        self.rows
            .iter()
            .flat_map(|row| &row.cells)
            .map(|cell| cell.column)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    pub fn header_of(&self, column: usize) -> Option<&str> {
        self.header.as_ref()?.get(column)
    }

    /// Columns as `columns:` would name them.
    pub fn names(&self, columns: &[usize]) -> String {
        let name = |column: &usize| quote(self.header_of(*column).unwrap_or(&letters(*column)));
        columns.iter().take(12).map(name).collect::<Vec<_>>().join(", ")
    }

    pub fn first_line(&self) -> usize {
        self.header.as_ref().or(self.rows.first()).map_or(1, |row| row.line)
    }

    /// The column that the user names, or `None` for `none`.
    pub fn find(&self, name: &str) -> Result<Option<usize>> {
        let by_position = || position(name).filter(|column| self.cells(*column).next().is_some());
        let found = self.header.as_ref().and_then(|header| header.column_named(name)).or_else(by_position);
        if found.is_some() || is_none(name) {
            return Ok(found);
        }
        let error = Error::new(format!("the list has no column {}", quote(name))).about("column");
        Err(error.with_hint(format!("choose from {}", self.names(&self.columns()))))
    }
}

/// Whether the first of these rows, a lone cell at the top, is a title.
fn is_title(rows: &[Row], subject: Subject) -> bool {
    let [first, below @ ..] = rows else { return false };
    let (text, label) = (first.first(), first.first().split([':', '\t']).next().unwrap_or_default());
    let stands_apart = below.first().is_some_and(|next| next.line > first.line + 1);
    let has_the_only_capital = is_capital(text) && below.len() >= 2 && !below.iter().any(|row| is_capital(row.first()));
    let is_to_fill_in =
        text.contains("___") && super::headers::label(label.trim_end_matches(['_', ' ']), Subject::Pupils).is_some();
    let holds_list = text[label.len()..].contains([',', ';']) || text.matches([',', ';']).count() >= 2;
    let is_header = |rows: &[Row]| {
        rows.len() > 1 && !rows[0].first().contains([':', '\t']) && header_row::signs(rows, subject) >= 2
    };
    let is_header = is_header(rows) || (is_header(below) && is_capital(text) && (stands_apart || text.contains(' ')));
    !below.is_empty()
        && !holds_list
        && (is_to_fill_in || is_header || reads_as_title(label) || (stands_apart && has_the_only_capital))
}

pub fn is_none(name: &str) -> bool {
    ["none", "no", "false"].contains(&&*fold(name))
}

/// The column that a letter or a number from 1 stands for.
pub fn position(name: &str) -> Option<usize> {
    if let Ok(number) = name.parse::<usize>() {
        return number.checked_sub(1);
    }
    (0..if is_none(name) { 0 } else { 26 * 27 }).find(|column| letters(*column).eq_ignore_ascii_case(name))
}
