//! Fish: where a digit's places on N lines all lie on N crossing lines, those have it nowhere else.

use super::striking;
use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::digits::{Digit, Digits};
use crate::kinds::sudoku::position::{Move, Position};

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
            let Some(lines) = base_lines(places, house, size) else { continue };
            // Each line, row or column, has one cell on the diagonal.
            let on_diagonal = (0..9).filter(|line| lines >> line & 1 != 0).map(|line| Spot::new(line, line));
            let cells = places & on_diagonal.collect::<Cells>().units(house);
            return striking(cells, Digits::of(digit), house, (places & cells.units(house.crossing())) - cells);
        }
    }
    None
}

/// A bit for each line of a fish among these places that strikes something.
fn base_lines(places: Cells, house: House, size: u32) -> Option<u32> {
    let crossings = crossings(places, house);
    // Only a line with so few places can be part of the fish.
    let mut short = 0;
    for (line, crossing) in crossings.iter().enumerate() {
        short |= u32::from((2..=size).contains(&count(*crossing))) << line;
    }
    Search { crossings, size }.close(short, 0, 0)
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

/// The bits among the lowest nine. Not every processor has an instruction for it.
fn count(bits: u32) -> u32 {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[bits as usize % 512].into()
}

struct Search {
    crossings: [u32; 9],
    size: u32,
}

impl Search {
    /// Adds lines from `spare` to `chosen` until they make a fish that strikes something. `cover` is the lines that
    /// cross the chosen ones at a place.
    fn close(&self, mut spare: u32, chosen: u32, cover: u32) -> Option<u32> {
        if count(chosen) == self.size {
            let strikes = |line: usize| chosen >> line & 1 == 0 && self.crossings[line] & cover != 0;
            return (0..9).any(strikes).then_some(chosen);
        }
        while count(spare | chosen) >= self.size {
            let line = spare.trailing_zeros();
            spare &= spare - 1;
            let cover = cover | self.crossings[line as usize];
            if count(cover) <= self.size
                && let Some(lines) = self.close(spare, chosen | 1 << line, cover)
            {
                return Some(lines);
            }
        }
        None
    }
}
