//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::ladder::Step;
use super::position::{Known, Marks, Move, Position, Reading, Reason};
use super::techniques::Technique;
use crate::base::{Cell, Wording, text};
use crate::logic::CellSet;
use crate::puzzle::Hint;

pub(super) fn hint(step: &Step, wording: Wording<'_>) -> Hint {
    let (key, cells) = match step.found.reason {
        Reason::Clue(clue) => ("hint.basic", vec![clue]),
        Reason::Pair(first, second) => ("hint.pair", vec![first, second]),
        Reason::Refuted { .. } => ("hint.chain", step.found.marks.squares().iter().collect()),
        Reason::Agreed { square, .. } => ("hint.chain", vec![square]),
    };
    Hint { text: wording.get(key).to_owned(), cells }
}

pub(super) fn step(position: &Position, step: &Step) -> String {
    let Move { marks, reason } = &step.found;
    let name = |clue| name(position, clue);
    let lacks = |clue| text::counted(position.lacking(&position.known, clue).max(0) as usize, "flower");
    let why = match reason {
        Reason::Clue(clue) if marks.flowers.is_empty() => format!("Basic: {} needs no more flowers", name(*clue)),
        Reason::Clue(clue) => format!("Basic: {} needs all its open squares", name(*clue)),
        &Reason::Pair(first, second) if step.technique == Technique::Subset => {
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
            let (story, end) = follow(position, guess, branch);
            let fault = if position.lacking(&end, *broken) < 0 { "has too many" } else { "cannot get enough" };
            format!("What-if: suppose {story}. Then {} {fault} flowers", name(*broken))
        }
        Reason::Agreed { square, if_flower, if_blank } => {
            let story = |flower, branch| follow(position, Marks::all(CellSet::of(*square), flower), branch).0;
            format!("Either-way: suppose {}. Or suppose {}", story(true, if_flower), story(false, if_blank))
        }
    };
    format!("{why}. So mark {}.", list(*marks))
}

/// A supposition and its steps in words, and where they end.
fn follow(position: &Position, guess: Marks, branch: &[Cell]) -> (String, Known) {
    let (mut story, mut known) = (list(guess), position.known.with(guess));
    for &clue in branch {
        if let Reading::Decides(marks) = position.read(&known, clue) {
            story += &format!("; {} gives {}", name(position, clue), list(marks));
            known = known.with(marks);
        }
    }
    (story, known)
}

fn name(position: &Position, clue: Cell) -> String {
    format!("the {} at {clue}", position.numbers[clue])
}

fn list(marks: Marks) -> String {
    let part = |(noun, squares): (&str, CellSet)| match squares.len() {
        0 => None,
        1 => Some(format!("a {noun} at {}", squares.in_words())),
        _ => Some(format!("{noun}s at {}", squares.in_words())),
    };
    [("flower", marks.flowers), ("blank", marks.blanks)].into_iter().filter_map(part).collect::<Vec<_>>().join(", and ")
}
