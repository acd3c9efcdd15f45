//! The techniques, a family to a file. Each finds the first pattern of its sort that changes something.

pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod pairs;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod xy_wing;

#[cfg(test)]
mod tests;

use super::cells::{Cells, House};
use super::digits::Digits;
use super::position::{Effect, Move};
use crate::logic::name_techniques;

name_techniques! {
    pub(super) enum Technique {
        NakedSingle = "naked-single",
        HiddenSingle = "hidden-single",
        NakedPair = "naked-pair",
        HiddenPair = "hidden-pair",
        PointingPair = "pointing-pair",
        BoxLineReduction = "box-line-reduction",
        XWing = "x-wing",
        XyWing = "xy-wing",
        Swordfish = "swordfish",
    }
}

/// A pattern that strikes its own digits from other cells, if there are any.
fn striking(cells: Cells, digits: Digits, house: House, from: Cells) -> Option<Move> {
    (!from.is_empty()).then_some(Move { cells, digits, house, effect: Effect::Strike { digits, from } })
}
