//! Techniques that look at the marks of one run. Each gives the marks to keep, if it rules any out.

use crate::kinds::kakuro::digits::Digits;
use crate::kinds::kakuro::position::{Line, Marks};

pub type Narrow = fn(&Line) -> Option<Marks>;

/// Nobody lists the orders of more squares than this.
const MOST_TO_ARRANGE: u8 = 4;

fn keep(line: &Line, allowed: impl Fn(usize, Digits) -> Digits) -> Option<Marks> {
    let (mut kept, mut is_fewer) = (line.marks, false);
    for (index, &marks) in line.marks().iter().enumerate() {
        kept[index] = marks & allowed(index, marks);
        is_fewer |= kept[index] != marks;
    }
    is_fewer.then_some(kept)
}

/// With two squares left, a digit needs its partner in the other.
pub fn partner(line: &Line) -> Option<Marks> {
    if line.rest.squares != 2 {
        return None;
    }
    keep(line, |index, _| line.marks[1 - index].partners(line.rest.sum))
}

/// A digit that is in every combination, and has one square to go in.
pub fn required_digit(line: &Line) -> Option<Marks> {
    let required = line.rest.combinations().reduce(|common, set| common & set)?;
    let tally = |(once, twice), &marks: &Digits| (once | marks, twice | (once & marks));
    let (once, twice) = line.marks().iter().fold((Digits::NONE, Digits::NONE), tally);
    let place = |digit| keep(line, |_, marks| if marks.has(digit) { Digits::of(digit) } else { marks });
    (required & (once - twice)).iter().find_map(place)
}

/// A square must make up what the others lack at their highest, and leave room for them at their lowest.
pub fn high_low(line: &Line) -> Option<Marks> {
    let left_by = |end: fn(Digits) -> u8| {
        i32::from(line.rest.sum) - line.marks().iter().map(|marks| i32::from(end(*marks))).sum::<i32>()
    };
    let (lack, room) = (left_by(Digits::highest), left_by(Digits::lowest));
    keep(line, |_, marks| Digits::between(lack + i32::from(marks.highest()), room + i32::from(marks.lowest())))
}

/// Two squares with the same two marks use both up.
pub fn naked_pair(line: &Line) -> Option<Marks> {
    let marks = line.marks();
    (1..marks.len()).filter(|second| marks[*second].len() == 2).find_map(|second| {
        let first = marks[..second].iter().position(|own| *own == marks[second])?;
        keep(line, |index, own| if index == first || index == second { own } else { own - marks[second] })
    })
}

/// The combinations that have a digit for every square, and a square for every digit.
pub fn fitting(line: &Line) -> impl Iterator<Item = Digits> {
    let marked: Digits = line.marks().iter().copied().collect();
    let fits =
        move |set: &Digits| (*set - marked).is_empty() && line.marks().iter().all(|marks| !(*marks & *set).is_empty());
    line.rest.combinations().filter(fits)
}

/// A digit that is in no fitting combination.
pub fn combination(line: &Line) -> Option<Marks> {
    let possible: Digits = fitting(line).collect();
    keep(line, |_, _| possible)
}

/// A mark that is in no way of filling the run.
pub fn arrangement(line: &Line) -> Option<Marks> {
    /// Whether the set can be dealt out to the squares. Adds each digit that takes part to `used`.
    fn deal(set: Digits, marks: &[Digits], used: &mut [Digits]) -> bool {
        let Some((first, others)) = marks.split_first() else { return true };
        let works = |digit: &Digits| deal(set - *digit, others, &mut used[1..]);
        let working: Digits = (set & *first).iter().map(Digits::of).filter(works).collect();
        used[0] = used[0] | working;
        !working.is_empty()
    }
    if line.rest.squares > MOST_TO_ARRANGE {
        return None;
    }
    let mut used = Marks::default();
    for set in fitting(line) {
        deal(set, line.marks(), &mut used);
    }
    keep(line, |index, _| used[index])
}
