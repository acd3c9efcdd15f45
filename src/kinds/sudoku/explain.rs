//! The solve in words: every step for `grade --steps`, and the first hard one as a hint.

use super::board::{Board, Shape};
use super::cells::{Cells, House};
use super::digits::Digits;
use super::grade::singles_before_marking;
use super::position::{
    BOX_LINE_REDUCTION, Deduction, Effect, HIDDEN_PAIR, HIDDEN_SINGLE, Marks, NAKED_PAIR, NAKED_SINGLE, NAMES,
    POINTING_PAIR, SWORDFISH, XY_WING,
};
use crate::base::{Cell, Wording};
use crate::logic::{Step, Techniques, Trace};
use crate::puzzle::Hint;

pub(super) fn steps(board: &Board) -> Vec<String> {
    let trace = Trace::solve(Marks::of(board), Techniques::ALL);
    trace.steps.iter().map(|step| sentence(board.shape, step)).collect()
}

fn sentence(shape: Shape, step: &Step<Deduction>) -> String {
    let Deduction { cells, digits, house, effect } = step.found;
    let (struck, from) = match effect {
        Effect::Place(_) => (digits, cells),
        Effect::Strike { digits, from } => (digits, from),
    };
    let places =
        |cells: Cells| cells.spots().map(|spot| shape.cell(spot).to_string()).collect::<Vec<_>>().join(" and ");
    let units = |house| name_units(shape, cells, house);
    let (at, unit, digits) = (places(cells), units(house), name_digits(digits));
    let reason = match step.technique {
        NAKED_SINGLE => return format!("Naked single: only {digits} fits at {at}."),
        HIDDEN_SINGLE => return format!("Hidden single: in {unit}, {digits} fits only at {at}."),
        NAKED_PAIR => format!("Naked pair: in {unit}, the cells at {at} can hold only {digits}"),
        HIDDEN_PAIR => format!("Hidden pair: in {unit}, {digits} fit only at {at}"),
        POINTING_PAIR => format!("Pointing pair: in {}, {digits} fits only in {unit}", units(House::Box)),
        BOX_LINE_REDUCTION => format!("Box-line reduction: in {unit}, {digits} fits only in {}", units(House::Box)),
        XY_WING => format!(
            "XY-Wing: the cells at {at} hold two each of {digits}, and one of them must be {}",
            name_digits(struck)
        ),
        _ => {
            let name = if step.technique == SWORDFISH { "Swordfish" } else { "X-Wing" };
            format!("{name}: in {unit}, {digits} fits only in {}", units(house.crossing()))
        }
    };
    format!("{reason}, so cross out {} at {}.", name_digits(struck), places(from))
}

fn name_digits(digits: Digits) -> String {
    listed(digits.iter().map(|digit| digit.to_string()).collect())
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
pub(super) fn hint(board: &Board, wording: Wording) -> Hint {
    let trace = Trace::solve(Marks::of(board), Techniques::ALL);
    // The first step of the hardest tier is the one that holds a solver of that level up.
    let tier = trace.tier();
    let Some(step) = trace.steps.iter().find(|step| Trace::<Marks>::tier_of(step) == tier) else {
        return Hint::default();
    };
    let name = NAMES[step.technique];
    let text = match singles_before_marking(&trace) {
        None => wording.get(&format!("hint.{name}")).to_owned(),
        Some(_) => wording.fill("hint.stuck", &[("technique", &wording.technique(name))]),
    };
    let cells = region(step) & board.shape.cells();
    Hint { text, cells: cells.spots().map(|spot| board.shape.cell(spot)).collect() }
}

/// The part of the grid to search for a step's pattern.
pub(super) fn region(step: &Step<Deduction>) -> Cells {
    let Deduction { cells, house, .. } = step.found;
    match step.technique {
        NAKED_SINGLE | XY_WING => cells,
        POINTING_PAIR => cells.units(House::Box),
        _ => cells.units(house),
    }
}
