//! The web page's server. It reads and writes no file, and keeps nothing between requests.

mod assets;
mod catalog;
mod files;
mod guard;
mod jobs;
mod preview;
mod reply;

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use serde::de::DeserializeOwned;

use crate::base::{Error, Result, limits};
use crate::search::Crew;
use crate::spec::{Node, Worksheet, no_files};
use jobs::Jobs;
use reply::Refusal;

/// A class's sheets are under 1 MB, and a thousand pages under 4.
const PDF_BYTES: usize = 32 << 20;

/// Serves until the process ends.
pub(crate) fn serve(listener: std::net::TcpListener) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let router = Router::new()
        .route("/api/catalog", get(catalog::catalog))
        .route("/api/samples", job(catalog::samples, "a request", 0))
        .route("/api/preview", job(preview::preview, "a spec", limits::SPEC_BYTES))
        .route("/api/pdf", job(files::pdf, "a spec", limits::SPEC_BYTES))
        .route("/api/save", job(files::save, "a spec", limits::SPEC_BYTES))
        .route("/api/open", job(files::open, "a spec", limits::SPEC_BYTES))
        .route("/api/list", job(files::list, "a list", limits::LIST_BYTES))
        .route("/api/key", job(files::key, "a PDF", PDF_BYTES))
        .route("/api/grade", job(files::grade, "boards to grade", limits::SPEC_BYTES))
        .fallback_service(get(assets::asset))
        .layer(axum::middleware::from_fn_with_state(port, guard::guard))
        .with_state(Arc::new(Jobs::new()));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// Answers from a query and a body, away from the thread that serves.
type Work<Q> = fn(Q, &[u8], Crew<'_>) -> Result<Response>;

/// A route whose body is bounded, and whose work waits its turn and stops when its caller leaves.
fn job<Q>(work: Work<Q>, what: &'static str, limit: usize) -> MethodRouter<Arc<Jobs>>
where
    Q: DeserializeOwned + Send + 'static,
{
    post(move |State(jobs): State<Arc<Jobs>>, request: Request| async move {
        let (head, body) = request.into_parts();
        let place = jobs.queue();
        let body = guard::read(body, what, if place.is_ok() { limit } else { 0 }).await;
        let (place, body) = (place?, body?);
        let Query(query) = Query::<Q>::try_from_uri(&head.uri)
            .map_err(|fault| Refusal(StatusCode::BAD_REQUEST, Error::new(fault.body_text())))?;
        Ok::<_, Refusal>(place.run(move |crew| work(query, &body, crew)).await?.into_response())
    })
}

/// The form's spec, which may name no file.
fn worksheet(body: &[u8]) -> Result<Worksheet> {
    let spec = serde_json::from_slice(body).map_err(|cause| Error::new(format!("the spec is not JSON: {cause}")))?;
    Worksheet::check(&Node::from_json(&spec), &no_files)
}
