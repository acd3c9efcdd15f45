//! The first stage: from a file's bytes to clean text, or to rows of cells.

pub mod cards;
pub mod delimited;
pub mod encoding;
pub mod garbled;
mod hidden;
pub mod markup;
pub mod punctuation;
mod shown;
pub mod workbook;

use crate::base::{Error, Result, limits, text};
use encoding::tidy;

/// Far above any real list, and low enough to refuse the wrong file at once.
pub const MAX_CELLS: usize = 100_000;
const LONGEST_LINE: usize = 1 << 20;

/// What a workbook says of a cell, beyond its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Typed,
    /// What was typed there (`3/4`, `May 5`) is lost.
    Date,
    /// A formula that was saved without its result.
    Formula,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Tidy lines, and never empty.
    pub text: String,
    pub held: Held,
    /// Whether it only continues the merged cell above.
    pub is_merged: bool,
}

impl Cell {
    /// The cell, if it holds anything.
    pub fn new(column: usize, typed: &str) -> Option<Self> {
        let plain = markup::without_html(typed);
        let lines: Vec<_> = plain.lines().map(tidy).filter(|line| !line.is_empty()).collect();
        let text = lines.join("\n");
        // Exports write `="007"` to keep Excel from dropping the zeros.
        let text = text.strip_prefix('=').filter(|rest| rest.starts_with('"')).unwrap_or(&text);
        let text = unquoted(text).to_owned();
        (!text.is_empty()).then_some(Self { column, text, held: Held::Typed, is_merged: false })
    }
}

/// A row that is not empty.
#[derive(Default)]
pub struct Row {
    pub line: usize,
    /// In the order of their columns.
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[index])
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn joined(&self, between: &str) -> String {
        self.texts().collect::<Vec<_>>().join(between).replace('\n', " ")
    }

    pub fn column_named(&self, name: &str) -> Option<usize> {
        let name = text::fold(&tidy(name));
        self.cells.iter().find(|cell| text::fold(&cell.text) == name).map(|cell| cell.column)
    }
}

/// The text of a file that is no workbook, without Markdown. Every line keeps its number.
pub fn text(bytes: &[u8]) -> Result<String> {
    // Word ends a line within a paragraph with a vertical tab, and a page with a form feed.
    let text = markup::without_markdown(&encoding::decode(bytes)?.replace(['\u{b}', '\u{c}'], "\n"));
    if markup::is_web_page(&text) {
        return Err(Error::new("this is a web page, not plain text")
            .with_hint("open it in a browser or a spreadsheet, and copy the list from there"));
    }
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        let error = Error::new(format!("this line is over the limit of {} MB", LONGEST_LINE >> 20));
        return Err(error.with_hint("check that it is the right file").at_line(index + 1));
    }
    if text.split(['\n', '\t', ',', ';', '|']).filter(|cell| !cell.trim().is_empty()).nth(MAX_CELLS).is_some() {
        return Err(too_many_cells());
    }
    // Entries that are numbered or bulleted along one line have no separator to be counted by.
    if [". ", ") ", "•"].iter().any(|marker| text.matches(marker).nth(MAX_CELLS).is_some()) {
        return Err(too_many_cells());
    }
    Ok(if text.is_ascii() { text } else { text.split_inclusive('\n').map(punctuation::made_plain).collect() })
}

/// Without the quotes around the whole text. Those of `"oak", "ash"` are not around the whole.
pub fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix(['"', '“', '„', '«']).and_then(|rest| rest.strip_suffix(['"', '”', '“', '»']));
    inner.filter(|inner| !inner.contains(['"', '”', '“', '»'])).map_or(text, str::trim)
}

/// A column's name in a spreadsheet: `A` for 0, `AA` for 26.
pub fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

pub fn too_large() -> Error {
    Error::new(format!("the list is over the limit of {} MB, unpacked", limits::LIST_BYTES >> 20))
        .with_hint("copy just the words or names into a new file")
}

pub fn too_many_cells() -> Error {
    Error::new(format!("the list is over the limit of {} entries or cells", text::grouped(MAX_CELLS)))
        .with_hint("copy just the words or names into a new file")
}
