//! The numbers, letters, boxes and bullets before a list's entries.

use super::Subject;
use crate::spec::lists::cells::MAX_CELLS;

/// Markers that could be part of an entry (`3 little pigs`, `E. coli`, `-ing`), and count only
/// when the list as a whole uses them.
pub struct Style {
    bare_numbers: bool,
    letters: bool,
    tight_hyphens: bool,
}

impl Style {
    pub fn of(lines: &[&str], subject: Subject) -> Self {
        let is_most = |count: usize| count >= 2 && 2 * count > lines.len();
        let numbers: Vec<u32> = lines.iter().filter_map(|line| bare_number(line)).map(|(number, _)| number).collect();
        let steps = numbers.array_windows().filter(|[above, below]| above + 1 == *below).count();
        let labels: Vec<_> = lines.iter().filter_map(|line| lettered(line, '.')).map(|(label, _)| label).collect();
        let first_labels: [&[&str]; 4] = [&["a", "b"], &["A", "B", "C"], &["i", "ii"], &["I", "II"]];
        // A class in the order of its initials starts like a lettered list, but soon skips or repeats a letter.
        let is_alphabet =
            labels.len() >= 5 && labels.iter().zip(b'A'..=b'Z').all(|(label, own)| label.as_bytes() == [own]);
        let are_initials = subject == Subject::Pupils && labels.first() == Some(&"A") && !is_alphabet;
        Self {
            bare_numbers: is_most(numbers.len()) && 2 * steps >= numbers.len(),
            letters: is_most(labels.len())
                && !are_initials
                && first_labels.iter().any(|start| labels.starts_with(start)),
            tight_hyphens: is_most(lines.iter().filter(|line| line.starts_with('-')).count()),
        }
    }

    /// `1 oak 3 elm` as `1. oak 3. elm`, in a list that is numbered without stops.
    pub fn with_stops(&self, line: &str) -> Option<String> {
        let parts: Vec<_> = line.split(' ').collect();
        let is_entry = |pair: &[&str]| matches!(pair, [number, word] if number.parse::<u8>().is_ok() && word.starts_with(char::is_alphabetic));
        if !self.bare_numbers || parts.len() < 4 || !parts.chunks(2).all(is_entry) {
            return None;
        }
        Some(parts.chunks(2).map(|pair| pair.join(". ")).collect::<Vec<_>>().join(" "))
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
        let is_negative = text.strip_prefix(['-', '–', '−']).is_some_and(|rest| rest.starts_with(char::is_numeric));
        if is_negative {
            return None;
        }
        if let Some(rest) = text.strip_prefix(is_bullet) {
            return Some(rest);
        }
        text.strip_prefix(['-', '+']).filter(|rest| self.tight_hyphens || rest.starts_with([' ', '\t']))
    }

    /// An entry may have up to three markers, as in `1. - [ ] oak`.
    pub fn without_markers<'a>(&self, mut text: &'a str) -> &'a str {
        for _ in 0..3 {
            let Some(rest) = self.after_marker(text) else { break };
            text = rest.trim_start();
        }
        text
    }
}

/// The entries of a line, with their markers. A list set in columns (`1. oak  6. elm`) has several.
pub fn side_by_side(line: &str) -> Vec<&str> {
    let has_clue = [" - ", " – ", " — ", ": "].iter().any(|separator| line.contains(separator));
    let mut starts = vec![0];
    if numbered(line).is_some() || line.contains('•') {
        // A clue may end in a number, so beside one only a tab starts another entry.
        let gaps: &[char] = if has_clue { &['\t'] } else { &[' ', '\t'] };
        let starts_entry =
            |at: &usize| numbered(&line[*at..]).is_some_and(|rest| !rest.is_empty()) || line[*at..].starts_with('•');
        starts.extend(line.match_indices(gaps).map(|(at, _)| at + 1).filter(starts_entry).take(MAX_CELLS));
    }
    starts.push(line.len());
    starts.array_windows().map(|&[start, end]| line[start..end].trim()).collect()
}

/// The number of `4. oak`.
pub fn number_of(entry: &str) -> Option<u32> {
    numbered(entry)?;
    leading_number(entry.trim_start_matches(['(', '[', '#'])).map(|(number, _)| number)
}

pub fn is_numbered_entry(text: &str) -> bool {
    without_number(text).len() < text.len()
}

/// The entry of `4. oak`, and any other text as it is.
pub fn without_number(text: &str) -> &str {
    numbered(text).map(str::trim_start).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text)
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

/// A letter or a Roman numeral.
pub fn is_label(label: &str) -> bool {
    let is_roman = (1..=6).contains(&label.len()) && label.chars().all(|character| "ivxIVX".contains(character));
    is_roman || (label.len() == 1 && label.starts_with(char::is_alphabetic))
}

/// A label with this character after it, and what follows.
fn lettered(text: &str, close: char) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(close)?;
    (is_label(label) && rest.starts_with([' ', '\t'])).then_some((label, rest))
}
