//! What a teacher takes from the page and brings to it: PDFs, specs, lists and boards.

use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::catalog::OfKind;
use super::reply::{data, diagnostic, diagnostics, download};
use super::worksheet;
use crate::base::text::grouped;
use crate::base::{Error, Result};
use crate::book::Book;
use crate::document::Face;
use crate::export::pdf::attached;
use crate::grading::grade_all;
use crate::kinds;
use crate::puzzle::Report;
use crate::search::Crew;
use crate::spec::{Pupil, Worksheet, lists, pupil_json, word_json, yaml};

#[derive(Deserialize)]
pub(super) struct NoQuery {}

#[derive(Deserialize)]
pub(super) struct OfFace {
    #[serde(default)]
    face: Face,
}

pub(super) fn pdf(query: OfFace, body: &[u8], crew: Crew<'_>) -> Result<Response> {
    pdf_of(&worksheet(body)?.make_with(crew)?, query.face, crew)
}

pub(super) fn key(_: NoQuery, body: &[u8], crew: Crew<'_>) -> Result<Response> {
    pdf_of(&Book::restore(&attached(body)?, crew.threads)?, Face::Key, crew)
}

fn pdf_of(book: &Book, face: Face, crew: Crew<'_>) -> Result<Response> {
    let ending = match face {
        Face::Sheets => ".pdf",
        Face::Key => "-key.pdf",
        Face::Hints => "-hints.pdf",
    };
    let bytes = book.document(face)?.pdf_with(None, crew.threads)?;
    let mut response = download(book.title(), ending, "application/pdf", bytes);
    // The preview shows one pupil's puzzles, and another's may have fallen short.
    response.headers_mut().insert("puzzlesheet-shortfalls", book.shortfalls().count().into());
    Ok(response)
}

pub(super) fn save(_: NoQuery, body: &[u8], _: Crew<'_>) -> Result<Response> {
    let worksheet = worksheet(body)?;
    let text = format!("{}\n{}", crate::templates::SCHEMA_LINE, yaml::write(&worksheet.tidy()));
    Ok(download(worksheet.look.title.as_deref().unwrap_or(""), ".yaml", "application/yaml", text.into_bytes()))
}

pub(super) fn open(_: NoQuery, body: &[u8], _: Crew<'_>) -> Result<Response> {
    let worksheet = Worksheet::parse(&lists::decode(body)?)?;
    Ok(data(json!({ "spec": worksheet.tidy(), "notes": diagnostics(worksheet.notes()) })))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    Words,
    Pupils,
}

#[derive(Deserialize)]
pub(super) struct OfList {
    of: Subject,
    /// The ending of the file's name, such as `csv`.
    #[serde(default)]
    ending: String,
    column: Option<String>,
}

pub(super) fn list(query: OfList, body: &[u8], _: Crew<'_>) -> Result<Response> {
    let (name, column) = (format!("list.{}", query.ending), query.column.as_deref());
    let (entries, notes): (Value, _) = match query.of {
        Subject::Words => {
            let listed = lists::words(&name, body, column)?;
            (listed.entries.iter().map(word_json).collect(), listed.notes)
        }
        Subject::Pupils => {
            let listed = lists::pupils(&name, body, column)?;
            (listed.entries.into_iter().map(|pupil| pupil_json(&Pupil::from(pupil))).collect(), listed.notes)
        }
    };
    Ok(data(json!({ "entries": entries, "notes": diagnostics(&notes) })))
}

pub(super) fn grade(query: OfKind, body: &[u8], crew: Crew<'_>) -> Result<Response> {
    const MOST_LINES: usize = 500;
    let text = lists::decode(body)?;
    if text.lines().count() > MOST_LINES {
        return Err(Error::new(format!("the page grades up to {} lines at a time", grouped(MOST_LINES)))
            .with_hint("paste fewer boards, or use `puzzlesheet grade`"));
    }
    let result = |result: Result<Report>| match result {
        Ok(report) => json!({ "line": report.line, "sentence": report.sentence(), "steps": report.steps }),
        Err(error) => json!({ "error": diagnostic(&error) }),
    };
    Ok(data(grade_all(kinds::named(&query.kind)?, &text, true, crew.threads)?.into_iter().map(result).collect()))
}
