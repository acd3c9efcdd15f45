//! How a list was read, and what became of each of its cells.

use serde::Serialize;

use super::cells::{Row, is_code, letters, share};
use super::headers::{Label, label};
use super::layouts::Layout;
use super::readings::Reading;
use super::table::Aside;
use super::{Choice, Notes, Role};
use crate::base::Error;
use crate::base::text::{counted, quote, unmarked};

/// Of a table that is shown: the rows at its top, the rows that are left out, and its columns.
const MOST_SHOWN: (usize, usize, usize) = (4, 8, 40);
const LONGEST_SHOWN: usize = 60;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Account {
    /// One line, with the first entry.
    pub summary: String,
    /// A workbook's visible sheets.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Unless it is Unicode.
    pub encoding: Option<&'static str>,
    /// Empty unless the list has columns.
    pub columns: Vec<Column>,
    pub rows: Vec<ShownRow>,
    /// How many rows are not shown.
    pub more_rows: usize,
    #[serde(skip)]
    pub open_groups: Option<Error>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Column {
    letter: String,
    header: Option<String>,
    /// Its first cell under the header.
    sample: String,
    roles: Vec<Role>,
    /// Whether it gave the words or the names.
    chosen: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct ShownRow {
    line: usize,
    cells: Vec<String>,
    /// Why it gives no entry.
    left_out: Option<&'static str>,
}

impl Aside {
    fn reason(self) -> &'static str {
        match self {
            Self::Heading => "looks like a heading",
            Self::OtherTable => "belongs to another table",
            Self::NoPupil => "does not look like a pupil",
            Self::NoName => "has no name",
            Self::Staff => "is listed as a teacher or an organiser",
            Self::Repeat => "is listed above with the same email address",
        }
    }
}

impl Account {
    /// The top of the table, and the rows that are left out of it.
    pub(super) fn show(&mut self, Reading { layout, table, roles, open_groups, .. }: &Reading) {
        self.open_groups.clone_from(open_groups);
        let mut columns = table.columns();
        columns.truncate(MOST_SHOWN.2);
        if *layout == Layout::Typed || columns.len() < 2 {
            return;
        }
        let short = |text: &str| text.chars().take(LONGEST_SHOWN).collect::<String>().replace('\n', " ");
        for column in &columns {
            let roles: Vec<_> = roles.iter().filter(|(_, own)| own == column).map(|(role, _)| *role).collect();
            self.columns.push(Column {
                letter: letters(*column),
                header: table.header_of(*column).map(short),
                sample: short(table.cells(*column).next().unwrap_or_default()),
                chosen: roles.iter().any(|role| [Role::Word, Role::Question, Role::Name, Role::Surname].contains(role)),
                roles,
            });
        }
        let shown = |row: &Row, left_out: Option<&'static str>| {
            let cells = columns.iter().map(|column| short(row.get(*column).unwrap_or_default())).collect();
            ShownRow {
                line: row.line,
                cells: if left_out.is_some() { vec![short(&row.joined())] } else { cells },
                left_out,
            }
        };
        self.rows.extend(table.rows.iter().take(MOST_SHOWN.0).map(|row| shown(row, None)));
        self.rows.extend(table.aside.iter().take(MOST_SHOWN.1).map(|(row, why)| shown(row, Some(why.reason()))));
        self.rows.sort_by_key(|row| row.line);
        self.more_rows = table.rows.len() + table.aside.len() - self.rows.len();
    }

    /// Sums the reading up, and notes whatever it leaves out that might have been meant.
    pub(super) fn tell(
        &mut self,
        reading: &Reading,
        count: usize,
        first: &[(&str, usize)],
        choice: &Choice,
        notes: &mut Notes,
    ) {
        let Reading { table, subject, .. } = reading;
        let named = |column: &usize| {
            table
                .header_of(*column)
                .map_or(letters(*column), |header| format!("{} ({})", letters(*column), quote(header)))
        };
        let mut parts = vec![counted(count, subject.noun())];
        for role in subject.roles().iter().filter(|_| !self.columns.is_empty()) {
            let columns: Vec<_> = reading.columns(*role).iter().take(12).map(named).collect();
            let noun = if parts.len() == 1 { "column " } else { "" };
            parts.extend((!columns.is_empty()).then(|| format!("{} in {noun}{}", role.name(), columns.join(" and "))));
        }
        let mut unused = table.columns();
        unused.retain(|column| reading.roles.iter().all(|(_, own)| own != column));
        parts.extend((!unused.is_empty()).then(|| format!("{} not used", counted(unused.len(), "column"))));
        parts.extend(self.encoding.map(|encoding| format!("read as {encoding}")));
        let first: Vec<_> = first.iter().filter(|(text, _)| !text.is_empty()).map(|(text, _)| quote(text)).collect();
        self.summary = unmarked(&format!("{}; the first is {}", parts.join(", "), first.join(", ")));

        let is_for_levels = |column: &&usize| {
            table.header_of(**column).and_then(|text| label(text, *subject)) == Some((Label::Level, true))
        };
        if let Some(column) = unused.iter().find(is_for_levels).filter(|_| choice.columns.is_empty()) {
            let note = format!("the column {} holds no puzzle levels, and was not used", table.names(&[*column]));
            notes.add(note, "for levels, write `easy`, `medium` or `hard` there", table.first_line());
        }
        let is_unexplained = |column: &usize| {
            table.header_of(*column).is_none()
                && share(table.cells(*column), |cell| cell.contains(char::is_alphabetic) && !is_code(cell)) > 0.5
        };
        for column in unused.into_iter().filter(is_unexplained).filter(|_| choice.columns.is_empty()) {
            let Some((line, cell)) = table.rows.iter().find_map(|row| Some((row.line, row.get(column)?))) else {
                continue;
            };
            let note = format!("column {}, which starts with {}, was not used", letters(column), quote(cell));
            notes.add(note, "if it is wanted, say what it is for with `columns`", line);
        }
        for (row, why) in &table.aside {
            let hint = if *why == Aside::Heading { "if it belongs in the list, move it further down" } else { "" };
            notes.add(format!("{} {}, and was skipped", quote(&row.joined()), why.reason()), hint, row.line);
        }
        if let Some(header) =
            table.header.as_ref().filter(|header| header.texts().all(|text| label(text, *subject).is_none()))
        {
            notes.read_as(&header.joined(), "the header", "if it is an entry, put a header above it", header.line);
        }
        let odd = table.rows.iter().find_map(|row| Some((row.line, row.texts().find(|text| !text.is_ascii())?)));
        if let Some((encoding, (line, text))) = self.encoding.zip(odd).filter(|_| choice.encoding.is_none()) {
            let note = format!("the file is not UTF-8, and as {encoding} it has {}", quote(text));
            notes.add(note, "if its letters are wrong, name its `encoding`, or save it as UTF-8", line);
        }
    }
}
