//! What suits each age, and what lies a step away.

use super::board::Shape;
use super::ladder::LADDER;
use super::request::{EMPTY_CELLS, NEEDS, SIZE, SYMBOLS, SYMMETRY};
use super::symbols::Symbols;
use super::techniques::Technique;
use super::time::USUAL;
use crate::base::Level::{Easy, Hard, Medium};
use crate::base::{Age, Choice};
use crate::puzzle::{Ask, Effort, Options, Scale, Value};

pub(super) const SCALE: Scale = Scale {
    hardest: &[Easy, Easy, Easy, Easy, Medium, Medium, Medium, Medium, Hard],
    size_at,
    sizes,
    effort,
    ..Scale::PLAIN
};

/// Each grid that is easier than the usual one of its size, as its side and its empty cells.
const WITH_FEW_GAPS: [(usize, u32); 8] = [(4, 2), (4, 3), (4, 4), (4, 5), (4, 7), (6, 10), (6, 14), (9, 30)];
/// Where nearly every cell is a single.
const SECONDS_A_GAP: f64 = 3.7;
/// Of an easy 9×9, whose scale is stretched to grids that only a `score` asks for.
const USUAL_GAPS: u32 = 45;

fn size_at(ask: &Ask, age: Age) -> Options {
    let side = match ask.level_or_easy() {
        _ if ask.options.has(&NEEDS.spec) => None,
        Easy => age.pick(&[4, 4, 4, 6, 6, 6]),
        Medium => age.pick(&[6; 6]),
        _ => None,
    };
    let holds_the_gaps =
        |side: &usize| ask.options.get(&EMPTY_CELLS).is_none_or(|gaps| 4 * gaps as usize <= 3 * side * side);
    let Some(side) = fixed_side(ask).or(side.filter(holds_the_gaps)) else { return Options::default() };
    let suits_the_grid = |gaps: &u32| side < 9 && 4 * *gaps as usize <= 3 * side * side;
    let gaps = age.pick(&[3, 4, 7, 10, 14]).filter(suits_the_grid);
    grid(side, gaps.filter(|_| are_gaps_open(ask) && ask.score.is_none()))
}

fn sizes(ask: &Ask) -> Vec<Options> {
    let level = ask.level_or_easy();
    let needed = ask.options.get(&NEEDS).and_then(Technique::named);
    if ask.options.has(&EMPTY_CELLS.spec) || needed.is_some_and(|technique| LADDER.rung(technique).tier != level) {
        return Vec::new();
    }
    let sides = match fixed_side(ask) {
        Some(side) => vec![side],
        None if needed.is_some() || level > Medium => vec![9],
        None => vec![4, 6, 9],
    };
    let with_few_gaps = WITH_FEW_GAPS.into_iter().filter(|(side, _)| sides.contains(side) && are_gaps_open(ask));
    let with_few_gaps = with_few_gaps.map(|(side, gaps)| grid(side, Some(gaps)));
    with_few_gaps.chain(sides.iter().map(|side| grid(*side, None))).collect()
}

fn effort(ask: &Ask) -> Effort {
    let size = fixed_side(ask).unwrap_or(9).pow(2);
    let is_plain = size == 81 && ask.level_or_easy() == Easy && ask.score.is_none();
    match ask.options.get(&EMPTY_CELLS).or(is_plain.then_some(USUAL_GAPS)) {
        Some(gaps) => Effort { size, seconds: SECONDS_A_GAP * f64::from(gaps) },
        None => Effort::usual(&USUAL, ask, size),
    }
}

/// From `size`, or from symbols that are listed.
fn fixed_side(ask: &Ask) -> Option<usize> {
    let listed = || Symbols::listed(&ask.options.get(&SYMBOLS)).map(|symbols| symbols.len());
    let side = ask.options.get(&SIZE).given.map(|size| size.width).or_else(listed)?;
    Some(Shape::with_side(side).map_or(9, Shape::side))
}

fn are_gaps_open(ask: &Ask) -> bool {
    ask.level_or_easy() == Easy && !ask.options.has(&NEEDS.spec) && !ask.options.has(&SYMMETRY.spec)
}

fn grid(side: usize, gaps: Option<u32>) -> Options {
    SIZE.square(Some(side).filter(|side| *side < 9)).with(&EMPTY_CELLS, gaps.map(Value::Number))
}
