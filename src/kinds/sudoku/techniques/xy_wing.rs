//! The XY-Wing: a pivot marked x and y sees one wing marked x and z and another marked y and z.
//! One of the wings is z, so no cell that sees both can be.

use crate::kinds::sudoku::cells::{Cells, House};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Effect, Move, Position};

pub fn find(position: &Position) -> Option<Move> {
    let two_way = position.two_way();
    let candidates = &position.candidates;
    two_way.spots().find_map(|spot| {
        let pivot = Cells::of(spot);
        let mut own = candidates.at(spot).iter();
        let (x, y) = (own.next()?, own.next()?);
        let near = two_way & pivot.seen();
        let (with_x, with_y) = ((near & candidates[x]) - candidates[y], (near & candidates[y]) - candidates[x]);
        if with_x.is_empty() || with_y.is_empty() {
            return None;
        }
        Digit::all().find_map(|z| {
            let (x_wings, y_wings) = (with_x & candidates[z], with_y & candidates[z]);
            if x_wings.is_empty() || y_wings.is_empty() {
                return None;
            }
            let mut wings =
                x_wings.spots().flat_map(|left| y_wings.spots().map(move |right| [left, right].map(Cells::of)));
            wings.find_map(|[left, right]| {
                let from = candidates[z] & left.seen() & right.seen();
                (!from.is_empty()).then(|| Move {
                    cells: pivot | left | right,
                    digits: Digits::of(x).with(y).with(z),
                    house: House::Box,
                    effect: Effect::Strike { digits: Digits::of(z), from },
                })
            })
        })
    })
}
