//! What suits each age, and what lies a step away.

use super::time::USUAL;
use super::{SIZE, STARS, size_of};
use crate::base::Level;
use crate::puzzle::{Effort, Scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 8,
    size_at: |ask, age| {
        let is_open = ask.level < Some(Level::Hard) && ask.options.get(&STARS) != Some(2);
        SIZE.square(age.pick(&[5, 5, 5, 5, 5, 6]).filter(|_| is_open))
    },
    sizes: |ask| SIZE.squares_from(if ask.level < Some(Level::Hard) { 5 } else { 6 }, ask),
    effort: |ask| Effort::usual(&USUAL, ask, size_of(ask).area()),
    ..Scale::PLAIN
};
