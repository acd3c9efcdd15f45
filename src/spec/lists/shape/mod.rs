//! The second stage: whether a list is lines or a table, what in it is no entry, and what each column is for.

pub mod contents;
mod form;
mod halves;
mod header_row;
pub mod headers;
pub mod lines;
pub mod markers;
pub mod name_columns;
mod sheets;
pub mod table;
mod vocabulary;
pub mod word_columns;

use super::cells::{self, cards, delimited, markup};
use super::{Choice, Notes};
use crate::base::{Error, Result, limits};
use lines::Line;
use table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Words,
    Pupils,
}

pub enum Shape {
    Lines(Vec<Line>),
    /// One table, or the parts of one that are set side by side.
    Tables(Vec<Table>),
}

/// What a file holds counts for more than its name: text pasted from a spreadsheet is a table too.
pub fn read(file_name: &str, bytes: &[u8], choice: Choice<'_>, subject: Subject, notes: &mut Notes) -> Result<Shape> {
    if bytes.len() > limits::LIST_BYTES {
        return Err(cells::too_large());
    }
    let column = choice.column.map(str::trim);
    if bytes.starts_with(b"PK\x03\x04") {
        let rows = sheets::rows(bytes, choice, subject, notes)?;
        return Ok(Shape::Tables(halves::split(Table::new(rows, column, subject, notes)?)));
    }
    if choice.sheet.is_some() {
        let error = Error::new("the list is no workbook, and has no sheets");
        return Err(error.with_hint("remove `sheet`, or name an .xlsx file").about("sheet"));
    }
    let text = cells::text(bytes)?;
    let plain = markup::lines_without_html(&text);
    let on_one_line = || cards::on_one_line(&plain).filter(|_| subject == Subject::Words);
    if let Some(cards) = cards::under_settings(&text)?.or_else(on_one_line) {
        return Ok(Shape::Tables(vec![Table::of_cards(cards, column, subject, notes)?]));
    }
    let extension = file_name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    let is_named_as_table = matches!(extension.as_deref(), Some("csv" | "tsv" | "tab"));
    let (text, plain) = match form::with_tabs_for_gaps(&plain).filter(|_| !is_named_as_table) {
        Some(tabbed) => (tabbed.clone(), tabbed),
        None => (text, plain),
    };
    let is_register = subject == Subject::Pupils && form::is_register(&plain);
    if column.is_none() && (is_register || !is_named_as_table) && !form::is_table(&plain, subject) {
        return Ok(Shape::Lines(lines::of_text(&plain, subject, notes)));
    }
    // The semicolon of `&nbsp;` is no separator, and `&quot;` is no quote until the cells are parted.
    let rows = delimited::rows(&text, delimited::separator(&plain))?;
    Ok(Shape::Tables(halves::split(Table::new(rows, column, subject, notes)?)))
}
