//! The Markdown and HTML that come along with text from a chat, a web page or a flash-card app.

use std::borrow::Cow;

/// Only these make a text HTML, so that `Eva <eva@example.org>` and `a < b` stay as they are.
const TAGS: &str = "a b i u s p br hr em strong div span font img sub sup small big mark ul ol li h1 h2 h3 h4 code";
/// The converter may search the rest of the text at each tag, so this bounds their number times its length.
const MOST_WORK: usize = 1 << 20;
const RAISABLE: &str = "0123456789+-−=()n";

fn is_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|name| name.trim_end().chars().all(|letter| letter.is_ascii_alphabetic()))
}

pub fn without_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Without a fence, the stars around bold text, or a table's rule and edges.
pub fn without_markdown(line: &str) -> Cow<'_, str> {
    if is_fence(line) || (line.contains('|') && line.chars().all(|character| "|-: ".contains(character))) {
        return "".into();
    }
    let line = line.strip_prefix('|').map_or(line, |rest| rest.trim_end().trim_end_matches('|'));
    let stars = line.matches("**").count();
    let is_power = line.split("**").skip(1).all(|rest| rest.starts_with(char::is_numeric));
    if stars.is_multiple_of(2) && !is_power { line.replace("**", "").into() } else { line.into() }
}

/// A page's table cannot be read line by line. Some programs export one under the name `.xls`.
pub fn is_web_page(text: &str) -> bool {
    ["</td></tr>", "</td>\n", "</TD>", "\n</html>", "</body></html>", "</HTML>", "</Cell>"]
        .iter()
        .any(|tag| text.contains(tag))
}

/// Markup touches its text or has attributes. A tag that stands as a word of its own is what the text is about.
pub fn is_html(text: &str) -> bool {
    let touches = |start: usize, end: usize| {
        text[..start].ends_with(|last: char| last.is_alphanumeric() || ".!?".contains(last))
            || text[end..].starts_with(char::is_alphanumeric)
    };
    text.match_indices(['<', '&']).take(200).any(|(at, open)| {
        let Some((inner, _)) = text[at + 1..].split_once(if open == "<" { '>' } else { ';' }) else { return false };
        let is_touching = touches(at, at + inner.len() + 2);
        if open == "&" {
            let is_name = inner.len() >= 2 && inner.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'#');
            return is_name && (is_touching || ["amp", "lt", "gt"].contains(&inner));
        }
        let (name, attributes) = inner.split_once(' ').unwrap_or((inner, ""));
        TAGS.split(' ').any(|own| own.eq_ignore_ascii_case(name.trim_matches('/')))
            && (attributes.contains("src=") || (is_touching && (attributes.len() < 2 || attributes.contains('='))))
    })
}

/// One cell as a browser would show it.
pub fn without_html(cell: &str) -> Cow<'_, str> {
    // Anki names a card's recording in its text.
    let cell = replaced(cell, "[sound:", "]", |_| String::new());
    let opened = cell.matches('<').count();
    if opened > cell.matches('>').count() || opened.saturating_mul(cell.len()) > MOST_WORK || !is_html(&cell) {
        return cell;
    }
    let cell = replaced(&cell, "<sup>", "</sup>", |text| shifted(text, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", '^'));
    let cell = replaced(&cell, "<sub>", "</sub>", |text| shifted(text, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ", '_'));
    // The converter would print a link's address behind its text.
    nanohtml2text::html2text(&cell.replace("href=", "to=").replace('\n', "<br>")).into()
}

fn replaced<'a>(text: &'a str, open: &str, close: &str, with: fn(&str) -> String) -> Cow<'a, str> {
    let Some((before, rest)) = text.split_once(open) else { return text.into() };
    let replace = |part: &str| part.split_once(close).map_or(part.to_owned(), |(inner, after)| with(inner) + after);
    rest.split(open).fold(before.to_owned(), |done, part| done + &replace(part)).into()
}

/// In raised or lowered characters where there are any. The `st` of `1st` needs none.
fn shifted(text: &str, forms: &str, sign: char) -> String {
    let form = |plain: char| forms.chars().nth(RAISABLE.chars().position(|own| own == plain)?);
    let is_ending = text == "e" || (text.len() > 1 && text.chars().all(char::is_alphabetic));
    let spelled = || if is_ending { text.to_owned() } else { format!("{sign}({text})") };
    text.chars().map(form).collect::<Option<String>>().unwrap_or_else(spelled)
}
