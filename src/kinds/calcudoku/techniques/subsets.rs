//! Pairs, triples and the X-Wing: the search of every Latin square, on three views of the marks.

use std::array;

use super::striking;
use crate::kinds::calcudoku::board::MAX_SIDE;
use crate::kinds::calcudoku::marks::{self, Digits, Line};
use crate::kinds::calcudoku::position::{Move, Position};
use crate::logic::{CellSet, locked_set};

/// So many squares of a line have only that many digits between them: the rest of the line has none of those.
pub fn naked(position: &Position, size: u32) -> Option<Move> {
    Line::all(position.side).find_map(|line| {
        let set = locked_set(array::from_fn(|place| position.marks[line.cell(place)]), size)?;
        let pattern = squares_at(line, set.members);
        let rest = line.squares(position.side) - pattern;
        striking(position, pattern, set.options, Some(line), rest.iter().map(|cell| (cell, set.options)))
    })
}

/// Two digits have the same two places in a line: those squares have no other digit.
pub fn hidden_pair(position: &Position) -> Option<Move> {
    Line::all(position.side).find_map(|line| {
        let set = locked_set(array::from_fn(|index| places(position, line, 1 << index)), 2)?;
        let pattern = squares_at(line, set.options);
        striking(position, pattern, set.members, Some(line), pattern.iter().map(|cell| (cell, !set.members)))
    })
}

/// A digit has the same two places in two parallel lines: the lines that cross there have it nowhere else.
pub fn x_wing(position: &Position) -> Option<Move> {
    for digit in marks::each(marks::up_to(position.side)).map(marks::only) {
        for line in [Line::Row, Line::Column] {
            let Some(set) = locked_set(array::from_fn(|index| places(position, line(index), digit)), 2) else {
                continue;
            };
            let crossings = |lines: u32| indexes(lines).map(|index| squares_at(line(index), set.options)).collect();
            let rest: CellSet = crossings(!set.members);
            return striking(position, crossings(set.members), digit, None, rest.iter().map(|cell| (cell, digit)));
        }
    }
    None
}

/// A bit for each place in the line that has this mark.
fn places(position: &Position, line: Line, mark: Digits) -> u32 {
    (0..position.side).map(|place| u32::from(position.marks[line.cell(place)] & mark != 0) << place).sum()
}

fn squares_at(line: Line, places: u32) -> CellSet {
    indexes(places).map(|place| line.cell(place)).collect()
}

fn indexes(bits: u32) -> impl Iterator<Item = usize> {
    (0..MAX_SIDE).filter(move |index| bits >> index & 1 != 0)
}
