//! Errors, notes and downloads as the page gets them.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::base::{Diagnostic, Error, file_stem};

pub(super) struct Refusal(pub StatusCode, pub Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(
            if error.blames_input() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::INTERNAL_SERVER_ERROR },
            error,
        )
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": diagnostic(&self.1) }))).into_response()
    }
}

/// `section` and `option` lead the page to the field at fault.
pub(super) fn diagnostic(diagnostic: &Diagnostic) -> Value {
    json!({
        "message": diagnostic.message(),
        "hint": diagnostic.hint(),
        "line": diagnostic.line(),
        "section": diagnostic.section(),
        "option": diagnostic.option(),
    })
}

pub(super) fn diagnostics<'a>(all: impl IntoIterator<Item = &'a Diagnostic>) -> Value {
    all.into_iter().map(diagnostic).collect()
}

pub(super) fn data(value: Value) -> Response {
    Json(value).into_response()
}

/// A file that is named after the title. `ending` is such as `-key.pdf`.
pub(super) fn download(title: &str, ending: &str, media_type: &str, bytes: Vec<u8>) -> Response {
    let escape = |byte: u8| match byte {
        b'-' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let stem: String = file_stem(title, "puzzles").bytes().map(escape).collect();
    let disposition = format!("attachment; filename*=UTF-8''{stem}{ending}");
    ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
}
