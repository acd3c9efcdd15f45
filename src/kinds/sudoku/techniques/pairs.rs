//! Pairs: two cells of a unit that share two digits between them.

use super::super::cells::{Cells, House};
use super::super::digits::{Digit, Digits};
use super::super::position::{Deduction, Effect, Marks};
use super::striking;

/// Two cells with the same two marks and no others: the rest of their unit has neither digit.
pub(in super::super) fn naked(marks: &Marks) -> Option<Deduction> {
    let two_way = marks.candidates.within(marks.two_way());
    for &(first, second) in &Digit::PAIRS {
        let alike = two_way[first] & two_way[second];
        if alike.spots().nth(1).is_some()
            && let Some(found) = naked_in(marks, alike, [first, second], House::Box)
                .or_else(|| naked_in(marks, alike, [first, second], House::Row))
                .or_else(|| naked_in(marks, alike, [first, second], House::Column))
        {
            return Some(found);
        }
    }
    None
}

#[inline(always)]
fn naked_in(marks: &Marks, alike: Cells, [first, second]: [Digit; 2], house: House) -> Option<Deduction> {
    let others = (marks.candidates[first] | marks.candidates[second]) - alike;
    let unit = Cells::of((alike & alike.seen_in(house) & others.units(house)).first()?).units(house);
    striking(alike & unit, Digits::of(first).with(second), house, others & unit)
}

/// Two digits with the same two places in a unit: those cells have no other digit.
pub(in super::super) fn hidden(marks: &Marks) -> Option<Deduction> {
    hidden_in(marks, House::Box).or_else(|| hidden_in(marks, House::Row)).or_else(|| hidden_in(marks, House::Column))
}

#[inline(always)]
fn hidden_in(marks: &Marks, house: House) -> Option<Deduction> {
    let [_, _, cluttered] = marks.candidates.depth();
    let couples = marks.candidates.map(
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
        let present = cells.spots().flat_map(|spot| marks.candidates.at(spot).iter()).fold(digits, Digits::with);
        let effect = Effect::Strike { digits: present.except(digits), from: cells & cluttered };
        return Some(Deduction { cells, digits, house, effect });
    }
    None
}
