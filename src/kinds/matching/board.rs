//! A match as its record has it, and the letters that a set of lines leaves.

use serde::{Deserialize, Serialize};

use crate::puzzle::asked::{Asked, Asking, Basis, check_text};
use crate::questions::Question;
use crate::words::Blanks;

const MOST_PAIRS: usize = 30;
const MOST_LETTERS: usize = 200;
/// A line this near to a letter's middle, in rows, crosses it.
pub(super) const CROSSING: f32 = 0.17;

pub(super) type Board = Asked<Record>;

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(super) basis: Basis,
    pub(super) left: Vec<String>,
    pub(super) right: Vec<String>,
    /// From the questions' dots to the answers'.
    pub(super) width: u16,
    /// In the order in which they are read.
    pub(super) letters: Vec<Letter>,
    pub(super) blanks: Blanks,
}

#[derive(Debug, Clone, Hash, Serialize, Deserialize)]
pub(super) struct Letter {
    pub letter: String,
    pub at: Place,
}

/// Down from the first question's dot, and across from it. A row is 100 high.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Place(pub u16, pub u16);

impl Place {
    /// In rows, from the line that joins a row at the left to one at the right.
    pub fn distance(self, (from, to): (usize, usize), width: u16) -> f32 {
        let (rise, run) = (100.0 * (to as f32 - from as f32), f32::from(width));
        let above = (f32::from(self.0) - 100.0 * from as f32) * run - f32::from(self.1) * rise;
        above.abs() / (rise * rise + run * run).sqrt() / 100.0
    }
}

impl Asking for Record {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn texts(&self) -> Vec<&str> {
        self.left.iter().map(String::as_str).collect()
    }

    fn check(&self) -> Result<(), String> {
        let rows = self.left.len();
        if rows > MOST_PAIRS || self.right.len() != rows || !(100..=2000).contains(&self.width) {
            return Err(format!(
                "a match has up to {MOST_PAIRS} questions, as many answers, and a `width` of 100 to 2,000"
            ));
        }
        let is_outside = |letter: &Letter| usize::from(letter.at.0) > 100 * (rows - 1) || letter.at.1 > self.width;
        if self.letters.len().max(self.blanks.0.len()) > MOST_LETTERS || self.letters.iter().any(is_outside) {
            return Err(format!("the letters must lie between the dots, and be {MOST_LETTERS} at most"));
        }
        let letters = self.letters.iter().map(|letter| &letter.letter);
        self.right.iter().chain(letters).chain(self.blanks.0.iter().flatten()).try_for_each(|text| check_text(text))
    }
}

impl Record {
    /// The letters that no line crosses, where each question is joined to the answer with this index.
    pub(super) fn left_by(&self, partners: &[usize]) -> Vec<&Letter> {
        let is_clear = |letter: &&Letter| {
            partners.iter().copied().enumerate().all(|line| letter.at.distance(line, self.width) > CROSSING)
        };
        self.letters.iter().filter(is_clear).collect()
    }

    /// `None` unless they just fill the blanks.
    pub(super) fn message(&self, partners: &[usize]) -> Option<String> {
        let letters = self.left_by(partners);
        let fits = letters.len() == self.blanks.0.iter().filter(|place| place.is_none()).count();
        self.blanks.filled(letters.iter().map(|letter| letter.letter.as_str())).filter(|_| fits)
    }
}

/// The index of each question's answer, or a question with how many it has.
pub(super) fn partners(board: &Board) -> Result<Vec<usize>, (&Question, usize)> {
    let mut partners = Vec::new();
    for question in &board.questions {
        let found: Vec<_> = (0..board.right.len()).filter(|index| board.right[*index] == question.answer).collect();
        let [index] = found[..] else { return Err((question, found.len())) };
        partners.push(index);
    }
    Ok(partners)
}
