//! The names of all the techniques, and those that look at one clue or two.

use super::position::{Marks, Move, Position, Reading, Reason};
use crate::logic::{CellSet, Finding, name_techniques};

name_techniques! {
    pub(super) enum Technique {
        Basic = "basic",
        Subset = "subset",
        Overlap = "overlap",
        WhatIf = "what-if",
        LongWhatIf = "long-what-if",
        EitherWay = "either-way",
    }
}

impl Technique {
    pub fn is_chain(self) -> bool {
        matches!(self, Self::WhatIf | Self::LongWhatIf | Self::EitherWay)
    }
}

/// Each clue that is full, or needs all its open squares.
pub(super) fn basic_moves(position: &Position) -> impl Iterator<Item = Move> {
    position.clues_near(position.known.open).iter().filter_map(|clue| match position.read(&position.known, clue) {
        Reading::Decides(marks) => Some(Move { marks, reason: Reason::Clue(clue) }),
        Reading::Broken | Reading::Silent => None,
    })
}

/// Where one clue lacks more flowers than another by just as many as it has squares of its own,
/// those are flowers, and the other's own squares are blank. In a subset one of them has none.
pub(super) fn pair(position: &Position, subset_only: bool) -> Option<Finding<Move>> {
    let known = &position.known;
    for first in position.clues_near(known.open).iter() {
        let (squares, lacking) = (known.open_around(first), position.lacking(known, first));
        for second in position.clues_near(squares).iter() {
            let (surplus, others) = (position.lacking(known, second) - lacking, known.open_around(second));
            let marks = Marks { flowers: others - squares, blanks: squares - others };
            if surplus == marks.flowers.count_near(second) as i32
                && squares != others
                && (!subset_only || marks.flowers.is_empty() || marks.blanks.is_empty())
            {
                return Some(Finding::new(Move { marks, reason: Reason::Pair(first, second) }));
            }
        }
    }
    None
}

/// Reads these clues, and each that a step touches, until none decides anything.
pub(super) fn take_basic_steps(position: &mut Position, mut pending: CellSet) {
    while let Some(clue) = pending.first() {
        if let Reading::Decides(marks) = position.read(&position.known, clue) {
            position.known = position.known.with(marks);
            pending |= position.clues_near(marks.squares());
        }
        pending -= CellSet::of(clue);
    }
}
