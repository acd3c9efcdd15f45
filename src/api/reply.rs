//! Answers, downloads and errors as the page gets them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::json;

use crate::Error;
use crate::service::Message;

pub(crate) struct Reply {
    /// As HTTP numbers them.
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn file(media_type: &str, body: Vec<u8>) -> Self {
        Self { status: 200, headers: vec![("content-type", media_type.into())], body }
    }

    pub fn data(answer: impl Serialize) -> Self {
        Self::file("application/json", serde_json::to_vec(&answer).expect("the answers are plain data"))
    }

    pub fn download(name: &str, ending: &str, media_type: &str, body: Vec<u8>) -> Self {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
        let disposition = format!("attachment; filename*=UTF-8''{}.{ending}", utf8_percent_encode(name, ESCAPED));
        Self::file(media_type, body).with_header("content-disposition", disposition)
    }

    pub fn refusal(status: u16, error: &Error) -> Self {
        Self { status, ..Self::data(json!({ "error": Message::from(error) })) }
    }

    /// Two files in one body. A header tells where the first ends, and the other headers still speak of that one.
    pub fn followed_by(mut self, second: Vec<u8>) -> Self {
        let length = self.body.len();
        self.body.extend(second);
        self.with_header("puzzlesheet-file-bytes", length)
    }

    pub fn with_header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        Self::refusal(if error.blames_input() { 422 } else { 500 }, &error)
    }
}
