//! Errors, notes and downloads as the page gets them.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::json;

use crate::Error;
use crate::service::Message;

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
        (self.0, Json(json!({ "error": Message::from(&self.1) }))).into_response()
    }
}

pub(super) fn data(answer: impl Serialize) -> Response {
    Json(answer).into_response()
}

pub(super) fn download(name: &str, ending: &str, media_type: &str, bytes: Vec<u8>) -> Response {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    let disposition = format!("attachment; filename*=UTF-8''{}.{ending}", utf8_percent_encode(name, ESCAPED));
    ([(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
}
