//! The web page's server. It reads and writes no file, and keeps nothing between requests.

mod assets;
mod guard;
mod jobs;
mod reply;
mod routes;

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use serde::de::DeserializeOwned;

use crate::base::{Error, Result, limits};
use crate::service::Watch;
use jobs::Jobs;
use reply::Refusal;

/// A class's sheets are under 1 MB, and a thousand pages under 4.
const PDF_BYTES: usize = 32 << 20;

/// Serves until the process ends.
pub(crate) fn serve(listener: std::net::TcpListener) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let router = Router::new()
        .route("/api/catalog", get(routes::catalogue))
        .route("/api/samples", job(routes::samples, "a request", 0))
        .route("/api/preview", job(routes::preview, "a spec", limits::SPEC_BYTES))
        .route("/api/count", job(routes::count, "a spec", limits::SPEC_BYTES))
        .route("/api/pdf", job(routes::pdf, "a spec", limits::SPEC_BYTES))
        .route("/api/save", job(routes::save, "a spec", limits::SPEC_BYTES))
        .route("/api/open", job(routes::open, "a spec", limits::SPEC_BYTES))
        .route("/api/list", job(routes::list, "a list", limits::LIST_BYTES))
        .route("/api/picture", job(routes::picture, "a picture", limits::LIST_BYTES))
        .route("/api/squares", job(routes::squares, "a picture", limits::LIST_BYTES))
        .route("/api/key", job(routes::key, "a PDF", PDF_BYTES))
        .route("/api/grade", job(routes::grade, "boards to grade", limits::SPEC_BYTES))
        .fallback_service(get(assets::asset))
        .layer(axum::middleware::from_fn_with_state(port, guard::guard))
        .with_state(Arc::new(Jobs::new()));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// Answers from a query and a body, away from the thread that serves.
type Work<Q> = fn(Q, &[u8], Watch<'_>) -> Result<Response>;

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
        Ok::<_, Refusal>(place.run(move |watch| work(query, &body, watch)).await?.into_response())
    })
}
