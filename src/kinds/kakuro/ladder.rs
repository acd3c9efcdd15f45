//! The ladder, its times and the score.

use super::position::{Marks, Sums};
use super::settle::settle;
use super::techniques::{self, chain, difference, in_a_run, runs};
use crate::base::Level;
use crate::logic::{Position, Steer, Step, Technique, Techniques, Trace};

pub(super) const LAST_DIGIT: usize = 0;
pub(super) const CROSSING: usize = 1;
pub(super) const PARTNER: usize = 2;
pub(super) const REQUIRED_DIGIT: usize = 3;
pub(super) const HIGH_LOW: usize = 4;
pub(super) const NAKED_PAIR: usize = 5;
pub(super) const COMBINATION: usize = 6;
pub(super) const ARRANGEMENT: usize = 7;
pub(super) const DIFFERENCE: usize = 8;
pub(super) const CHAIN: usize = 9;

/// The techniques that look at the marks of one run, by their rows.
pub(super) const IN_A_RUN: [(usize, runs::Narrow); 6] = [
    (PARTNER, runs::partner),
    (REQUIRED_DIGIT, runs::required_digit),
    (HIGH_LOW, runs::high_low),
    (NAKED_PAIR, runs::naked_pair),
    (COMBINATION, runs::combination),
    (ARRANGEMENT, runs::arrangement),
];

/// For each unit of a step's work: a digit to add up, a combination to weigh, a mark to check, a sum or a link.
const SECONDS_OF_WORK: [u32; 10] = [2, 3, 1, 1, 1, 0, 2, 3, 6, 12];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Move {
    Write {
        square: usize,
        digit: u8,
    },
    Narrow {
        run: usize,
        kept: Marks,
    },
    /// The sums of these runs, across against down, leave one square over.
    Balance {
        square: usize,
        digit: u8,
        runs: Vec<usize>,
    },
    Refute {
        square: usize,
        digit: u8,
    },
}

const fn technique(
    name: &'static str,
    tier: Level,
    seconds: u32,
    find: fn(&Sums, Techniques) -> Option<Step<Move>>,
) -> Technique<Sums> {
    Technique { name, tier, seconds, find: Some(find) }
}

impl Position for Sums {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        technique("last-digit", Level::Easy, 4, |sums, _| techniques::last_digit(sums)),
        technique("crossing", Level::Easy, 8, |sums, _| techniques::crossing(sums)),
        technique("partner", Level::Medium, 8, |sums, _| in_a_run(sums, runs::partner)),
        technique("required-digit", Level::Medium, 15, |sums, _| in_a_run(sums, runs::required_digit)),
        technique("high-low", Level::Medium, 15, |sums, _| in_a_run(sums, runs::high_low)),
        technique("naked-pair", Level::Hard, 25, |sums, _| in_a_run(sums, runs::naked_pair)),
        technique("combination", Level::Hard, 25, |sums, _| in_a_run(sums, runs::combination)),
        technique("arrangement", Level::Hard, 30, |sums, _| in_a_run(sums, runs::arrangement)),
        technique("difference", Level::Hard, 45, |sums, _| difference::find(sums)),
        technique("chain", Level::Expert, 75, chain::shortest),
    ];

    fn is_solved(&self) -> bool {
        self.empty == 0
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Write { square, digit } | Move::Balance { square, digit, .. } => self.write(square, digit, |_| {}),
            Move::Narrow { run, ref kept } => self.narrow(run, kept, |_| {}),
            Move::Refute { square, digit } => self.strike(square, digit),
        }
    }

    fn seconds(step: &Step<Move>) -> u32 {
        Self::LADDER[step.technique].seconds + SECONDS_OF_WORK[step.technique] * step.work
    }

    fn settle(&mut self, allowed: Techniques) {
        settle(self, allowed);
    }
}

impl Steer for Sums {
    fn undecided(&self) -> usize {
        self.squares.iter().map(|square| square.marks.len()).sum()
    }

    /// By the time for each square.
    fn score(trace: &Trace<Self>) -> u8 {
        let (level, pace) = (trace.tier(), f64::from(trace.seconds()) / trace.start.empty as f64);
        let (least, most) = match level {
            Level::Easy => (9.7, 12.7),
            Level::Medium => (12.0, 26.0),
            Level::Hard => (19.0, 46.0),
            _ => (28.0, 110.0),
        };
        level.score(pace, least, most)
    }
}
