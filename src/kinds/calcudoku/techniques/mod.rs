//! The techniques, a family to a file. Each finds the first pattern of its sort that changes something.

pub(super) mod cages;
pub(super) mod chain;
pub(super) mod singles;
pub(super) mod subsets;
#[cfg(test)]
mod tests;

use super::marks::{Digits, Line};
use super::position::{Move, Position};
use crate::base::Cell;
use crate::logic::{CellSet, name_techniques};

name_techniques! {
    pub(super) enum Technique {
        OnlyNumber = "only-number",
        CageFit = "cage-fit",
        OnlyPlace = "only-place",
        CageMarks = "cage-marks",
        NakedPair = "naked-pair",
        CageLine = "cage-line",
        HiddenPair = "hidden-pair",
        NakedTriple = "naked-triple",
        LineTotal = "line-total",
        XWing = "x-wing",
        Chain = "chain",
    }
}

/// A pattern that rules out these digits in these squares, if any of them is still marked.
fn striking(
    position: &Position,
    pattern: CellSet,
    digits: Digits,
    line: Option<Line>,
    ruled_out: impl Iterator<Item = (Cell, Digits)>,
) -> Option<Move> {
    let marked = ruled_out.map(|(cell, digits)| (cell, digits & position.marks[cell]));
    let struck: Vec<_> = marked.filter(|(_, digits)| *digits != 0).collect();
    (!struck.is_empty()).then_some(Move::Strike { pattern, digits, line, struck })
}
