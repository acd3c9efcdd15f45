//! The ways in which a list's text may part into rows of cells.

mod cards;
pub mod delimited;
pub mod markers;
pub mod records;
mod typed;

use std::collections::HashSet;

use super::cells::{Cell, MAX_CELLS, Row, is_blank, share, too_many_cells};
use super::table::Table;
use super::{Choice, Subject, check, markup};
use crate::base::{Error, Result};
use crate::spec::tidy;
use records::Record;

const LONGEST_LINE: usize = 1 << 20;
/// In order of preference: commas turn up inside the cells of the others.
const SEPARATORS: &[u8] = b"\t;|,#~";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layout {
    /// A workbook's own.
    Cells,
    Delimited(u8),
    /// Columns that are lined up with spaces.
    Gaps,
    Cards,
    /// One entry a line, or several, in any mix of styles. Its columns are the entry, its clue or level, and its group.
    Typed,
    Record(Record),
}

/// The list as one layout parts it.
#[derive(Clone)]
pub struct Grid {
    pub table: Table,
    /// What it costs to believe in this layout, before any cell is looked at.
    pub doubt: f64,
    /// Whether a program or a person meant columns. Those of `Diaz, Eva` are one name.
    pub has_columns: bool,
    /// What is wrong with the list, if this is its layout.
    pub fault: Option<Error>,
}

#[derive(Default)]
pub struct Source {
    cells: Vec<Row>,
    /// For a table of one column, its cells: they may have separators of their own.
    text: String,
    /// The line in the file of each line of such a text.
    numbers: Vec<usize>,
    is_named_as_table: bool,
}

impl Source {
    pub fn of_cells(cells: Vec<Row>) -> Self {
        let mut source = Self { cells, ..Self::default() };
        if is_one_column(&source.cells) {
            for (row, line) in source.cells.iter().flat_map(|row| row.first().lines().map(move |line| (row, line))) {
                // An empty line stands for any gap between rows.
                if source.numbers.last().is_some_and(|last| last + 1 < row.line) {
                    source.text.push('\n');
                    source.numbers.push(row.line - 1);
                }
                source.text.extend([line, "\n"]);
                source.numbers.push(row.line);
            }
        }
        source
    }

