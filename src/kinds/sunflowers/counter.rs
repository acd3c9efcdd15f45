//! Counts solutions by exhaustive search, with no help from the techniques.

use super::board::Board;
use crate::logic::CellSet;
use crate::puzzle::Solutions;

/// Squares tried: a second or two.
const BUDGET: u32 = 2_000_000;

pub(super) fn solutions(board: &Board) -> Solutions<CellSet> {
    let size = board.0.size();
    let mut search = Search { clues: Vec::new(), watchers: vec![Vec::new(); size.area()], found: Vec::new(), work: 0 };
    for (cell, number) in board.clues() {
        let open = size.around(cell).filter(|square| board.0[*square].is_none());
        let squares: Vec<_> = open.map(|square| size.index(square)).collect();
        squares.iter().for_each(|square| search.watchers[*square].push(search.clues.len()));
        let Some(blanks) = (squares.len() as u8).checked_sub(number) else { return Solutions::None };
        search.clues.push(Clue { squares, left: [blanks as i8, number as i8], failures: 1 });
    }
    search.explore(&mut vec![None; size.area()]);

    let is_unwatched = |cell| board.0[cell].is_none() && search.watchers[size.index(cell)].is_empty();
    if !search.found.is_empty() && size.cells().any(is_unwatched) {
        return Solutions::Several;
    }
    let flowers = |found: &Vec<_>| size.cells().filter(|cell| found[size.index(*cell)] == Some(true)).collect();
    Solutions::among(search.found.iter().map(flowers).collect(), search.work > BUDGET)
}

struct Clue {
    squares: Vec<usize>,
    /// The blanks and the flowers that it has yet to get.
    left: [i8; 2],
    /// How often it ended a branch. Branching there keeps the search in one trouble spot.
    failures: u32,
}

struct Search {
    clues: Vec<Clue>,
    /// The clues beside each square.
    watchers: Vec<Vec<usize>>,
    found: Vec<Vec<Option<bool>>>,
    work: u32,
}

impl Search {
    fn explore(&mut self, flowers: &mut [Option<bool>]) {
        self.work += 1;
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        let urgency = |clue: &&Clue| (clue.left.contains(&0), clue.failures * 8 / (clue.left[0] + clue.left[1]) as u32);
        let clue = self.clues.iter().filter(|clue| clue.left != [0, 0]).max_by_key(urgency);
        let Some(square) = clue.and_then(|clue| clue.squares.iter().copied().find(|at| flowers[*at].is_none())) else {
            return self.found.push(flowers.to_vec());
        };
        let mut refusals = [None; 2];
        for (side, refusal) in refusals.iter_mut().enumerate() {
            *refusal = self.watchers[square].iter().copied().find(|clue| self.clues[*clue].left[side] == 0);
            if refusal.is_none() {
                flowers[square] = Some(side == 1);
                self.count(square, side, -1);
                self.explore(flowers);
                self.count(square, side, 1);
                flowers[square] = None;
            }
        }
        if let [Some(one), Some(other)] = refusals {
            self.clues[one].failures += 1;
            self.clues[other].failures += 1;
        }
    }

    fn count(&mut self, square: usize, side: usize, change: i8) {
        self.watchers[square].iter().for_each(|clue| self.clues[*clue].left[side] += change);
    }
}
