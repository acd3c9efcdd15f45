//! A message in typed parts, so that a form can call each key by its label and leave the teacher's words alone.

use serde::Serialize;

use crate::base::text::QUOTE_MARKS;

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part {
    Words(String),
    /// What the user typed, or a value that they might.
    Text {
        text: String,
    },
    Key {
        key: String,
        value: Option<String>,
    },
}

/// From a text with the marks of a diagnostic.
pub(super) fn parts(marked: &str) -> Vec<Part> {
    let [open, close] = QUOTE_MARKS;
    let mut parts = Vec::new();
    let mut rest = marked;
    while let Some((before, after)) = rest.split_once('`') {
        parts.push(Part::Words(before.into()));
        let quoted = after.strip_prefix(open).and_then(|after| after.split_once(close));
        let (within, after) = quoted.or_else(|| after.split_once('`')).unwrap_or((after, ""));
        rest = if quoted.is_some() { after.strip_prefix('`').unwrap_or(after) } else { after };
        let within = within.replace(QUOTE_MARKS, "");
        let (key, value) = within.split_once(": ").map_or((&*within, None), |(key, value)| (key, Some(value.into())));
        let is_key = quoted.is_none() && key.chars().all(|char| char.is_ascii_lowercase() || char == '_');
        parts.push(if is_key { Part::Key { key: key.into(), value } } else { Part::Text { text: within } });
    }
    parts.push(Part::Words(rest.replace(QUOTE_MARKS, "")));
    parts
}

/// Without the clauses that speak of what a form lacks: flags, commands and files beside a spec.
pub(super) fn advice_parts(marked: &str) -> Vec<Part> {
    let is_for_a_terminal = |part: &Part| match part {
        Part::Key { key, .. } => key.ends_with("_file") || key == "font",
        Part::Text { text } => {
            ["--", "puzzlesheet "].iter().any(|start| marked.contains(&format!("`{text}`")) && text.starts_with(start))
        }
        Part::Words(_) => false,
    };
    let clauses = marked.split("; ").flat_map(|sentence| sentence.split(", or "));
    let unfit: Vec<_> = clauses.filter(|clause| parts(clause).iter().any(is_for_a_terminal)).collect();
    let mut advice = marked.to_owned();
    for clause in unfit {
        for with_joint in [
            format!("; {clause}"),
            format!(", or {clause}"),
            format!("{clause}; "),
            format!("{clause}, or "),
            clause.into(),
        ] {
            advice = advice.replace(&with_joint, "");
        }
    }
    if advice.is_empty() { Vec::new() } else { parts(&advice) }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use serde_json::json;

    use super::*;
    use crate::base::text::quote;

    #[test]
    fn a_teachers_word_is_no_key() {
        let marked = format!("{} and {} are too long for `size: 4`", quote("size"), quote("a`b"));
        let expected = json!(["", { "text": "size" }, " and ", { "text": "a`b" }, " are too long for ", { "key": "size", "value": "4" }, ""]);
        assert_eq!(json!(parts(&marked)), expected);
    }

    fn texts_in(path: &Path) -> Vec<String> {
        if let Ok(entries) = path.read_dir() {
            return entries.flat_map(|entry| texts_in(&entry.unwrap().path())).collect();
        }
        let source = std::fs::read_to_string(path).unwrap_or_default();
        let hints = source.split("with_hint(").skip(1).filter_map(|call| call.split(';').next()?.split('"').nth(1));
        hints.map(String::from).collect()
    }

    #[test]
    fn no_advice_reaches_a_form_with_a_flag_or_a_files_key() {
        let hints = texts_in(Path::new("src"));
        assert!(hints.len() > 100 && hints.iter().any(|hint| hint.contains("`--")));
        for hint in hints {
            let shown = json!(advice_parts(&hint)).to_string();
            assert!(!["\"--", "_file\"", "\"puzzlesheet "].iter().any(|unknown| shown.contains(unknown)), "{shown}");
        }
    }
}
