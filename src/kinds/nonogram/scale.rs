//! What suits each age, and what lies a step away.

use super::request::{PICTURE, SIZE, size_of};
use super::time::USUAL;
use crate::base::Level;
use crate::puzzle::{Effort, Options, Scale};

pub(super) const SCALE: Scale = Scale {
    suits_from: 7,
    size_at: |ask, age| {
        let is_open = ask.level < Some(Level::Hard) && !ask.options.has(&PICTURE.spec);
        SIZE.square(age.pick(&[5, 5, 5, 10, 10, 10]).filter(|_| is_open))
    },
    sizes: |ask| match ask.options.has(&PICTURE.spec) {
        true => vec![Options::default()],
        false => SIZE.squares_from(if ask.level < Some(Level::Medium) { 5 } else { 10 }, ask),
    },
    effort: |ask| Effort::usual(&USUAL, ask, size_of(ask).area()),
    ..Scale::PLAIN
};
