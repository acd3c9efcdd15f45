//! Finding the grids in a stretch of rows, among dates, labels, empty lines and rules of dashes.

use super::row::{cells_of, has_other_blanks, is_all_dashes, label, row_of};
use crate::base::text::counted;
use crate::kinds::sudoku::board::{Board, Shape};
use crate::puzzle::ReadBoard;
use crate::puzzle::pasted::is_date;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The empty lines above it.
    pub gap: usize,
}

pub(super) fn read(mut lines: Vec<Line<'_>>) -> Vec<ReadBoard<Board>> {
    drop_sure_rules(&mut lines);
    let mut boards = Vec::new();
    let mut rest = &lines[..];
    while let Some(first) = rest.first() {
        if is_heading(rest) {
            rest = &rest[1..];
            continue;
        }
        let (length, board) = next_grid(rest);
        boards.push((first.number, board));
        rest = &rest[length..];
    }
    boards
}

/// Among rows that have dots or zeros for their empty cells, a line of dashes is a rule.
fn drop_sure_rules(lines: &mut Vec<Line<'_>>) {
    const REACH: usize = 3;
    let mut kept: Vec<Line<'_>> = Vec::new();
    let mut gap = 0;
    for (index, line) in lines.iter().enumerate() {
        gap = gap.max(line.gap);
        let near = &lines[index.saturating_sub(REACH)..lines.len().min(index + REACH + 1)];
        let others = || near.iter().filter(|other| !is_all_dashes(other.text) && !is_date(other.text));
        let is_rule = is_all_dashes(line.text)
            && 2 * others().filter(|other| has_other_blanks(other.text)).count() > others().count();
        if !is_rule {
            kept.push(Line { gap: std::mem::take(&mut gap), ..*line });
        }
    }
    *lines = kept;
}

/// Whether an empty line, or the end, follows this many lines.
fn ends_after(lines: &[Line<'_>], count: usize) -> bool {
    lines.len() == count || lines.get(count).is_some_and(|line| line.gap > 0)
}

/// A puzzle's number, a stray sign or a date.
fn is_aside(text: &str) -> bool {
    let is_short = text.trim().chars().count() <= 4 && !cells_of(text).is_ok_and(|cells| cells.len() >= 4);
    is_short || is_date(text)
}

/// Whether the first line stands above a grid, as a date or the columns' numbers do.
fn is_heading(lines: &[Line<'_>]) -> bool {
    let (first, below) = (lines[0].text, &lines[1..]);
    let digits: String = first.chars().filter(|character| character.is_alphanumeric()).collect();
    let counts_columns = digits.len() >= 4 && "123456789".starts_with(&digits) && !first.contains(['.', '-', '_']);
    if (!is_aside(first) && !counts_columns) || without_labels(lines).is_some() {
        return false;
    }
    if without_labels(below).is_some() {
        return true;
    }
    let side = usual_shape(&texts(below)).map_or(9, Shape::side);
    let could_be_row = row_of(first, side).is_ok_and(|cells| cells.len() == side);
    if !could_be_row {
        return is_aside(first);
    }
    // It is the grid's first row, unless the grid is whole without it.
    ends_after(below, side) && (below.len() == side || !ends_after(lines, side))
}

/// As many lines as the largest grid has rows.
fn texts<'a>(lines: &[Line<'a>]) -> Vec<&'a str> {
    lines.iter().take(9).map(|line| line.text).collect()
}

/// The first grid, and how many lines it takes up.
fn next_grid(lines: &[Line<'_>]) -> (usize, Result<Board, String>) {
    if let Some(rows) = without_labels(lines) {
        let last_row = lines.iter().enumerate().filter(|(_, line)| !is_all_dashes(line.text)).nth(rows.len() - 1);
        return (last_row.map_or(lines.len(), |(index, _)| index + 1), assemble(&rows));
    }
    let shape = usual_shape(&texts(lines)).unwrap_or(Shape::Nine);
    if let Some(found) = between_dashed_rules(lines, shape) {
        return found;
    }
    let length = length_of_grid(lines, shape);
    (length, assemble(&lines[..length].iter().map(|line| line.text).collect::<Vec<_>>()))
}

/// The first grid's rows, if they are labelled in order.
fn without_labels<'a>(lines: &[Line<'a>]) -> Option<Vec<&'a str>> {
    let (mut whole, mut rows) = (Vec::new(), Vec::new());
    for line in lines.iter().take(20).filter(|line| !is_all_dashes(line.text)) {
        let Some((_, rest)) = label(line.text).filter(|(number, _)| *number == rows.len() + 1) else { break };
        whole.push(line.text);
        rows.push(rest);
    }
    // A first column may count up too, but then the rows are whole with it.
    let shape = usual_shape(&rows).filter(|_| rows.len() >= 4)?;
    (fitting(&rows, shape) > fitting(&whole, shape)).then_some(rows)
}

