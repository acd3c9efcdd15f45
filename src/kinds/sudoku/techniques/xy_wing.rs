//! The XY-Wing: a pivot marked x and y sees one wing marked x and z and another marked y and z.
//! One of the wings is z, so no cell that sees both can be.

use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::digits::{Digit, Digits, Layers};
use crate::kinds::sudoku::position::{Effect, Move, Position};

pub fn find(position: &Position) -> Option<Move> {
    let two_way = position.two_way();
    two_way.spots().find_map(|pivot| around_pivot(&position.candidates, two_way, pivot))
}

fn around_pivot(candidates: &Layers, two_way: Cells, spot: Spot) -> Option<Move> {
    let pivot = Cells::of(spot);
    let mut own = candidates.at(spot).iter();
    let (x, y) = (own.next()?, own.next()?);
    let near = two_way & pivot.seen();
    let with_x = (near & candidates[x]) - candidates[y];
    let with_y = (near & candidates[y]) - candidates[x];
    if with_x.is_empty() || with_y.is_empty() {
        return None;
    }
    for z in Digit::all() {
        let (x_wings, y_wings) = (with_x & candidates[z], with_y & candidates[z]);
        if x_wings.is_empty() || y_wings.is_empty() {
            continue;
        }
        for x_wing in x_wings.spots().map(Cells::of) {
            for y_wing in y_wings.spots().map(Cells::of) {
                let from = candidates[z] & x_wing.seen() & y_wing.seen();
                if !from.is_empty() {
                    let (cells, digits) = (pivot | x_wing | y_wing, Digits::of(x).with(y).with(z));
                    let effect = Effect::Strike { digits: Digits::of(z), from };
                    return Some(Move { cells, digits, house: House::Box, effect });
                }
            }
        }
    }
    None
}
