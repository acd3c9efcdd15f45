//! The lines of a text list, without their numbers, bullets and headings.

use super::headers::{self, Role, Subject};
use super::{Notes, tidy};
use crate::base::{Diagnostic, text};

pub(super) struct Line {
    pub number: usize,
    /// Tidy, but with its tabs.
    pub text: String,
    marked: bool,
    underlined: bool,
}

/// Text copied from a PDF or lined up by hand has wide gaps where a table has tabs.
pub(super) fn with_tabs_for_gaps(source: String) -> String {
    if source.contains('\t') || !source.contains("   ") {
        return source;
    }
    let lines: Vec<_> = source.lines().map(tabbed_line).collect();
    let gaps: usize = lines.iter().map(|line| line.matches('\t').count()).sum();
    let filled_lines = lines.iter().filter(|line| !line.is_empty()).count();
    if gaps >= 2 && 2 * gaps > filled_lines { lines.join("\n") } else { source }
}

/// The line with a tab for each wide gap. A gap behind punctuation becomes a space, since that already parts the line.
fn tabbed_line(line: &str) -> String {
    let mut tabbed = String::new();
    for part in line.split("   ").map(str::trim).filter(|part| !part.is_empty()) {
        if tabbed.ends_with([',', ';', ':', '|', '-', '–']) {
            tabbed.push(' ');
        } else if !tabbed.is_empty() {
            tabbed.push('\t');
        }
        tabbed += part;
    }
    tabbed
}

/// The lines that hold entries.
pub(super) fn entries(source: &str, subject: Subject, notes: &mut Notes) -> Vec<Line> {
    let numbered = source.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    clean(numbered.map(|(index, line)| (index + 1, line)), subject, true, notes)
}

/// The lines that hold entries, from lines that come with their numbers, such as the cells of a lone column.
pub(super) fn clean<'a>(
    raw: impl Iterator<Item = (usize, &'a str)>,
    subject: Subject,
    may_have_title: bool,
    notes: &mut Notes,
) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in raw {
        let text = line.split('\t').map(tidy).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t");
        if text.contains(|character: char| character.is_alphanumeric() || matches!(character, '?' | '\u{fffd}')) {
            lines.push(Line { number, text, marked: false, underlined: false });
        } else if let [above] = &mut lines[..] {
            above.underlined |= above.number + 1 == number && (text.starts_with("===") || text.starts_with("---"));
        }
    }
    let style = Style::of(&lines);
    let lines: Vec<Line> = lines.into_iter().flat_map(|line| style.unmark(line)).collect();
    let mut titles = 0;
    while may_have_title && titles < 3 && is_title(&lines[titles..], subject, notes) {
        titles += 1;
    }
    let mut entries = Vec::new();
    for (index, line) in lines.into_iter().enumerate() {
        if index < titles || is_heading(&line) {
            notes.skipped_heading(&line.text.replace('\t', " "), line.number);
        } else {
            entries.push(line);
        }
    }
    entries
}

fn is_heading(line: &Line) -> bool {
    let is_markdown = line.text.starts_with('#') && line.text.trim_start_matches('#').starts_with(' ');
    !line.marked && (line.text.ends_with(':') || is_markdown || headers::is_numbered_title(&line.text))
}

/// Whether the first of these lines is a title, by its words or by how it stands apart from the rest.
fn is_title(lines: &[Line], subject: Subject, notes: &mut Notes) -> bool {
    let [first, rest @ ..] = lines else { return false };
    if first.marked || rest.is_empty() {
        return false;
    }
    let is_capital = |line: &Line| line.text.starts_with(char::is_uppercase);
    let label = first.text.split([':', '\t']).next().unwrap_or_default();
    let holds_list = first.text.matches([',', ';']).count() >= 2;
    let is_header = !matches!(headers::role(&first.text, subject), None | Some(Role::Other));
    let stands_apart = rest.len() >= 2
        && rest[0].number > first.number + 1
        && rest.array_windows().all(|[above, below]| below.number <= above.number + 1);
    let first_word = first.text.split(|character: char| !character.is_alphabetic()).next().unwrap_or_default();
    let is_to_fill_in = first.text.ends_with("___") && headers::role(first_word, Subject::Pupils).is_some();
    let is_only_capital = is_capital(first) && rest.len() >= 3 && !rest.iter().any(is_capital);
    let is_title = first.underlined
        || is_to_fill_in
        || is_heading(first)
        || (is_header && (is_capital(first) || subject == Subject::Pupils))
        || (!holds_list && headers::reads_as_title(label))
        || (rest.len() >= 2 && rest.iter().all(|line| line.marked || is_heading(line)))
        || (!holds_list && stands_apart && is_capital(first) && !rest.iter().any(is_capital));
    if !is_title && !holds_list && (is_header || stands_apart || is_only_capital) {
        let note = Diagnostic::new(format!("{} was read as an entry", text::quote(&first.text)));
        notes.add(note.with_hint("if it is a heading, end it with a colon").at_line(first.number));
    }
    is_title
}

