//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::board::Board;
use super::position::{Garden, Known, Marks, Move, Reading, Reason, SUBSET};
use crate::base::{Cell, Wording, text};
use crate::logic::{CellSet, Step, Techniques, Trace};
use crate::puzzle::Hint;

pub(super) fn steps(board: &Board) -> Vec<String> {
    Trace::solve(Garden::of(board), Techniques::ALL).replay(tell)
}

pub(super) fn hint(board: &Board, wording: Wording) -> Hint {
    let trace = Trace::solve(Garden::of(board), Techniques::ALL);
    let Some(step) = trace.sticking_step() else { return Hint::default() };
    let (key, cells) = match step.found.reason {
        Reason::Clue(clue) => ("hint.basic", vec![clue]),
        Reason::Pair(first, second) => ("hint.pair", vec![first, second]),
        Reason::Refuted { .. } => ("hint.chain", step.found.marks.squares().iter().collect()),
        Reason::Agreed { square, .. } => ("hint.chain", vec![square]),
    };
    Hint { text: wording.get(key).to_owned(), cells }
}

fn tell(garden: &Garden, step: &Step<Move>) -> String {
    let Move { marks, reason } = &step.found;
    let name = |clue| name(garden, clue);
    let lacks = |clue| text::counted(garden.lacking(&garden.known, clue).max(0) as usize, "flower");
    let why = match reason {
        Reason::Clue(clue) if marks.flowers.is_empty() => format!("Basic: {} needs no more flowers", name(*clue)),
        Reason::Clue(clue) => format!("Basic: {} needs all its open squares", name(*clue)),
        &Reason::Pair(first, second) if step.technique == SUBSET => {
            let (inner, outer) = if marks.blanks.is_empty() { (first, second) } else { (second, first) };
            let [inner, outer] = [inner, outer].map(|clue| format!("{}, which lacks {}", name(clue), lacks(clue)));
            format!("Subset: every open square of {inner}, also touches {outer}")
        }
        &Reason::Pair(first, second) => format!(
            "Overlap: {} lacks {}, and the squares that it shares with {} can hold only {}",
            name(second),
            lacks(second),
            name(first),
            lacks(first)
        ),
        Reason::Refuted { branch, broken } => {
            let guess = Marks { flowers: marks.blanks, blanks: marks.flowers };
            let (story, end) = follow(garden, guess, branch);
            let fault = if garden.lacking(&end, *broken) < 0 { "has too many" } else { "cannot get enough" };
            format!("What-if: suppose {story}. Then {} {fault} flowers", name(*broken))
        }
        Reason::Agreed { square, if_flower, if_blank } => {
            let story = |flower, branch| follow(garden, Marks::all(CellSet::of(*square), flower), branch).0;
            format!("Either-way: suppose {}. Or suppose {}", story(true, if_flower), story(false, if_blank))
        }
    };
    format!("{why}. So mark {}.", list(*marks))
}

/// A supposition and its steps in words, and where they end.
fn follow(garden: &Garden, guess: Marks, branch: &[Cell]) -> (String, Known) {
    let (mut story, mut known) = (list(guess), garden.known.with(guess));
    for &clue in branch {
        if let Reading::Decides(marks) = garden.read(&known, clue) {
            story += &format!("; {} gives {}", name(garden, clue), list(marks));
            known = known.with(marks);
        }
    }
    (story, known)
}

fn name(garden: &Garden, clue: Cell) -> String {
    format!("the {} at {clue}", garden.numbers[clue])
}

fn list(marks: Marks) -> String {
    let part = |(noun, squares): (&str, CellSet)| match squares.len() {
        0 => None,
        1 => Some(format!("a {noun} at {}", squares.in_words())),
        _ => Some(format!("{noun}s at {}", squares.in_words())),
    };
    [("flower", marks.flowers), ("blank", marks.blanks)].into_iter().filter_map(part).collect::<Vec<_>>().join(", and ")
}
