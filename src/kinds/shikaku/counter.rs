//! Counts solutions by exhaustive search, with no help from the techniques.

use super::board::{Choice, Clue, choices};
use crate::base::{Grid, Size};
use crate::logic::CellSet;
use crate::puzzle::Solutions;

/// Rectangles and squares looked at: a second or two.
const BUDGET: usize = 100_000_000;

/// A solution is a rectangle for each clue, in the clues' order.
pub(super) fn solutions(size: Size, clues: &[Clue]) -> Solutions<Vec<Choice>> {
    // With this, covering every square uses every clue.
    if clues.iter().map(|clue| clue.area).sum::<usize>() != size.area() {
        return Solutions::None;
    }
    let mut search = Search { failures: Grid::filled(size, 1), laid: Vec::new(), found: Vec::new(), work: 0 };
    search.explore(CellSet::all(size), &choices(size, clues));
    search.found.iter_mut().for_each(|laid| laid.sort_by_key(|choice| choice.clue));
    Solutions::among(search.found, search.work > BUDGET)
}

struct Search {
    /// How often each square ended a branch. Branching there keeps the search in one trouble spot.
    failures: Grid<u32>,
    laid: Vec<Choice>,
    found: Vec<Vec<Choice>>,
    work: usize,
}

impl Search {
    fn explore(&mut self, bare: CellSet, fitting: &[Choice]) {
        self.work += fitting.len() + bare.len();
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        // The squares that more than 0, 1 and 2 rectangles cover.
        let mut covered = [CellSet::EMPTY; 3];
        for &Choice { squares, .. } in fitting {
            covered = [covered[0] | squares, covered[1] | (covered[0] & squares), covered[2] | (covered[1] & squares)];
        }
        if let Some(square) = (bare - covered[0]).first() {
            self.failures[square] += 1;
            return;
        }
        let most_troubled = |squares: CellSet| squares.iter().max_by_key(|square| self.failures[*square]);
        let scarce = (bare - covered[1]).first().or_else(|| most_troubled(bare - covered[2]));
        let Some(square) = scarce.or_else(|| most_troubled(bare)) else { return self.found.push(self.laid.clone()) };
        for choice in fitting.iter().filter(|choice| choice.squares.has(square)) {
            let rest: Vec<_> = fitting.iter().copied().filter(|other| !other.squares.meets(choice.squares)).collect();
            self.laid.push(*choice);
            self.explore(bare - choice.squares, &rest);
            self.laid.pop();
        }
    }
}
