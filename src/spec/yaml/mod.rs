//! YAML to a tree of texts with their lines. Nothing outside this folder knows serde_yaml.
//!
//! serde_yaml gives a scalar's own spelling only to a reader that expects a string there. So the
//! text is read twice: once for its outline, and once, led by that, for its spellings.

mod advice;
mod brackets;
mod outline;
mod source;
mod spelling;

use std::cell::Cell;

use serde::de::DeserializeSeed;

pub(super) use advice::slip;

use super::lists;
use super::node::Node;
use crate::base::{Diagnostic, Result, limits};

/// The tree, and notes on text that YAML swallowed.
pub(crate) fn parse(source: &str) -> Result<(Node, Vec<Diagnostic>)> {
    if source.len() > limits::SPEC_BYTES {
        return Err(limits::too_large("a spec", limits::SPEC_BYTES));
    }
    // Word processors and web pages indent with spaces that YAML takes for letters.
    let source = source.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ");
    let source = lists::without_fences(&source);
    brackets::refuse_deep(&source)?;
    let read = || {
        let outline = outline::Outliner::default().deserialize(serde_yaml::Deserializer::from_str(&source))?;
        let (places, bytes) = (source::Source::new(&source), Cell::new(0));
        spelling::Speller::new(&outline, &places, &bytes).deserialize(serde_yaml::Deserializer::from_str(&source))
    };
    let tree = read().map_err(|error| advice::explain(&error, &source))?;
    let notes = advice::stray_anchors(&source, &tree);
    Ok((tree, notes))
}

/// YAML text for a spec that is held as JSON.
pub(crate) fn write(spec: &serde_json::Value) -> String {
    serde_yaml::to_string(spec).expect("YAML can hold all that JSON can")
}