    pub fn of_text(file_name: &str, text: &str) -> Result<Self> {
        if markup::is_web_page(text) {
            return Err(Error::new("this is a web page, not plain text")
                .with_hint("open it in a browser, and copy the list from there"));
        }
        if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
            return Err(Error::new("this line is over the limit of 1 MB")
                .with_hint("check that it is the right file")
                .at_line(index + 1));
        }
        let parts = text.split(['\n', '\t', ',', ';', '|', '•', ')', '.']).filter(|part| !part.trim().is_empty());
        if parts.count() > 2 * MAX_CELLS
            || text.split(['\n', '\t', ',', ';', '|']).filter(|cell| !cell.trim().is_empty()).count() > MAX_CELLS
        {
            return Err(too_many_cells());
        }
        // Word ends a line within a paragraph with a vertical tab, and a page with a form feed.
        let text = text.split(['\n', '\u{b}', '\u{c}']).map(markup::without_markdown).collect::<Vec<_>>().join("\n");
        let ending = file_name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let is_named_as_table = ["csv", "tsv", "tab"].contains(&&*ending);
        let source = delimited::lone_column(&text).map_or_else(|| Self { text, ..Self::default() }, Self::of_cells);
        Ok(Self { is_named_as_table, ..source })
    }

    /// The layouts that are worth trying, the likeliest first.
    pub fn layouts(&self, choice: &Choice) -> Vec<Layout> {
        if cards::has_settings(&self.text) {
            return vec![Layout::Cards];
        }
        let mut layouts = Vec::new();
        if !self.cells.is_empty() && (self.text.is_empty() || !choice.columns.is_empty()) {
            layouts.push(Layout::Cells);
        }
        if layouts.is_empty() || !self.text.is_empty() {
            layouts.extend(SEPARATORS.iter().map(|separator| Layout::Delimited(*separator)));
            layouts.extend([Layout::Gaps, Layout::Cards, Layout::Typed]);
            layouts.extend(Record::ALL.map(Layout::Record));
        }
        layouts
    }

    /// From so many lines at the top. `None` if the text does not have this layout.
    pub fn grid(&self, layout: Layout, lines: usize, choice: &Choice, subject: Subject) -> Option<Grid> {
        let end = self.text.match_indices('\n').nth(lines).map_or(self.text.len(), |(at, _)| at);
        let text = &self.text[..end];
        let grid =
            |rows, doubt, fault| Grid { table: Table::new(rows, choice, subject), doubt, has_columns: true, fault };
        let mut grid = match layout {
            Layout::Cells => grid(self.cells.iter().take(lines).cloned().collect(), 0.0, None),
            Layout::Delimited(separator) => {
                let (rows, fault) = delimited::rows(text, separator);
                let doubt = delimited::doubt(text, separator, &rows, self.is_named_as_table);
                Grid { has_columns: separator != b',' || doubt == 0.0, ..grid(rows, doubt, fault) }
            }
            Layout::Gaps => grid(delimited::at_gaps(text)?, if text.contains("   ") { -0.1 } else { 0.1 }, None),
            Layout::Cards => cards::grid(text, subject)?,
            Layout::Typed => typed::grid(lines_of(text, subject), subject),
            Layout::Record(record) => record.grid(lines_of(text, subject), subject)?,
        };
        let table = &mut grid.table;
        let is_parted = table.header.is_some() || share(&table.rows, |row| row.cells.len() > 1) >= 0.5;
        let is_given = !choice.columns.is_empty() && layout == Layout::Delimited(b'\t');
        let rows = table.rows.iter_mut().chain(&mut table.header).chain(table.aside.iter_mut().map(|(row, _)| row));
        for row in rows.filter(|_| layout != Layout::Cells) {
            row.line = self.numbers.get(row.line - 1).copied().unwrap_or(row.line);
        }
        let is_whole = matches!(layout, Layout::Cells | Layout::Typed | Layout::Cards | Layout::Record(Record::Spaces))
            || lines == usize::MAX;
        (is_parted || is_given || is_whole).then_some(grid)
    }

    /// What a workbook knows of a lone column's cells is not in their text.
    pub fn check_cells(&self, lines: impl Iterator<Item = usize>) -> Result<()> {
        let lines: HashSet<_> = lines.filter(|_| !self.text.is_empty()).collect();
        self.cells
            .iter()
            .filter(|row| lines.contains(&row.line))
            .try_for_each(|row| check::cell(&row.cells[0], row.line, true))
    }
}

fn is_one_column(rows: &[Row]) -> bool {
    rows.iter().flat_map(|row| &row.cells).all(|cell| cell.column == rows[0].cells[0].column)
}

/// Each line as one cell, without its marker. Tabs stay between its parts.
fn lines_of(text: &str, subject: Subject) -> Table {
    let mut lines: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        // A break parts entries, unless it is inside a cell.
        let for_break = if line.contains('\t') { " " } else { "; " };
        let shown = |part| tidy(&markup::without_html(part).trim().lines().collect::<Vec<_>>().join(for_break));
        let line = line.split('\t').map(shown).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t");
        if !is_blank(&line) {
            lines.push((number, line));
        } else if let [(above, title)] = &mut lines[..]
            && *above + 1 == number
            && (line.starts_with("===") || line.starts_with("---"))
        {
            title.insert_str(0, "# ");
        }
    }
    let mut rows = Vec::new();
    for (line, text, is_marked) in markers::entries(&lines, subject) {
        rows.push(Row { line, cells: Cell::of(0, text).into_iter().collect(), is_marked, may_run_on: false });
    }
    let mut table = Table { rows, ..Table::default() };
    table.drop_headings(subject);
    table
}
