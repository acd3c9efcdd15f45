//! The web page's server. It writes no file, reads none but the computer's fonts, and keeps nothing between requests.

mod assets;
mod guard;
mod jobs;

use std::io;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use crate::api::{self, Reply, Route};
use crate::service::SpareFonts;
use jobs::Jobs;

/// Serves until the process ends.
pub(crate) fn serve(listener: std::net::TcpListener, fonts: SpareFonts) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let mut router = Router::new();
    for route in api::ROUTES {
        let fonts = fonts.clone();
        router = router.route(route.path, post(move |State(jobs), request| job(route, jobs, fonts, request)));
    }
    let router = router
        .fallback_service(get(async |uri: Uri| assets::asset(uri.path()).unwrap_or_else(|| api::get(uri.path()))))
        .layer(axum::middleware::from_fn_with_state(port, guard::guard))
        .with_state(Arc::new(Jobs::new()));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

/// The body is bounded, and the work waits its turn and stops when its caller leaves.
async fn job(route: &'static Route, jobs: Arc<Jobs>, fonts: SpareFonts, request: Request) -> Result<Reply, Reply> {
    let (head, body) = request.into_parts();
    let place = jobs.queue();
    let body = guard::read(body, if place.is_ok() { route.limit } else { 0 }).await;
    let place = place?;
    let body = body?.ok_or_else(|| route.too_large())?;
    let answered = place.run(move |watch| {
        let query = head.uri.query().unwrap_or_default();
        (route.answer)(&api::Request { query, body: &body, watch, fonts })
    });
    Ok(answered.await?)
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let mut response = Response::builder().status(self.status);
        for (name, value) in self.headers {
            response = response.header(name, value);
        }
        response.body(Body::from(self.body)).expect("a user's text in a header is percent-encoded")
    }
}
