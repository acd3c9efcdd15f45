//! The third stage: words and pupils, from lines and cells. An entry in a spec is read by the same rules.

mod check;
mod pupil_lines;
pub mod pupils;
mod split;
pub mod word;
mod word_lines;
pub mod words;

use super::Notes;
use super::shape::lines::{self, Line};
use super::shape::table::Table;
use crate::base::Result;

/// The cells of these columns as the lines of a list, since they may have bullets, clues or levels typed into them.
fn as_lines(table: &Table, columns: &[usize], notes: &mut Notes) -> Result<Vec<Line>> {
    let mut raw = Vec::new();
    for row in &table.rows {
        for cell in row.cells.iter().filter(|cell| !cell.is_merged && columns.binary_search(&cell.column).is_ok()) {
            check::entry_cell(cell, row.line)?;
            note_several_lines(&cell.text, row.line, notes);
            raw.extend(cell.text.lines().map(|line| (row.line, line)));
        }
    }
    let may_have_title = table.header.is_none() && !table.is_marked && columns.len() == 1;
    Ok(lines::clean(raw, table.subject, may_have_title, notes))
}

fn note_several_lines(cell: &str, line: usize, notes: &mut Notes) {
    if cell.contains('\n') {
        let hint = "if the cell holds one entry, remove its line breaks";
        notes.read_as(&cell.replace('\n', " "), "an entry on each of its lines", hint, line);
    }
}
