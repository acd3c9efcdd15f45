//! Packing words into a crowded grid with an exact number of crossings.
//!
//! A word takes the place where it pushes out the fewest others, and those wait their turn again. A word weighs
//! more each time that it is pushed out, so the awkward ones come to rest and the rest move round them.

use super::directions::{can_run, is_diagonal};
use super::field::{EMPTY, Field, OUTSIDE, Span};
use super::plan::Plan;
use super::target::Target;
use crate::base::{Direction, Rng};
use crate::words::Letter;

/// How many cells one packing may look at, over all its moves.
const WORK: usize = 300_000;

pub(super) struct Packing<'a> {
    words: &'a [&'a [Letter]],
    target: &'a Target,
    field: Field,
    has_shape: bool,
    /// For each cell, the word that lies along each of the four lines through it.
    owners: Vec<[Option<u16>; 4]>,
    places: Vec<Option<Span>>,
    weights: Vec<usize>,
    waiting: Vec<usize>,
    crossings: usize,
    wanted_crossings: usize,
    moves_left: usize,
}

fn axis(direction: Direction) -> usize {
    direction as usize % 4
}

impl<'a> Packing<'a> {
    /// The words come longest first.
    pub fn new(words: &'a [&'a [Letter]], target: &'a Target, plan: &Plan) -> Self {
        let field = plan.empty_field();
        Self {
            words,
            target,
            owners: vec![[None; 4]; field.letters.len()],
            field,
            has_shape: plan.stencil.is_some(),
            places: vec![None; words.len()],
            weights: vec![1; words.len()],
            waiting: (0..words.len()).rev().collect(),
            crossings: 0,
            wanted_crossings: plan.crossings,
            moves_left: WORK / plan.size.area() + words.len(),
        }
    }

    /// A place for each word. Each call goes on from the last, until the moves run out.
    pub fn next(&mut self, rng: &mut Rng) -> Option<Vec<Span>> {
        loop {
            self.moves_left = self.moves_left.checked_sub(1)?;
            if self.waiting.is_empty() {
                self.lift(rng.below(self.words.len()));
                self.lift(rng.below(self.words.len()));
            }
            self.make_move(rng);
            if self.waiting.is_empty() && self.crossings == self.wanted_crossings {
                return self.places.iter().copied().collect();
            }
        }
    }

    fn make_move(&mut self, rng: &mut Rng) {
        let directions = self.open_directions();
        let Some(word) = self.waiting.pop() else { return };
        let mut in_the_way = Vec::new();
        let Some(span) = self.best_place(word, &directions, &mut in_the_way, rng) else {
            // It fits none of the unused directions, so another word has to take one.
            self.lift(rng.below(self.words.len()));
            self.waiting.push(word);
            return;
        };
        self.survey(word, span, &mut in_the_way);
        for other in in_the_way {
            self.weights[other] += 1;
            self.lift(other);
        }
        for (index, letter) in self.field.indices(span).zip(self.words[word]) {
            self.crossings += usize::from(self.field.letters[index] != EMPTY);
            self.field.letters[index] = *letter;
            self.owners[index][axis(span.direction)] = Some(word as u16);
        }
        self.places[word] = Some(span);
    }

    /// The last words must take the directions that are still unused. Of too few words, one takes the hardest.
    fn open_directions(&self) -> Vec<Direction> {
        let all = &self.target.directions;
        let owed = if self.words.len() >= all.len() { &all[..] } else { &all[all.len() - 1..] };
        let is_unused = |direction: &Direction| !self.places.iter().flatten().any(|span| span.direction == *direction);
        let unused: Vec<_> = owed.iter().copied().filter(is_unused).collect();
        if self.waiting.len() <= unused.len() { unused } else { all.clone() }
    }

    fn best_place(
        &self,
        word: usize,
        directions: &[Direction],
        in_the_way: &mut Vec<usize>,
        rng: &mut Rng,
    ) -> Option<Span> {
        let letters = self.words[word];
        let (mut best, mut least, mut equals) = (None, usize::MAX, 0);
        for &direction in directions.iter().filter(|direction| can_run(letters, **direction)) {
            for start in self.field.starts(letters.len(), direction).flatten() {
                let span = Span { start, direction, length: letters.len() };
                if self.has_shape && self.field.indices(span).any(|index| self.field.letters[index] == OUTSIDE) {
                    continue;
                }
                let crossings = self.crossings + self.survey(word, span, in_the_way);
                let weight: usize = in_the_way.iter().map(|other| self.weights[*other]).sum();
                let surplus = crossings.saturating_sub(self.wanted_crossings);
                let lack = self.wanted_crossings.saturating_sub(crossings);
                let cost = 2 * (weight + surplus * self.weights[word]) + lack;
                if cost < least {
                    (least, equals) = (cost, 0);
                }
                if cost == least {
                    equals += 1;
                    if rng.below(equals) == 0 {
                        best = Some(span);
                    }
                }
            }
        }
        best
    }

    /// Lists the words that would have to go, and counts the cells that would be shared with others.
    fn survey(&self, word: usize, span: Span, in_the_way: &mut Vec<usize>) -> usize {
        in_the_way.clear();
        let mut push_out = |other: u16| {
            if !in_the_way.contains(&other.into()) {
                in_the_way.push(other.into());
            }
        };
        let line = axis(span.direction);
        let keeps_apart = is_diagonal(span.direction) && !self.target.has_only_diagonals();
        let mut shared = 0;
        for (index, letter) in self.field.indices(span).zip(self.words[word]) {
            if keeps_apart {
                let beside =
                    [Direction::E, Direction::W].map(|side| self.owners[self.field.step(index, side, 1)][line]);
                beside.into_iter().flatten().for_each(&mut push_out);
            }
            if self.field.letters[index] == EMPTY {
                continue;
            }
            let owners = self.owners[index].into_iter().flatten();
            // A word of one letter would have no place of its own.
            let can_cross = self.field.letters[index] == *letter
                && self.owners[index][line].is_none()
                && span.length > 1
                && owners.clone().all(|other| self.words[usize::from(other)].len() > 1);
            if can_cross {
                shared += 1;
            } else {
                owners.for_each(&mut push_out);
            }
        }
        shared
    }

    fn lift(&mut self, word: usize) {
        let Some(span) = self.places[word].take() else { return };
        for index in self.field.indices(span) {
            self.owners[index][axis(span.direction)] = None;
            if self.owners[index] == [None; 4] {
                self.field.letters[index] = EMPTY;
            } else {
                self.crossings -= 1;
            }
        }
        self.waiting.insert(0, word);
    }
}