/// A grid that has dashes both for its empty cells and for its rules. The rules are known by their places.
fn between_dashed_rules(lines: &[Line<'_>], shape: Shape) -> Option<(usize, Result<Board, String>)> {
    let (side, band) = (shape.side(), shape.box_size().height);
    for (rows_between, has_frame) in [(1, true), (1, false), (band, true), (band, false)] {
        let frame = usize::from(has_frame);
        let length = side + side / rows_between - 1 + 2 * frame;
        let Some(grid) = lines.get(..length) else { continue };
        let is_rule = |index: usize| (index + 1 - frame).is_multiple_of(rows_between + 1);
        let has_the_rules = (0..length).all(|index| !is_rule(index) || is_all_dashes(grid[index].text));
        let is_whole_sooner = ends_after(lines, side) && lines[1].gap == 0;
        if !has_the_rules || is_whole_sooner {
            continue;
        }
        if !ends_after(lines, length) {
            let cause = "the lines of dashes could be rules or empty rows; write empty cells as dots";
            return Some((length, Err(cause.into())));
        }
        let rows: Vec<_> = (0..length).filter(|index| !is_rule(*index)).map(|index| grid[index].text).collect();
        return Some((length, assemble(&rows)));
    }
    None
}

fn length_of_grid(lines: &[Line<'_>], shape: Shape) -> usize {
    let side = shape.side();
    let rows = &lines[..lines.len().min(side)];
    let gaps = || rows[1..].iter().map(|line| line.gap);
    let gap_after = lines.get(side).map_or(usize::MAX, |line| line.gap);
    if rows.len() == side && gap_after > 0 && gaps().all(|gap| gap <= gap_after) {
        return side;
    }
    // Empty lines may stand between all rows, or between bands. Any other gap ends a grid that is short of rows.
    let usual_gap = gaps().min().unwrap_or(0);
    let ends_grid = |index: &usize| rows[*index].gap > usual_gap && !index.is_multiple_of(shape.box_size().height);
    if let Some(length) = (1..rows.len()).find(ends_grid) {
        return length;
    }
    // With one row too many, there is no telling which to leave out.
    let has_spare_row = gap_after == 0 && ends_after(lines, side + 1) && !is_aside(lines[side].text);
    rows.len() + usize::from(has_spare_row)
}

/// How many of the first rows have the cells for this size.
fn fitting(rows: &[&str], shape: Shape) -> usize {
    let side = shape.side();
    rows.iter().take(side).filter(|row| row_of(row, side).is_ok_and(|cells| cells.len() == side)).count()
}

/// The size that the greatest share of rows suggests, so that one faulty row does not throw out the grids after it.
fn usual_shape(rows: &[&str]) -> Option<Shape> {
    let percent = |shape: &Shape| 100 * fitting(rows, *shape) / shape.side();
    Shape::ALL.into_iter().max_by_key(percent).filter(|shape| percent(shape) > 0)
}

pub(super) fn assemble(rows: &[&str]) -> Result<Board, String> {
    let side = usual_shape(rows).map_or(9, Shape::side);
    let mut cells = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let row = row_of(row, side).map_err(|fault| format!("row {number} {fault}"))?;
        if row.len() != side {
            return Err(format!("row {number} has {} where {side} belong", counted(row.len(), "cell")));
        }
        cells.extend(row);
    }
    if rows.len() != side {
        return Err(format!("the grid has {} where {side} belong", counted(rows.len(), "row")));
    }
    Board::from_cells(&cells)
}
