//! The steps that write a digit. Until a harder step strikes a mark, they go by the written digits alone.

use crate::base::Cell;
use crate::kinds::calcudoku::marks::{self, Digits, Line};
use crate::kinds::calcudoku::position::{Entry, Move, Position};

/// A square has one mark left.
pub fn only_number(position: &Position) -> Option<Move> {
    let cell = position.open.iter().find(|cell| marks::is_single(position.marks[*cell]))?;
    Some(writing(cell, position.marks[cell], None))
}

/// Every way to fill a cage puts the same digit in a square.
pub fn cage_fit(position: &Position) -> Option<Move> {
    let mut cells = position.cages.iter().flat_map(|ways| &ways.cage.cells).copied();
    let cell = cells.find(|cell| marks::is_single(position.usable[*cell]) && position.open.has(*cell))?;
    Some(writing(cell, position.usable[cell], None))
}

/// A digit has one place left in a line.
pub fn only_place(position: &Position) -> Option<Move> {
    for line in Line::all(position.side) {
        let (mut once, mut twice, mut written) = (0, 0, 0);
        for cell in line.cells(position.side) {
            let own = position.marks[cell];
            twice |= once & own;
            once |= own;
            written |= if position.open.has(cell) { 0 } else { own };
        }
        let lone = once & !twice & !written;
        if lone != 0 {
            let cell = line.cells(position.side).find(|cell| position.marks[*cell] & lone != 0)?;
            return Some(writing(cell, position.marks[cell] & lone, Some(line)));
        }
    }
    None
}

fn writing(cell: Cell, digits: Digits, line: Option<Line>) -> Move {
    Move::Write { entry: Entry { cell, digit: marks::lowest(digits) }, line }
}
