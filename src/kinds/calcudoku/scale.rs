//! What suits each age, and what lies a step away.

use super::request::{OPERATIONS, SIZE};
use super::time::USUAL;
use crate::base::Level;
use crate::puzzle::{Effort, Options, Scale, Value};

pub(super) const SCALE: Scale = Scale {
    suits_from: 6,
    look_at: |_, age| {
        let operations = age.pick(&["add", "add", "add", "add subtract", "add subtract"]);
        let listed = |names: &str| Value::Texts(names.split(' ').map(String::from).collect());
        Options::default().with(&OPERATIONS, operations.map(listed))
    },
    size_at: |ask, age| {
        SIZE.square(match ask.level_or_easy() {
            Level::Easy => age.pick(&[3; 4]),
            Level::Medium => age.pick(&[4; 6]),
            _ => None,
        })
    },
    sizes: |ask| SIZE.squares_from(if ask.level < Some(Level::Medium) { 3 } else { 4 }, ask),
    effort: |ask| Effort::usual(&USUAL, ask, SIZE.cells(ask)),
    ..Scale::PLAIN
};
