//! The door of the page as one file: what its worker calls.
//!
//! A worker has one thread and shares no memory with the page, so work is cancelled by ending the worker.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::api::{self, Reply, Request};
use crate::service::Watch;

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

#[wasm_bindgen]
pub fn answer(path: &str, query: &str, body: &[u8]) -> Answer {
    let watch = Watch { on_progress: &report_progress, ..Watch::NONE };
    let Reply { status, headers, body } = match api::ROUTES.iter().find(|route| route.path == path) {
        Some(route) if body.len() > route.limit => route.too_large(),
        Some(route) => (route.answer)(&Request { query, body, watch }),
        None => api::get(path),
    };
    Answer { status, headers: serde_json::json!(headers).to_string(), body }
}
