//! Measures a board: its level, what it needs, its time and its score.

use serde::Serialize;

use super::board::{Board, Shape, Solution};
use super::cells::Cells;
use super::digits::{Digit, Layers};
use super::position::Marks;
use super::techniques::subsets;
use super::{Sudoku, counter};
use crate::base::Level;
use crate::base::text::counted;
use crate::logic::{Needs, Position, Techniques, Trace};
use crate::puzzle::{Grade, Solutions, Verdict};

pub(super) const FEWEST_CLUES: usize = 17;
pub(super) const CLUE_BOUND: &str =
    "no 9×9 sudoku with fewer than 17 clues has one solution (McGuire, Tugemann and Civario, 2012)";

/// For pencilling in the marks of one cell, when singles run out.
const MARKING_SECONDS: u32 = 6;

#[derive(Serialize)]
pub(super) struct Measures {
    pub clues: usize,
    #[serde(flatten)]
    pub needs: Needs,
}

pub(super) fn grade(board: &Board) -> Verdict<Sudoku> {
    if let Some(note) = clash(board) {
        return Verdict::Unsolvable { note: Some(note) };
    }
    let clues = board.clues().len();
    match counter::count(board) {
        Solutions::Several if board.shape == Shape::Nine && clues < FEWEST_CLUES => {
            Verdict::Ambiguous { note: Some(format!("It has {}, and {CLUE_BOUND}.", counted(clues, "clue"))) }
        }
        solutions => solutions.verdict(|digits| measure(board, digits)),
    }
}

fn measure(board: &Board, digits: Layers) -> Verdict<Sudoku> {
    let solution = Solution(Board { shape: board.shape, givens: digits });
    let trace = Trace::solve(Marks::of(board), Techniques::ALL);
    if !trace.is_solved() {
        let note = subsets::finish(trace.end, Techniques::ALL, &digits)
            .then(|| "Triples or quads, which are not on the ladder, would finish it.".to_owned());
        return Verdict::Beyond { solution, note };
    }
    let (level, seconds) = (trace.tier(), seconds(&trace));
    let measures = Measures { clues: board.clues().len(), needs: Needs::of(&trace) };
    Verdict::Graded(Grade { level, score: score(board.shape, level, seconds), seconds, solution, measures })
}

/// Two equal clues in one unit: the usual slip in copying a grid.
fn clash(board: &Board) -> Option<String> {
    Digit::all().find_map(|digit| {
        let givens = board.givens[digit];
        let first = (givens & givens.seen()).first()?;
        let second = (givens & Cells::of(first).seen()).first()?;
        let [first, second] = [first, second].map(|spot| board.shape.cell(spot));
        Some(format!("The {digit} at {first} clashes with the {digit} at {second}."))
    })
}

/// How many cells singles fill before anything harder is needed, if anything is.
pub(super) fn singles_before_marking(trace: &Trace<Marks>) -> Option<usize> {
    trace.steps.iter().position(|step| Marks::LADDER[step.technique].tier > Level::Easy)
}

fn seconds(trace: &Trace<Marks>) -> u32 {
    let marked = singles_before_marking(trace).map_or(0, |filled| trace.start.open.len() - filled);
    trace.seconds() + MARKING_SECONDS * marked as u32
}

/// Places the time between that of the quickest and the slowest usual grids of the level and size.
fn score(shape: Shape, level: Level, seconds: u32) -> u8 {
    let (least, most) = match (shape, level) {
        (Shape::Four, _) => (70, 110),
        (Shape::Six, Level::Easy) => (160, 225),
        (Shape::Six, Level::Medium) => (370, 520),
        (Shape::Six, Level::Hard) => (500, 1000),
        (Shape::Six, _) => (880, 1200),
        (Shape::Nine, Level::Easy) => (360, 490),
        (Shape::Nine, Level::Medium) => (700, 1100),
        (Shape::Nine, Level::Hard) => (860, 1750),
        (Shape::Nine, _) => (1280, 2400),
    };
    level.score(seconds.into(), least.into(), most.into())
}
