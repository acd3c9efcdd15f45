//! What suits each age, and what lies a step away.

use super::generate::theme_words;
use super::request::CLUES;
use crate::base::{Age, Level};
use crate::puzzle::word_list::THEME;
use crate::puzzle::{Ask, Effort, Options, Scale, Value, word_scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 5,
    look_at,
    size_at: word_scale::count_at,
    sizes: |ask| word_scale::counts(ask, theme_words(ask.level_or_easy())),
    effort,
    ..Scale::PLAIN
};

fn look_at(ask: &Ask, age: Age) -> Options {
    let cannot_read_clues = age.years() <= 5 && ask.options.has(&THEME.spec) && ask.level < Some(Level::Hard);
    word_scale::look_at(ask, age).with(&CLUES, cannot_read_clues.then_some(Value::Flag(false)))
}

/// As `grade` times a word, with the pieces that each level's mixing leaves.
fn effort(ask: &Ask) -> Effort {
    let level = ask.level_or_easy();
    let (words, letters) = word_scale::usual_words(ask, theme_words(level));
    let finding = match level {
        Level::Easy => 0.6 * (letters - 1.0),
        Level::Medium => 0.8 * letters,
        Level::Hard => 0.64 * (letters - 1.0) * (letters - 1.0),
        _ => letters * letters,
    };
    Effort { size: words, seconds: (2.0 + letters + finding) * words as f64 }
}
