//! How the kinds that are made of words grow with age and with steps.

use super::word_list::{CASE, CLUES, LONGEST_WORD, THEME, WORD_AGE, WORD_COUNT, WORDS};
use super::{Ask, Options, Value};
use crate::base::{Age, Level};

/// In a theme's usual word.
const LETTERS: f64 = 5.5;

pub(crate) fn case_at(age: Age) -> Options {
    Options::default().with(&CASE, (age.years() <= 7).then_some(Value::Choice("lower")))
}

/// Whether a theme's clues would only be in the way.
pub(crate) fn cannot_read_clues(ask: &Ask, age: Age) -> bool {
    age.years() <= 5 && ask.options.has(&THEME.spec) && ask.level < Some(Level::Hard)
}

/// As [`look_at`], for a kind that prints clues unless it is told not to.
pub(crate) fn look_with_clues_at(ask: &Ask, age: Age) -> Options {
    look_at(ask, age).with(&CLUES, cannot_read_clues(ask, age).then_some(Value::Flag(false)))
}

/// Lower case, and a theme's words for that age.
pub(crate) fn look_at(ask: &Ask, age: Age) -> Options {
    case_at(age).or(&theme_at(ask, age))
}

pub(crate) fn theme_at(ask: &Ask, age: Age) -> Options {
    let longest = age.pick(&[4, 5, 5, 6, 7, 8, 10]).filter(|_| ask.options.has(&THEME.spec));
    let known = (age.is_a_childs() && ask.options.has(&THEME.spec)).then_some(Value::Number(age.years().into()));
    Options::default().with(&LONGEST_WORD, longest.map(Value::Number)).with(&WORD_AGE, known)
}

pub(crate) fn count_at(ask: &Ask, age: Age) -> Options {
    count(age.pick(&[3, 4, 5, 6, 8, 10, 12]).filter(|_| is_count_open(ask)))
}

/// `usual` is what a theme gives at the asked level.
pub(crate) fn counts(ask: &Ask, usual: usize) -> Vec<Options> {
    let others = [3, 4, 5, 6, 8, 10, 12, 15].into_iter().filter(|count| *count as usize != usual);
    let others = others.filter(|count| is_count_open(ask) && *count as usize <= usual.max(12));
    // An age may leave a theme fewer words than the usual count, unless that is asked for.
    others.map(Some).chain([is_count_open(ask).then_some(usual as u32)]).map(count).collect()
}

/// How many words a puzzle has, and the letters in each on average.
pub(crate) fn usual_words(ask: &Ask, of_a_theme: usize) -> (usize, f64) {
    let count = ask.options.get(&WORD_COUNT).map(|count| count as usize);
    let Some(words) = ask.options.get(&WORDS).filter(|words| !words.is_empty()) else {
        let longest = ask.options.get(&LONGEST_WORD).map_or(LETTERS, |longest| f64::from(longest) - 0.8);
        return (count.unwrap_or(of_a_theme), longest.min(LETTERS));
    };
    let letters: usize = words.iter().map(|word| word.text.chars().count()).sum();
    (count.unwrap_or(words.len()), letters as f64 / words.len() as f64)
}

/// Every one of the teacher's own words is used, and a size that was given chooses how many of a theme's.
fn is_count_open(ask: &Ask) -> bool {
    let has = |name| ask.options.named(name).is_some();
    (has("theme") || has("sums")) && !["word_count", "question_count", "size"].into_iter().any(has)
}

fn count(words: Option<u32>) -> Options {
    Options::default().with(&WORD_COUNT, words.map(Value::Number))
}
