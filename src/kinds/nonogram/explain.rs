//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::board::{Board, ones};
use super::ladder::Step;
use super::position::Move;
use super::techniques::Technique;
use super::text::clue;
use crate::base::{Cell, Wording, text};
use crate::puzzle::Hint;

pub(super) fn step(board: &Board, step: &Step) -> String {
    let Move { line, marks, breaks } = step.found;
    let (noun, number) = board.name(line);
    let across = if line < board.rows.len() { "column" } else { "row" };
    let action = |(verb, cells): (&str, u32)| (cells != 0).then(|| format!("{verb} {}", places(across, ones(cells))));
    let actions: Vec<_> = [("fill", marks.filled), ("cross out", marks.blank)].into_iter().filter_map(action).collect();
    let name = step.technique.name();
    let reason = match (step.technique, breaks.map(|line| board.name(line))) {
        (_, Some((other, number))) => format!(
            "if {} were {}, this {noun} and then the {across}s would leave no way to fit {other} {number}",
            places(across, ones(marks.all())),
            if marks.filled == 0 { "filled" } else { "blank" },
        ),
        (Technique::Count, _) if marks.filled == 0 => "it has all its filled cells".into(),
        (Technique::Count, _) => "only just enough cells are left".into(),
        (Technique::Overlap, _) => "the runs have too little room to slide".into(),
        (Technique::Edge, _) => "a run starts at the end".into(),
        (Technique::NearEdge, _) => "a marked cell near the end pins the run there".into(),
        (Technique::LongestRun, _) => "a block is as long as the longest run".into(),
        (Technique::Squeeze, _) => "the marked cells leave a run little room to slide".into(),
        (Technique::OutOfReach, _) => "there are cells that no run can get to".into(),
        _ => "every way to fit the runs agrees".into(),
    };
    format!("In {noun} {number} ({}), {reason}, so {} ({name}).", clue(board.runs(line)), actions.join(" and "))
}

pub(super) fn hint(board: &Board, step: &Step, is_first: bool, wording: Wording<'_>) -> Hint {
    let (noun, number) = board.name(step.found.line);
    let line = wording.fill(noun, &[("number", &number)]);
    let lead = wording.fill(if is_first { "hint.start" } else { "hint.stuck" }, &[("line", &line)]);
    let advice = wording.get(&format!("advice.{}", step.technique.name()));
    Hint { text: format!("{lead} {advice}"), cells: board.cells(step.found.line) }
}

/// `4 cells (row 1, columns 2, 5; row 3, columns 2, 5)`, cut short after a few rows.
pub(super) fn named(cells: &[Cell]) -> String {
    const ROWS: usize = 8;
    let row = |cells: &[Cell]| {
        format!("row {}, {}", cells[0].row + 1, places("column", cells.iter().map(|cell| cell.column)))
    };
    let mut rows: Vec<_> = cells.chunk_by(|first, second| first.row == second.row).map(row).collect();
    if rows.len() > ROWS {
        rows.splice(ROWS.., ["and more below".to_owned()]);
    }
    format!("{} ({})", text::counted(cells.len(), "cell"), rows.join("; "))
}

/// `column 3`, `columns 1–4, 7`, from places that count from 0.
fn places(noun: &str, places: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<_> = places.map(|place| place + 1).collect();
    let stretch = |stretch: &[usize]| match stretch {
        [first, .., last] => format!("{first}–{last}"),
        _ => stretch[0].to_string(),
    };
    let stretches: Vec<_> = numbers.chunk_by(|first, second| first + 1 == *second).map(stretch).collect();
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, stretches.join(", "))
}
