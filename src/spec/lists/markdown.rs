//! The Markdown that comes along with text copied from a chat or a web page. Every line keeps its number.

use std::borrow::Cow;

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|name| name.trim_end().chars().all(|character| character.is_ascii_alphabetic()))
}

pub(crate) fn without_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Without fences, the stars around bold text, or the rule under a table's header.
pub(super) fn plain(text: &str) -> String {
    text.split_inclusive('\n').map(plain_line).collect()
}

fn plain_line(line: &str) -> Cow<'_, str> {
    let is_rule =
        line.starts_with('|') && line.contains("---") && line.chars().all(|character| "|-: \n".contains(character));
    if is_rule || is_fence(line) {
        return "\n".into();
    }
    let stars = line.matches("**").count();
    if stars > 0 && stars.is_multiple_of(2) {
        return line.replace("**", "").into();
    }
    line.into()
}
