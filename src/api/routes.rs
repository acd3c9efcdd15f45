//! Each route's query and body as a request to the service, and its answer as a reply.

use serde::Deserialize;
use serde_json::json;

use super::{Reply, Request};
use crate::service::{
    self, ArtworkRequest, Country, Format, GradeRequest, Graded, Host, ListRequest, Message, PreviewRequest, Spec,
    SquaresRequest, View,
};
use crate::{Book, Error, Result, Worksheet};

#[derive(Deserialize)]
pub(super) struct NoQuery {}

#[derive(Deserialize)]
pub(super) struct OfKind {
    kind: String,
    /// For samples.
    #[serde(default)]
    easiest: bool,
}

#[derive(Deserialize)]
pub(super) struct InLocale {
    #[serde(default)]
    locale: String,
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

pub(super) fn samples(query: OfKind, request: &Request<'_>) -> Result<Reply> {
    let lesson = if request.body.is_empty() { json!({}) } else { tree(request.body)? };
    let host = host(request);
    service::samples(&query.kind, query.easiest, &lesson, &host, request.watch).map(Reply::data)
}

pub(super) fn preview(query: PreviewRequest, request: &Request<'_>) -> Result<Reply> {
    service::preview(&worksheet(request)?, &query, request.watch).map(Reply::data)
}

pub(super) fn count(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    service::count(&worksheet(request)?, request.watch).map(Reply::data)
}

pub(super) fn pdf(query: OfView, request: &Request<'_>) -> Result<Reply> {
    pdf_of(&service::make(&worksheet(request)?, request.watch)?.book, query.view)
}

/// The sheets' PDF with its boards behind it, so that the puzzles are made only once.
pub(super) fn run(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    let book = service::make(&worksheet(request)?, request.watch)?.book;
    Ok(pdf_of(&book, View::Sheets)?.followed_by(service::store_run(&book)))
}

pub(super) fn run_key(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    pdf_of(&service::read_run(request.body, request.fonts.clone())?, View::Key)
}

pub(super) fn key(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    pdf_of(&service::read_sheets(request.body, None, request.fonts.clone())?, View::Key)
}

fn pdf_of(book: &Book, view: View) -> Result<Reply> {
    let mut export = service::export(book, view, Format::Pdf)?;
    // The preview shows one pupil's puzzles, and another's may have fallen short.
    let shortfalls = book.puzzles().filter(|puzzle| puzzle.shortfall().is_some()).count();
    Ok(Reply::download(&export.name, "pdf", "application/pdf", export.files.remove(0).bytes)
        .with_header("puzzlesheet-shortfalls", shortfalls)
        .with_header("puzzlesheet-pages-without-boards", export.unmatched_pages)
        .with_header("puzzlesheet-missing-answers", export.missing_answers))
}

pub(super) fn puzzle(query: service::PuzzleRequest, request: &Request<'_>) -> Result<Reply> {
    let picture = service::puzzle_picture(&worksheet(request)?, &query, request.watch)?;
    Ok(Reply::download(&format!("puzzle-{}", query.number), "png", "image/png", picture))
}

pub(super) fn marks(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    let mut export = service::mark_sheet(&worksheet(request)?, service::MarksFormat::Pdf)?;
    Ok(Reply::download(&export.name, "pdf", "application/pdf", export.files.remove(0).bytes))
}

pub(super) fn next(_: NoQuery, request: &Request<'_>) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Body {
        spec: serde_json::Value,
        #[serde(default)]
        marks: Vec<service::Marked>,
        #[serde(default)]
        name: String,
    }
    let body: Body = serde_json::from_slice(request.body)
        .map_err(|cause| Error::new(format!("the marks cannot be read: {cause}")))?;
    let host = host(request);
    let worksheet = service::read_spec(Spec::Tree(&body.spec), host, request.watch)?;
    service::next_week(&worksheet, &body.marks, &body.name, request.watch).map(Reply::data)
}

pub(super) fn save(query: Saving, request: &Request<'_>) -> Result<Reply> {
    let saved = match worksheet(request) {
        Ok(worksheet) => service::save(&worksheet)?,
        Err(_) if query.draft => service::save_draft(&tree(request.body)?)?,
        Err(error) => return Err(error),
    };
    Ok(Reply::download(&saved.name, "yaml", "application/yaml", saved.yaml.into_bytes()))
}

pub(super) fn open(query: InLocale, request: &Request<'_>) -> Result<Reply> {
    let host = Host { country: Country::of_locale(&query.locale), ..host(request) };
    service::open(request.body, host, request.watch).map(Reply::data)
}

pub(super) fn list(query: ListRequest, request: &Request<'_>) -> Result<Reply> {
    let list = service::list(&query, request.body)?;
    Ok(Reply { status: if list.error.is_some() { 422 } else { 200 }, ..Reply::data(list) })
}

pub(super) fn picture(query: ArtworkRequest, request: &Request<'_>) -> Result<Reply> {
    service::artwork(&query, request.body).map(Reply::data)
}

pub(super) fn squares(query: SquaresRequest, request: &Request<'_>) -> Result<Reply> {
    service::squares(&query, request.body).map(Reply::data)
}

pub(super) fn grade(query: OfKind, request: &Request<'_>) -> Result<Reply> {
    let asked = GradeRequest { kind: &query.kind, with_steps: true, most_lines: Some(500) };
    let answer = |result: &Result<Graded>| match result {
        Ok(graded) => json!({
            "line": graded.line(),
            "sentence": graded.sentence(),
            "grid": graded.grid(),
            "steps": graded.steps(),
        }),
        Err(error) => json!({ "error": Message::from(error) }),
    };
    Ok(Reply::data(service::grade(&asked, request.body)?.iter().map(answer).collect::<Vec<_>>()))
}

/// The form's spec, which may name no file.
fn worksheet(request: &Request<'_>) -> Result<Worksheet> {
    let host = host(request);
    service::read_spec(Spec::Tree(&tree(request.body)?), host, request.watch)
}

fn tree(body: &[u8]) -> Result<serde_json::Value> {
    serde_json::from_slice(body).map_err(|cause| Error::new(format!("the spec is not JSON: {cause}")))
}

fn host(request: &Request<'_>) -> Host<'static> {
    Host { fonts: request.fonts.clone(), ..Host::default() }
}
