//! The readers of outside input, as the targets in `fuzz/` call them. Each panics on a refusal that is not a kind one.

use crate::Worksheet;
use crate::base::{Error, Language, Result};
use crate::book::Book;
use crate::grading::grade_all;
use crate::kinds;
use crate::questions::{Question, Typed};
use crate::spec;
use crate::spec::lists::{self, Account, Choice, Entry, ListedPupil};
use crate::words::Word;

fn assert_kind(error: &Error) {
    assert!(error.blames_input() && error.hint().is_some(), "{error:?}");
    assert!(!error.message().contains(char::is_control), "a terminal would obey {error:?}");
}

fn accepted<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(assert_kind).ok()
}

/// Checks a spec, with `file` as every file that it names.
pub fn spec(spec: &[u8], file: &[u8]) {
    accepted(spec::decode(spec).and_then(|spec| Worksheet::read(&spec, &|_, _| Ok(file.to_vec()))));
}

/// Reads a list as words, as questions and as pupils. In `Sheet!B`, a sheet comes before the column.
pub fn list(name: &str, bytes: &[u8], column: Option<&str>) {
    let (sheet, column) = match column.and_then(|column| column.split_once('!')) {
        Some((sheet, column)) => (Some(sheet), Some(column).filter(|own| !own.is_empty())),
        None => (None, column),
    };
    list_of::<Word>(name, bytes, sheet, column);
    list_of::<Typed>(name, bytes, sheet, column);
    list_of::<ListedPupil>(name, bytes, sheet, column);
}

fn list_of<T: Entry>(name: &str, bytes: &[u8], sheet: Option<&str>, column: Option<&str>) {
    let columns = column.map(|column| (T::SUBJECT.lead(), column.to_owned())).into_iter().collect();
    let choice = Choice { sheet: sheet.map(str::to_owned), columns, ..Choice::default() };
    let listed = accepted(lists::read::<T>(name, bytes, &choice, &mut Account::default()));
    for entry in listed.into_iter().flat_map(|listed| listed.entries) {
        let (text, _) = entry.printed()[0];
        assert!(!text.is_empty() && !text.contains(char::is_control), "{text:?}");
    }
}

/// Reads a line as a question in each language. A sum that is read must read back from its record as the same sum.
pub fn sum(line: &str) {
    for language in Language::ALL {
        let Some(question) = accepted(Question::read(&Typed::of_line(line), language)) else { continue };
        assert!(!question.is_sum() || Question::of_record(&question.text).as_ref() == Ok(&question), "{question:?}");
        assert!(!question.slips().contains(&question.answer) && question.difficulty.is_none_or(f64::is_finite));
        assert!(
            question.working(language).iter().chain([&question.with_box(language, 2)]).all(|text| !text.is_empty())
        );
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
