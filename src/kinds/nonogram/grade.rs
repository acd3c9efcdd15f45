//! A nonogram's level, score and time, from its solve.

use std::rc::Rc;

use serde::Serialize;

use super::board::{Board, Picture};
use super::ladder::Canvas;
use super::{Nonogram, counter};
use crate::base::{Cell, Level, text};
use crate::logic::{Needs, Techniques, Trace};
use crate::puzzle::{Grade, Solutions, Verdict};

/// For each level, the efforts that get its lowest and its highest score.
const EFFORTS: [(f64, f64); 4] = [(0.72, 1.45), (1.05, 1.85), (1.45, 2.35), (1.7, 2.7)];

#[derive(Debug, Clone, Serialize)]
pub(crate) struct Measures {
    #[serde(flatten)]
    pub needs: Needs,
    pub steps: usize,
    /// The share of cells that are filled.
    pub filled: f64,
}

pub(super) fn solve(board: &Board) -> Trace<Canvas> {
    Trace::solve(Canvas::new(Rc::new(board.clone())), Techniques::ALL)
}

pub(super) fn grade(board: &Board) -> Verdict<Nonogram> {
    let [across, down] =
        [&board.rows, &board.columns].map(|lines| lines.iter().flatten().map(|run| usize::from(*run)).sum());
    if across != down {
        let note = format!("The rows fill {}, and the columns {down}.", text::counted(across, "cell"));
        return Verdict::Unsolvable { note: Some(note) };
    }
    match counter::count(board) {
        Solutions::Several => {
            Verdict::Ambiguous { note: Some(format!("In doubt: {}.", named(&counter::cells_in_doubt(board)))) }
        }
        solutions => solutions.verdict(|picture| measure(board, picture, across)),
    }
}

fn measure(board: &Board, solution: Picture, filled: usize) -> Verdict<Nonogram> {
    let (trace, size) = (solve(board), board.size());
    if !trace.is_solved() {
        let open = trace.end.undecided();
        let open: Vec<_> = size.cells().filter(|cell| open.is_filled(*cell)).collect();
        return Verdict::Beyond { solution, note: Some(format!("The ladder cannot decide {}.", named(&open))) };
    }
    let level = trace.tier();
    let deep = trace.steps.iter().filter(|step| Trace::<Canvas>::tier_of(step) >= Level::Hard).count();
    // A plain solve visits each line about (side + 4) / 10 times, so effort is near 1 at any size.
    let lines = (size.width + size.height) as f64;
    let effort = (trace.steps.len() + 2 * deep) as f64 / (lines * (lines / 2.0 + 4.0) / 10.0);
    let (least, most) = EFFORTS[level.rank() - 1];
    let measures =
        Measures { needs: Needs::of(&trace), steps: trace.steps.len(), filled: filled as f64 / size.area() as f64 };
    Verdict::Graded(Grade {
        level,
        score: level.score(effort, least, most),
        seconds: trace.seconds(),
        solution,
        measures,
    })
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
pub(super) fn places(noun: &str, places: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<_> = places.map(|place| place + 1).collect();
    let stretch = |stretch: &[usize]| match stretch {
        [first, .., last] => format!("{first}–{last}"),
        _ => stretch[0].to_string(),
    };
    let stretches: Vec<_> = numbers.chunk_by(|first, second| first + 1 == *second).map(stretch).collect();
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, stretches.join(", "))
}
