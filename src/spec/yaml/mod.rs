//! YAML to a tree of texts with their lines. Nothing outside this folder knows a YAML crate.
//!
//! Two crates share the work. granit-parser gives the [`outline`]: where each value stands, whether the spec is within
//! its limits, and the cause of a syntax error as a type. serde_yaml, which gives none of those, then reads the
//! [`values`].

mod advice;
mod edit;
mod fault;
mod merge;
mod outline;
#[cfg(test)]
mod tests;
mod typed;
mod values;

pub(super) use advice::slip;
pub(crate) use edit::{comments, with_keys};

use super::node::Node;
use super::{encoding, lists};
use crate::base::{Diagnostic, Result, limits};
use fault::{Cause, Fault};

/// Each takes another reading of the spec.
const MOST_TIGHT_COMMENTS: usize = 50;

/// The tree, and notes on text that YAML swallowed.
pub(crate) fn parse(source: &str) -> Result<(Node, Vec<Diagnostic>)> {
    if source.len() > limits::SPEC_BYTES {
        return Err(limits::too_large("a spec", limits::SPEC_BYTES));
    }
    // Word processors and web pages indent with spaces that YAML takes for letters.
    let source = source.trim_start_matches('\u{feff}').replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ");
    // The two crates follow different versions of YAML, which disagree on the rarer line ends.
    let source = encoding::with_plain_line_ends(&source);
    let mut source = lists::without_fences(&source).to_string();
    let mut mended = 0;
    loop {
        match read(&source) {
            // serde_yaml takes a comment with no space before it, so saved specs may have them.
            Err(Fault { cause: Cause::TightComment { column }, line }) if mended < MOST_TIGHT_COMMENTS => {
                let line_start: usize = source.split_inclusive('\n').take(line - 1).map(str::len).sum();
                let before: usize = source[line_start..].chars().take(column).map(char::len_utf8).sum();
                source.insert(line_start + before, ' ');
                mended += 1;
            }
            result => return result.map_err(|fault| advice::explain(fault, &source)),
        }
    }
}

fn read(source: &str) -> Result<(Node, Vec<Diagnostic>), Fault> {
    let (outline, unused_anchors) = outline::read(source)?;
    let mut tree = values::read(source, &outline)?;
    merge::apply(&mut tree)?;
    Ok((tree, advice::on_unused_anchors(&unused_anchors)))
}

/// YAML text for a spec that is held as JSON.
pub(crate) fn write(spec: &serde_json::Value) -> String {
    serde_yaml::to_string(spec).expect("YAML can hold all that JSON can")
}

/// What [`write`] was given, with the types that it had.
pub(crate) fn read_written(source: &str) -> Option<serde_json::Value> {
    // Only `parse` minds the limits.
    parse(source).ok()?;
    serde_yaml::from_str(source).ok()
}
