//! The words of a whole list.

use super::word::{self, Found};
use super::{as_lines, check, note_several_lines, split, word_lines};
use crate::base::{Diagnostic, Error, Result, text};
use crate::spec::lists::Notes;
use crate::spec::lists::cells::{Cell, Held, Row};
use crate::spec::lists::shape::table::Table;
use crate::spec::lists::shape::word_columns::{self, WordColumns};
use crate::spec::lists::shape::{Shape, contents, headers, markers};

pub fn read(shape: Shape, notes: &mut Notes) -> Result<Found> {
    let mut found = Found::new();
    match shape {
        Shape::Lines(lines) => {
            word_lines::read(lines, &mut found, notes)?;
            let has_clues = found.iter().any(|(_, word)| word.clue.is_some());
            notes.reading.summary =
                format!("Words{} from the lines of a text.", if has_clues { " and clues" } else { "" });
        }
        Shape::Tables(tables) => {
            for table in &tables {
                match word_columns::find(table, notes)? {
                    WordColumns::Cells(columns) => {
                        word_lines::read(as_lines(table, &columns, notes)?, &mut found, notes)?
                    }
                    WordColumns::Rows { words, clues } => from_rows(table, words, clues, &mut found, notes)?,
                }
            }
        }
    }
    for (line, word) in &found {
        check::entry(&word.text, *line)?;
    }
    Ok(word::merge(found, notes))
}

fn from_rows(table: &Table, words: usize, clues: Option<usize>, found: &mut Found, notes: &mut Notes) -> Result<()> {
    for row in &table.rows {
        let clue = clues.and_then(|column| row.cell(column)).map(|cell| clue(table, row, cell, notes)).transpose()?;
        let clue = clue.filter(|clue| !["-", "–", "—"].contains(&clue.as_str()));
        match (row.cell(words), clue) {
            (Some(cell), None) if headers::is_subheading(&cell.text) => notes.skipped_heading(&cell.text, row.line),
            (Some(cell), clue) => from_cell(cell, clue.as_deref(), row.line, found, notes)?,
            (None, Some(clue)) => {
                let error = Error::new(format!("the clue {} has no word", text::quote(&clue)));
                return Err(error.with_hint("add the word, or remove the row").at_line(row.line));
            }
            (None, None) => {}
        }
    }
    Ok(())
}

fn clue(table: &Table, row: &Row, cell: &Cell, notes: &mut Notes) -> Result<String> {
    check::cell(cell, row.line)?;
    if cell.held == Held::Date {
        let note = Diagnostic::new(format!("the clue is a date, and is printed as {}", text::quote(&cell.text)));
        let note = note.with_hint("for other wording, format the column as text, and type the clue again");
        notes.add_once(check::in_cell(note, cell, row.line));
    }
    let mut clue = cell.text.clone();
    // A clue typed without quotes runs on past the last column at each of its commas.
    if table.header.as_ref().and_then(|header| header.cells.last()).is_some_and(|last| last.column == cell.column) {
        for rest in row.cells.iter().filter(|own| own.column > cell.column) {
            check::cell(rest, row.line)?;
            clue += ", ";
            clue += &rest.text;
        }
    }
    Ok(clue)
}

fn from_cell(cell: &Cell, clue: Option<&str>, line: usize, found: &mut Found, notes: &mut Notes) -> Result<()> {
    check::entry_cell(cell, line)?;
    note_several_lines(&cell.text, line, notes);
    let entries: Vec<_> = cell.text.lines().map(markers::without_number).collect();
    let clue_lines: Vec<_> = clue.iter().flat_map(|clue| clue.lines()).collect();
    let are_paired = entries.len() == clue_lines.len();
    if let Some(clue) = clue.filter(|_| !are_paired && entries.len() > 3) {
        let error = Error::new(format!("{} entries share the clue {}", entries.len(), text::quote(clue)));
        return Err(check::in_cell(error.with_hint("give each entry a row of its own"), cell, line));
    }
    for (index, entry) in entries.into_iter().enumerate() {
        let (entry, clue) = match clue {
            None => split::remark(entry),
            Some(_) if are_paired => (entry, Some(clue_lines[index])),
            Some(_) => (entry, clue),
        };
        if split::list(entry).len() > 1 && !contents::is_code(entry) {
            notes.read_as(entry, "one entry", "if it is several, give each a row", line);
        }
        word::add(found, entry, clue, line, notes)?;
    }
    Ok(())
}
