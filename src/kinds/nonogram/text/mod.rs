//! Nonograms as text: clues, pictures, game IDs, links and other programs' files.

mod clues;
mod game_id;
#[cfg(test)]
mod tests;
mod webpbn;

use super::board::{Board, MAX_SIDE, Picture};
use crate::pictures::mask_of_rows;
use crate::puzzle::pasted::{is_date, link_in};
use crate::puzzle::{ReadBoard, xml};

pub(super) fn clue(runs: &[u8]) -> String {
    if runs.is_empty() { "0".into() } else { runs.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") }
}

pub(super) fn write(board: &Board) -> String {
    let clues = |lines: &[Vec<u8>]| lines.iter().map(|runs| clue(runs)).collect::<Vec<_>>().join(", ");
    format!("rows: {}\ncolumns: {}", clues(&board.rows), clues(&board.columns))
}

pub(super) fn read(text: &str) -> Vec<ReadBoard<Board>> {
    if xml::is_xml(text) {
        return webpbn::read(text);
    }
    let lines: Vec<_> = text.lines().collect();
    let (mut boards, mut empty_links) = (Vec::new(), Vec::new());
    let mut has_typed_board = false;
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let mut length = 1;
        if let Some(board) = game_id::read(line) {
            boards.push((index + 1, board));
        } else if clues::is_key(line) || !is_aside(line) {
            let board;
            (length, board) = if clues::is_key(line) { clues::read(&lines[index..]) } else { picture(&lines[index..]) };
            has_typed_board = true;
            boards.push((index + 1, board));
        } else if link_in(line).is_some_and(|link| link.is_alone) {
            empty_links.push(index + 1);
        }
        index += length;
    }
    // Beside a typed board, such a link only says where the board came from.
    if !has_typed_board {
        let cause = "this link holds no Pattern game ID, and links are never fetched; paste the clues themselves";
        boards.extend(empty_links.into_iter().map(|line| (line, Err(cause.into()))));
        boards.sort_by_key(|(line, _)| *line);
    }
    boards
}

/// An empty line, a date, or words. A picture is drawn with one letter at most, or by mistake with `x` and `o`.
fn is_aside(line: &str) -> bool {
    let letters: Vec<_> = line.to_lowercase().chars().filter(|character| character.is_alphabetic()).collect();
    let has_several = letters.iter().any(|letter| *letter != letters[0]);
    let has_words = has_several && letters.iter().any(|letter| !matches!(letter, 'x' | 'o'));
    line.trim().is_empty() || has_words || (is_date(line) && has_high_digit(line))
}

/// A picture may be drawn in ones, with zeros or dots between them.
fn has_high_digit(line: &str) -> bool {
    line.contains(|digit| ('2'..='9').contains(&digit))
}

/// The picture that starts at the first line, and how many lines it takes up.
fn picture(lines: &[&str]) -> (usize, Result<Board, String>) {
    let is_row = |index: usize| lines.get(index).is_some_and(|line| !is_aside(line) && game_id::read(line).is_none());
    let is_gap = |index: usize| lines.get(index).is_none_or(|line| line.trim().is_empty());
    // Mail often comes with an empty line after every line.
    let is_spaced = is_gap(1) && is_row(2) && is_gap(3);
    let step = if is_spaced { 2 } else { 1 };
    let mut rows = Vec::new();
    while rows.is_empty() || (is_row(rows.len() * step) && (!is_spaced || is_gap(rows.len() * step - 1))) {
        rows.push(lines[rows.len() * step].replace('…', "...").replace('–', "-"));
    }
    let length = (rows.len() - 1) * step + 1;
    let rows: Vec<_> = rows.iter().map(String::as_str).collect();
    if rows.iter().all(|row| clues::runs(row).is_ok()) && rows.iter().any(|row| has_high_digit(row)) {
        let cause = "these numbers could be the rows' clues or the columns'; put `rows` and `columns` above them";
        return (length, Err(cause.into()));
    }
    (length, mask_of_rows(&rows, MAX_SIDE).map(|mask| Picture::from_mask(&mask).clues()))
}
