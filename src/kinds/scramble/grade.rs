//! A scramble's level, score and time, from the help that it gives.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Scramble;
use super::board::{Board, Entry};
use crate::base::text::quote;
use crate::base::{Level, UsualTimes};
use crate::puzzle::{Grade, Verdict};

/// With fewer different letters, a word may have no order that parts all its pairs: `bee`, `mum`.
const VARIED: usize = 4;

/// In seconds for ten words of a theme, whatever their number.
static USUAL: UsualTimes = UsualTimes(&[&[(1, 86, 116)], &[(1, 102, 134)], &[(1, 156, 272)], &[(1, 272, 473)]]);

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    pub bank: bool,
    /// Whether every word's first letter is given, or leads its scramble.
    pub first_letters: bool,
    /// The words' pairs of neighbouring letters, and how many of them the scrambles keep.
    pub pairs: usize,
    pub pairs_kept: usize,
}

/// How many of a word's pairs of neighbours stand side by side in the scramble, in the same order.
pub(super) fn pairs_kept<T: PartialEq>(word: &[T], scramble: &[T]) -> usize {
    let mut unmatched: Vec<_> = word.windows(2).collect();
    let pairs = unmatched.len();
    for pair in scramble.windows(2) {
        if let Some(index) = unmatched.iter().position(|own| *own == pair) {
            unmatched.swap_remove(index);
        }
    }
    pairs - unmatched.len()
}

pub(super) fn are_anagrams<T: Ord>(first: &[T], second: &[T]) -> bool {
    fn sorted<T: Ord>(letters: &[T]) -> Vec<&T> {
        let mut letters: Vec<_> = letters.iter().collect();
        letters.sort_unstable();
        letters
    }
    first.len() == second.len() && sorted(first) == sorted(second)
}

pub(super) fn grade(board: &Board) -> Verdict<Scramble> {
    if let Some(fault) = fault(board) {
        return fault;
    }
    let entries = &board.entries;
    let solution = entries.iter().map(|entry| entry.word.clone()).collect();
    if let Some(entry) = entries.iter().find(|entry| entry.letters == entry.answer) {
        return Verdict::Beyond { solution, note: Some(format!("{} is not scrambled.", quote(&entry.word))) };
    }
    let measures = Measures {
        bank: board.bank.is_some(),
        first_letters: entries.iter().all(|entry| entry.given.contains(&0) || entry.letters[0] == entry.answer[0]),
        pairs: entries.iter().map(|entry| entry.answer.len() - 1).sum(),
        pairs_kept: entries.iter().map(kept).sum(),
    };
    let level = match (measures.bank, measures.first_letters) {
        (true, true) => Level::Easy,
        (true, false) => Level::Medium,
        (false, false) if keeps_hardly_a_pair(entries) => Level::Expert,
        (false, _) => Level::Hard,
    };
    let seconds = entries.iter().map(|entry| seconds(entry, measures.bank)).sum::<usize>() as u32;
    Verdict::Graded(Grade {
        level,
        score: USUAL.score(level, 1, 10 * seconds / entries.len() as u32),
        seconds,
        solution,
        measures,
    })
}

/// Why the key is no answer, or not the only one among the board's words.
fn fault(board: &Board) -> Option<Verdict<Scramble>> {
    let casing = board.casing();
    let choices: Vec<(&String, Vec<String>)> = match &board.bank {
        Some(bank) => bank.iter().map(|word| (word, casing.spell(word))).collect(),
        None => board.entries.iter().map(|entry| (&entry.word, entry.answer.clone())).collect(),
    };
    for Entry { letters, word, answer, .. } in &board.entries {
        if !are_anagrams(letters, answer) {
            let note = format!("{} does not make {}.", letters.concat(), quote(word));
            return Some(Verdict::Unsolvable { note: Some(note) });
        }
        if choices.iter().all(|(_, choice)| choice != answer) {
            return Some(Verdict::Unsolvable { note: Some(format!("{} is not in the bank.", quote(word))) });
        }
    }
    for Entry { letters, word, answer, given, .. } in board.entries.iter().filter(|entry| entry.clue.is_none()) {
        let fits = |other: &[String]| are_anagrams(other, answer) && given.iter().all(|&at| other[at] == answer[at]);
        if let Some((rival, _)) = choices.iter().find(|(_, other)| other != answer && fits(other)) {
            let note = format!("{} makes both {} and {}.", letters.concat(), quote(word), quote(rival));
            return Some(Verdict::Ambiguous { note: Some(note) });
        }
    }
    None
}

fn kept(entry: &Entry) -> usize {
    pairs_kept(&entry.answer, &entry.letters)
}

/// One pair, and one more in ten, among the words that leave a choice.
fn keeps_hardly_a_pair(entries: &[Entry]) -> bool {
    let varied = || entries.iter().filter(|entry| entry.answer.iter().collect::<BTreeSet<_>>().len() >= VARIED);
    let pairs: usize = varied().map(|entry| entry.answer.len() - 1).sum();
    varied().map(kept).sum::<usize>() <= 1 + pairs / 10
}

/// What is left to put in order, where a kept pair moves as one and a given letter not at all.
fn pieces(entry: &Entry) -> usize {
    entry.answer.len().saturating_sub(kept(entry) + entry.given.len()).max(1)
}

/// To find the word, and a second to write each letter.
fn seconds(entry: &Entry, has_bank: bool) -> usize {
    let pieces = pieces(entry);
    let finding = if has_bank { pieces } else { pieces * pieces };
    2 + finding + entry.answer.len()
}
