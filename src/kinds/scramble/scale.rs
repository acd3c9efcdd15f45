//! What suits each age, and what lies a step away.

use super::generate::theme_words;
use crate::base::Level;
use crate::puzzle::{Ask, Effort, Scale, word_scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 5,
    look_at: word_scale::look_with_clues_at,
    size_at: word_scale::count_at,
    sizes: |ask| word_scale::counts(ask, theme_words(ask.level_or_easy())),
    effort,
    ..Scale::PLAIN
};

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
