//! Placing the words one by one, where the grid has room to spare.

use super::directions::can_run;
use super::field::{EMPTY, Field, Span};
use super::find::is_palindrome;
use super::grade::awkward_words;
use super::plan::Plan;
use super::target::Target;
use super::weave::Weave;
use crate::base::{Direction, Rng};
use crate::words::Letter;

/// How many places in one direction a word tries before it turns to another.
const PLACES_TRIED: usize = 60;

/// A direction for each word: all of the target's if there are words enough, and its hardest in any case.
pub(super) fn directions(target: &Target, words: usize, turns: f64, rng: &mut Rng) -> Vec<Direction> {
    let (easier, hardest) = target.easier_and_hardest();
    let (least, most) = awkward_words(words, easier, hardest);
    let awkward = least + ((most - least) as f64 * turns).round() as usize;
    let mut all = Vec::with_capacity(words);
    for (group, count) in [(hardest, awkward), (easier, words - awkward)] {
        let mut group = group.to_vec();
        rng.shuffle(&mut group);
        all.extend(group.iter().cycle().take(count));
    }
    rng.shuffle(&mut all);
    all
}

pub(super) fn place_words(
    weave: &mut Weave<'_>,
    words: &[&[Letter]],
    mut owed: Vec<Direction>,
    plan: &Plan,
    target: &Target,
    rng: &mut Rng,
) -> Option<()> {
    let (mut crossings, mut places) = (0, Vec::new());
    // A palindrome cannot run backwards, so it chooses before the others take the forward directions.
    let mut kept = Vec::new();
    for word in words.iter().filter(|word| is_palindrome(word)) {
        kept.extend(owed.iter().position(|direction| can_run(word, *direction)).map(|at| owed.remove(at)));
    }
    for (number, word) in words.iter().enumerate() {
        if is_palindrome(word) && !kept.is_empty() {
            owed.insert(0, kept.remove(0));
        }
        // Crossings are sought a little early, since the last words may find none.
        let due = (plan.crossings * (number + 2)).div_ceil(words.len()).min(plan.crossings);
        let wanted = due.saturating_sub(crossings);
        let mut tried = [false; 8];
        let choices = owed.iter().chain(&target.directions).filter(|direction| can_run(word, **direction));
        let (direction, shared) = choices.copied().find_map(|direction| {
            if std::mem::replace(&mut tried[direction as usize], true) {
                return None;
            }
            weave.list_places(word, direction, &mut places);
            let is_tight = plan.crossings > words.len();
            Some((direction, place_word(weave, word, &mut places, wanted, is_tight, rng)?))
        })?;
        crossings += shared;
        if let Some(at) = owed.iter().position(|own| *own == direction) {
            owed.remove(at);
        }
    }
    Some(())
}

/// Takes a place with about the wanted number of crossings, and returns that number.
fn place_word(
    weave: &mut Weave<'_>,
    word: &[Letter],
    places: &mut [(Span, usize)],
    wanted: usize,
    is_tight: bool,
    rng: &mut Rng,
) -> Option<usize> {
    places.sort_by_key(|(_, shared)| shared.abs_diff(wanted));
    let mut tries = 0;
    for equals in places.chunk_by_mut(|first, second| first.1 == second.1) {
        for left in (1..=equals.len()).rev().take(PLACES_TRIED / 2) {
            // The best of three spreads the words over the grid, or packs them where room is short.
            let company = |at: &usize| company(&weave.field, equals[*at].0) * if is_tight { -1 } else { 1 };
            let chosen = [(); 3].map(|()| rng.below(left)).into_iter().min_by_key(company)?;
            equals.swap(chosen, left - 1);
            let (span, shared) = equals[left - 1];
            if weave.place(word, span) {
                return Some(shared);
            }
            tries += 1;
        }
        if tries > PLACES_TRIED {
            break;
        }
    }
    None
}

/// How many of the cells around a place are filled, or off the grid.
fn company(field: &Field, span: Span) -> isize {
    let around = field.indices(span).flat_map(|index| Direction::STRAIGHT.map(|side| field.step(index, side, 1)));
    around.filter(|index| field.letters[*index] != EMPTY).count() as isize
}
