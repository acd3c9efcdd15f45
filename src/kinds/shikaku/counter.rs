//! Counts solutions by exhaustive search, with no help from the techniques.

use super::board::Clue;
use crate::base::{Cell, Grid, Size};
use crate::logic::CellSet;
use crate::puzzle::Solutions;

/// Rectangles and squares looked at: a second or two.
const BUDGET: usize = 100_000_000;

/// A solution is the squares of a rectangle for each clue, in the clues' order.
pub(super) fn solutions(size: Size, clues: &[Clue]) -> Solutions<Vec<CellSet>> {
    // With this, covering every square uses every clue.
    if clues.iter().map(|clue| clue.area).sum::<usize>() != size.area() {
        return Solutions::None;
    }
    let mut search = Search { failures: Grid::filled(size, 1), laid: Vec::new(), found: Vec::new(), work: 0 };
    search.explore(CellSet::all(size), &tiles(size, clues));
    Solutions::among(search.found, search.work > BUDGET).map(|mut laid| {
        laid.sort_by_key(|tile| tile.clue);
        laid.iter().map(|tile| tile.squares).collect()
    })
}

/// A rectangle that could be a clue's.
#[derive(Clone, Copy)]
struct Tile {
    clue: usize,
    squares: CellSet,
}

/// The techniques have a list like this. It is not shared, or a rectangle that it missed would fool both.
fn tiles(size: Size, clues: &[Clue]) -> Vec<Tile> {
    let numbered: CellSet = clues.iter().map(|clue| clue.cell).collect();
    let mut tiles = Vec::with_capacity(4 * clues.len());
    for (clue, &Clue { cell, area }) in clues.iter().enumerate() {
        for width in (1..=size.width.min(area)).rev().filter(|width| area % width == 0) {
            let shape = Size::new(width, area / width);
            for start in starts_around(cell, shape, size) {
                let squares = CellSet::block(start, shape);
                if squares & numbered == CellSet::of(cell) {
                    tiles.push(Tile { clue, squares });
                }
            }
        }
    }
    tiles
}

/// The top left squares from which a shape covers a cell and stays on the board.
fn starts_around(cell: Cell, shape: Size, board: Size) -> impl Iterator<Item = Cell> {
    let starts = |at: usize, length: usize, side: usize| {
        (at + 1).saturating_sub(length)..(at + 1).min((side + 1).saturating_sub(length))
    };
    let rows = starts(cell.row, shape.height, board.height);
    let columns = starts(cell.column, shape.width, board.width);
    rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
}

struct Search {
    /// How often each square ended a branch. Branching there keeps the search in one trouble spot.
    failures: Grid<u32>,
    laid: Vec<Tile>,
    found: Vec<Vec<Tile>>,
    work: usize,
}

impl Search {
    fn explore(&mut self, bare: CellSet, fitting: &[Tile]) {
        self.work += fitting.len() + bare.len();
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        // The squares that more than 0, 1 and 2 rectangles cover.
        let mut covered = [CellSet::EMPTY; 3];
        for &Tile { squares, .. } in fitting {
            covered = [covered[0] | squares, covered[1] | (covered[0] & squares), covered[2] | (covered[1] & squares)];
        }
        if let Some(square) = (bare - covered[0]).first() {
            self.failures[square] += 1;
            return;
        }
        let most_troubled = |squares: CellSet| squares.iter().max_by_key(|square| self.failures[*square]);
        let scarce = (bare - covered[1]).first().or_else(|| most_troubled(bare - covered[2]));
        let Some(square) = scarce.or_else(|| most_troubled(bare)) else { return self.found.push(self.laid.clone()) };
        for tile in fitting.iter().filter(|tile| tile.squares.has(square)) {
            let rest: Vec<_> = fitting.iter().copied().filter(|other| !other.squares.meets(tile.squares)).collect();
            self.laid.push(*tile);
            self.explore(bare - tile.squares, &rest);
            self.laid.pop();
        }
    }
}
