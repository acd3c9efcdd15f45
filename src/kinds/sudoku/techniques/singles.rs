//! Singles: a cell with one digit left, or a digit with one place left in a unit.

use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Effect, Move, Position};

pub fn naked(position: &Position) -> Option<Move> {
    let [one, two, _] = position.candidates.depth();
    let spot = (one - two).first()?;
    Some(placing(position.candidates.at(spot).iter().next()?, spot, House::Box))
}

pub fn hidden(position: &Position) -> Option<Move> {
    hidden_in(position, House::Box)
        .or_else(|| hidden_in(position, House::Row))
        .or_else(|| hidden_in(position, House::Column))
}

#[inline(always)]
fn hidden_in(position: &Position, house: House) -> Option<Move> {
    let alone = position.candidates.map(
        #[inline(always)]
        |places| places - places.seen_in(house),
    );
    Digit::all().find_map(|digit| Some(placing(digit, alone[digit].first()?, house)))
}

fn placing(digit: Digit, spot: Spot, house: House) -> Move {
    Move { cells: Cells::of(spot), digits: Digits::of(digit), house, effect: Effect::Place(digit) }
}

/// Places singles until none is left, all of a digit's at once. Two that clash are left open with no marks.
pub fn place_all(position: &mut Position, naked: bool, hidden: bool) {
    loop {
        let before = position.open;
        if naked {
            place_naked(position);
        }
        if hidden && !position.open.is_empty() {
            place_hidden(position);
        }
        if position.open == before || position.open.is_empty() {
            return;
        }
    }
}

#[inline(never)]
fn place_naked(position: &mut Position) {
    let [_, two, _] = position.candidates.depth();
    for places in &mut position.candidates.0 {
        let singles = *places - two;
        let seen = singles.seen();
        position.open -= singles - seen;
        *places = (*places & two) - seen;
    }
}

#[inline(never)]
fn place_hidden(position: &mut Position) {
    for layer in &mut position.candidates.0 {
        let places = *layer & position.open;
        let singles =
            places - (places.seen_in(House::Box) & places.seen_in(House::Row) & places.seen_in(House::Column));
        let seen = singles.seen();
        position.open -= singles - seen;
        *layer = places - seen;
    }
    position.candidates = position.candidates.within(position.open);
}
