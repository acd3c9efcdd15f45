//! The solve in words: every step for `grade`, and the sticking point for a hint.

use std::ops::Range;

use super::board::Board;
use super::ladder::Step;
use super::position::{Move, Position, Reason, Threat};
use crate::base::{Wording, text};
use crate::logic::{CellSet, Techniques, suppose};
use crate::puzzle::Hint;

pub(super) fn hint(start: &Position, step: &Step, wording: Wording<'_>) -> Hint {
    let units = &start.plan.units;
    let (key, squares) = match &step.found {
        Move::Star { unit, .. } => ("hint.only-place", units[*unit]),
        Move::Clear { squares, reason } => match reason {
            Reason::RegionsWithin { lines, .. } | Reason::LinesWithin { lines, .. } => {
                let key = if lines.len() == 1 { "hint.confinement" } else { "hint.band" };
                (key, units[lines.clone()].iter().copied().collect())
            }
            Reason::Threatens { unit, .. } => ("hint.crowding", units[*unit]),
            Reason::Refuted { .. } => ("hint.chain", *squares),
        },
    };
    Hint { text: wording.get(key).to_owned(), cells: squares.iter().collect() }
}

pub(super) fn step(board: &Board, position: &Position, step: &Step) -> String {
    let unit = |unit: usize| match unit.checked_sub(2 * board.side()) {
        Some(_) => regions(board, position.plan.units[unit]),
        None => lines(board, &(unit..unit + 1)),
    };
    let (squares, reason) = match &step.found {
        Move::Star { square, unit: own } => {
            return format!("Only place: {} cannot be filled without a star at {square}.", unit(*own));
        }
        Move::Clear { squares, reason } => (*squares, reason),
    };
    let taken_up = |band: &Range<usize>, inner: String, outer: String| {
        let name = if band.len() == 1 { "Confinement" } else { "Band" };
        let stars = text::counted(position.lacking[band.clone()].iter().sum::<u8>().into(), "star");
        format!("{name}: the {stars} still due in {inner} must lie in {outer}, leaving room there for no other")
    };
    let why = match reason {
        Reason::RegionsWithin { lines: band, regions: own } => taken_up(band, regions(board, *own), lines(board, band)),
        Reason::LinesWithin { lines: band, regions: own } => taken_up(band, lines(board, band), regions(board, *own)),
        Reason::Threatens { unit: own, threat: Threat::Touch } => {
            format!("Crowding: no star may touch so many open squares of {} that it cannot be filled", unit(*own))
        }
        Reason::Threatens { unit: own, threat: Threat::Shadow } => {
            format!("Blocking: no star may rule out so many open squares of {} that it cannot be filled", unit(*own))
        }
        Reason::Refuted { unit: own } => {
            let mut end = position.clone();
            for square in squares.iter() {
                suppose(&mut end, square, Techniques::ALL, u32::MAX);
            }
            let forced = (end.stars - position.stars - squares).in_words();
            let then =
                if step.work == 0 { "Then".to_owned() } else { format!("That forces a star at {forced}, and then") };
            format!("Chain: suppose a star at {}. {then} {} cannot be filled", squares.in_words(), unit(*own))
        }
    };
    format!("{why}. Rule out {}.", squares.in_words())
}

fn lines(board: &Board, lines: &Range<usize>) -> String {
    let (noun, first) = (if lines.start < board.side() { "row" } else { "column" }, lines.start % board.side() + 1);
    if lines.len() == 1 { format!("{noun} {first}") } else { format!("{noun}s {first} to {}", first + lines.len() - 1) }
}

fn regions(board: &Board, squares: CellSet) -> String {
    let mut letters: Vec<_> = squares.iter().map(|square| board.letters[square].to_string()).collect();
    letters.sort();
    letters.dedup();
    format!("region{} {}", if letters.len() == 1 { "" } else { "s" }, letters.join(", "))
}
