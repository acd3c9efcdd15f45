//! The part of a board that its key needs and its pupil must not see, such as the words behind clues.
//!
//! It is packed, so that no viewer or text search shows it. That is no lock: `key` opens it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

type Fields = Map<String, Value>;

/// The board without these fields, and the fields packed.
pub(super) fn take_out(board: Box<RawValue>, secret_fields: &[&str]) -> (Box<RawValue>, Option<String>) {
    if secret_fields.is_empty() {
        return (board, None);
    }
    let fields: Fields = serde_json::from_str(board.get()).expect("a board with a secret is an object");
    let (secret, open): (Fields, Fields) = fields.into_iter().partition(|(name, _)| secret_fields.contains(&&**name));
    let packed = BASE64_STANDARD.encode(Value::Object(secret).to_string());
    (to_raw_value(&open).expect("a board is plain data"), Some(packed))
}

/// The whole board, or `None` if either part is damaged.
pub(super) fn put_back(board: &RawValue, packed: Option<&str>) -> Option<Box<RawValue>> {
    let Some(packed) = packed else { return Some(board.to_owned()) };
    let mut fields: Fields = serde_json::from_str(board.get()).ok()?;
    let secret: Fields = serde_json::from_slice(&BASE64_STANDARD.decode(packed).ok()?).ok()?;
    fields.extend(secret);
    to_raw_value(&fields).ok()
}
