//! What suits each age, and what lies a step away.

use super::grade::TIERS;
use super::options::{DENSITY, DIRECTIONS, MESSAGE, SHAPE, SIZE};
use super::time::USUAL;
use crate::base::Age;
use crate::base::Level::{Easy, Hard, Medium};
use crate::puzzle::word_list::{THEME, WORD_COUNT};
use crate::puzzle::{Ask, Effort, Options, Scale, Value, word_scale};

pub(super) const SCALE: Scale = Scale {
    hardest: &[Easy, Easy, Medium, Medium, Hard, Hard],
    look_at,
    size_at,
    sizes: |ask| word_scale::counts(ask, TIERS[ask.level_or_easy().rank() - 1].theme_words),
    effort,
    ..Scale::PLAIN
};

/// A denser grid is a smaller one.
fn look_at(ask: &Ask, age: Age) -> Options {
    let is_open = [SIZE.spec, SHAPE.spec, MESSAGE.spec].iter().all(|option| !ask.options.has(option));
    let density = age.pick(&[50, 55, 55, 55, 50, 50, 50]).filter(|_| is_open);
    word_scale::look_at(ask, age).with(&DENSITY, density.map(Value::Number))
}

fn size_at(ask: &Ask, age: Age) -> Options {
    let reads_across_only = age.years() == 4 && ask.level_or_easy() == Easy && ask.score.is_none();
    word_scale::count_at(ask, age).with(&DIRECTIONS, reads_across_only.then(|| Value::Texts(vec!["across".into()])))
}

fn effort(ask: &Ask) -> Effort {
    let tier = TIERS[ask.level_or_easy().rank() - 1];
    let density = ask.options.get(&DENSITY).map_or(tier.density as f64, f64::from) / 100.0;
    let (mut words, letters) = word_scale::usual_words(ask, tier.theme_words);
    let mut cells = (words as f64 * letters / density) as usize;
    if let Some(size) = ask.options.get(&SIZE) {
        cells = size.area();
        if ask.options.has(&THEME.spec) && !ask.options.has(&WORD_COUNT.spec) {
            words = (cells as f64 * density / letters) as usize;
        }
    }
    Effort { size: words, seconds: Effort::usual(&USUAL, ask, cells).seconds * words as f64 / 10.0 }
}
