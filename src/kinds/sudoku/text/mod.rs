//! Sudokus as text: in a record, on one line, or drawn as books, websites and other programs draw them.

mod drawn;
mod game_id;
mod one_line;
mod row;
mod saved;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::drawn::Line;
use super::board::Board;
use super::symbols::{Sort, Symbols};
use crate::puzzle::pasted::link_in;
use crate::puzzle::{ReadBoard, xml};

pub(super) fn write(board: &Board) -> String {
    board.rows().concat()
}

/// Row by row, with a wider gap between boxes.
pub(super) fn show(board: &Board) -> String {
    let mut shown = String::new();
    for row in board.rows() {
        for (column, cell) in row.chars().enumerate() {
            if column > 0 {
                shown += if column.is_multiple_of(board.shape.box_size().width) { "  " } else { " " };
            }
            shown.push(cell);
        }
        shown.push('\n');
    }
    shown.trim_end().to_owned()
}

/// A board as a record holds it.
#[derive(Serialize, Deserialize)]
struct Rows {
    rows: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symbols: Option<Vec<String>>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = (self.symbols.sort() != Sort::Digits).then(|| self.symbols.texts(self.shape));
        Rows { rows: self.rows(), symbols }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Rows { rows, symbols } = Rows::deserialize(deserializer)?;
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        let mut board = drawn::assemble(&rows).map_err(serde::de::Error::custom)?;
        if let Some(symbols) = symbols {
            board.symbols =
                Symbols::of(&symbols, board.shape).map_err(|error| serde::de::Error::custom(error.message()))?;
        }
        Ok(board)
    }
}

pub(super) fn read(text: &str) -> Vec<ReadBoard<Board>> {
    if xml::is_xml(text) {
        return saved::read_xml(text);
    }
    let lines: Vec<_> = text.lines().map(with_zeros).collect();
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(&lines) {
        reader.take(number, line);
    }
    let boards = reader.finish();
    let is_digit_or_space = |char: char| matches!(char, '1'..='9' | ' ' | '\n' | '\r');
    if text.chars().all(is_digit_or_space) && text.contains("  ") && boards.iter().all(|(_, board)| board.is_err()) {
        let cause = "spaces seem to stand for empty cells, and cannot be counted; write a dot for each".to_owned();
        return boards.into_iter().take(1).map(|(line, _)| (line, Err(cause.clone()))).collect();
    }
    boards
}

/// In a line with no other letter, an O is a zero.
fn with_zeros(line: &str) -> Cow<'_, str> {
    let has_only_os =
        line.contains(['O', 'o']) && line.chars().all(|char| !char.is_alphabetic() || "Oo".contains(char));
    if has_only_os { line.replace(['O', 'o'], "0").into() } else { line.into() }
}

/// Sorts the lines into whole boards, rows, and what stands around them.
#[derive(Default)]
struct Reader<'a> {
    boards: Vec<ReadBoard<Board>>,
    /// The rows since the last caption or whole board.
    rows: Vec<Line<'a>>,
    /// The empty lines since the last line of any other sort.
    gap: usize,
    /// Whether the lines now hold a player's progress or the answer.
    is_in_progress: bool,
    has_drawn_grid: bool,
    /// The lines that are a link with no grid in it.
    empty_links: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, number: usize, line: &'a str) {
        let trimmed = line.trim();
        if trimmed.is_empty() && !line.contains('\t') {
            self.gap += 1;
        } else if let Some(is_progress) = saved::section(trimmed) {
            self.finish_rows();
            self.is_in_progress = is_progress;
        } else if self.is_in_progress || saved::is_move(trimmed) {
            // Entered digits are no givens.
        } else if let Some(board) = one_line::read(line) {
            self.finish_rows();
            self.boards.push((number, board));
        } else if row::is_caption(trimmed) {
            self.finish_rows();
            if link_in(line).is_some_and(|link| link.is_alone) && !row::is_comment(trimmed) {
                self.empty_links.push(number);
            }
        } else if row::is_rule(line) {
            self.gap = self.gap.min(1);
        } else {
            self.rows.push(Line { number, text: line, gap: std::mem::take(&mut self.gap) });
        }
    }

    fn finish_rows(&mut self) {
        if !self.rows.is_empty() {
            let grids = drawn::read(std::mem::take(&mut self.rows));
            self.has_drawn_grid |= !grids.is_empty();
            self.boards.extend(grids);
        }
    }

    fn finish(mut self) -> Vec<ReadBoard<Board>> {
        self.finish_rows();
        // Beside a drawn grid, such a link only says where the grid came from.
        if !self.has_drawn_grid && !self.empty_links.is_empty() {
            let cause = "this link does not spell out a grid, and links are never fetched; paste the grid itself";
            self.boards.extend(self.empty_links.iter().map(|line| (*line, Err(cause.into()))));
            self.boards.sort_by_key(|(line, _)| *line);
        }
        self.boards
    }
}
