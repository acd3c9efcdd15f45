//! Rectangular mazes as text: drawn with `+--+`, built of `#` blocks, or as the record's hex digits.

use std::sync::Arc;

use super::board::{Board, EAST, MAX_SIDE, NORTH, SOUTH, WEST};
use super::json::Shape;
use super::lattice::{Form, Lattice};
use super::listing;
use crate::base::{Cell, Size};

pub(super) fn write(board: &Board) -> String {
    if let Some(shape) = Shape::of(&board.lattice.form) {
        return listing::write(board, shape);
    }
    let size = board.lattice.frame;
    let cells = |row| (0..size.width).map(move |column| size.index(Cell::new(row, column)));
    let edge = |row, side| {
        cells(row).map(|cell| if board.has_gap(cell, side) { "+  " } else { "+--" }).chain(["+"]).collect::<String>()
    };
    let mut lines = vec![edge(0, NORTH)];
    for row in 0..size.height {
        let mut line = String::from(if board.has_gap(row * size.width, WEST) { " " } else { "|" });
        for cell in cells(row) {
            line +=
                [(board.start, "S "), (board.goal, "G ")].iter().find(|end| end.0 == cell).map_or("  ", |end| end.1);
            line += if board.has_gap(cell, EAST) { " " } else { "|" };
        }
        lines.extend([line.trim_end().to_owned(), edge(row, SOUTH)]);
    }
    lines.join("\n")
}

pub(super) fn read(rows: &[&str]) -> Result<Board, String> {
    if listing::is_heading(rows[0]) {
        return listing::read(rows);
    }
    // No top row has a passage north, so a first `1` is a wall among ones and zeros.
    let is_hex =
        rows[0].trim().chars().all(|character| character.is_ascii_hexdigit()) && !rows[0].trim().starts_with('1');
    if is_hex { Board::from_hex(rows, None) } else { read_drawing(rows) }
}

fn is_wall(character: char) -> bool {
    !character.is_whitespace() && !".0*oSsGgEeFf".contains(character)
}

/// Lines of walls alternate with lines of cells. Posts stand under each `+` of the first line, or else at
/// every other character.
fn read_drawing(rows: &[&str]) -> Result<Board, String> {
    let too_large = || format!("the maze is over the limit of {}", Size::square(MAX_SIDE));
    if rows.len() > 2 * MAX_SIDE + 1 || rows.iter().any(|row| row.len() > 20 * MAX_SIDE) {
        return Err(too_large());
    }
    let characters: Vec<Vec<char>> = rows.iter().map(|row| row.trim_end().chars().collect()).collect();
    let indent = characters[0].iter().take_while(|character| character.is_whitespace()).count();
    let posts: Vec<usize> = match characters[0].get(indent) {
        Some('+') => (0..characters[0].len()).filter(|at| characters[0][*at] == '+').collect(),
        _ => (indent..characters[0].len()).step_by(2).collect(),
    };
    if rows.len() < 3
        || rows.len().is_multiple_of(2)
        || posts.len() < 2
        || posts.last() != Some(&(characters[0].len() - 1))
    {
        return Err("a drawn maze has a line of walls on each side of every row and column of cells".into());
    }
    let size = Size::new(posts.len() - 1, rows.len() / 2);
    if size.width > MAX_SIDE {
        return Err(too_large());
    }
    let is_ragged = |line: &usize| {
        characters[*line].len() > characters[0].len()
            || (line.is_multiple_of(2) && characters[*line].len() < characters[0].len())
    };
    if let Some(line) = (0..characters.len()).find(is_ragged) {
        return Err(format!("line {} of the maze is not as long as its first line", line + 1));
    }
    let has_wall = |line: usize, from: usize, to: usize| {
        (from..to).any(|at| characters[line].get(at).is_some_and(|s| is_wall(*s)))
    };
    let lattice = Arc::new(Lattice::new(Form::Rectangle(size)));
    let (mut board, mut gaps) = (Board::walled(&lattice, 0, size.area() - 1), Vec::new());
    for (number, cell) in size.cells().enumerate() {
        let (line, left, right) = (2 * cell.row + 1, posts[cell.column], posts[cell.column + 1]);
        if has_wall(line, left + 1, right) {
            return Err(format!("{cell} is filled in, but walls may only stand between cells"));
        }
        let walls = [
            has_wall(line - 1, left + 1, right),
            has_wall(line, right, right + 1),
            has_wall(line + 1, left + 1, right),
            has_wall(line, left, left + 1),
        ];
        for (side, _) in [NORTH, EAST, SOUTH, WEST].into_iter().zip(walls).filter(|(_, is_wall)| !is_wall) {
            match lattice.beyond(number, side) {
                Some(next) if next > number => board.toggle(number, next),
                Some(_) => {}
                None => gaps.push(number),
            }
        }
    }
    let marked = |marks: &str| {
        let mut lines = characters.iter().enumerate();
        let (line, at) =
            lines.find_map(|(line, row)| Some((line, row.iter().position(|character| marks.contains(*character))?)))?;
        let column = posts.partition_point(|post| *post <= at).saturating_sub(1);
        Some(size.index(Cell::new((line / 2).min(size.height - 1), column.min(size.width - 1))))
    };
    gaps.dedup();
    (board.start, board.goal) = match (marked("Ss"), marked("GgEeFf"), &gaps[..]) {
        (Some(start), Some(goal), _) | (None, None, &[start, goal]) => (start, goal),
        (None, None, []) => (board.start, board.goal),
        _ => return Err("the ends are not clear: mark the start with S and the goal with G".into()),
    };
    board.with_checked_ends()
}
