//! Making a word search: the words, then false starts, then the filler.

use std::cmp::Reverse;

use super::board::Board;
use super::field::{EMPTY, Field, Span};
use super::find::is_palindrome;
use super::grade::{FEW_DECOYS, MANY_DECOYS, Tier, opening};
use super::plan::{self, Plan};
use super::request::Request;
use super::weave::Weave;
use crate::base::{Direction, Grid, Rng};
use crate::words::{Letter, filler::Filler};

/// How many places in one direction a word tries before it turns to another.
const PLACES_TRIED: usize = 60;
/// How many letters a cell draws by frequency before it goes through the alphabet.
const LETTERS_DRAWN: usize = 12;

pub(super) fn generate(request: &Request, growth: usize, rng: &mut Rng) -> Option<Board> {
    let entries = request.pick_words(rng);
    let mut words: Vec<&[Letter]> = entries.iter().map(|entry| &entry.letters[..]).collect();
    let plan = plan::plan(&words, request.tier, request.size, growth);
    let (low, high) = request.place;
    let place = low + (high - low) * rng.fraction();
    let [turns, decoys] = [(); 2].map(|()| (place + 0.4 * (rng.fraction() - 0.5)).clamp(0.0, 1.0));

    rng.shuffle(&mut words);
    words.sort_by_key(|word| Reverse(word.len()));
    let mut weave = Weave::new(plan.size, &words, &request.rude);
    let directions = directions(request.tier, words.len(), turns, rng);
    place_words(&mut weave, &words, directions, &plan, request.tier, rng)?;
    rng.shuffle(&mut words);
    // Chance adds the first few false starts.
    let planted = (decoys * (MANY_DECOYS + FEW_DECOYS * decoys) * words.len() as f64) as usize;
    plant_false_starts(&mut weave, &words[..planted.min(words.len())], request.tier, rng);
    fill(&mut weave, &Filler::new(&words, &request.everyday, request.alphabet.len()), request.alphabet.len(), rng)?;

    let grid = Grid::from_fn(plan.size, |cell| weave.field.letters[weave.field.index(cell)]);
    let clues = entries.iter().filter(|_| request.shows_clues).filter_map(|entry| entry.word.clue.clone()).collect();
    Some(Board::new(&request.alphabet, &grid, entries.iter().map(|entry| entry.word.text.clone()).collect(), clues))
}

/// A direction for each word: all of the level's if there are words enough, and its hardest in any case.
fn directions(tier: Tier, words: usize, turns: f64, rng: &mut Rng) -> Vec<Direction> {
    let (least, most) = tier.awkward_words(words);
    let awkward = least + ((most - least) as f64 * turns).round() as usize;
    let (easier, hardest) = tier.easier_and_hardest();
    let mut all = Vec::with_capacity(words);
    for (group, count) in [(hardest, awkward), (easier, words - awkward)] {
        let mut group = group.to_vec();
        rng.shuffle(&mut group);
        all.extend(group.iter().cycle().take(count));
    }
    rng.shuffle(&mut all);
    all
}

fn place_words(
    weave: &mut Weave<'_>,
    words: &[&[Letter]],
    mut owed: Vec<Direction>,
    plan: &Plan,
    tier: Tier,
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
        let choices = owed.iter().chain(tier.directions()).filter(|direction| can_run(word, **direction));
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

/// Whether a reader would say that the word runs this way.
fn can_run(word: &[Letter], direction: Direction) -> bool {
    if word.len() == 1 { direction == Direction::E } else { direction < Direction::W || !is_palindrome(word) }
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

fn plant_false_starts(weave: &mut Weave<'_>, words: &[&[Letter]], tier: Tier, rng: &mut Rng) {
    let mut places = Vec::new();
    for opening in words.iter().filter_map(|word| opening(word)) {
        let first = rng.below(tier.directions().len());
        for &direction in tier.directions().iter().cycle().skip(first).take(3) {
            weave.list_places(opening, direction, &mut places);
            if (0..4).any(|_| rng.pick(&places).is_some_and(|(span, _)| weave.write(opening, *span))) {
                break;
            }
        }
    }
}

fn fill(weave: &mut Weave<'_>, filler: &Filler, letters: usize, rng: &mut Rng) -> Option<()> {
    let mut empty: Vec<usize> = (0..weave.field.letters.len()).filter(|at| weave.field.letters[*at] == EMPTY).collect();
    // A letter seen only in a word would point at it.
    for &letter in filler.telltales.iter().take(empty.len() / 2) {
        if let Some(at) = (0..4).map(|_| rng.below(empty.len())).find(|at| weave.put(letter, empty[*at])) {
            empty.remove(at);
        }
    }
    for index in empty {
        if !(0..LETTERS_DRAWN).any(|_| weave.put(filler.draw(rng), index)) {
            let first = rng.below(letters);
            (first..letters).chain(0..first).find(|letter| weave.put(*letter as Letter, index))?;
        }
    }
    Some(())
}
