//! Making a word search: the words, then false starts, then the filler.
//!
//! Here forwards is always east. The board of a list that is read from the right is mirrored once it is finished.

use std::cmp::Reverse;

use super::board::{Board, Extras};
use super::field::OUTSIDE;
use super::grade::{FEW_DECOYS, MANY_DECOYS, opening};
use super::options::Bank;
use super::pack::Packing;
use super::place::{directions, place_words};
use super::plan::{self, Plan};
use super::request::{Entry, Request};
use super::weave::Weave;
use crate::base::{Deal, Direction, Grid, Rng};
use crate::words::{Letter, filler::Filler};

/// How many letters a cell draws by frequency before it goes through the alphabet.
const LETTERS_DRAWN: usize = 12;
/// In percent: from here on, words that are placed one by one seldom all fit.
const CROWDED: usize = 70;
/// A fixed size cannot grow, so from this growth on it lets diagonals lie side by side instead.
const BUNDLING_GROWTH: usize = 3;
/// From this growth on, a message steps over a cell where its letter would spell something. A long one needs that.
const GAPPED_GROWTH: usize = 2;
/// How many packings may be turned down for what they spell.
const PACKINGS_READ: usize = 100;

/// How much one attempt asks of its grid.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// Whether the message must take every leftover cell.
    pub is_exact: bool,
    /// What is added to both sides, for words that would not fit. With any, the density is let go.
    pub growth: usize,
}

impl Approach {
    pub const EXACT: Self = Self { is_exact: true, growth: 0 };

    pub fn grown(growth: usize) -> Self {
        Self { is_exact: false, growth }
    }

    pub fn packs(self, request: &Request) -> bool {
        self.is_exact || (request.target.density >= CROWDED && self.growth == 0)
    }
}

pub(super) fn generate(request: &Request, approach: Approach, deal: Deal<'_>, rng: &mut Rng) -> Option<Board> {
    let (target, spare) = (&request.target, request.message_letters.len());
    let entries = request.pick_words(approach.is_exact, deal, rng);
    let mut words: Vec<&[Letter]> = entries.iter().map(|entry| &entry.letters[..]).collect();
    let plan = if approach.is_exact {
        plan::exact(&words, target, spare, rng)?
    } else {
        plan::plan(&words, target, spare, approach.growth)
    };
    let (low, high) = request.place;
    let place = low + (high - low) * rng.fraction();
    let [turns, decoys] = [(); 2].map(|()| (place + 0.4 * (rng.fraction() - 0.5)).clamp(0.0, 1.0));

    rng.shuffle(&mut words);
    words.sort_by_key(|word| Reverse(word.len()));
    let mut weave = if approach.packs(request) {
        pack(request, &words, &plan, rng)?
    } else {
        scatter(request, &words, &plan, approach.growth, turns, rng)?
    };
    rng.shuffle(&mut words);
    // Chance adds the first few false starts.
    let planted = (decoys * (MANY_DECOYS + FEW_DECOYS * decoys) * words.len() as f64) as usize;
    plant_false_starts(&mut weave, &words[..planted.min(words.len())], &target.directions, rng);
    fill(&mut weave, &Filler::new(&words, &request.everyday, request.alphabet.len()), request.alphabet.len(), rng)?;

    let grid = Grid::from_fn(plan.size, |cell| weave.field.letters[weave.field.index(cell)]);
    let words = entries.iter().map(|entry| entry.text.clone()).collect();
    Some(Board::new(&request.alphabet, &grid, words, extras(request, &entries, &plan)).into_turned())
}

fn scatter<'a>(
    request: &'a Request,
    words: &[&[Letter]],
    plan: &Plan,
    growth: usize,
    turns: f64,
    rng: &mut Rng,
) -> Option<Weave<'a>> {
    let target = &request.target;
    let mut weave = Weave::new(plan.empty_field(), words, &request.rude);
    weave.allows_bundles = target.has_only_diagonals() || (target.size.is_some() && growth >= BUNDLING_GROWTH);
    let directions = directions(target, words.len(), turns, rng);
    place_words(&mut weave, words, directions, plan, target, rng)?;
    // No shortfall sends the search on from a density that the teacher chose.
    if request.has_own_density() && plan.is_on_target && growth == 0 {
        let cells = plan.cells();
        if !target.is_dense_enough(cells - weave.field.empty_cells().len(), cells) {
            return None;
        }
    }
    write_message(&mut weave, &request.message_letters, growth >= GAPPED_GROWTH).then_some(weave)
}

fn pack<'a>(request: &'a Request, words: &[&[Letter]], plan: &Plan, rng: &mut Rng) -> Option<Weave<'a>> {
    let mut packing = Packing::new(words, &request.target, plan);
    for _ in 0..PACKINGS_READ {
        let places = packing.next(rng)?;
        let mut weave = Weave::new(plan.empty_field(), words, &request.rude);
        weave.allows_bundles = request.target.has_only_diagonals();
        let is_clean = words.iter().zip(places).all(|(word, span)| weave.place(word, span));
        if is_clean && write_message(&mut weave, &request.message_letters, false) {
            return Some(weave);
        }
    }
    None
}

/// Into the first empty cells, in reading order. A gap is a cell that is left without a letter.
fn write_message(weave: &mut Weave<'_>, letters: &[Letter], may_leave_gaps: bool) -> bool {
    if letters.is_empty() {
        return true;
    }
    let mut written = 0;
    for index in weave.field.empty_cells() {
        if weave.put(letters[written], index) {
            written += 1;
        } else if may_leave_gaps {
            weave.field.letters[index] = OUTSIDE;
        } else {
            return false;
        }
        if written == letters.len() {
            return true;
        }
    }
    false
}

fn extras(request: &Request, entries: &[&Entry], plan: &Plan) -> Extras {
    let mut extras =
        Extras { message: request.message.clone(), spelling: request.list.casing.spelling, ..Extras::default() };
    if let Some(stencil) = &plan.stencil {
        extras.outline = stencil.outline.clone();
    }
    if entries.iter().any(|entry| entry.picture.is_some()) {
        let picture = |entry: &&Entry| entry.picture.map_or(String::new(), |icon| icon.emoji().into());
        extras.pictures = entries.iter().map(picture).collect();
    }
    if request.bank == Bank::Both {
        extras.translations = entries.iter().map(|entry| entry.translation()).collect();
    }
    if request.bank == Bank::Clues {
        let mut clues = Vec::new();
        for (word, entry) in entries.iter().enumerate() {
            clues.extend(entry.clues.iter().map(|(place, clue)| (*place, clue, word)));
        }
        clues.sort_unstable();
        extras.clues = clues.iter().map(|(_, clue, _)| (*clue).clone()).collect();
        if clues.len() > entries.len() {
            extras.answers = clues.iter().map(|(_, _, word)| *word).collect();
        }
    }
    extras
}

fn plant_false_starts(weave: &mut Weave<'_>, words: &[&[Letter]], directions: &[Direction], rng: &mut Rng) {
    let mut places = Vec::new();
    for opening in words.iter().filter_map(|word| opening(word)) {
        let first = rng.below(directions.len());
        for &direction in directions.iter().cycle().skip(first).take(3) {
            weave.list_places(opening, direction, &mut places);
            if (0..4).any(|_| rng.pick(&places).is_some_and(|(span, _)| weave.write(opening, *span))) {
                break;
            }
        }
    }
}

fn fill(weave: &mut Weave<'_>, filler: &Filler, letters: usize, rng: &mut Rng) -> Option<()> {
    let mut empty = weave.field.empty_cells();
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
