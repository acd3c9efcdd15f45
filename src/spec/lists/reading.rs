//! What a user may choose about how a list is read, and the account of how it was.

use serde::Serialize;

/// The part of a file to read. What is not chosen is found from the file.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Choice<'a> {
    /// A workbook's sheet, by its name or its number from 1.
    pub sheet: Option<&'a str>,
    /// A header, a letter, or a number from 1.
    pub column: Option<&'a str>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct Reading {
    /// One plain sentence.
    pub summary: String,
    /// A workbook's visible sheets.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// Empty unless the list is a table.
    pub columns: Vec<Column>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Column {
    pub letter: String,
    pub header: Option<String>,
    /// Its first cell under the header.
    pub sample: String,
    /// Whether it gave the words or the names.
    pub chosen: bool,
}
