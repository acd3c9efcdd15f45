//! Counts solutions by exhaustive search, with no help from the techniques.

use super::board::Board;
use crate::base::Grid;
use crate::logic::CellSet;
use crate::puzzle::Solutions;

/// Squares tried: a second or two.
const BUDGET: u32 = 4_000_000;

pub(super) fn solutions(board: &Board) -> Solutions<CellSet> {
    let (side, size) = (board.side(), board.letters.size());
    let regions = board.regions();
    // The units are worked out here, apart from the techniques', so that one slip cannot fool both.
    let mut units = vec![CellSet::EMPTY; 3 * side];
    let mut units_of = Grid::filled(size, [0; 3]);
    for (region, (_, squares)) in regions.into_iter().enumerate() {
        for square in squares.iter() {
            units_of[square] = [square.row, side + square.column, 2 * side + region];
            for unit in units_of[square] {
                units[unit] |= CellSet::of(square);
            }
        }
    }
    let (left, failures) = (vec![board.stars; units.len()], vec![1; units.len()]);
    let mut search = Search { units, units_of, left, failures, found: Vec::new(), work: 0 };
    search.explore(CellSet::all(size), CellSet::EMPTY);
    Solutions::among(search.found, search.work > BUDGET)
}

struct Search {
    /// The squares of each row, column and region.
    units: Vec<CellSet>,
    units_of: Grid<[usize; 3]>,
    /// The stars that each unit has yet to get.
    left: Vec<u8>,
    /// How often each unit ended a branch. Branching there keeps the search in one trouble spot.
    failures: Vec<u64>,
    found: Vec<CellSet>,
    work: u32,
}

impl Search {
    fn explore(&mut self, free: CellSet, stars: CellSet) {
        self.work += 1;
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        let (mut most_urgent, mut tightest) = (0, CellSet::EMPTY);
        for (unit, all) in self.units.iter().enumerate().filter(|(unit, _)| self.left[*unit] > 0) {
            let Some(slack) = (*all & free).len().checked_sub(self.left[unit].into()) else {
                self.failures[unit] += 1;
                return;
            };
            let urgency = (self.failures[unit] << 16).checked_div((slack * slack) as u64).unwrap_or(u64::MAX);
            if urgency > most_urgent {
                (most_urgent, tightest) = (urgency, *all & free);
            }
        }
        let Some(square) = tightest.first() else { return self.found.push(stars) };
        let (star, units) = (CellSet::of(square), self.units_of[square]);
        let mut rest = free - CellSet::near(square);
        for unit in units {
            self.left[unit] -= 1;
            if self.left[unit] == 0 {
                rest -= self.units[unit];
            }
        }
        self.explore(rest, stars | star);
        units.into_iter().for_each(|unit| self.left[unit] += 1);
        self.explore(free - star, stars);
    }
}
