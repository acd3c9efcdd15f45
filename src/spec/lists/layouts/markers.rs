//! The numbers, letters, boxes and bullets before a list's entries, and the blanks behind them.

use std::collections::HashSet;

use crate::questions::is_sum;
use crate::spec::lists::Subject;
use crate::spec::lists::cells::{MAX_CELLS, is_blank};

/// Of ASCII, Arabic, Persian, Hindi, Thai and full-width digits.
const ZEROS: [char; 6] = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{e50}', '\u{ff10}'];

/// Markers that could be part of an entry (`3 little pigs`, `E. coli`, `-ing`), and count only when most lines have them.
struct Style {
    bare_numbers: bool,
    letters: bool,
    tight_hyphens: bool,
}

/// The entries of numbered lines, each with its line and whether it had a marker.
pub fn entries(lines: &[(usize, String)], subject: Subject) -> Vec<(usize, &str, bool)> {
    let style = Style::of(&lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>(), subject);
    let mut entries = Vec::new();
    for (number, line) in lines {
        // The `1` of `1 + 1` and the box of `□ + 3 = 5` are no markers, though the dash of `- 7 + 3` is.
        let is_whole = |text: &str| subject == Subject::Questions && is_sum(text) && !text.starts_with("- ");
        // An entry may have up to three markers, as in `1. - [ ] oak`.
        let bare = |whole| {
            (0..3).fold(whole, |text, _| {
                style.after_marker(text).filter(|_| !is_whole(text)).map_or(text, str::trim_start)
            })
        };
        for whole in if is_whole(bare(line)) { vec![line.as_str()] } else { style.side_by_side(line) } {
            let text = bare(whole);
            let entry = if subject == Subject::Questions { text } else { without_blanks(text) };
            let label = leading_number(whole.trim_start_matches(['(', '[', '#'])).map(|(label, _)| label);
            entries.extend((!is_blank(text)).then_some((label, (*number, entry, text.len() < whole.len()))));
        }
    }
    // A list that is set in columns is read across, but numbered down.
    if entries.len() > lines.len()
        && entries.iter().filter_map(|(label, _)| *label).collect::<HashSet<_>>().len() == entries.len()
    {
        entries.sort_by_key(|(label, _)| *label);
    }
    entries.into_iter().map(|(_, entry)| entry).collect()
}

impl Style {
    fn of(lines: &[&str], subject: Subject) -> Self {
        let is_most = |count: usize| count >= 2 && 2 * count > lines.len();
        let numbers: Vec<u32> = lines.iter().filter_map(|line| bare_number(line)).map(|(number, _)| number).collect();
        let steps = numbers.array_windows().filter(|[above, below]| above + 1 == *below).count();
        let labels: Vec<_> = lines.iter().filter_map(|line| lettered(line, '.')).map(|(label, _)| label).collect();
        // A class in the order of its initials starts like a lettered list, but soon skips or repeats a letter.
        let is_alphabet =
            labels.len() >= 5 && labels.iter().zip(b'A'..=b'Z').all(|(label, own)| label.as_bytes() == [own]);
        let are_initials = subject == Subject::Pupils && labels.first() == Some(&"A") && !is_alphabet;
        let starts: [&[&str]; 4] = [&["a", "b"], &["A", "B", "C"], &["i", "ii"], &["I", "II"]];
        Self {
            bare_numbers: is_most(numbers.len()) && 2 * steps >= numbers.len(),
            letters: is_most(labels.len()) && !are_initials && starts.iter().any(|start| labels.starts_with(start)),
            tight_hyphens: is_most(lines.iter().filter(|line| line.starts_with('-')).count()),
        }
    }

    fn after_marker<'a>(&self, text: &'a str) -> Option<&'a str> {
        let is_negative = text.strip_prefix(['-', '–', '−']).is_some_and(|rest| rest.starts_with(char::is_numeric));
        let rest = |(_, rest)| rest;
        numbered(text)
            .or(lettered(text.strip_prefix('(').unwrap_or(text), ')').map(rest))
            .or(lettered(text, '.').map(rest).filter(|_| self.letters))
            .or(bare_number(text).map(|(_, rest)| rest).filter(|_| self.bare_numbers))
            .or(["[ ]", "[]", "[x]", "[X]", "o\t", "§\t", "Ø\t"].iter().find_map(|marker| text.strip_prefix(marker)))
            .or(text.strip_prefix(is_bullet).filter(|_| !is_negative))
            .or(text
                .strip_prefix(['-', '+'])
                .filter(|rest| !is_negative && (self.tight_hyphens || rest.starts_with([' ', '\t']))))
    }

    /// The entries of a line, with their markers. A list set in columns (`1. oak  6. elm`) has several.
    fn side_by_side<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let is_bare = self.bare_numbers && line.split([' ', '\t']).step_by(2).all(|part| part.parse::<u8>().is_ok());
        let starts_entry = |text: &str| {
            numbered(text).is_some_and(|rest| !rest.is_empty())
                || text.starts_with('•')
                || (is_bare && bare_number(text).is_some())
        };
        // A clue may end in a number, so beside one only a tab starts another entry.
        let has_clue = [" - ", " – ", " — ", ": "].iter().any(|separator| line.contains(separator));
        let gaps = line.match_indices(if has_clue { &['\t'][..] } else { &[' ', '\t'] }).map(|(at, _)| at + 1);
        let mut starts = vec![0];
        if starts_entry(line) || line.contains('•') {
            starts.extend(gaps.filter(|at| starts_entry(&line[*at..])).take(MAX_CELLS));
        }
        starts.push(line.len());
        starts.array_windows().map(|&[start, end]| line[start..end].trim()).collect()
    }
}

