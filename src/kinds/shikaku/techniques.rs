//! The techniques. They rest on two facts: every number gets a rectangle, and every square is in just one.

use super::board::Choice;
use super::position::{Move, ONLY_FIT, ONLY_REACH, Plot};
use crate::base::Cell;
use crate::logic::{CellSet, Follow, Position, Step, Suppose, Techniques, shortest_refutation};

/// A number with one rectangle left.
pub(super) fn only_fit(plot: &Plot) -> Option<Step<Move>> {
    plot.by_clue().find(|choices| choices.len() == 1).map(|choices| Step::new(Move::Draw(choices[0])))
}

/// Squares that all of a number's rectangles cover, and that another number could otherwise take.
pub(super) fn core(plot: &Plot) -> Option<Step<Move>> {
    let contested = contested(plot);
    claim(plot, |choices| common(choices) & contested)
}

/// A square that only one number can reach, though not all its rectangles do.
pub(super) fn only_reach(plot: &Plot) -> Option<Step<Move>> {
    let contested = contested(plot);
    claim(plot, |choices| (reach(choices) - common(choices) - contested).iter().take(1).collect())
}

fn claim(plot: &Plot, squares: impl Fn(&[Choice]) -> CellSet) -> Option<Step<Move>> {
    let (clue, squares) =
        plot.by_clue().map(|choices| (choices[0].clue, squares(choices))).find(|(_, squares)| !squares.is_empty())?;
    Some(Step::new(Move::Claim { clue, squares }))
}

fn reach(choices: &[Choice]) -> CellSet {
    choices.iter().map(|choice| choice.squares).collect()
}

fn common(choices: &[Choice]) -> CellSet {
    choices.iter().fold(choices[0].squares, |common, choice| common & choice.squares)
}

/// The squares that two numbers or more can reach.
fn contested(plot: &Plot) -> CellSet {
    let add = |(once, twice), reach| (once | reach, twice | (once & reach));
    plot.by_clue().map(reach).fold((CellSet::EMPTY, CellSet::EMPTY), add).1
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Fault {
    NoRoom { clue: usize },
    Stranded { square: Cell },
}

/// The supposed rectangle that forces the fewest others before a number has no room or a square is out of reach.
pub(super) fn chain(plot: &Plot, allowed: Techniques) -> Option<Step<Move>> {
    // Short chains are the rule, and a limit saves following every guess to its end.
    let within = |links| shortest_refutation(plot, plot.choices.iter().copied(), allowed, links);
    let chain = within(1).or_else(|| within(u32::MAX))?;
    chain.into_step(|guess, fault| Move::Refute { guess, fault })
}

fn without_room(plot: &Plot) -> Option<usize> {
    let mut with_room = plot.by_clue().map(|choices| choices[0].clue);
    plot.waiting.iter().copied().find(|clue| with_room.next() != Some(*clue))
}

impl Suppose for Plot {
    type Guess = Choice;
    type Fault = Fault;

    fn assume(&mut self, guess: Choice) {
        self.draw(guess);
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Fault> {
        if let Some(clue) = without_room(self) {
            return Follow::Broken(ONLY_FIT, Fault::NoRoom { clue });
        }
        if allowed.has(ONLY_REACH)
            && let Some(square) = (self.open - reach(&self.choices)).first()
        {
            return Follow::Broken(ONLY_REACH, Fault::Stranded { square });
        }
        let Some(step) = only_fit(self).filter(|_| allowed.has(ONLY_FIT)) else { return Follow::Stalled };
        self.apply(&step.found);
        Follow::Link(ONLY_FIT)
    }
}
