//! Where a line parts: between entries, and between an entry and its clue or level.

use std::ops::Range;

use crate::spec::lists::unquoted;

/// The characters that are not inside brackets or quotes, with their places. A tab is never inside.
fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    // A bracket or a quote that is never closed encloses nothing.
    let (last_bracket, last_quote) = (text.rfind([')', ']']).unwrap_or(0), text.rfind('"').unwrap_or(0));
    let (mut depth, mut is_quoted) = (0_usize, false);
    text.char_indices().filter(move |&(at, character)| {
        match character {
            '\t' => (depth, is_quoted) = (0, false),
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            '"' => is_quoted = !is_quoted && at < last_quote && !text[..at].ends_with(char::is_alphanumeric),
            _ => {}
        }
        !is_quoted && (depth == 0 || at > last_bracket)
    })
}

/// A line up to its first tab, spaced dash or colon, and what follows. The colon of `10:30` is none.
pub fn remark(text: &str) -> (&str, Option<&str>) {
    let separator = outside_brackets(text).find(|&(at, character)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            '\t' | '—' => true,
            // The hyphen of `pre-, -ing` belongs to its word.
            '-' if after.starts_with(char::is_alphabetic) => false,
            '-' | '–' | '−' | '=' => before.ends_with(' ') || (after.starts_with(' ') && !before.is_empty()),
            ':' => !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)),
            _ => false,
        }
    });
    let Some((at, character)) = separator.filter(|(at, _)| *at > 0) else { return (text, None) };
    let remark = text[at + character.len_utf8()..].trim_start_matches([' ', '\t']);
    let remark = ["- ", "– ", "-\t"].iter().find_map(|dash| remark.strip_prefix(dash)).unwrap_or(remark);
    (text[..at].trim_end(), Some(remark).filter(|remark| !remark.is_empty()))
}

/// The places of the parts between these marks, without the empty ones. The comma of `1,000` parts nothing.
pub fn spans(text: &str, marks: &[char]) -> Vec<Range<usize>> {
    let groups_digits = |at: usize| {
        let digits = text[at + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        let before = text[..at].bytes().rev().take(4).take_while(u8::is_ascii_digit).count();
        text[at..].starts_with(",0") && digits == 3 && (1..=3).contains(&before)
    };
    let ends = outside_brackets(text).filter(|(at, character)| marks.contains(character) && !groups_digits(*at));
    let mut spans = Vec::new();
    let mut start = 0;
    for end in ends.map(|(at, _)| at).chain([text.len()]) {
        if !unquoted(text[start..end].trim()).is_empty() {
            spans.push(start..end);
        }
        start = end + 1;
    }
    spans
}

/// The parts between commas, semicolons and bars, without quotes around them.
pub fn list(text: &str) -> Vec<&str> {
    spans(text, &[',', ';', '|']).into_iter().map(|span| unquoted(text[span].trim())).collect()
}

/// The two entries of `Cy and Dev`. The first is empty for the `and Dev` that follows a comma.
pub fn at_and<'a>(last: &'a str, ands: &[&str]) -> Option<(&'a str, &'a str)> {
    ands.iter().find_map(|and| {
        let after_comma = last.strip_prefix(and).and_then(|rest| rest.strip_prefix(' '));
        after_comma.map(|rest| ("", rest)).or_else(|| last.split_once(&format!(" {and} ")))
    })
}

/// Without the full stop that ends a sentence. That of `J.R.` stays.
pub fn without_full_stop(last: &str) -> &str {
    let is_whole_word = |rest: &&str| {
        !rest.contains('.')
            && rest.rsplit(' ').next().is_some_and(|word| word.len() > 1 && !["Jr", "Sr"].contains(&word))
    };
    last.strip_suffix('.').filter(is_whole_word).unwrap_or(last)
}
