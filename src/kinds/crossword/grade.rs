//! A crossword's level, score and time, from the help that it gives.

use serde::Serialize;

use super::Crossword;
use super::board::{Board, Given};
use super::fill::{Filling, Squares, Step};
use crate::base::{Level, text};
use crate::puzzle::{Grade, Solutions, Verdict};
use crate::words::Placed;

/// A crossword of so many words lies in the middle of its level's band.
const MIDDLING_WORDS: f64 = 12.0;
/// The usual seconds for a word, by level.
const SECONDS_A_WORD: [f64; 4] = [10.0, 13.0, 20.0, 28.0];
const SECONDS_A_LOOK_AHEAD: usize = 20;

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    /// The squares that two words share.
    pub crossings: usize,
    /// The share of the frame that is squares.
    pub fill: f64,
    pub pieces: usize,
    pub given: usize,
    /// With a bank, the turns at which every open entry has several words that fit.
    pub look_aheads: usize,
}

pub(super) fn grade(board: &Board) -> Verdict<Crossword> {
    let filling = Filling::of(board);
    let fill = match solve(board, &filling) {
        Ok(fill) => fill,
        Err(verdict) => return verdict,
    };
    let steps = if board.bank.is_some() { filling.steps(&filling.given, &fill) } else { Vec::new() };
    let look_aheads = steps.iter().filter(|step| step.choices > 1).count();
    let level = level(board, &filling, look_aheads);
    let cover = board.cover();
    let squares = cover.values().iter().filter(|entries| **entries > 0).count();
    let seconds = squares - board.given.len() + thinking(board, level, &steps);
    let measures = Measures {
        crossings: cover.values().iter().filter(|entries| **entries > 1).count(),
        fill: squares as f64 / board.size().area() as f64,
        pieces: board.pieces().len(),
        given: board.given.len(),
        look_aheads,
    };
    let solution = placed(board, &filling, &fill);
    Verdict::Graded(Grade { level, score: score(level, seconds), seconds: seconds as u32, solution, measures })
}

fn solve(board: &Board, filling: &Filling) -> Result<Squares, Verdict<Crossword>> {
    if board.bank.is_none() {
        return filling.in_order().map_err(|slot| {
            let (answer, entry) = (text::quote(&board.answers[slot]), board.entries[slot].name());
            Verdict::Unsolvable { note: Some(format!("{answer} does not fit {entry}.")) }
        });
    }
    match filling.solutions(&filling.given) {
        Solutions::One(fill) => Ok(fill),
        Solutions::None => Err(Verdict::Unsolvable { note: Some("The bank's words do not fit the grid.".into()) }),
        Solutions::Several => {
            Err(Verdict::Ambiguous { note: Some("Some of the bank's words can change places.".into()) })
        }
        Solutions::Unknown => Err(Verdict::Undecided),
    }
}

fn level(board: &Board, filling: &Filling, look_aheads: usize) -> Level {
    if board.bank.is_none() {
        let is_given = |cell: &&usize| filling.given[**cell].is_some();
        let has_half = filling.slots.iter().all(|cells| 2 * cells.iter().filter(is_given).count() >= cells.len());
        let is_first = |given: &Given| board.entries.iter().any(|entry| entry.start == given.cell);
        let has_first_letters = filling.slots.iter().all(|cells| filling.given[cells[0]].is_some());
        return match (has_half, has_first_letters) {
            // In the shortest entries, the first letter alone is a half.
            (true, _) if !(has_first_letters && board.given.iter().all(is_first)) => Level::Medium,
            (_, true) => Level::Hard,
            _ => Level::Expert,
        };
    }
    let has_spare_letter =
        || board.given.iter().any(|given| filling.is_spare(&filling.given, board.size().index(given.cell)));
    if look_aheads == 0 && (board.has_all_clues() || has_spare_letter()) { Level::Easy } else { Level::Medium }
}

/// The seconds to find the words, without writing them.
fn thinking(board: &Board, level: Level, steps: &[Step]) -> usize {
    match level {
        Level::Medium if board.bank.is_none() => 9 * board.entries.len(),
        Level::Easy | Level::Medium => {
            steps.iter().map(|step| 3 + step.rivals + SECONDS_A_LOOK_AHEAD * (step.choices - 1)).sum()
        }
        Level::Hard => 16 * board.entries.len(),
        _ => 23 * board.entries.len(),
    }
}

fn score(level: Level, seconds: usize) -> u8 {
    let ratio = seconds as f64 / (MIDDLING_WORDS * SECONDS_A_WORD[level.rank() - 1]);
    level.score(ratio * ratio / (1.0 + ratio * ratio), 0.0, 1.0)
}

/// About how many words put a crossword at this place in its band, from 0 to 1.
pub(super) fn words_for(place: f64) -> usize {
    (MIDDLING_WORDS * (place / (1.01 - place)).sqrt()).round().max(3.0) as usize
}

fn placed(board: &Board, filling: &Filling, fill: &Squares) -> Vec<Placed> {
    let mut unused: Vec<usize> = (0..board.entries.len()).collect();
    let mut solution = Vec::new();
    for (slot, entry) in board.entries.iter().enumerate() {
        let at = unused.iter().position(|word| filling.spells(fill, slot, *word));
        let word = board.words()[unused.remove(at.expect("a fill uses each word once"))].clone();
        let letters = board.spell(&word);
        solution.push(Placed { word, letters, start: entry.start, direction: entry.direction });
    }
    if board.is_leftward() {
        solution.iter_mut().for_each(|placed| placed.mirror(board.size()));
    }
    solution
}

/// A sentence for each entry, in the order of a solve.
pub(super) fn explain(board: &Board) -> Vec<String> {
    let filling = Filling::of(board);
    let Ok(fill) = solve(board, &filling) else { return Vec::new() };
    let solution = placed(board, &filling, &fill);
    let is = |slot: usize| format!("{} is {}", board.entries[slot].name(), text::quote(&solution[slot].word));
    if board.bank.is_none() {
        return (0..solution.len()).map(|slot| format!("{}, by its clue.", is(slot))).collect();
    }
    let sentence = |step: &Step| match step.choices {
        1 => format!("{}: no other word fits.", is(step.slot)),
        choices => format!("{}: {choices} words fit, but only this one lets the rest be filled.", is(step.slot)),
    };
    filling.steps(&filling.given, &fill).iter().map(sentence).collect()
}

/// The entry to begin with: the first of a solve that is not written in already.
pub(super) fn opening(board: &Board) -> usize {
    let filling = Filling::of(board);
    let steps = match solve(board, &filling) {
        Ok(fill) if board.bank.is_some() => filling.steps(&filling.given, &fill),
        _ => Vec::new(),
    };
    let is_open = |slot: &usize| filling.slots[*slot].iter().any(|cell| filling.given[*cell].is_none());
    steps.iter().map(|step| step.slot).find(is_open).unwrap_or_else(|| board.most_crossed())
}
