//! Rows of cells, which every layout gives.

use super::markup;
use crate::base::{Error, limits, text};
use crate::spec::tidy;

/// Far above any real list, and low enough to refuse the wrong file at once.
pub const MAX_CELLS: usize = 100_000;

/// What a workbook says of a cell, beyond its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Typed,
    /// What was typed there (`3/4`, `May 5`) is lost.
    Date,
    /// It only continues the merged cell above.
    Merged,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Tidy lines, and never empty.
    pub text: String,
    pub held: Held,
}

impl Cell {
    /// The cell, if it holds anything.
    pub fn new(column: usize, typed: &str) -> Option<Self> {
        let lines: Vec<_> = markup::without_html(typed).lines().map(tidy).filter(|line| !line.is_empty()).collect();
        let text = lines.join("\n");
        // Exports write `="007"` to keep Excel from dropping the zeros.
        Self::of(column, unquoted(text.strip_prefix('=').filter(|rest| rest.starts_with('"')).unwrap_or(&text)))
    }

    /// From a text that is tidy already.
    pub fn of(column: usize, text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self { column, text: text.to_owned(), held: Held::Typed })
    }
}

/// A row that is not empty.
#[derive(Debug, Clone, Default)]
pub struct Row {
    pub line: usize,
    /// In the order of their columns.
    pub cells: Vec<Cell>,
    /// Whether it had a number or a bullet.
    pub is_marked: bool,
    /// Whether it could be the rest of the row above, since rows here are known by a tab or a marker that it lacks.
    pub may_run_on: bool,
}

impl Row {
    pub fn of<'a>(line: usize, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = texts.into_iter().enumerate().filter_map(|(column, text)| Cell::of(column, text.trim())).collect();
        Self { line, cells, ..Self::default() }
    }

    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| cell.text.as_str())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn first(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    pub fn joined(&self) -> String {
        self.texts().collect::<Vec<_>>().join(", ").replace(['\n', '\t'], " ")
    }

    pub fn column_named(&self, name: &str) -> Option<usize> {
        let name = text::fold(&tidy(name));
        self.cells.iter().find(|cell| text::fold(&cell.text) == name).map(|cell| cell.column)
    }
}

/// Without the quotes around the whole text. Those of `"oak", "ash"` are not around the whole.
pub fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix(['"', '“', '„', '«']).and_then(|rest| rest.strip_suffix(['"', '”', '“', '»']));
    inner.filter(|inner| !inner.contains(['"', '”', '“', '»'])).map_or(text, str::trim)
}

/// `????` is no blank, but an entry whose letters were lost.
pub fn is_blank(text: &str) -> bool {
    !text.contains(|character: char| character.is_alphanumeric() || matches!(character, '?' | '\u{fffd}'))
}

/// An ID, a date, a mark or an address.
pub fn is_code(text: &str) -> bool {
    text.contains(|character: char| character.is_numeric() || character == '@')
}

pub fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub fn is_short(text: &str) -> bool {
    text.split(' ').nth(2).is_none()
}

pub fn has_other_script(text: &str) -> bool {
    text.contains(|letter: char| letter.is_alphabetic() && letter >= '\u{370}' && !('Ḁ'..='ỿ').contains(&letter))
}

/// The share of the items that pass, and 0 of none.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f64 {
    mean(items.into_iter().map(|item| f64::from(u8::from(test(item)))))
}

pub fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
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
