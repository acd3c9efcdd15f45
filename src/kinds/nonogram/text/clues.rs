//! Clues under `rows` and `columns`, as people type them and as `.non` files hold them.

use crate::base::text::{counted, quote};
use crate::kinds::nonogram::board::{Board, Clues, MAX_SIDE, Picture};
use crate::pictures::mask_of_rows;

pub(super) const IN_COLOUR: &str = "this puzzle is in colour, and only black and white ones are graded";

pub(super) fn number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("{} stands where a number belongs", quote(text)))
}

pub(super) fn runs(clue: &str) -> Result<Vec<u32>, String> {
    if matches!(clue.trim(), "-" | "–") {
        return Ok(Vec::new());
    }
    clue.split([' ', '\t', '.', ',']).filter(|run| !run.is_empty()).map(number).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Width,
    Height,
    Rows,
    Columns,
    Goal,
    Colour,
}

/// The key that a line starts with, and the rest of the line.
fn key_of(line: &str) -> Option<(Key, &str)> {
    let line = line.trim();
    let (word, rest) = line.split_once([':', ' ', '\t']).unwrap_or((line, ""));
    let key = match word.to_lowercase().as_str() {
        "width" => Key::Width,
        "height" => Key::Height,
        "rows" => Key::Rows,
        "columns" | "cols" => Key::Columns,
        "goal" => Key::Goal,
        "color" if rest.contains('#') => Key::Colour,
        _ => return None,
    };
    Some((key, rest.trim_start_matches([':', ' ', '\t'])))
}

pub(super) fn is_key(line: &str) -> bool {
    key_of(line).is_some()
}

/// What stands after a key, and on the lines under it.
struct Part<'a> {
    key: Key,
    beside: &'a str,
    under: Vec<&'a str>,
}

/// The board that starts at the first line, and how many lines it takes up.
pub(super) fn read(lines: &[&str]) -> (usize, Result<Board, String>) {
    let mut parts: Vec<Part<'_>> = Vec::new();
    let mut length = 0;
    while let Some(line) = lines.get(length) {
        if let Some((key, beside)) = key_of(line) {
            if starts_next_board(&parts, key) {
                break;
            }
            let takes_lines = matches!(key, Key::Rows | Key::Columns);
            let is_sized = side(&parts, key).is_some();
            let under = if takes_lines { clue_lines(&lines[length + 1..], beside, is_sized) } else { Vec::new() };
            length += under.len();
            parts.push(Part { key, beside, under });
        } else if !is_remark(line) && !line.trim().is_empty() {
            break;
        }
        length += 1;
    }
    (length, board_of(&parts))
}

fn starts_next_board(parts: &[Part<'_>], key: Key) -> bool {
    let has = |key: Key| parts.iter().any(|part| part.key == key);
    let is_whole = has(Key::Rows) && has(Key::Columns);
    (has(key) && key != Key::Colour) || (is_whole && key != Key::Goal)
}

/// A line of a `.non` file that says nothing about the clues, or that parts two puzzles.
fn is_remark(line: &str) -> bool {
    const WORDS: [&str; 7] = ["title", "by", "copyright", "license", "catalogue", "saved", "===="];
    line.split_whitespace().next().is_some_and(|word| WORDS.contains(&word))
}

/// The lines under `rows` or `columns`, with the empty ones among them.
fn clue_lines<'a>(lines: &[&'a str], beside: &str, is_sized: bool) -> Vec<&'a str> {
    let is_empty = |line: &str| line.trim().is_empty();
    let is_clue =
        |line: &str| without_label(line).starts_with(|first: char| first.is_ascii_digit() || "-–".contains(first));
    // Where the size is stated, or all lines are spaced out, an empty line does not end the clues.
    let is_spaced = beside.is_empty() && lines.first().is_some_and(|line| is_empty(line));
    let goes_on = |line: &str| if is_empty(line) { is_spaced || is_sized } else { is_clue(line) };
    let is_game_id = |line: &str| line.contains('x') && line.contains(':');
    lines.iter().copied().take_while(|line| goes_on(line) && !is_game_id(line)).collect()
}

/// `1 2` from `Row 3: 1 2` or `3) 1 2`.
fn without_label(line: &str) -> &str {
    match line.split_once([':', ')']) {
        Some((label, clue)) if label.ends_with(|last: char| last.is_ascii_digit()) => clue.trim(),
        _ => line.trim(),
    }
}

/// How many rows or columns the `height` or the `width` promises.
fn side(parts: &[Part<'_>], of: Key) -> Option<Result<usize, String>> {
    let key = if of == Key::Rows { Key::Height } else { Key::Width };
    parts.iter().find(|part| part.key == key).map(|part| number(part.beside).map(|side| side as usize))
}

fn board_of(parts: &[Part<'_>]) -> Result<Board, String> {
    let part = |key: Key| parts.iter().find(|part| part.key == key);
    if part(Key::Colour).is_some() {
        return Err(IN_COLOUR.into());
    }
    if let (Some(goal), None, None) = (part(Key::Goal), part(Key::Rows), part(Key::Columns)) {
        let width = side(parts, Key::Columns).ok_or("the `goal` needs a `width`")??;
        let cells: Vec<_> = goal.beside.trim_matches('"').chars().collect();
        let rows: Vec<String> = cells.chunks(width.max(1)).map(String::from_iter).collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        return mask_of_rows(&rows, MAX_SIDE).map(|mask| Picture::from_mask(&mask).clues());
    }
    let clues = |key: Key, noun: &str| match part(key) {
        Some(part) => clues_of(part, side(parts, key).transpose()?, noun),
        None => Ok(Vec::new()),
    };
    Clues { rows: clues(Key::Rows, "row")?, columns: clues(Key::Columns, "column")? }.try_into()
}

fn clues_of(part: &Part<'_>, wanted: Option<usize>, noun: &str) -> Result<Vec<Vec<u32>>, String> {
    let mut clues: Vec<_> = part.beside.split([',', ';', '/', '|']).filter(|clue| !clue.trim().is_empty()).collect();
    let written = part.under.iter().filter(|line| !line.trim().is_empty()).count();
    // An empty line is a clue of no runs only if the stated size is not reached without it.
    match wanted {
        Some(wanted) if clues.len() + written < wanted => {
            let last = part.under.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |index| index + 1);
            clues.extend(part.under.iter().take(last.max(wanted - clues.len())));
        }
        _ => clues.extend(part.under.iter().filter(|line| !line.trim().is_empty())),
    }
    if let Some(wanted) = wanted.filter(|wanted| *wanted != clues.len()) {
        return Err(format!("there are clues for {}, and the stated size has {wanted}", counted(clues.len(), noun)));
    }
    clues.into_iter().map(|clue| runs(without_label(clue))).collect()
}