/// Markers that could be part of an entry (`3 little pigs`, `E. coli`, `-ing`), and count only
/// when the list as a whole uses them.
struct Style {
    bare_numbers: bool,
    letters: bool,
    tight_hyphens: bool,
}

impl Style {
    fn of(lines: &[Line]) -> Self {
        let is_most = |count: usize| count >= 2 && 2 * count > lines.len();
        let numbers: Vec<u32> = lines.iter().filter_map(|line| bare_number(&line.text)).map(|(n, _)| n).collect();
        let steps = numbers.array_windows().filter(|[above, below]| above + 1 == *below).count();
        let labels: Vec<_> = lines.iter().filter_map(|line| lettered(&line.text, '.')).map(|(own, _)| own).collect();
        let first_labels: [&[&str]; 4] = [&["a", "b"], &["A", "B", "C"], &["i", "ii"], &["I", "II"]];
        Self {
            bare_numbers: is_most(numbers.len()) && 2 * steps >= numbers.len(),
            letters: is_most(labels.len()) && first_labels.iter().any(|start| labels.starts_with(start)),
            tight_hyphens: is_most(lines.iter().filter(|line| line.text.starts_with('-')).count()),
        }
    }

    /// What follows the number, letter, box or bullet that the text starts with.
    fn after_marker<'a>(&self, text: &'a str) -> Option<&'a str> {
        if let Some(rest) = numbered(text) {
            return Some(rest);
        }
        if let Some((_, rest)) = lettered(text.strip_prefix('(').unwrap_or(text), ')') {
            return Some(rest);
        }
        if self.letters
            && let Some((_, rest)) = lettered(text, '.')
        {
            return Some(rest);
        }
        if self.bare_numbers
            && let Some((_, rest)) = bare_number(text)
        {
            return Some(rest);
        }
        for marker in ["[ ]", "[]", "[x]", "[X]", "o\t", "§\t", "Ø\t"] {
            if let Some(rest) = text.strip_prefix(marker) {
                return Some(rest);
            }
        }
        if let Some(rest) = text.strip_prefix(is_bullet) {
            return Some(rest);
        }
        text.strip_prefix(['-', '+']).filter(|rest| self.tight_hyphens || rest.starts_with([' ', '\t']))
    }

    /// An entry may have up to three markers, as in `1. - [ ] oak`.
    fn without_markers<'a>(&self, mut text: &'a str) -> &'a str {
        for _ in 0..3 {
            let Some(rest) = self.after_marker(text) else { break };
            text = rest.trim_start();
        }
        text
    }

    /// A line without its markers. A list set in columns (`1. oak  6. elm`) gives several.
    fn unmark(&self, line: Line) -> Vec<Line> {
        let has_clue = [" - ", " – ", " — ", ": "].iter().any(|separator| line.text.contains(separator));
        let in_columns = !has_clue && (numbered(&line.text).is_some() || line.text.contains('•'));
        let mut starts = vec![0];
        if in_columns {
            let starts_entry = |at: &usize| numbered(&line.text[*at..]).is_some() || line.text[*at..].starts_with('•');
            starts.extend(line.text.match_indices([' ', '\t']).map(|(at, _)| at + 1).filter(starts_entry));
        }
        starts.truncate(super::MAX_CELLS);
        starts.push(line.text.len());
        let mut parts = Vec::new();
        for &[start, end] in starts.array_windows() {
            let whole = line.text[start..end].trim();
            let text = self.without_markers(whole);
            if !text.is_empty() {
                parts.push(Line { text: text.to_owned(), marked: text.len() < whole.len(), ..line });
            }
        }
        parts
    }
}

