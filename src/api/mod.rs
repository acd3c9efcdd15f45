//! What the page can ask for, and how it is answered. The local server and the browser's worker both go through here,
//! so the page cannot tell them apart.

mod reply;
mod routes;

use serde::de::DeserializeOwned;

pub(crate) use reply::Reply;

use crate::base::{Error, Result, limits};
use crate::service::{self, SpareFonts, Watch};

/// A class's sheets are under 1 MB, and a thousand pages under 4.
const PDF_BYTES: usize = 32 << 20;
/// The page keeps no larger run.
const RUN_BYTES: usize = 32 << 20;

pub(crate) struct Request<'a> {
    /// What follows the `?`.
    pub query: &'a str,
    pub body: &'a [u8],
    pub watch: Watch<'a>,
    pub fonts: SpareFonts,
}

/// A job that the page posts.
pub(crate) struct Route {
    pub path: &'static str,
    /// What its body is, for the message on one that is too large.
    what: &'static str,
    /// In bytes.
    pub limit: usize,
    pub answer: fn(&Request<'_>) -> Reply,
}

pub(crate) static ROUTES: &[Route] = &[
    Route::new("/api/samples", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::samples)),
    Route::new("/api/preview", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::preview)),
    Route::new("/api/count", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::count)),
    Route::new("/api/pdf", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::pdf)),
    Route::new("/api/run", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::run)),
    Route::new("/api/run-key", "a run's boards", RUN_BYTES, |request| request.pass_to(routes::run_key)),
    Route::new("/api/puzzle", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::puzzle)),
    Route::new("/api/marks", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::marks)),
    Route::new("/api/next", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::next)),
    Route::new("/api/save", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::save)),
    Route::new("/api/open", "a spec", limits::SPEC_BYTES, |request| request.pass_to(routes::open)),
    Route::new("/api/list", "a list", limits::LIST_BYTES, |request| request.pass_to(routes::list)),
    Route::new("/api/picture", "a picture", limits::LIST_BYTES, |request| request.pass_to(routes::picture)),
    Route::new("/api/squares", "a picture", limits::LIST_BYTES, |request| request.pass_to(routes::squares)),
    Route::new("/api/key", "a PDF", PDF_BYTES, |request| request.pass_to(routes::key)),
    Route::new("/api/grade", "boards to grade", limits::SPEC_BYTES, |request| request.pass_to(routes::grade)),
];

impl Route {
    const fn new(path: &'static str, what: &'static str, limit: usize, answer: fn(&Request<'_>) -> Reply) -> Self {
        Self { path, what, limit, answer }
    }

    pub fn too_large(&self) -> Reply {
        Reply::refusal(413, &limits::too_large(self.what, self.limit))
    }
}

impl Request<'_> {
    fn pass_to<Q: DeserializeOwned>(&self, work: fn(Q, &Request<'_>) -> Result<Reply>) -> Reply {
        match serde_urlencoded::from_str(self.query) {
            Ok(query) => work(query, self).unwrap_or_else(Reply::from),
            Err(cause) => Reply::refusal(400, &Error::new(format!("the query cannot be read: {cause}"))),
        }
    }
}

/// What the page gets without posting anything.
pub(crate) fn get(path: &str) -> Reply {
    match path {
        "/api/catalog" => service::catalogue().map_or_else(Reply::from, Reply::data),
        "/title.ttf" => Reply::file("font/ttf", service::title_font().into()),
        "/pictures.ttf" => Reply::file("font/ttf", service::emoji_font().into()),
        _ => Reply::refusal(404, &Error::new("there is no such page")),
    }
}
