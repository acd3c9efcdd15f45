//! What a cage's arithmetic rules out: in the cage itself, and along a line.

use super::striking;
use crate::kinds::calcudoku::marks::{self, Digits, Line};
use crate::kinds::calcudoku::position::{Move, Position};
use crate::kinds::calcudoku::ways::{Packed, Ways, unpack};

/// A mark that no way of its cage uses.
pub fn marks(position: &Position) -> Option<Move> {
    let has_spare = |ways: &Ways| ways.places().any(|(_, cell)| position.usable[cell] != position.marks[cell]);
    let ways = position.cages.iter().find(|ways| has_spare(ways))?;
    striking(position, ways.squares, 0, None, ways.places().map(|(_, cell)| (cell, !position.usable[cell])))
}

/// Every way to fill a cage puts a digit in one line, so the rest of that line is without it.
pub fn line(position: &Position) -> Option<Move> {
    for line in Line::all(position.side) {
        for ways in cages_along(position, line) {
            let (mut inside, mut outside) = (0, 0);
            for cell in line.cells(position.side) {
                *if ways.squares.has(cell) { &mut inside } else { &mut outside } |= position.marks[cell];
            }
            let mut digits = inside & outside;
            let is_certain = ways.fitting(&position.marks).all(|way| {
                digits &= ways.in_line(way, line);
                digits != 0
            });
            if is_certain && digits != 0 {
                let rest = line.cells(position.side).filter(|cell| !ways.squares.has(*cell));
                return striking(position, ways.squares, digits, Some(line), rest.map(|cell| (cell, digits)));
            }
        }
    }
    None
}

/// A line's digits always have the same total. Where the share of every cage but one is known, so is that one's.
pub fn total(position: &Position) -> Option<Move> {
    Line::all(position.side).find_map(|line| total_of(position, line))
}

fn total_of(position: &Position, line: Line) -> Option<Move> {
    let share = |ways: &Ways, way: Packed| sum(ways.in_line(way, line));
    let (mut left, mut unknown) = (sum(marks::up_to(position.side)), None);
    for ways in cages_along(position, line) {
        let mut shares = ways.fitting(&position.marks).map(|way| share(ways, way));
        let first = shares.next()?;
        if shares.all(|other| other == first) {
            left = left.checked_sub(first)?;
        } else if unknown.replace(ways).is_some() {
            return None;
        }
    }
    let ways = unknown?;
    let used = ways.fitting(&position.marks).filter(|way| share(ways, *way) == left).fold(0, |used, way| used | way);
    let unused = ways.places().map(|(place, cell)| (cell, !unpack(used, place)));
    striking(position, ways.squares & line.squares(position.side), 0, Some(line), unused)
}

fn sum(digits: Digits) -> u32 {
    marks::each(digits).sum()
}

/// Each cage with a square in the line, once.
fn cages_along(position: &Position, line: Line) -> impl Iterator<Item = &Ways> {
    line.cells(position.side).filter_map(move |cell| {
        let ways = position.cage_at(cell);
        (ways.cage.cells.iter().find(|own| line.has(**own)) == Some(&cell)).then_some(ways)
    })
}
