//! What suits each age, and what lies a step away.

use super::measures::USUAL;
use super::request::{GOAL, SHAPE, SIZE, START};
use crate::base::Age;
use crate::base::Level::{Hard, Medium};
use crate::pictures::Icon;
use crate::puzzle::{Ask, Effort, Options, Scale, Value};

pub(super) const SCALE: Scale = Scale {
    hardest: &[Medium, Medium, Hard, Hard],
    look_at,
    size_at: |ask, age| SIZE.square(age.pick(&[5, 6, 8, 10, 12, 14]).filter(|_| !ask.options.has(&SHAPE.spec))),
    sizes: |ask| if ask.options.has(&SHAPE.spec) { vec![Options::default()] } else { SIZE.squares_from(5, ask) },
    effort: |ask| Effort::usual(&USUAL, ask, SIZE.cells(ask)),
    ..Scale::PLAIN
};

/// The two pictures go together, so one that was given shuts out both.
fn look_at(ask: &Ask, age: Age) -> Options {
    let is_open = age.years() <= 6 && !ask.options.has(&START.spec) && !ask.options.has(&GOAL.spec);
    let picture = |name| Icon::named(name).filter(|_| is_open).map(Value::Icon);
    Options::default().with(&START, picture("mouse")).with(&GOAL, picture("cheese"))
}
