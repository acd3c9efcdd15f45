//! Fish: where a digit's places on N lines all lie on N crossing lines, those have it nowhere else.

use super::striking;
use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Move, Position};
use crate::logic::{LockedSet, locked_set};

pub fn x_wing(position: &Position) -> Option<Move> {
    find(position, 2)
}

pub fn swordfish(position: &Position) -> Option<Move> {
    find(position, 3)
}

fn find(position: &Position, size: u32) -> Option<Move> {
    for digit in Digit::all() {
        let places = position.candidates[digit];
        if places.is_empty() {
            continue;
        }
        for house in House::LINES {
            let Some(LockedSet { members: lines, .. }) = locked_set(crossings(places, house), size) else { continue };
            // Each line, row or column, has one cell on the diagonal.
            let on_diagonal = (0..9).filter(|line| lines >> line & 1 != 0).map(|line| Spot::new(line, line));
            let cells = places & on_diagonal.collect::<Cells>().units(house);
            return striking(cells, Digits::of(digit), house, (places & cells.units(house.crossing())) - cells);
        }
    }
    None
}

/// For each line, a bit for each crossing line on which it has a member.
fn crossings(cells: Cells, house: House) -> [u32; 9] {
    let bands = cells.bands();
    if house == House::Row {
        return std::array::from_fn(|row| bands[row / 3] >> (row % 3 * 9) & 0o777);
    }
    std::array::from_fn(|column| {
        let [top, middle, bottom] = bands.map(|band| band >> column & 0o001_001_001);
        let spaced = top | middle << 1 | bottom << 2;
        (spaced | spaced >> 6 | spaced >> 12) & 0o777
    })
}
