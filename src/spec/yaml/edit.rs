//! Changes a spec's top-level keys in its text, and leaves every other line and every comment.

use serde_json::{Map, Value};

use crate::base::text::fold;
use crate::spec::encoding::with_plain_line_ends;
use crate::spec::node::Content;

/// Each key gets its new value, or goes if that is null. `None` unless the keys stand on lines of their own.
pub(crate) fn with_keys(source: &str, changes: &[(&str, &Value)]) -> Option<String> {
    let Content::Map(entries) = super::parse(source).ok()?.0.content else { return None };
    let source = with_plain_line_ends(source.trim_start_matches('\u{feff}'));
    let lines: Vec<_> = source.lines().collect();
    let starts: Vec<_> = entries.iter().map(|entry| entry.line.saturating_sub(1)).chain([lines.len()]).collect();
    if !starts.is_sorted_by(|one, next| one < next) {
        return None;
    }
    let written = |key: &str, value: &Value| match value {
        Value::Null => String::new(),
        _ => super::write(&Map::from_iter([(key.to_owned(), value.clone())]).into()),
    };
    let joined = |lines: &[&str]| lines.iter().flat_map(|line| [line, "\n"]).collect::<String>();
    let mut text = joined(&lines[..starts[0]]);
    let is_new = |(key, _): &&(&str, &Value)| entries.iter().all(|entry| fold(&entry.key) != fold(key));
    let mut added: String = changes.iter().filter(is_new).map(|(key, value)| written(key, value)).collect();
    for (entry, [start, end]) in entries.iter().zip(starts.array_windows()) {
        let block = &lines[*start..*end];
        let Some((key, value)) = changes.iter().find(|(key, _)| fold(key) == fold(&entry.key)) else {
            text += &joined(block);
            continue;
        };
        // The comments at its end speak of the next key.
        let own =
            block.iter().rposition(|line| !line.trim().is_empty() && !line.starts_with('#')).map_or(0, |last| last + 1);
        // New keys take the place of one that goes.
        let new = if value.is_null() { std::mem::take(&mut added) } else { written(key, value) };
        text += &(comments(&joined(&block[..own])) + &new + &joined(&block[own..]));
    }
    text.insert_str(joined(&lines[..starts[0]]).len(), &added);
    Some(text)
}

/// Each on a line of its own.
pub(crate) fn comments(source: &str) -> String {
    let mut comments = String::new();
    for line in source.lines() {
        let is_comment = |at: &usize| {
            let before = &line[..*at];
            let is_open = |mark: char| !before.matches(mark).count().is_multiple_of(2);
            let is_quoted = is_open('"') || (before.contains(": '") && is_open('\''));
            before.chars().last().is_none_or(char::is_whitespace) && !is_quoted
        };
        if let Some(start) = line.match_indices('#').map(|(at, _)| at).find(is_comment) {
            comments.extend([&line[start..], "\n"]);
        }
    }
    comments
}
