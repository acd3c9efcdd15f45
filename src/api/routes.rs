//! Each route's query and body as a request to the service, and its answer as a reply.

use serde::Deserialize;
use serde_json::json;

use super::Reply;
use crate::service::{
    self, ArtworkRequest, Format, GradeRequest, Graded, ListRequest, Message, PreviewRequest, Spec, SquaresRequest,
    View, Watch,
};
use crate::{Book, Error, Result, Worksheet};

#[derive(Deserialize)]
pub(super) struct NoQuery {}

#[derive(Deserialize)]
pub(super) struct OfKind {
    kind: String,
}

#[derive(Deserialize)]
pub(super) struct OfView {
    #[serde(default, rename = "face")]
    view: View,
}

#[derive(Deserialize)]
pub(super) struct Saving {
    /// Whether a spec with a fault is saved as it stands.
    #[serde(default)]
    draft: bool,
}

pub(super) fn samples(query: OfKind, _: &[u8], watch: Watch<'_>) -> Result<Reply> {
    service::samples(&query.kind, watch).map(Reply::data)
}

pub(super) fn preview(request: PreviewRequest, body: &[u8], watch: Watch<'_>) -> Result<Reply> {
    service::preview(&worksheet(body)?, &request, watch).map(Reply::data)
}

pub(super) fn count(_: NoQuery, body: &[u8], watch: Watch<'_>) -> Result<Reply> {
    service::count(&worksheet(body)?, watch).map(Reply::data)
}

pub(super) fn pdf(query: OfView, body: &[u8], watch: Watch<'_>) -> Result<Reply> {
    pdf_of(&service::make(&worksheet(body)?, watch)?.book, query.view)
}

pub(super) fn key(_: NoQuery, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    pdf_of(&service::read_sheets(body)?, View::Key)
}

fn pdf_of(book: &Book, view: View) -> Result<Reply> {
    let mut export = service::export(book, view, Format::Pdf)?;
    // The preview shows one pupil's puzzles, and another's may have fallen short.
    let shortfalls = book.puzzles().filter(|puzzle| puzzle.shortfall().is_some()).count();
    Ok(Reply::download(&export.name, "pdf", "application/pdf", export.files.remove(0).bytes)
        .with_header("puzzlesheet-shortfalls", shortfalls)
        .with_header("puzzlesheet-pages-without-boards", export.unmatched_pages))
}

pub(super) fn save(query: Saving, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    let saved = match worksheet(body) {
        Ok(worksheet) => service::save(&worksheet)?,
        Err(_) if query.draft => service::save_draft(&tree(body)?)?,
        Err(error) => return Err(error),
    };
    Ok(Reply::download(&saved.name, "yaml", "application/yaml", saved.yaml.into_bytes()))
}

pub(super) fn open(_: NoQuery, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    service::open(body).map(Reply::data)
}

pub(super) fn list(request: ListRequest, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    service::list(&request, body).map(Reply::data)
}

pub(super) fn picture(request: ArtworkRequest, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    service::artwork(&request, body).map(Reply::data)
}

pub(super) fn squares(request: SquaresRequest, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    service::squares(&request, body).map(Reply::data)
}

pub(super) fn grade(query: OfKind, body: &[u8], _: Watch<'_>) -> Result<Reply> {
    let request = GradeRequest { kind: &query.kind, with_steps: true, most_lines: Some(500) };
    let answer = |result: &Result<Graded>| match result {
        Ok(graded) => json!({
            "line": graded.line(),
            "sentence": graded.sentence(),
            "grid": graded.grid(),
            "steps": graded.steps(),
        }),
        Err(error) => json!({ "error": Message::from(error) }),
    };
    Ok(Reply::data(service::grade(&request, body)?.iter().map(answer).collect::<Vec<_>>()))
}

/// The form's spec, which may name no file.
fn worksheet(body: &[u8]) -> Result<Worksheet> {
    service::read_spec(Spec::Tree(&tree(body)?), &service::no_files)
}

fn tree(body: &[u8]) -> Result<serde_json::Value> {
    serde_json::from_slice(body).map_err(|cause| Error::new(format!("the spec is not JSON: {cause}")))
}
