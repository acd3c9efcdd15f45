//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::board::{Board, Rectangle};
use super::ladder::Step;
use super::position::{Fault, Move};
use super::techniques::Technique;
use crate::base::{Wording, text};
use crate::logic::CellSet;
use crate::puzzle::Hint;

pub(super) fn hint(board: &Board, step: &Step, wording: Wording<'_>) -> Hint {
    let number = |clue: usize| vec![board.clues[clue].cell];
    let (key, cells) = match step.found {
        Move::Draw(choice) => ("hint.only-fit", number(choice.clue)),
        Move::Claim { clue, .. } if step.technique == Technique::Core => ("hint.core", number(clue)),
        Move::Claim { squares, .. } => ("hint.only-reach", squares.iter().collect()),
        Move::Refute { guess, .. } => ("hint.chain", number(guess.clue)),
    };
    Hint { text: wording.get(key).to_owned(), cells }
}

pub(super) fn step(board: &Board, step: &Step) -> String {
    let name = |clue: usize| format!("the {} at {}", board.clues[clue].area, board.clues[clue].cell);
    match step.found {
        Move::Draw(choice) => {
            format!("Only fit: {} has one rectangle left, {}.", name(choice.clue), shape(choice.squares))
        }
        Move::Claim { clue, squares } => {
            let places = squares.in_words();
            if step.technique == Technique::Core {
                format!("Core: every rectangle left for {} covers {places}, so no other number can.", name(clue))
            } else {
                format!(
                    "Only reach: no number but {} can reach {places}, so its rectangle covers that square.",
                    name(clue)
                )
            }
        }
        Move::Refute { guess, fault } => {
            let then = match step.work {
                0 => "Then".to_owned(),
                links => format!("That forces {}, and then", text::counted(links as usize, "more rectangle")),
            };
            let fault = match fault {
                Fault::NoRoom { clue } => format!("{} has no room", name(clue)),
                Fault::Stranded { square } => format!("no number can reach {square}"),
            };
            let (clue, shape) = (name(guess.clue), shape(guess.squares));
            format!("Chain: suppose that {clue} is {shape}. {then} {fault}. Rule that rectangle out.")
        }
    }
}

fn shape(squares: CellSet) -> String {
    let Rectangle { start, width, height } = Rectangle::of(squares);
    format!("{width} wide and {height} high from {start}")
}
