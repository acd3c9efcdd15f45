//! The techniques. They rest on two facts: every number gets a rectangle, and every square is in just one.

use super::position::{Choice, Fault, Move, Position};
use crate::logic::{CellSet, Finding, Follow, Solvable, Suppose, Techniques, name_techniques, shortest_refutation};

name_techniques! {
    pub(super) enum Technique {
        OnlyFit = "only-fit",
        Core = "core",
        OnlyReach = "only-reach",
        Chain = "chain",
    }
}

/// A number with one rectangle left.
pub(super) fn only_fit(position: &Position) -> Option<Finding<Move>> {
    position.by_clue().find(|choices| choices.len() == 1).map(|choices| Finding::new(Move::Draw(choices[0])))
}

/// Squares that all of a number's rectangles cover, and that another number could otherwise take.
pub(super) fn core(position: &Position) -> Option<Finding<Move>> {
    let contested = contested(position);
    claim(position, |choices| common(choices) & contested)
}

/// A square that only one number can reach, though not all its rectangles do.
pub(super) fn only_reach(position: &Position) -> Option<Finding<Move>> {
    let contested = contested(position);
    claim(position, |choices| (reach(choices) - common(choices) - contested).iter().take(1).collect())
}

/// The first number for which `squares` finds something to claim.
fn claim(position: &Position, squares: impl Fn(&[Choice]) -> CellSet) -> Option<Finding<Move>> {
    for choices in position.by_clue() {
        let squares = squares(choices);
        if !squares.is_empty() {
            return Some(Finding::new(Move::Claim { clue: choices[0].clue, squares }));
        }
    }
    None
}

pub(super) fn reach(choices: &[Choice]) -> CellSet {
    choices.iter().map(|choice| choice.squares).collect()
}

pub(super) fn common(choices: &[Choice]) -> CellSet {
    choices.iter().fold(choices[0].squares, |common, choice| common & choice.squares)
}

/// The squares that two numbers or more can reach.
fn contested(position: &Position) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for squares in position.by_clue().map(reach) {
        twice |= once & squares;
        once |= squares;
    }
    twice
}

/// The supposed rectangle that forces the fewest others before a number has no room or a square is out of reach.
pub(super) fn chain(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    // Short chains are the rule, and a limit saves following every guess to its end.
    let within = |links| shortest_refutation(position, position.choices.iter().copied(), allowed, links);
    let chain = within(1).or_else(|| within(u32::MAX))?;
    chain.into_finding(|guess, fault| Move::Refute { guess, fault })
}

/// The first number with no rectangle left. Both lists are in the order of the clues, so it is where they part.
fn without_room(position: &Position) -> Option<usize> {
    let mut with_room = position.by_clue().map(|choices| choices[0].clue);
    position.waiting.iter().copied().find(|clue| with_room.next() != Some(*clue))
}

impl Suppose for Position {
    type Guess = Choice;
    type Technique = Technique;
    type Fault = Fault;

    fn assume(&mut self, guess: Choice) {
        self.draw(guess);
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Technique, Fault> {
        if let Some(clue) = without_room(self) {
            return Follow::Broken(Technique::OnlyFit, Fault::NoRoom { clue });
        }
        if allowed.has(Technique::OnlyReach)
            && let Some(square) = (self.open - reach(&self.choices)).first()
        {
            return Follow::Broken(Technique::OnlyReach, Fault::Stranded { square });
        }
        let Some(step) = only_fit(self).filter(|_| allowed.has(Technique::OnlyFit)) else { return Follow::Stalled };
        self.apply(&step.found);
        Follow::Link(Technique::OnlyFit)
    }
}
