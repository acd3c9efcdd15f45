//! Changing a few squares of a teacher's picture, so that its clues have one solution and need no guess.

use super::board::Picture;
use super::ladder::LADDER;
use super::position::Position;
use super::techniques::Technique;
use crate::base::Cell;
use crate::logic::Techniques;

/// The most squares that are tried for one change.
const CANDIDATES: usize = 120;
/// What-ifs are slow, and seldom finish a board with more open squares than this.
const WHAT_IF_WITHIN: usize = 56;

/// The picture, with the squares that were changed in reading order.
pub(super) fn repaired(drawn: &Picture) -> (Picture, Vec<Cell>) {
    let mut picture = drawn.clone();
    if LADDER.finishes(&Position::of(&drawn.clues()), Techniques::ALL) {
        return (picture, Vec::new());
    }
    let mut open = open_cells(&picture);
    // Once no change helps, squares are only filled. That must end, since a full grid solves itself.
    let mut only_fills = false;
    while !open.is_empty() {
        let mut candidates = open.clone();
        candidates.retain(|cell| !(only_fills && picture.is_filled(*cell)));
        // A speck on its own would spoil the picture.
        let touches_ink = |cell: &Cell| picture.size().beside(*cell).any(|other| picture.is_filled(other));
        if candidates.iter().any(touches_ink) {
            candidates.retain(touches_ink);
        }
        let outcomes = candidates.iter().step_by(candidates.len().div_ceil(CANDIDATES)).map(|cell| {
            let changed = picture.flipped(*cell);
            (open_cells(&changed), changed, *cell)
        });
        // Of changes that help alike, one that fills a square beside others is the least seen.
        let cost = |(open, changed, cell): &(Vec<Cell>, Picture, Cell)| {
            let unlike =
                changed.size().beside(*cell).filter(|other| changed.is_filled(*other) != changed.is_filled(*cell));
            (open.len(), !changed.is_filled(*cell), unlike.count())
        };
        let (left, changed, _) =
            outcomes.min_by_key(cost).expect("some open square is blank, or counting fills them all");
        only_fills |= left.len() >= open.len();
        (open, picture) = (left, changed);
    }
    // A later change may have made an earlier one needless.
    for cell in differences(drawn, &picture) {
        if open_cells(&picture.flipped(cell)).is_empty() {
            picture.flip(cell);
        }
    }
    let changes = differences(drawn, &picture);
    (picture, changes)
}

fn differences(one: &Picture, other: &Picture) -> Vec<Cell> {
    one.size().cells().filter(|cell| one.is_filled(*cell) != other.is_filled(*cell)).collect()
}

fn open_cells(picture: &Picture) -> Vec<Cell> {
    let mut position = Position::of(&picture.clues());
    LADDER.settle(&mut position, Techniques::ALL.without(Technique::WhatIf));
    if position.undecided().filled_cells().count() <= WHAT_IF_WITHIN {
        LADDER.settle(&mut position, Techniques::ALL);
    }
    position.undecided().filled_cells().collect()
}
