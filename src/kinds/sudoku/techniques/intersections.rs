//! Intersections: a digit that is confined to the three cells which a box and a line share.

use super::striking;
use crate::kinds::sudoku::cells::{Axis, Cells, House};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Move, Position};

/// All of a digit's places in a box lie on one line: the rest of the line cannot have it.
pub fn pointing(position: &Position) -> Option<Move> {
    confined(position, House::Row, Axis::Rows, Axis::Stacks)
        .or_else(|| confined(position, House::Column, Axis::Columns, Axis::Bands))
}

/// All of a digit's places on a line lie in one box: the rest of the box cannot have it.
pub fn box_line(position: &Position) -> Option<Move> {
    confined(position, House::Row, Axis::Stacks, Axis::Rows)
        .or_else(|| confined(position, House::Column, Axis::Bands, Axis::Columns))
}

/// A segment of `line` whose fellows along `lacking` lack a digit, while those along `losing` have it to lose.
#[inline(always)]
fn confined(position: &Position, line: House, lacking: Axis, losing: Axis) -> Option<Move> {
    let (within, _) = line.axes();
    let found = position.candidates.map(
        #[inline(always)]
        |places| {
            let segments = places.spread(within);
            (places & segments.fellows(losing)) - segments.fellows(lacking)
        },
    );
    Digit::all().find_map(|digit| {
        let segment = Cells::of(found[digit].first()?).spread(within);
        let places = position.candidates[digit];
        striking(places & segment, Digits::of(digit), line, places & segment.fellows(losing))
    })
}
