//! Errors, warnings and notes, as a door gets them.

use std::collections::HashSet;

use serde::Serialize;

use super::parts::{Part, advice_parts, parts};
use crate::base::text::grouped;
use crate::base::{Cause, Diagnostic};

/// A diagnostic with all that is known of it. `section` and `option` lead a form to the field at fault.
#[derive(Serialize)]
pub struct Message {
    pub message: String,
    pub hint: Option<String>,
    /// For a form, where the hint speaks of files, YAML or commands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub form_hint: Option<String>,
    /// The cause, and the advice for a form, in typed parts.
    pub parts: [Vec<Part>; 2],
    pub line: Option<usize>,
    pub section: Option<usize>,
    pub option: Option<String>,
    /// Whether another font would mend it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub needs_font: bool,
}

impl From<&Diagnostic> for Message {
    fn from(diagnostic: &Diagnostic) -> Self {
        let (message, advice) = diagnostic.marked();
        Self {
            message: diagnostic.message().to_owned(),
            hint: diagnostic.hint().map(str::to_owned),
            form_hint: diagnostic.form_hint().map(str::to_owned),
            parts: [parts(message), advice.map(advice_parts).unwrap_or_default()],
            line: diagnostic.line(),
            section: diagnostic.section(),
            option: diagnostic.option().map(str::to_owned),
            needs_font: diagnostic.cause() == Cause::MissingLetter,
        }
    }
}

/// Each warning once, and no more than a reader takes in. A last line counts the rest, which it calls `noun`.
pub fn condensed(warnings: impl IntoIterator<Item = Diagnostic>, noun: &str) -> Vec<Diagnostic> {
    const MOST_SHOWN: usize = 10;
    let mut shown = Vec::new();
    let mut seen = HashSet::new();
    for warning in warnings {
        if seen.insert(warning.to_string()) && shown.len() < MOST_SHOWN {
            shown.push(warning);
        }
    }
    if seen.len() > MOST_SHOWN {
        shown.push(Diagnostic::new(format!("{} {noun} in all", grouped(seen.len()))));
    }
    shown
}
