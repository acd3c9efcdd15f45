//! Whether a text that is not named as a table is one.

use super::headers::{self, Role};
use super::{Subject, contents, header_row, markers};
use crate::spec::lists::cells::{Row, delimited};

/// Text copied from a PDF or lined up by hand has wide gaps where a table has tabs.
pub fn with_tabs_for_gaps(source: &str) -> Option<String> {
    if source.contains('\t') || !source.contains("   ") {
        return None;
    }
    let lines: Vec<_> = source.lines().map(tabbed_line).collect();
    let gaps: usize = lines.iter().map(|line| line.matches('\t').count()).sum();
    let filled_lines = lines.iter().filter(|line| !line.is_empty()).count();
    (gaps >= 2 && 2 * gaps > filled_lines).then(|| lines.join("\n"))
}

/// The line with a tab for each wide gap. A gap behind punctuation becomes a space, since that already parts the line.
fn tabbed_line(line: &str) -> String {
    let mut tabbed = String::new();
    for part in line.split("   ").map(str::trim).filter(|part| !part.is_empty()) {
        if tabbed.ends_with([',', ';', ':', '|', '-', '–']) {
            tabbed.push(' ');
        } else if !tabbed.is_empty() {
            tabbed.push('\t');
        }
        tabbed += part;
    }
    tabbed
}

/// Whether the text is typed `Surname, Given`: a spreadsheet puts no space after its commas.
pub fn is_register(text: &str) -> bool {
    !text.contains(['"', '\t', ';']) && text.contains(',') && text.split(',').skip(1).all(|rest| rest.starts_with(' '))
}

/// A table has a header, or columns that a list has not.
pub fn is_table(text: &str, subject: Subject) -> bool {
    if delimited::declared_separator(text).is_some() {
        return true;
    }
    let separator = delimited::separator(text);
    let rows = delimited::first_rows(text, separator, header_row::DEEPEST);
    let is_tight = delimited::is_tight(text, separator);
    // A spreadsheet puts quotes around a cell of several lines.
    let has_tall_cell = rows.iter().flat_map(Row::texts).any(|cell| cell.contains('\n'));
    if has_tall_cell && delimited::rows(text, separator).is_ok() {
        return true;
    }
    if rows.len() > 1 && has_header(&rows, separator, is_tight, subject) {
        return true;
    }
    // Numbered entries side by side are a list that is set in columns.
    if rows.iter().flat_map(Row::texts).filter(|cell| markers::is_numbered_entry(cell)).count() >= 2 {
        return false;
    }
    if separator == b'\t' {
        return has_tabbed_columns(&rows, subject);
    }
    let [first, _, ..] = &rows[..] else { return false };
    let width = first.cells.len();
    if width < 2 || rows.iter().any(|row| row.cells.len() != width) {
        return false;
    }
    let is_quoted = text.starts_with('"');
    match subject {
        // `Diaz;Eva` over `King;Tom` is two pupils, not four.
        Subject::Pupils => is_quoted || (is_tight && (separator != b',' || width > 2)),
        Subject::Words => is_tight && has_unlike_columns(&rows),
    }
}

fn has_header(rows: &[Row], separator: u8, is_tight: bool, subject: Subject) -> bool {
    let Some(index) = header_row::find(rows, subject) else { return false };
    let header = &rows[index];
    if header.cells.len() < 2 || header.texts().any(markers::is_numbered_entry) {
        return false;
    }
    let roles: Vec<_> = header.texts().filter_map(|cell| headers::role(cell, subject)).collect();
    let is_useful = roles.iter().any(|role| *role != Role::Other);
    let is_from_a_program = is_tight && header.texts().all(contents::is_capital);
    // `word, number, year` may be three words of a list, but not with tabs between them.
    let is_clear = subject == Subject::Pupils || roles.contains(&Role::Clue) || roles == [Role::Language; 2];
    separator == b'\t' || (is_useful && (is_from_a_program || (is_clear && roles.len() >= 2)))
}

/// Whether rows hold more than a list's line does: a marker, then a name, or a word and its clue.
fn has_tabbed_columns(rows: &[Row], subject: Subject) -> bool {
    let most_in_a_list = if subject == Subject::Words { 2 } else { 1 };
    let is_text = |cell: &&str| cell.chars().filter(|character| character.is_alphabetic()).count() > 1;
    let has_more_texts = |row: &Row| row.texts().filter(is_text).count() > most_in_a_list;
    let has_more_cells = |row: &&Row| {
        let cells = row.texts().skip_while(|cell| contents::is_marker(cell));
        cells.filter(|cell| !contents::is_blank(cell)).count() > most_in_a_list
    };
    rows.iter().any(has_more_texts) || 2 * rows.iter().filter(has_more_cells).count() > rows.len()
}

/// In a list all parts are words. Here a column is numbers, or words stand beside phrases.
fn has_unlike_columns(rows: &[Row]) -> bool {
    let count = |index: usize, test: fn(&str) -> bool| rows.iter().filter(|row| test(&row.cells[index].text)).count();
    let width = rows[0].cells.len();
    let number_columns = (0..width).filter(|index| count(*index, contents::is_number) == rows.len()).count();
    let has_remarks =
        rows.iter().any(|row| row.cells[0].text.contains([':', '(']) || row.cells[0].text.contains(" - "));
    let has_clues =
        width == 2 && 2 * count(1, contents::is_phrase) > rows.len() && 2 * count(0, contents::is_phrase) < rows.len();
    !has_remarks && (has_clues || (1..width).contains(&number_columns))
}
