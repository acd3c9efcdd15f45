//! The readers of outside input, as the targets in `fuzz/` call them. Each panics on a refusal that is not a kind one.

use crate::Worksheet;
use crate::base::{Error, Result};
use crate::book::Book;
use crate::grading::grade_all;
use crate::kinds;
use crate::spec::lists;

fn assert_kind(error: &Error) {
    assert!(error.blames_input() && error.hint().is_some(), "{error:?}");
    assert!(!error.message().contains(char::is_control), "a terminal would obey {error:?}");
}

fn accepted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(assert_kind).ok()
}

/// Checks a spec, with `file` as every file that it names.
pub fn spec(spec: &[u8], file: &[u8]) {
    accepted(lists::decode(spec).and_then(|spec| Worksheet::read(&spec, &|_, _| Ok(file.to_vec()))));
}

/// Reads a list as words and as pupils. In `Sheet!B`, a sheet comes before the column.
pub fn list(name: &str, bytes: &[u8], column: Option<&str>) {
    let choice = match column.and_then(|column| column.split_once('!')) {
        Some((sheet, column)) => {
            lists::Choice { sheet: Some(sheet), column: Some(column).filter(|own| !own.is_empty()) }
        }
        None => lists::Choice { sheet: None, column },
    };
    let words = accepted(lists::words(name, bytes, choice)).into_iter().flat_map(|listed| listed.entries);
    let pupils = accepted(lists::pupils(name, bytes, choice)).into_iter().flat_map(|listed| listed.entries);
    for entry in words.map(|word| word.text).chain(pupils.map(|pupil| pupil.name)) {
        assert!(!entry.is_empty() && !entry.contains(char::is_control), "{entry:?}");
    }
}

/// Reprints the key from a PDF.
pub fn pdf(bytes: &[u8]) {
    accepted(Book::from_pdf(bytes).and_then(draw_key));
}

/// Reprints the key from the JSON that a PDF embeds.
pub fn stored_boards(json: &[u8]) {
    accepted(Book::restore(json).and_then(draw_key));
}

fn draw_key(book: Book) -> Result<()> {
    let key = book.key()?;
    (0..key.page_count()).try_for_each(|page| key.draw(page).map(drop))
}

/// Grades a text, with the steps in words.
pub fn boards_to_grade(kind: &str, text: &str) {
    let reports = accepted(kinds::named(kind).and_then(|kind| grade_all(kind, text, true)));
    for report in reports.into_iter().flatten().filter_map(accepted) {
        assert!(!report.to_json().is_empty() && !report.sentence().is_empty());
    }
}
