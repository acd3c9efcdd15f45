//! Singles: a cell with one digit left, or a digit with one place left in a unit.

use super::super::cells::{Cells, House, Spot};
use super::super::digits::{Digit, Digits};
use super::super::position::{Deduction, Effect, Marks};

pub(in super::super) fn naked(marks: &Marks) -> Option<Deduction> {
    let [one, two, _] = marks.candidates.depth();
    let spot = (one - two).first()?;
    Some(placing(marks.candidates.at(spot).iter().next()?, spot, House::Box))
}

pub(in super::super) fn hidden(marks: &Marks) -> Option<Deduction> {
    hidden_in(marks, House::Box).or_else(|| hidden_in(marks, House::Row)).or_else(|| hidden_in(marks, House::Column))
}

#[inline(always)]
fn hidden_in(marks: &Marks, house: House) -> Option<Deduction> {
    let alone = marks.candidates.map(
        #[inline(always)]
        |places| places - places.seen_in(house),
    );
    Digit::all().find_map(|digit| Some(placing(digit, alone[digit].first()?, house)))
}

fn placing(digit: Digit, spot: Spot, house: House) -> Deduction {
    Deduction { cells: Cells::of(spot), digits: Digits::of(digit), house, effect: Effect::Place(digit) }
}

/// Places singles until none is left, all of a digit's at once. Two that clash are left open with no marks.
pub(in super::super) fn place_all(marks: &mut Marks, naked: bool, hidden: bool) {
    loop {
        let before = marks.open;
        if naked {
            place_naked(marks);
        }
        if hidden && !marks.open.is_empty() {
            place_hidden(marks);
        }
        if marks.open == before || marks.open.is_empty() {
            return;
        }
    }
}

#[inline(never)]
fn place_naked(marks: &mut Marks) {
    let [_, two, _] = marks.candidates.depth();
    for places in &mut marks.candidates.0 {
        let singles = *places - two;
        let seen = singles.seen();
        marks.open -= singles - seen;
        *places = (*places & two) - seen;
    }
}

#[inline(never)]
fn place_hidden(marks: &mut Marks) {
    for layer in &mut marks.candidates.0 {
        let places = *layer & marks.open;
        let singles =
            places - (places.seen_in(House::Box) & places.seen_in(House::Row) & places.seen_in(House::Column));
        let seen = singles.seen();
        marks.open -= singles - seen;
        *layer = places - seen;
    }
    marks.candidates = marks.candidates.within(marks.open);
}
