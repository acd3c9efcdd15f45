//! The solve in words: every step for `grade --steps`, and the first hard one as a hint.

use super::board::{Board, Shape};
use super::cells::{Cells, House};
use super::digits::{Digit, Digits};
use super::ladder::Step;
use super::position::{Effect, Move};
use super::techniques::Technique;
use crate::base::{Cell, Level, Wording};
use crate::puzzle::Hint;

pub(super) fn step(board: &Board, step: &Step) -> String {
    let shape = board.shape;
    let name_digits = |digits: Digits| listed(digits.iter().map(|digit| board.symbols.get(digit).into()).collect());
    let Move { cells, digits, house, effect } = step.found;
    let (struck, from) = match effect {
        Effect::Place(_) => (digits, cells),
        Effect::Strike { digits, from } => (digits, from),
    };
    let places =
        |cells: Cells| cells.spots().map(|spot| shape.cell(spot).to_string()).collect::<Vec<_>>().join(" and ");
    let units = |house| name_units(shape, cells, house);
    let (at, unit, digits) = (places(cells), units(house), name_digits(digits));
    let reason = match step.technique {
        Technique::NakedSingle => return format!("Naked single: only {digits} fits at {at}."),
        Technique::HiddenSingle => return format!("Hidden single: in {unit}, {digits} fits only at {at}."),
        Technique::NakedPair => format!("Naked pair: in {unit}, the cells at {at} can hold only {digits}"),
        Technique::HiddenPair => format!("Hidden pair: in {unit}, {digits} fit only at {at}"),
        Technique::PointingPair => format!("Pointing pair: in {}, {digits} fits only in {unit}", units(House::Box)),
        Technique::BoxLineReduction => {
            format!("Box-line reduction: in {unit}, {digits} fits only in {}", units(House::Box))
        }
        Technique::XyWing => format!(
            "XY-Wing: the cells at {at} hold two each of {digits}, and one of them must be {}",
            name_digits(struck)
        ),
        Technique::XWing | Technique::Swordfish => {
            let name = if step.technique == Technique::Swordfish { "Swordfish" } else { "X-Wing" };
            format!("{name}: in {unit}, {digits} fits only in {}", units(house.crossing()))
        }
    };
    format!("{reason}, so cross out {} at {}.", name_digits(struck), places(from))
}

/// `row 3`, `columns 1 and 4`, `the top left box`.
fn name_units(shape: Shape, cells: Cells, house: House) -> String {
    let cells = cells.spots().map(|spot| shape.cell(spot));
    let (noun, mut lines): (_, Vec<_>) = match house {
        House::Row => ("row", cells.map(|cell| cell.row + 1).collect()),
        House::Column => ("column", cells.map(|cell| cell.column + 1).collect()),
        House::Box => {
            let (block, last) = (shape.box_size(), shape.side() - 1);
            let part = |index: usize, span: usize, names: [&'static str; 3]| {
                names[usize::from(index >= span) + usize::from(index + span > last)]
            };
            let name = |cell: Cell| {
                let down = part(cell.row, block.height, ["top", "middle", "bottom"]);
                let across = part(cell.column, block.width, ["left", "middle", "right"]);
                if down == across { "the centre box".to_owned() } else { format!("the {down} {across} box") }
            };
            return cells.take(1).map(name).collect();
        }
    };
    lines.sort_unstable();
    lines.dedup();
    format!(
        "{noun}{} {}",
        if lines.len() == 1 { "" } else { "s" },
        listed(lines.iter().map(usize::to_string).collect())
    )
}

fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Where to look and what for, but never which digit.
pub(super) fn hint(board: &Board, step: &Step, wording: Wording<'_>) -> Hint {
    let (shape, name) = (board.shape, step.technique.name());
    let text = match step.tier {
        Level::Easy => board.symbols.phrase(&format!("hint.{name}"), wording).to_owned(),
        _ => wording.fill("hint.stuck", &[("advice", &wording.get(&format!("advice.{name}")))]),
    };
    let cells = region(step) & shape.cells();
    Hint { text, cells: cells.spots().map(|spot| shape.cell(spot)).collect() }
}

/// The part of the grid to search for a step's pattern.
pub(super) fn region(step: &Step) -> Cells {
    let Move { cells, house, .. } = step.found;
    match step.technique {
        Technique::NakedSingle | Technique::XyWing => cells,
        Technique::PointingPair => cells.units(House::Box),
        _ => cells.units(house),
    }
}

/// Two equal clues in one unit: the usual slip in copying a grid.
pub(super) fn clash(board: &Board) -> Option<String> {
    Digit::all().find_map(|digit| {
        let givens = board.givens[digit];
        let first = (givens & givens.seen()).first()?;
        let second = (givens & Cells::of(first).seen()).first()?;
        let [first, second] = [first, second].map(|spot| board.shape.cell(spot));
        let symbol = board.symbols.get(digit);
        Some(format!("The {symbol} at {first} clashes with the {symbol} at {second}."))
    })
}
