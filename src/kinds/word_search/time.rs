//! How long a word search takes, and the score that follows from that.
//!
//! For each word, the solver runs an eye over half the grid on average. At each letter that could begin the word, they
//! try every direction of the level. A word that runs an unusual way is passed over several times before it is seen.

use super::field::Span;
use crate::base::{Direction, Level, UsualTimes};

/// In seconds for ten words.
pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(64, 90, 145), (132, 151, 205), (529, 469, 557)],
    &[(49, 107, 145), (156, 235, 309), (400, 537, 678)],
    &[(40, 132, 162), (156, 341, 444), (324, 654, 830)],
    &[(30, 112, 177), (90, 274, 361), (156, 452, 611), (272, 740, 1000)],
]);

const SECONDS_A_LETTER: f64 = 0.1;
/// About one letter in twelve is a word's first.
const INITIALS: f64 = 1.0 / 12.0;
const SECONDS_A_DIRECTION: f64 = 0.3;
/// To read a word, ring it and tick it.
const SECONDS_A_WORD: f64 = 4.0;
const SECONDS_A_FALSE_START: f64 = 5.0;

/// How many times as long a word takes to see as one that runs across.
const fn hiddenness(direction: Direction) -> f64 {
    match direction {
        Direction::E => 1.0,
        Direction::S => 1.4,
        Direction::Se | Direction::Ne => 2.4,
        Direction::W | Direction::N => 3.8,
        Direction::Nw | Direction::Sw => 5.8,
    }
}

pub(super) fn seconds(level: Level, cells: usize, places: &[Span], false_starts: usize) -> u32 {
    let letters_seen = cells as f64 / 2.0;
    let trying_directions = letters_seen * INITIALS * (2 * level.rank()) as f64 * SECONDS_A_DIRECTION;
    let word =
        |span: &Span| SECONDS_A_WORD + trying_directions + letters_seen * SECONDS_A_LETTER * hiddenness(span.direction);
    (places.iter().map(word).sum::<f64>() + SECONDS_A_FALSE_START * false_starts as f64).round() as u32
}

/// Among grids of the same size with as many words, so that the dial turns for any list.
pub(super) fn score(level: Level, cells: usize, words: usize, seconds: u32) -> u8 {
    USUAL.score(level, cells, 10 * seconds / words as u32)
}
