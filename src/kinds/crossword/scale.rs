//! What suits each age, and what lies a step away.

use super::generate::THEME_WORDS;
use super::numbers::SUMS_AT;
use super::request::{CLUES, PICTURES};
use crate::base::Age;
use crate::puzzle::quiz::{QUESTIONS, SUMS};
use crate::puzzle::{Ask, Effort, Options, Scale, Value, word_scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 5,
    look_at,
    size_at: word_scale::count_at,
    sizes: |ask| word_scale::counts(ask, usual_count(ask)),
    effort,
    ..Scale::PLAIN
};

/// The medians of generated boards, by level.
const SECONDS_A_WORD: [f64; 4] = [8.7, 11.3, 18.7, 26.5];

fn look_at(ask: &Ask, age: Age) -> Options {
    let cannot_read_clues = word_scale::cannot_read_clues(ask, age);
    word_scale::look_at(ask, age)
        .with(&CLUES, cannot_read_clues.then_some(Value::Flag(false)))
        .with(&PICTURES, cannot_read_clues.then_some(Value::Flag(true)))
}

fn usual_count(ask: &Ask) -> usize {
    let level = ask.level_or_easy().rank() - 1;
    match ask.options.get(&QUESTIONS).len() {
        0 if ask.options.has(&SUMS.spec) => SUMS_AT[level],
        0 => THEME_WORDS[level],
        own => own,
    }
}

fn effort(ask: &Ask) -> Effort {
    let level = ask.level_or_easy().rank() - 1;
    let (words, _) = word_scale::usual_words(ask, usual_count(ask));
    Effort { size: words, seconds: SECONDS_A_WORD[level] * words as f64 }
}
