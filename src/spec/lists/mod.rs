//! Word lists and class lists, as teachers save them.
//!
//! A file is read as lines of text or as a table. Where a choice had to be made, a note says which;
//! where either choice could well be wrong, the list is refused.

mod delimited;
mod encoding;
mod garbled;
mod headers;
mod lines;
mod markdown;
mod pupils;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod words;
mod xlsx;

pub(crate) use encoding::{decode, tidy, with_plain_line_ends};
pub(crate) use lines::unquoted;
pub(crate) use markdown::without_fences;
pub(crate) use reading::{Choice, Reading};
pub(crate) use words::merge_repeats;

use crate::base::{Diagnostic, Error, Level, Result, limits, text};
use crate::words::Word;
use headers::Subject;
use table::{Row, Table};

/// Far above any real list, and low enough to refuse the wrong file at once.
const MAX_CELLS: usize = 100_000;
const LONGEST_LINE: usize = 1 << 20;
const MAX_NOTES: usize = 10;

/// Notes and errors carry their line. The caller adds the file.
#[derive(Debug)]
pub(crate) struct Listed<T> {
    pub entries: Vec<T>,
    pub notes: Vec<Diagnostic>,
    pub reading: Reading,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ListedPupil {
    pub name: String,
    pub level: Option<Level>,
    pub group: Option<String>,
}

/// `column` is a header's name, a letter, or a number from 1.
pub(crate) fn words(file_name: &str, bytes: &[u8], choice: Choice<'_>) -> Result<Listed<Word>> {
    let mut notes = Notes::default();
    notes.reading.summary = "Read line by line.".into();
    let mut found = match open(file_name, bytes, choice, Subject::Words, &mut notes)? {
        Source::Text(text) => words::from_text(&text, &mut notes)?,
        Source::Table(rows) => {
            words::from_table(&Table::new(rows, choice.column, Subject::Words, &mut notes)?, &mut notes)?
        }
    };
    if found.is_empty() {
        return Err(Error::new("the list has no words").with_hint("write one word on each line"));
    }
    words::take_clues_from_brackets(&mut found, &mut notes);
    let entries = words::merge(found, &mut notes);
    Ok(notes.with(entries))
}

/// Two pupils may have one name, so nothing is merged.
pub(crate) fn pupils(file_name: &str, bytes: &[u8], choice: Choice<'_>) -> Result<Listed<ListedPupil>> {
    let mut notes = Notes::default();
    notes.reading.summary = "Read line by line.".into();
    let entries = match open(file_name, bytes, choice, Subject::Pupils, &mut notes)? {
        Source::Text(text) => pupils::from_text(&text, &mut notes)?,
        Source::Table(rows) => {
            pupils::from_table(&Table::new(rows, choice.column, Subject::Pupils, &mut notes)?, &mut notes)?
        }
    };
    if entries.is_empty() {
        return Err(Error::new("the list has no pupils").with_hint("write one name on each line"));
    }
    if entries.len() > limits::PUPILS {
        let (count, limit) = (text::grouped(entries.len()), text::grouped(limits::PUPILS));
        return Err(Error::new(format!("the list has {count} pupils, and the limit for `pupils` is {limit}"))
            .with_hint("split the list, and make the sheets in several runs"));
    }
    Ok(notes.with(entries))
}

enum Source {
    Text(String),
    Table(Vec<Row>),
}

/// What a file holds counts for more than its name: text pasted from a spreadsheet is a table too.
fn open(file_name: &str, bytes: &[u8], choice: Choice<'_>, subject: Subject, notes: &mut Notes) -> Result<Source> {
    if bytes.len() > limits::LIST_BYTES {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return xlsx::rows(bytes, choice.sheet, notes).map(Source::Table);
    }
    // Word ends a line within a paragraph with a vertical tab, and a page with a form feed.
    let text = markdown::plain(&decode(bytes)?.replace(['\u{b}', '\u{c}'], "\n"));
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_LINE) {
        let error = Error::new(format!("this line is over the limit of {} MB", LONGEST_LINE >> 20));
        return Err(error.with_hint("check that it is the right file").at_line(index + 1));
    }
    if text.split(['\n', '\t', ',', ';', '|']).filter(|cell| !cell.trim().is_empty()).nth(MAX_CELLS).is_some() {
        return Err(too_many_cells());
    }
    let extension = file_name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    let named_as_table = matches!(extension.as_deref(), Some("csv" | "tsv" | "tab"));
    let text = if named_as_table { text } else { lines::with_tabs_for_gaps(text) };
    let is_register = subject == Subject::Pupils && pupils::is_register(&text);
    let is_table =
        choice.column.is_some() || (named_as_table && !is_register) || delimited::looks_like_table(&text, subject);
    if is_table { delimited::rows(&text).map(Source::Table) } else { Ok(Source::Text(text)) }
}

fn too_large() -> Error {
    Error::new(format!("the list is over the limit of {} MB, unpacked", limits::LIST_BYTES >> 20))
        .with_hint("copy just the words or names into a new file")
}

fn too_many_cells() -> Error {
    Error::new(format!("the list is over the limit of {} entries or cells", text::grouped(MAX_CELLS)))
        .with_hint("copy just the words or names into a new file")
}

/// Refuses an entry that was damaged before it reached us.
fn check_entry(entry: &str, line: usize) -> Result<()> {
    let (fault, hint) = if entry == xlsx::DATE {
        ("a date stands where an entry belongs".into(), "format the column as text, and type the entry again")
    } else if xlsx::is_failed_formula(entry) {
        (format!("{} is a formula that failed", text::quote(entry)), "mend the formula, or type the entry in its place")
    } else if garbled::has_lost_letters(entry) {
        let fault = format!("letters of {} were lost when the file was saved", text::quote(entry));
        (fault, "type them again, and save the file as UTF-8 (in Excel: CSV UTF-8, or xlsx)")
    } else if !entry.chars().any(char::is_alphanumeric) {
        (format!("{} has no letter or digit", text::quote(entry)), "remove it from the list")
    } else {
        return Ok(());
    };
    Err(Error::new(fault).with_hint(hint).at_line(line))
}

/// The first few notes, and a count of the rest.
#[derive(Default)]
struct Notes {
    kept: Vec<Diagnostic>,
    further: usize,
    reading: Reading,
}

impl Notes {
    fn add(&mut self, note: Diagnostic) {
        if self.kept.len() < MAX_NOTES { self.kept.push(note) } else { self.further += 1 }
    }

    fn skipped_heading(&mut self, heading: &str, line: usize) {
        let note = Diagnostic::new(format!("{} looks like a heading, and was skipped", text::quote(heading)));
        self.add(note.with_hint("if it belongs in the list, move it further down").at_line(line));
    }

    fn with<T>(mut self, entries: Vec<T>) -> Listed<T> {
        self.kept.sort_by_key(Diagnostic::line);
        if self.further > 0 {
            self.kept.push(Diagnostic::new(format!("and {} on this list", text::counted(self.further, "more note"))));
        }
        Listed { entries, notes: self.kept, reading: self.reading }
    }
}
