//! The letters that each level writes in for the pupil.

use super::fill::{Filling, Squares};
use crate::base::Rng;

/// How many sets of cells the search for the fewest may try.
const MOST_TRIES: usize = 5_000;

fn only(fill: &Squares, cells: impl IntoIterator<Item = usize>) -> Squares {
    let mut given = vec![None; fill.len()];
    for cell in cells {
        given[cell] = fill[cell];
    }
    given
}

pub(super) fn first_letters(filling: &Filling, fill: &Squares) -> Squares {
    only(fill, filling.slots.iter().map(|cells| cells[0]))
}

/// Adds to the letters of a start until, at every turn, some entry has just one word that fits.
pub(super) fn for_plain_sailing(filling: &Filling, fill: &Squares, start: &[usize]) -> Squares {
    let mut given = only(fill, start.iter().copied());
    loop {
        let steps = filling.steps(&given, fill);
        let Some(turn) = steps.iter().position(|step| step.choices > 1) else { return given };
        let is_known = |cell: &usize| {
            given[*cell].is_some() || steps[..turn].iter().any(|step| filling.slots[step.slot].contains(cell))
        };
        let cells = &filling.slots[steps[turn].slot];
        let sharers = |offset: usize| {
            let shares = |word: &&Vec<_>| word.len() == cells.len() && Some(word[offset]) == fill[cells[offset]];
            filling.words.iter().filter(shares).count()
        };
        let open = (0..cells.len()).filter(|offset| !is_known(&cells[*offset]));
        let Some(most_telling) = open.min_by_key(|offset| sharers(*offset)) else { return given };
        given[cells[most_telling]] = fill[cells[most_telling]];
    }
}

/// The fewest letters that leave one fill. `None` if the fills cannot be counted.
///
/// Every other fill differs from ours in some cells, and one of those must be given. So other fills are collected one
/// at a time, each found with the fewest letters that rule out all before it.
pub(super) fn fewest(filling: &Filling, fill: &Squares) -> Option<Squares> {
    let mut differences: Vec<Vec<usize>> = Vec::new();
    let mut cells = Vec::new();
    let mut tries = 0;
    loop {
        let (fills, is_spent) = filling.fills(&only(fill, cells.iter().copied()));
        let Some(other) = fills.iter().find(|other| *other != fill) else {
            if is_spent {
                return None;
            }
            break;
        };
        let difference: Vec<usize> = (0..fill.len()).filter(|cell| other[*cell] != fill[*cell]).collect();
        let one_more = difference[0];
        differences.push(difference);
        let mut as_few = Vec::new();
        if cover(&differences, cells.len(), &mut as_few, &mut tries) {
            cells = as_few;
        } else {
            cells.push(one_more);
        }
    }
    // A search that was cut short may have left a letter too many.
    let mut given = only(fill, cells.iter().copied());
    for cell in cells {
        if filling.is_spare(&given, cell) {
            given[cell] = None;
        }
    }
    Some(given)
}

/// Extends `chosen` to at most `most` cells, such that each set has one of them.
fn cover(sets: &[Vec<usize>], most: usize, chosen: &mut Vec<usize>, tries: &mut usize) -> bool {
    let unmet = sets.iter().filter(|set| !set.iter().any(|cell| chosen.contains(cell)));
    let Some(smallest) = unmet.min_by_key(|set| set.len()) else { return true };
    if chosen.len() == most {
        return false;
    }
    for &cell in smallest {
        *tries += 1;
        chosen.push(cell);
        if *tries <= MOST_TRIES && cover(sets, most, chosen, tries) {
            return true;
        }
        chosen.pop();
    }
    false
}

/// Half of each entry's letters, rounded up. No entry is written out whole if that can be helped.
pub(super) fn half(filling: &Filling, fill: &Squares, rng: &mut Rng) -> Squares {
    let mut given = only(fill, []);
    let count = |given: &Squares, cells: &[usize]| cells.iter().filter(|cell| given[**cell].is_some()).count();
    for cells in &filling.slots {
        let mut open: Vec<_> = cells.iter().copied().filter(|cell| given[*cell].is_none()).collect();
        rng.shuffle(&mut open);
        // A crossing serves two entries, unless the other has its half already.
        let sharers = |cell: usize| filling.slots.iter().filter(move |other| *other != cells && other.contains(&cell));
        open.sort_by_key(|cell| {
            sharers(*cell).map(|other| if 2 * count(&given, other) < other.len() { -1 } else { 1 }).sum::<i32>()
        });
        for cell in open.into_iter().take(cells.len().div_ceil(2).saturating_sub(count(&given, cells))) {
            given[cell] = fill[cell];
        }
    }
    given
}
