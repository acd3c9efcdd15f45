//! CSV, TSV and their kin, with the separator found from the text.

use super::{Cell, MAX_CELLS, Row, too_many_cells};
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

/// The separator that splits the most of the first rows. Of two that split as many, one with a space after it is
/// punctuation.
///
/// The csv-nose sniffer guesses as well, but takes longer to set up than a one-page run takes in all.
pub fn separator(text: &str) -> u8 {
    if let Some(separator) = declared_separator(text) {
        return separator;
    }
    let (mut best, mut best_score) = (SEPARATORS[0], (0, true));
    for separator in SEPARATORS {
        let split_rows = reader(sample(text), separator).records().flatten().filter(|row| row.len() > 1).count();
        let score = (split_rows, is_tight(text, separator));
        if score > best_score {
            (best, best_score) = (separator, score);
        }
    }
    best
}

/// Excel names the separator in a first line such as `sep=;`.
pub fn declared_separator(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => Some(*separator),
        _ => None,
    }
}

/// Whether a program wrote the separator. People put a space after a comma or a semicolon.
pub fn is_tight(text: &str, separator: u8) -> bool {
    let (mut lines, mut spaced) = (0, 0);
    for (_, rest) in sample(text).lines().filter_map(|line| line.split_once(char::from(separator))) {
        lines += 1;
        spaced += usize::from(rest.starts_with(' '));
    }
    matches!(separator, b'\t' | b'|') || 2 * spaced < lines
}

/// The top of the table that the text would be, whatever its faults.
pub fn first_rows(text: &str, separator: u8, count: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for record in reader(sample(text), separator).into_records().flatten() {
        let cells = filled_cells(&record);
        if !cells.is_empty() && rows.len() < count {
            rows.push(Row { line: rows.len() + 1, cells });
        }
    }
    rows
}

pub fn rows(text: &str, separator: u8) -> Result<Vec<Row>> {
    let skipped_lines = usize::from(declared_separator(text).is_some());
    let mut cell_count = 0;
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
        cell_count += cells.len();
        if cell_count > MAX_CELLS {
            return Err(too_many_cells());
        }
        if !cells.is_empty() && line > skipped_lines {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
}

fn filled_cells(record: &csv::StringRecord) -> Vec<Cell> {
    let filled = record.iter().enumerate().filter(|(_, typed)| !typed.is_empty());
    filled.filter_map(|(column, typed)| Cell::new(column, typed)).collect()
}

/// Whether the marks pair up, and each pair ends where a cell does.
fn quotes_close(record: &[u8], separator: u8) -> bool {
    let marks: Vec<usize> = (0..record.len()).filter(|at| record[*at] == b'"').collect();
    let ends_cell = |at: usize| record.get(at + 1).is_none_or(|next| [separator, b'"', b'\n'].contains(next));
    marks.chunks(2).all(|pair| pair.get(1).is_some_and(|close| ends_cell(*close)))
}
