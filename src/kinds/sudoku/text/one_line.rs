//! A whole sudoku on one line: alone, beside other fields, in a link, or as a game ID.

use super::game_id;
use super::row::{Row, candidates_of, cells_of, is_comment, is_rule};
use crate::kinds::sudoku::board::{Board, Shape};
use crate::puzzle::pasted::{Link, is_date, link_in};

const LONGEST_ROW: usize = 12;
const SMALLEST_GRID: usize = 16;

fn is_grid(cells: &Row) -> bool {
    Shape::ALL.iter().any(|shape| shape.size().area() == cells.len())
}

/// `None` for a line that is no whole grid, sound or damaged.
pub(super) fn read(line: &str) -> Option<Result<Board, String>> {
    if is_rule(line) {
        return None;
    }
    let whole = cells_of(line);
    // Long files are of this form, so it is tried first.
    if let Ok(cells) = &whole
        && cells.len() == 81
    {
        return Some(Board::from_cells(cells));
    }
    if candidates_of(line).is_some() || is_date(line) {
        return None;
    }
    if let Ok(cells) = &whole
        && is_grid(cells)
    {
        return Some(Board::from_cells(cells));
    }
    let fields = || line.split([' ', '\t', ',', ';', ':', '|', '#', '"']).filter(|field| field.len() >= SMALLEST_GRID);
    if let Some(link) = link_in(line) {
        let beside = || line.split([' ', '\t', ',', ';', '"']);
        return in_link(&link).or_else(|| among(beside()));
    }
    if let Some(board) = among(fields()).or_else(|| line.split_whitespace().find_map(game_id::read)) {
        return Some(board);
    }
    // What is left is a damaged grid if it has too many cells for a row.
    match whole {
        _ if is_comment(line) => None,
        Ok(cells) if is_long(line) => Some(Board::from_cells(&cells)),
        Err(fault) if fields().any(is_long) => Some(Err(format!("the line {fault}"))),
        _ => None,
    }
}

fn is_long(text: &str) -> bool {
    text.chars().filter(|character| matches!(character, '0'..='9' | '.')).count() > LONGEST_ROW
}

/// Sites name their parameters as they like, so every part of the link is looked at.
fn in_link(link: &Link) -> Option<Result<Board, String>> {
    let parts = || link.parts.iter().map(String::as_str);
    let board = parts().find_map(game_id::read).or_else(|| among(parts()))?;
    for variant in ["killer", "jigsaw", "sudokux", "windoku"] {
        if parts().any(|part| part.to_lowercase().contains(variant)) {
            return Some(Err(format!("this link says `{variant}`, and only the plain rules are graded")));
        }
    }
    Some(board)
}

/// The puzzle among fields that may also hold its solution or a player's progress, in any order.
pub(super) fn among<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Result<Board, String>> {
    let fields = fields.filter(|field| field.len() >= SMALLEST_GRID && !is_rule(field));
    let mut grids: Vec<Row> = fields.flat_map(givens_of).filter(is_grid).collect();
    // A long number beside a 9×9 is no 4×4.
    let area = grids.iter().map(Vec::len).max()?;
    grids.retain(|grid| grid.len() == area);
    let puzzle = grids.iter().min_by_key(|grid| grid.iter().flatten().count())?;
    let is_same_game = |other: &Row| puzzle.iter().zip(other).all(|(given, cell)| given.is_none() || given == cell);
    if grids.iter().any(|other| other.contains(&None) && !is_same_game(other)) {
        return Some(Err("the line holds more than one puzzle; give each a line of its own".into()));
    }
    Some(Board::from_cells(puzzle))
}

/// HoDoKu writes `+` before a digit that the player entered.
fn givens_of(field: &str) -> Result<Row, String> {
    let mut pieces = field.split('+');
    let mut cells = cells_of(pieces.next().unwrap_or_default())?;
    for piece in pieces {
        let rest = piece.strip_prefix(|character: char| character.is_ascii_digit()).unwrap_or("+");
        cells.push(None);
        cells.extend(cells_of(rest)?);
    }
    Ok(cells)
}
