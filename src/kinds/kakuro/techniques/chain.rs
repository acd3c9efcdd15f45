//! Suppose a digit, and write in those that it forces until some square can hold nothing.

use super::Technique;
use crate::kinds::kakuro::digits::Digits;
use crate::kinds::kakuro::position::{Move, Position, Square};
use crate::logic::{Finding, Follow, Suppose, Techniques, shortest_refutation};

/// A square and a digit.
type Guess = (usize, u8);

/// Every mark, from a square on and round again. On a board that is already broken, none.
fn guesses(position: &Position, first: usize) -> impl Iterator<Item = Guess> {
    let is_sound = position.dead_square().is_none();
    let squares = (first..position.squares.len()).chain(0..first).filter(move |_| is_sound);
    squares.flat_map(|square| position.squares[square].marks.iter().map(move |digit| (square, digit)))
}

/// Its work is the digits that are forced.
pub fn shortest(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    // Short chains are the rule, and a limit saves following every guess to its end.
    let within = |links| shortest_refutation(position, guesses(position, 0), allowed, links);
    let chain = within(2).or_else(|| within(u32::MAX))?;
    chain.into_finding(|(square, digit), _| Move::Refute { square, digit })
}

/// The first guess that fails, from a square on. No square of the position has a single mark.
pub fn any(position: &Position, first: usize) -> Option<Guess> {
    let mut survivors = vec![Digits::NONE; position.squares.len()];
    let mut trial = position.clone();
    let mut changed = Vec::with_capacity(position.squares.len());
    for (square, digit) in guesses(position, first) {
        // A digit that a surviving guess forces would survive too.
        if survivors[square].has(digit) {
            continue;
        }
        trial.clone_from(position);
        trial.write(square, digit, |other| changed.push(other));
        if !survives(&mut trial, &mut changed, &mut survivors) {
            return Some((square, digit));
        }
    }
    None
}

/// Writes the digits that the changed squares force, and adds them to `written`, until none is left or a square can
/// hold nothing.
fn survives(trial: &mut Position, changed: &mut Vec<usize>, written: &mut [Digits]) -> bool {
    while let Some(square) = changed.pop() {
        let Square { is_empty, marks } = trial.squares[square];
        if let Some(digit) = marks.single() {
            written[square] = written[square] | marks;
            trial.write(square, digit, |other| changed.push(other));
        } else if is_empty && marks.is_empty() {
            return false;
        }
    }
    true
}

/// The next digit that a chain writes.
pub fn forced(position: &Position) -> Option<Guess> {
    position.squares.iter().enumerate().find_map(|(index, square)| Some((index, square.marks.single()?)))
}

impl Suppose for Position {
    type Guess = Guess;
    type Technique = Technique;
    type Fault = ();

    fn assume(&mut self, (square, digit): Guess) {
        self.write(square, digit, |_| {});
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Technique, ()> {
        if !allowed.has(Technique::Crossing) {
            Follow::Stalled
        } else if self.dead_square().is_some() {
            Follow::Broken(Technique::Crossing, ())
        } else if let Some(guess) = forced(self) {
            self.assume(guess);
            Follow::Link(Technique::Crossing)
        } else {
            Follow::Stalled
        }
    }
}
