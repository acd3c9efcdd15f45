//! The printed words that a spec's `wording` can replace.

use serde_json::{Map, Value, json};

use crate::base::Result;
use crate::spec::{Host, Pagination, phrases, yaml};

/// Every key with its present text, as YAML to copy lines from. Without a language, in English.
pub fn wording(language: Option<&str>) -> Result<String> {
    let language = Pagination::check(&json!({ "language": language }), Host::default())?.look.language;
    let texts: Map<String, Value> =
        phrases(language).iter().map(|phrase| (phrase.key().to_owned(), phrase.text.into())).collect();
    Ok(yaml::write(&json!({ "wording": texts })))
}
