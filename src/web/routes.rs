//! Each route's query and body as a request to the service, and its answer as a response.

use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::reply::{Refusal, data, download};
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

pub(super) async fn catalogue() -> Result<Response, Refusal> {
    Ok(data(service::catalogue()?))
}

pub(super) fn samples(query: OfKind, _: &[u8], watch: Watch<'_>) -> Result<Response> {
    service::samples(&query.kind, watch).map(data)
}

pub(super) fn preview(request: PreviewRequest, body: &[u8], watch: Watch<'_>) -> Result<Response> {
    service::preview(&worksheet(body)?, &request, watch).map(data)
}

pub(super) fn count(_: NoQuery, body: &[u8], watch: Watch<'_>) -> Result<Response> {
    service::count(&worksheet(body)?, watch).map(data)
}

pub(super) fn pdf(query: OfView, body: &[u8], watch: Watch<'_>) -> Result<Response> {
    pdf_of(&service::make(&worksheet(body)?, watch)?.book, query.view)
}

pub(super) fn key(_: NoQuery, body: &[u8], _: Watch<'_>) -> Result<Response> {
    pdf_of(&service::read_sheets(body)?, View::Key)
}

fn pdf_of(book: &Book, view: View) -> Result<Response> {
    let mut export = service::export(book, view, Format::Pdf)?;
    let mut response = download(&export.name, "pdf", "application/pdf", export.files.remove(0).bytes);
    // The preview shows one pupil's puzzles, and another's may have fallen short.
    let shortfalls = book.puzzles().filter(|puzzle| puzzle.shortfall().is_some()).count();
    response.headers_mut().insert("puzzlesheet-shortfalls", shortfalls.into());
    response.headers_mut().insert("puzzlesheet-pages-without-boards", export.unmatched_pages.into());
    Ok(response)
}

pub(super) fn save(query: Saving, body: &[u8], _: Watch<'_>) -> Result<Response> {
    let saved = match worksheet(body) {
        Ok(worksheet) => service::save(&worksheet)?,
        Err(_) if query.draft => service::save_draft(&tree(body)?)?,
        Err(error) => return Err(error),
    };
    Ok(download(&saved.name, "yaml", "application/yaml", saved.yaml.into_bytes()))
}

pub(super) fn open(_: NoQuery, body: &[u8], _: Watch<'_>) -> Result<Response> {
    service::open(body).map(data)
}

pub(super) fn list(request: ListRequest, body: &[u8], _: Watch<'_>) -> Result<Response> {
    service::list(&request, body).map(data)
}

pub(super) fn picture(request: ArtworkRequest, body: &[u8], _: Watch<'_>) -> Result<Response> {
    service::artwork(&request, body).map(data)
}

pub(super) fn squares(request: SquaresRequest, body: &[u8], _: Watch<'_>) -> Result<Response> {
    service::squares(&request, body).map(data)
}

pub(super) fn grade(query: OfKind, body: &[u8], _: Watch<'_>) -> Result<Response> {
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
    Ok(data(service::grade(&request, body)?.iter().map(answer).collect::<Vec<_>>()))
}

/// The form's spec, which may name no file.
fn worksheet(body: &[u8]) -> Result<Worksheet> {
    service::read_spec(Spec::Tree(&tree(body)?), &service::no_files)
}

fn tree(body: &[u8]) -> Result<serde_json::Value> {
    serde_json::from_slice(body).map_err(|cause| Error::new(format!("the spec is not JSON: {cause}")))
}
