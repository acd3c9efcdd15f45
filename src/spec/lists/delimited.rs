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

/// The separator that splits the most of the first rows.
fn separator(text: &str) -> u8 {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let split_rows = |separator: &u8| reader(start, *separator).records().flatten().filter(|row| row.len() > 1).count();
    SEPARATORS.into_iter().rev().max_by_key(split_rows).unwrap_or(b',')
}

pub(super) fn rows(text: &str) -> Result<Vec<Row>> {
    // Excel's own way to name the separator.
    let (separator, skipped) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (*separator, 1),
        _ => (separator(text), 0),
    };
    let mut reader = reader(text, separator);
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(position) = record.position() else { continue };
        let raw = &text.as_bytes()[position.byte() as usize..reader.position().byte() as usize];
        let line = position.line() as usize + raw.iter().take_while(|byte| **byte == b'\n').count();
        if record.as_slice().contains('\n') && !quotes_close(raw, separator) {
            return Err(Error::new("a quotation mark opens a cell here and never closes it")
                .with_hint("remove the mark, or add its partner")
                .at_line(line));
        }
        let cells = record.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(column, cell)| (column, lines::unquoted(&tidy(cell)).to_owned()));
        let cells: Vec<_> = cells.filter(|(_, cell)| !cell.is_empty()).collect();
        if !cells.is_empty() && line > skipped {
            rows.push(Row { line, cells });
        }
    }
    Ok(rows)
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
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let first: Vec<_> = reader(start, separator).into_records().flatten().take(HEADER_ROWS).collect();
    let is_header = |row: &csv::StringRecord| {
        let roles: Vec<_> = row.iter().take(50).filter_map(|cell| headers::role(&tidy(cell), subject)).collect();
        let useful = roles.iter().filter(|role| **role != Role::Other).count();
        // `word, number, year` may be three words of a list, but not with tabs between them.
        let is_clear = separator == b'\t' || subject == Subject::Pupils || roles.contains(&Role::Clue);
        row.len() >= 2 && useful >= 1 && is_clear && (roles.len() >= 2 || separator == b'\t')
    };
    let is_wide = |row: &csv::StringRecord| {
        let is_text = |cell: &&str| cell.chars().filter(|sign| sign.is_alphabetic()).count() > 1;
        row.iter().filter(is_text).count() > if subject == Subject::Words { 2 } else { 1 }
    };
    let has_markers = first.iter().flatten().filter(|cell| cell.contains(". ") && cell.starts_with(char::is_numeric));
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
    text.starts_with("sep=")
        || (first.len() > 1 && (is_even_class() || first.iter().any(is_header)))
        || (separator == b'\t' && first.iter().any(is_wide) && has_markers.count() < 2)
}