/// Word's own bullets are private-use characters of its symbol fonts.
fn is_bullet(character: char) -> bool {
    matches!(character,
        '*' | '>' | '·' | '•' | '‣' | '⁃' | '–' | '—' | '−' | '∙' | '\u{2190}'..='\u{21ff}' | '\u{2460}'..='\u{24ff}'
        | '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}' | '\u{1f300}'..='\u{1faff}')
}

/// A number of up to three digits at the start of the text, and what follows.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let digits = text.bytes().take(4).take_while(u8::is_ascii_digit).count();
    if digits > 3 {
        return None;
    }
    let (number, rest) = text.split_at(digits);
    Some((number.parse().ok()?, rest))
}

/// What follows `1.`, `2)`, `(3)`, `[4]`, `5.-`, `6.1.` or `#7`. `3.14` is no marker.
fn numbered(text: &str) -> Option<&str> {
    let (_, rest) = leading_number(text.strip_prefix(['(', '[', '#']).unwrap_or(text))?;
    let rest = rest.strip_prefix('.').and_then(leading_number).map_or(rest, |(_, rest)| rest);
    let closed = [".-", ".)", ".", ")", "]"].iter().find_map(|close| rest.strip_prefix(close));
    if closed.is_none() && text.starts_with('#') {
        return rest.strip_prefix(' ');
    }
    closed
}

/// The number and the entry of `1 oak`, `1 - oak` or `1: oak`.
fn bare_number(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = leading_number(text)?;
    let entry = rest.trim_start_matches([' ', '\t', '-', '–', '—', ':']);
    (entry.len() < rest.len() && !entry.is_empty()).then_some((number, entry))
}

/// A letter or a Roman numeral with this character after it, and what follows.
fn lettered(text: &str, close: char) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(close)?;
    let is_roman = (1..=6).contains(&label.len()) && label.chars().all(|character| "ivxIVX".contains(character));
    let is_letter = label.len() == 1 && label.starts_with(char::is_alphabetic);
    ((is_roman || is_letter) && rest.starts_with([' ', '\t'])).then_some((label, rest))
}

/// A line up to its first tab, spaced dash or colon, and what follows. The colon of `10:30` is none.
pub(super) fn split_remark(text: &str) -> (&str, Option<&str>) {
    let separator = text.char_indices().find(|&(at, character)| {
        let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
        match character {
            '\t' | '—' => true,
            '-' | '–' | '−' | '=' => before.ends_with(' ') || (after.starts_with(' ') && !before.is_empty()),
            ':' => !(before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric)),
            _ => false,
        }
    });
    let Some((at, character)) = separator else { return (text, None) };
    let (head, rest) = (&text[..at], &text[at + character.len_utf8()..]);
    // The hyphen of `pre-, -ing` belongs to its word.
    let starts_suffix = character == '-' && rest.starts_with(char::is_alphabetic);
    if head.is_empty() || starts_suffix {
        return (text, None);
    }
    let remark = rest.trim_start_matches([' ', '\t']);
    let remark = ["- ", "– ", "-\t"].iter().find_map(|dash| remark.strip_prefix(dash)).unwrap_or(remark);
    (head.trim_end(), Some(remark).filter(|remark| !remark.is_empty()))
}

/// The parts between commas and semicolons, without quotes around them. The comma of `1,000` parts nothing.
pub(super) fn split_list(text: &str) -> Vec<&str> {
    let groups_digits = |at: usize| {
        let digits = text[at + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        let before = text[..at].bytes().rev().take(4).take_while(u8::is_ascii_digit).count();
        text[at..].starts_with(",0") && digits == 3 && (1..=3).contains(&before)
    };
    let ends = text.match_indices([',', ';']).map(|(at, _)| at).filter(|at| !groups_digits(*at));
    let mut parts = Vec::new();
    let mut start = 0;
    for end in ends.chain([text.len()]) {
        let part = unquoted(text[start..end].trim());
        if !part.is_empty() {
            parts.push(part);
        }
        start = end + 1;
    }
    parts
}

pub(crate) fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix(['"', '“', '„', '«']).and_then(|rest| rest.strip_suffix(['"', '”', '“', '»']));
    inner.map_or(text, str::trim)
}
