//! Intersections: a digit that is confined to the three cells which a box and a line share.

use super::super::cells::{Axis, Cells, House};
use super::super::digits::{Digit, Digits};
use super::super::position::{Deduction, Marks};
use super::striking;

/// All of a digit's places in a box lie on one line: the rest of the line cannot have it.
pub(in super::super) fn pointing(marks: &Marks) -> Option<Deduction> {
    confined(marks, House::Row, Axis::Rows, Axis::Stacks)
        .or_else(|| confined(marks, House::Column, Axis::Columns, Axis::Bands))
}

/// All of a digit's places on a line lie in one box: the rest of the box cannot have it.
pub(in super::super) fn box_line(marks: &Marks) -> Option<Deduction> {
    confined(marks, House::Row, Axis::Stacks, Axis::Rows)
        .or_else(|| confined(marks, House::Column, Axis::Bands, Axis::Columns))
}

/// A segment of `line` whose fellows along `lacking` lack a digit, while those along `losing` have it to lose.
#[inline(always)]
fn confined(marks: &Marks, line: House, lacking: Axis, losing: Axis) -> Option<Deduction> {
    let (within, _) = line.axes();
    let found = marks.candidates.map(
        #[inline(always)]
        |places| {
            let segments = places.spread(within);
            (places & segments.fellows(losing)) - segments.fellows(lacking)
        },
    );
    Digit::all().find_map(|digit| {
        let segment = Cells::of(found[digit].first()?).spread(within);
        let places = marks.candidates[digit];
        striking(places & segment, Digits::of(digit), line, places & segment.fellows(losing))
    })
}
