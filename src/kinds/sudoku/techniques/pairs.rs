//! Pairs: two cells of a unit that share two digits between them.

use super::striking;
use crate::kinds::sudoku::cells::{Cells, House};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Effect, Move, Position};

/// Two cells with the same two marks and no others: the rest of their unit has neither digit.
pub fn naked(position: &Position) -> Option<Move> {
    let two_way = position.candidates.within(position.two_way());
    for &(first, second) in &Digit::PAIRS {
        let alike = two_way[first] & two_way[second];
        if alike.spots().nth(1).is_some()
            && let Some(found) = naked_in(position, alike, [first, second], House::Box)
                .or_else(|| naked_in(position, alike, [first, second], House::Row))
                .or_else(|| naked_in(position, alike, [first, second], House::Column))
        {
            return Some(found);
        }
    }
    None
}

#[inline(always)]
fn naked_in(position: &Position, alike: Cells, [first, second]: [Digit; 2], house: House) -> Option<Move> {
    let others = (position.candidates[first] | position.candidates[second]) - alike;
    let unit = Cells::of((alike & alike.seen_in(house) & others.units(house)).first()?).units(house);
    striking(alike & unit, Digits::of(first).with(second), house, others & unit)
}

/// Two digits with the same two places in a unit: those cells have no other digit.
pub fn hidden(position: &Position) -> Option<Move> {
    hidden_in(position, House::Box)
        .or_else(|| hidden_in(position, House::Row))
        .or_else(|| hidden_in(position, House::Column))
}

#[inline(always)]
fn hidden_in(position: &Position, house: House) -> Option<Move> {
    let [_, _, cluttered] = position.candidates.depth();
    let couples = position.candidates.map(
        #[inline(always)]
        |places| places.couples(house),
    );
    for &(first, second) in &Digit::PAIRS {
        let both = couples[first] & couples[second];
        if (both & cluttered).is_empty() {
            continue;
        }
        let Some(spot) = (both & cluttered & both.seen_in(house)).first() else { continue };
        let cells = both & Cells::of(spot).units(house);
        let digits = Digits::of(first).with(second);
        let present = cells.spots().flat_map(|spot| position.candidates.at(spot).iter()).fold(digits, Digits::with);
        let effect = Effect::Strike { digits: present.except(digits), from: cells & cluttered };
        return Some(Move { cells, digits, house, effect });
    }
    None
}
