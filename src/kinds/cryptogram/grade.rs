//! A cryptogram's level, score and time, from how much of its code is told.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Cryptogram;
use super::board::Board;
use crate::base::{Level, UsualTimes};
use crate::puzzle::asked::seconds_for;
use crate::puzzle::{Grade, Verdict};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

const SECONDS_A_BLANK: usize = 3;
/// A letter takes the first to guess where all around it is known, and up to the second more where nothing is.
const SECONDS_A_GUESS: (usize, usize) = (5, 40);
/// The seconds for a few words and for a few sentences. The text fixes the time, so there is no dial to speak of.
static USUAL: UsualTimes = UsualTimes(&[&[(1, 40, 900)]]);

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    /// The share of the text's different letters that are given or have a sum.
    pub revealed: f64,
    pub revealed_letters: usize,
    pub letters: usize,
    pub sums: usize,
    /// The words with no revealed letter.
    pub blind_words: usize,
}

/// How many of this many different letters a level reveals at least: four quarters, three, two or one.
pub(super) fn least_revealed(level: Level, letters: usize) -> usize {
    (letters * (5 - level.rank())).div_ceil(4)
}

pub(super) fn grade(board: &Board) -> Verdict<Cryptogram> {
    if let Some(note) = clash(board) {
        return Verdict::Unsolvable { note: Some(note) };
    }
    let (message, revealed) = (&board.message, board.revealed());
    let (letters, revealed_letters) = (revealed.len(), revealed.iter().filter(|is_revealed| **is_revealed).count());
    let solution = message.text.clone();
    let Some(level) = LEVELS.into_iter().find(|level| revealed_letters >= least_revealed(*level, letters)) else {
        let note = format!("The table tells {revealed_letters} of the text's {letters} letters, under a quarter.");
        return Verdict::Beyond { solution, note: Some(note) };
    };
    let sums = board.sums.as_ref().map_or(0, Vec::len);
    let blanks = board.blanks().count();
    let unknown_blanks = board.blanks().filter(|(letter, _)| !revealed[*letter]).count();
    let guess = SECONDS_A_GUESS.0 + SECONDS_A_GUESS.1 * unknown_blanks / blanks;
    let working = board.questions().map(seconds_for).sum::<f64>().round() as usize;
    let seconds = SECONDS_A_BLANK * blanks + working + guess * (letters - revealed_letters);
    let blind_words = message.words.iter().filter(|word| word.iter().all(|letter| !revealed[*letter])).count();
    Verdict::Graded(Grade {
        level,
        score: USUAL.score(level, 1, seconds as u32),
        seconds: seconds as u32,
        solution,
        measures: Measures {
            revealed: revealed_letters as f64 / letters as f64,
            revealed_letters,
            letters,
            sums,
            blind_words,
        },
    })
}

/// A letter with two codes or a code with two letters, in the text and the table together.
fn clash(board: &Board) -> Option<String> {
    let (mut codes, mut letters) = (BTreeMap::new(), BTreeMap::new());
    let in_text = board.blanks().map(|(letter, code)| (&board.message.letters[letter], code));
    for (letter, code) in in_text.chain(board.told()) {
        if let Some(other) = codes.insert(letter, code.clone()).filter(|other| *other != code) {
            return Some(format!("{letter} is both {other} and {code}."));
        }
        if let Some(other) = letters.insert(code.clone(), letter).filter(|other| *other != letter) {
            return Some(format!("{code} stands for both {other} and {letter}."));
        }
    }
    None
}
