//! CSV, TSV and their kin, with the separator found from the text.

use super::headers::{self, Role, Subject};
use super::table::{HEADER_ROWS, Row};
use super::{lines, tidy};
use crate::base::{Error, Result};

/// In order of preference: commas turn up inside the cells of the others.
const SEPARATORS: [u8; 4] = *b"\t;|,";

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes())
}

/// As much of the text as is looked at to guess its form.
fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

/// The separator that splits the most of the first rows.
///
/// The csv-nose sniffer guesses as well, but takes longer to set up than a one-page run takes in all.
fn separator(text: &str) -> u8 {
    let (mut best, mut most_rows) = (SEPARATORS[0], 0);
    for separator in SEPARATORS {
        let split_rows = reader(sample(text), separator).records().flatten().filter(|row| row.len() > 1).count();
        if split_rows > most_rows {
            (best, most_rows) = (separator, split_rows);
        }
    }
    best
}

pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    // Excel names the separator in a first line such as `sep=;`.
    let (separator, skipped_lines) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (*separator, 1),
        _ => (separator(text), 0),
    };
    let mut reader = reader(text, separator);
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(position) = record.position() else { continue };
        let raw = &text.as_bytes()[position.byte() as usize..reader.position().byte() as usize];
        // A record's position is that of the empty lines above it.
        let empty_lines = raw.iter().take_while(|byte| **byte == b'\n').count();
        let line = position.line() as usize + empty_lines;
        if record.as_slice().contains('\n') && !quotes_close(raw, separator) {
            return Err(Error::new("a quotation mark opens a cell here and never closes it")
                .with_hint("remove the mark, or add its partner")
                .at_line(line));
        }
        let cells = filled_cells(&record);
        if !cells.is_empty() && line > skipped_lines {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

/// The tidy cells that hold something, each with its column.
fn filled_cells(record: &csv::StringRecord) -> Vec<(usize, String)> {
    let mut cells = Vec::new();
    for (column, cell) in record.iter().enumerate() {
        let cell = tidy(cell);
        let cell = lines::unquoted(&cell);
        if !cell.is_empty() {
            cells.push((column, cell.to_owned()));
        }
    }
    cells
}

/// Whether the marks pair up, and each pair ends where a cell does.
fn quotes_close(record: &[u8], separator: u8) -> bool {
    let marks: Vec<usize> = (0..record.len()).filter(|at| record[*at] == b'"').collect();
    let ends_cell = |at: usize| record.get(at + 1).is_none_or(|next| [separator, b'"', b'\n'].contains(next));
    marks.chunks(2).all(|pair| pair.get(1).is_some_and(|close| ends_cell(*close)))
}

/// Whether text that is not named as a table is one: it has a header, or columns that a list has not.
pub(super) fn looks_like_table(text: &str, subject: Subject) -> bool {
    let separator = separator(text);
    let start = sample(text);
    let first: Vec<_> = reader(start, separator).into_records().flatten().take(HEADER_ROWS).collect();
    let is_header = |row: &csv::StringRecord| {
        let roles: Vec<_> = row.iter().take(50).filter_map(|cell| headers::role(&tidy(cell), subject)).collect();
        let useful = roles.iter().filter(|role| **role != Role::Other).count();
        // `word, number, year` may be three words of a list, but not with tabs between them.
        let is_clear = separator == b'\t' || subject == Subject::Pupils || roles.contains(&Role::Clue);
        row.len() >= 2 && useful >= 1 && is_clear && (roles.len() >= 2 || separator == b'\t')
    };
    let is_wide = |row: &csv::StringRecord| {
        let is_text = |cell: &&str| cell.chars().filter(|character| character.is_alphabetic()).count() > 1;
        let most_in_a_list = if subject == Subject::Words { 2 } else { 1 };
        row.iter().filter(is_text).count() > most_in_a_list
    };
    let numbered_cells =
        first.iter().flatten().filter(|cell| cell.contains(". ") && cell.starts_with(char::is_numeric));
    // `Diaz;Eva` over `King;Tom` is two pupils, not four.
    let is_even_class = || {
        let (width, is_quoted) = (first[0].len(), text.starts_with('"'));
        let least = if separator == b',' && !is_quoted { 3 } else { 2 };
        let is_typed = !is_quoted && start.contains(", ");
        subject == Subject::Pupils
            && separator != b'\t'
            && width >= least
            && !is_typed
            && first.iter().all(|row| row.len() == width)
    };
    if text.starts_with("sep=") {
        return true;
    }
    if first.len() > 1 && (is_even_class() || first.iter().any(is_header)) {
        return true;
    }
    // Numbered entries with tabs between them are a list that is set in columns.
    separator == b'\t' && first.iter().any(is_wide) && numbered_cells.count() < 2
}
