//! What suits each age, and what lies a step away.

use crate::puzzle::{Effort, Scale, word_scale};

/// The text fixes the size, so each step is a level. These are the seconds of a short sentence.
pub(super) const SCALE: Scale = Scale {
    suits_from: 5,
    look_at: |_, age| word_scale::case_at(age),
    effort: |ask| Effort { size: 0, seconds: [90.0, 140.0, 240.0, 400.0][ask.level_or_easy().rank() - 1] },
    ..Scale::PLAIN
};
