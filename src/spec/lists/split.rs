//! Where a typed line parts: between entries, and between an entry and its clue or level.

use std::ops::Range;

use super::unquoted;

/// The commas and semicolons of Arabic, Chinese and Japanese.
pub const OTHER_COMMAS: [char; 5] = ['،', '؛', '、', '，', '；'];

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

/// A line up to its first tab, spaced dash, arrow or colon, and what follows. The colon of `10:30` is none.
pub fn remark(text: &str) -> (&str, Option<&str>) {
    let separator = outside_brackets(text).find(|&(at, character)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            '\t' | '—' | '：' | '→' => true,
            // The hyphen of `pre-, -ing` belongs to its word.
            '-' if after.starts_with(char::is_alphabetic) => false,
            '-' | '–' | '−' => before.ends_with(' ') || (after.starts_with([' ', '>']) && !before.is_empty()),
            ':' | '=' => !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)),
            _ => false,
        }
    });
    let Some((at, character)) = separator.filter(|(at, _)| *at > 0) else { return (text, None) };
    let remark = &text[at + character.len_utf8()..];
    let remark = remark.strip_prefix(['>', ':']).unwrap_or(remark).trim_start_matches([' ', '\t']);
    let remark = ["- ", "– ", "-\t"].iter().find_map(|dash| remark.strip_prefix(dash)).unwrap_or(remark);
    (text[..at].trim_end(), Some(remark).filter(|remark| !remark.is_empty()))
}

/// The places of the parts between these marks, without the empty ones. The comma of `1,000` parts nothing.
pub fn spans(text: &str, marks: &[char]) -> Vec<Range<usize>> {
    let groups_digits = |at: usize| {
        let digits = |bytes: &[u8]| bytes.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
        text[at..].starts_with(",0")
            && digits(&text.as_bytes()[at + 1..]) == 3
            && text[..at].ends_with(char::is_numeric)
    };
    let is_mark =
        |character: &char| marks.contains(character) || (marks.contains(&',') && OTHER_COMMAS.contains(character));
    let ends = outside_brackets(text).filter(|(at, character)| is_mark(character) && !groups_digits(*at));
    let mut spans = Vec::new();
    let mut start = 0;
    for (end, mark) in ends.chain([(text.len(), ',')]) {
        if !unquoted(text[start..end].trim()).is_empty() {
            spans.push(start..end);
        }
        start = end + mark.len_utf8();
    }
    spans
}

/// The parts between commas, semicolons and bars, without quotes around them.
pub fn list(text: &str) -> Vec<&str> {
    spans(text, &[',', ';', '|']).into_iter().map(|span| unquoted(text[span].trim())).collect()
}

/// Parts the last item of a list that is written as a sentence, `Cy and Dev.`, and takes off its full stop.
pub fn end_sentence(items: &mut Vec<&str>, ands: &[&str]) {
    let Some(last) = items.pop() else { return };
    let is_word = |rest: &&str| {
        !rest.contains('.') && !rest.ends_with("Jr") && rest.rsplit(' ').take(1).all(|word| word.len() > 1)
    };
    let last = last.strip_suffix('.').filter(is_word).unwrap_or(last);
    let at_and = |and: &&str| match last.strip_prefix(*and).and_then(|rest| rest.strip_prefix(' ')) {
        Some(rest) => Some(vec![rest]),
        None => last.split_once(&format!(" {and} ")).map(|(first, second)| vec![first, second]),
    };
    items.extend(ands.iter().find_map(at_and).filter(|_| !last.contains(['(', '"'])).unwrap_or(vec![last]));
}
