//! The Markdown and HTML that come along with text from a chat, a web page or a flash-card app.

use std::borrow::Cow;

/// Only these make a text HTML, so that `Eva <eva@example.org>` and `a < b` stay as they are.
const TAGS: &str = "a b i u s p br hr em strong div span font img sub sup small big mark ul ol li h1 h2 h3 h4 code";
/// The converter may search the rest of the text at each tag, so this bounds their number times its length.
const MOST_WORK: usize = 1 << 20;

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|name| name.trim_end().chars().all(|character| character.is_ascii_alphabetic()))
}

pub fn without_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Without fences, the stars around bold text, or the rule under a table's header.
pub fn without_markdown(text: &str) -> String {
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

/// A page's table cannot be read line by line. Some programs export one under the name `.xls`.
pub fn is_web_page(text: &str) -> bool {
    ["</td>", "</TD>", "</html>", "</HTML>", "</Cell>"].iter().any(|tag| text.contains(tag))
}

pub fn has_tags(text: &str) -> bool {
    text.split('<').skip(1).any(|after| {
        let Some((tag, _)) = after.split_once('>') else { return false };
        let tag = tag.trim_matches(['/', ' ']);
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, "="));
        !after.starts_with(' ') && attributes.contains('=') && TAGS.split(' ').any(|own| own.eq_ignore_ascii_case(name))
    })
}

fn has_entities(text: &str) -> bool {
    let is_name = |name: &str| name.len() >= 2 && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#');
    text.split('&').skip(1).any(|after| after.split_once(';').is_some_and(|(name, _)| is_name(name)))
}

/// One cell as a browser would show it.
pub fn without_html(cell: &str) -> Cow<'_, str> {
    let cell = without_sounds(cell);
    let opened = cell.matches('<').count();
    let is_bounded = opened <= cell.matches('>').count() && opened.saturating_mul(cell.len()) <= MOST_WORK;
    if !is_bounded || !(has_tags(&cell) || has_entities(&cell)) {
        return cell;
    }
    // The converter would print a link's address behind its text.
    nanohtml2text::html2text(&cell.replace("href=", "to=").replace('\n', "<br>")).into()
}

/// Anki names a card's recording in its text: `[sound:oak.mp3]`.
fn without_sounds(cell: &str) -> Cow<'_, str> {
    if !cell.contains("[sound:") {
        return cell.into();
    }
    let mut parts = cell.split("[sound:");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        kept += part.split_once(']').map_or(part, |(_, rest)| rest);
    }
    kept.into()
}

/// A whole text without HTML. Every line keeps its number and its tabs.
pub fn lines_without_html(text: &str) -> String {
    if !text.contains(['<', '&', '[']) {
        return text.to_owned();
    }
    let mut plain = String::new();
    for line in text.lines() {
        // A break parts entries, unless it is inside a cell.
        let for_break = if line.contains('\t') { " " } else { "; " };
        for cell in line.split_inclusive('\t') {
            let shown = without_html(cell.trim_end_matches('\t'));
            plain += &shown.lines().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>().join(for_break);
            if cell.ends_with('\t') {
                plain.push('\t');
            }
        }
        plain.push('\n');
    }
    plain
}