/// Without the `_____` that a pupil copies the word onto. After a phrase it is a gap in a clue: `kite: I fly my ____`.
fn without_blanks(text: &str) -> &str {
    let entry = text.trim_end_matches(['_', '.', '…', ' ', '\t']);
    let is_blank = ["__", "....", "……"].iter().any(|blank| text[entry.len()..].contains(blank));
    let has_clue = [": ", "\t", " - ", " – "].iter().any(|separator| entry.contains(separator));
    let is_to_fill_in = ["Name", "Date"].iter().any(|label| entry.starts_with(label));
    if is_blank && !has_clue && !is_to_fill_in { entry.trim_end_matches([':', '-', '–', ' ']) } else { text }
}

/// The entry of `4. oak` or `• oak`, and any other text as it is.
pub fn without_marker(text: &str) -> &str {
    let rest = numbered(text).or(text.strip_prefix(is_bullet)).or(text.strip_prefix("- "));
    rest.map(str::trim_start).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

/// What Word puts before the tab of a list's item: a letter, a bullet. Or a blank to write on.
pub fn is_marker(cell: &str) -> bool {
    is_blank(cell) || matches!(cell, "o" | "Ø") || cell.strip_suffix(['.', ')']).is_some_and(is_label)
}

/// Word's own bullets are private-use characters of its symbol fonts.
fn is_bullet(character: char) -> bool {
    matches!(character,
        '*' | '>' | '·' | '•' | '‣' | '⁃' | '–' | '—' | '−' | '∙' | '\u{2190}'..='\u{21ff}' | '\u{2460}'..='\u{24ff}'
        | '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{f000}'..='\u{f0ff}' | '\u{1f300}'..='\u{1faff}')
}

/// A number of up to three digits at the start of the text, and what follows.
fn leading_number(text: &str) -> Option<(u32, &str)> {
    let digit = |character: char| {
        ZEROS.iter().find_map(|zero| u32::from(character).checked_sub(u32::from(*zero)).filter(|digit| *digit < 10))
    };
    let digits: Vec<_> = text.chars().map_while(digit).take(4).collect();
    let end = text.char_indices().nth(digits.len()).map_or(text.len(), |(at, _)| at);
    (1..=3).contains(&digits.len()).then(|| (digits.iter().fold(0, |number, digit| 10 * number + digit), &text[end..]))
}

/// What follows `1.`, `2)`, `(3)`, `[4]`, `5.-`, `6.1.` or `#7`. `3.14` is no marker.
fn numbered(text: &str) -> Option<&str> {
    let (_, rest) = leading_number(text.strip_prefix(['(', '[', '#']).unwrap_or(text))?;
    let rest = rest.strip_prefix('.').and_then(leading_number).map_or(rest, |(_, rest)| rest);
    let closed = [".-", ".)", ".", ")", "]", "、", "．", "）"].iter().find_map(|close| rest.strip_prefix(close));
    closed
        .filter(|rest| !rest.starts_with(char::is_numeric))
        .or(rest.strip_prefix(' ').filter(|_| text.starts_with('#')))
}

/// The number and the entry of `1 oak`, `1 - oak` or `1: oak`.
fn bare_number(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = leading_number(text)?;
    let entry = rest.trim_start_matches([' ', '\t', '-', '–', '—', ':']);
    (entry.len() < rest.len() && !entry.is_empty()).then_some((number, entry))
}

/// A letter or a Roman numeral.
fn is_label(label: &str) -> bool {
    let is_roman = (1..=6).contains(&label.len()) && label.chars().all(|character| "ivxIVX".contains(character));
    is_roman || (label.len() == 1 && label.starts_with(char::is_alphabetic))
}

/// A label with this character after it, and what follows.
fn lettered(text: &str, close: char) -> Option<(&str, &str)> {
    text.split_once(close).filter(|(label, rest)| is_label(label) && rest.starts_with([' ', '\t']))
}
