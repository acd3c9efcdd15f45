//! What suits each age, and what lies a step away.

use super::SIZE;
use super::time::USUAL;
use crate::base::Level;
use crate::puzzle::{Effort, Scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 8,
    size_at: |ask, age| SIZE.square(age.pick(&[5, 5, 5, 5, 5, 6, 7]).filter(|_| ask.level < Some(Level::Hard))),
    sizes: |ask| SIZE.squares_from(5, ask),
    effort: |ask| Effort::usual(&USUAL, ask, SIZE.cells(ask)),
    ..Scale::PLAIN
};
