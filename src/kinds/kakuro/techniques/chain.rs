//! Suppose a digit, and write in those that it forces until some square can hold nothing.

use crate::kinds::kakuro::digits::Digits;
use crate::kinds::kakuro::ladder::{CROSSING, Move};
use crate::kinds::kakuro::position::Sums;
use crate::logic::{Follow, Step, Suppose, Techniques, shortest_refutation};

/// A square and a digit.
type Guess = (usize, u8);

/// Every mark, from a square on and round again. On a board that is already broken, none.
fn guesses(sums: &Sums, first: usize) -> impl Iterator<Item = Guess> {
    let is_sound = sums.dead_square().is_none();
    let squares = (first..sums.squares.len()).chain(0..first).filter(move |_| is_sound);
    squares.flat_map(|square| sums.squares[square].marks.iter().map(move |digit| (square, digit)))
}

/// Its work is the digits that are forced.
pub fn shortest(sums: &Sums, allowed: Techniques) -> Option<Step<Move>> {
    // Short chains are the rule, and a limit saves following every guess to its end.
    let within = |links| shortest_refutation(sums, guesses(sums, 0), allowed, links);
    let chain = within(2).or_else(|| within(u32::MAX))?;
    chain.into_step(|(square, digit), _| Move::Refute { square, digit })
}

/// The first guess that fails, from a square on.
pub fn any(sums: &Sums, first: usize) -> Option<Guess> {
    // A digit that a surviving guess forces would survive too.
    let mut survivors = vec![Digits::NONE; sums.squares.len()];
    let mut trial = sums.clone();
    guesses(sums, first).find(|&(square, digit)| {
        if survivors[square].has(digit) {
            return false;
        }
        trial.clone_from(sums);
        trial.assume((square, digit));
        while trial.dead_square().is_none() {
            let Some((square, digit)) = forced(&trial) else { return false };
            survivors[square] = survivors[square] | Digits::of(digit);
            trial.assume((square, digit));
        }
        true
    })
}

/// The next digit that a chain writes.
pub fn forced(sums: &Sums) -> Option<Guess> {
    sums.squares.iter().enumerate().find_map(|(index, square)| Some((index, square.marks.single()?)))
}

impl Suppose for Sums {
    type Guess = Guess;
    type Fault = ();

    fn assume(&mut self, (square, digit): Guess) {
        self.write(square, digit, |_| {});
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<()> {
        if !allowed.has(CROSSING) {
            Follow::Stalled
        } else if self.dead_square().is_some() {
            Follow::Broken(CROSSING, ())
        } else if let Some(guess) = forced(self) {
            self.assume(guess);
            Follow::Link(CROSSING)
        } else {
            Follow::Stalled
        }
    }
}
