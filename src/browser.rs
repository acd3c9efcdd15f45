//! The door of the page as one file: what its worker calls.
//!
//! A worker has one thread and shares no memory with the page, so work is cancelled by ending the worker.

use std::cell::RefCell;
use std::sync::Arc;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::api::{self, Reply, Request};
use crate::service::{FontShelf, SpareFonts, Watch};

thread_local! {
    /// Those that the teacher has added to the page.
    static FONTS: RefCell<SpareFonts> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    /// The worker sets this global.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    #[wasm_bindgen(readonly)]
    pub status: u16,
    /// Pairs of a name and a value, as JSON.
    #[wasm_bindgen(readonly)]
    pub headers: String,
    #[wasm_bindgen(readonly)]
    pub body: Vec<u8>,
}

/// A panic then reaches the worker as an error, and only a lack of memory as a bare trap.
#[wasm_bindgen(start)]
pub fn throw_on_panic() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Takes these fonts in the place of the earlier ones, unless one is refused. The files follow each other in `bytes`.
#[wasm_bindgen(js_name = setFonts)]
pub fn set_fonts(names: Vec<String>, lengths: Vec<usize>, bytes: &[u8]) -> Answer {
    let (mut files, mut rest) = (Vec::new(), bytes);
    for (name, length) in names.into_iter().zip(lengths) {
        files.push((name, rest.split_off(..length).unwrap_or_default().to_vec()));
    }
    let taken = FontShelf::of_files(files).map(|shelf| FONTS.set(Some(Arc::new(shelf))));
    taken.map_or_else(Reply::from, Reply::data).into()
}

#[wasm_bindgen]
pub fn answer(path: &str, query: &str, body: &[u8]) -> Answer {
    let watch = Watch { on_progress: &report_progress, ..Watch::NONE };
    let reply = match api::ROUTES.iter().find(|route| route.path == path) {
        Some(route) if body.len() > route.limit => route.too_large(),
        Some(route) => (route.answer)(&Request { query, body, watch, fonts: FONTS.with_borrow(Clone::clone) }),
        None => api::get(path),
    };
    reply.into()
}

impl From<Reply> for Answer {
    fn from(Reply { status, headers, body }: Reply) -> Self {
        Self { status, headers: serde_json::json!(headers).to_string(), body }
    }
}
