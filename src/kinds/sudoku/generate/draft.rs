//! A grid in the making, and the plain ways to add and take away its clues.

use std::cmp::Reverse;

use super::fill::random_solution;
use super::goal::Goal;
use crate::base::{Level, Rng};
use crate::kinds::sudoku::board::{Board, Shape};
use crate::kinds::sudoku::cells::{Cells, House, Spot};
use crate::kinds::sudoku::counter;
use crate::kinds::sudoku::digits::Layers;
use crate::kinds::sudoku::ladder::LADDER;
use crate::kinds::sudoku::position::Position;
use crate::kinds::sudoku::request::Request;
use crate::kinds::sudoku::techniques::singles;
use crate::logic::Solvable;

/// A solution, and the cells of it that are given.
#[derive(Clone, Copy)]
pub(super) struct Draft {
    pub shape: Shape,
    pub symmetric: bool,
    pub solution: Layers,
    pub clues: Cells,
    /// One cell of each orbit that may change. An orbit is a cell and, with symmetry, its opposite.
    pub leaders: Cells,
}

impl Draft {
    pub fn new(request: &Request, wanted: usize, rng: &mut Rng) -> Self {
        let Request { shape, symmetric, .. } = *request;
        let solution = random_solution(shape, rng);
        let mut draft = Self { shape, symmetric, solution, clues: Cells::NONE, leaders: shape.cells() };
        if symmetric {
            draft.leaders = shape.cells().spots().take(shape.size().area() / 2).collect();
            // The centre is its own opposite. It makes the number of clues odd, and then is left alone.
            if wanted % 2 == 1 {
                draft.clues = Cells::of(Spot::new(4, 4));
            }
        }
        draft
    }

    pub fn board(&self) -> Board {
        Board::new(self.shape, self.solution.within(self.clues))
    }

    pub fn start(&self) -> Position {
        Position::of(&self.board())
    }

    pub fn partner(&self, spot: Spot) -> Spot {
        if self.symmetric { self.shape.opposite(spot) } else { spot }
    }

    pub fn orbit(&self, leader: Spot) -> Cells {
        Cells::of(leader) | Cells::of(self.partner(leader))
    }

    /// The orbits whose leaders are among some cells, in random order.
    pub fn orbits<'a>(&self, among: Cells, rng: &'a mut Rng) -> impl Iterator<Item = Cells> + use<'a> {
        let draft = *self;
        in_random_order(among & self.leaders, rng).map(move |leader| draft.orbit(leader))
    }

    pub fn without(&self, orbit: Cells) -> Self {
        Self { clues: self.clues - orbit, ..*self }
    }

    pub fn with(&self, orbit: Cells) -> Self {
        Self { clues: self.clues | orbit, ..*self }
    }

    /// A unit with nothing left to fill in looks like a misprint.
    pub fn has_full_unit(&self) -> bool {
        let open = self.shape.cells() - self.clues;
        !(self.clues - (open.units(House::Box) & open.units(House::Row) & open.units(House::Column))).is_empty()
    }

    /// Adds clues at random until singles finish the grid. It can fail only where cells are barred.
    pub fn scatter(&mut self, rng: &mut Rng) -> bool {
        // Solving is not worth a try before so many are given.
        let too_few = self.shape.size().area() / 4;
        let mut position = self.start();
        for orbit in self.orbits(self.shape.cells(), rng) {
            if !(orbit & position.open).is_empty() {
                self.clues |= orbit;
                position.give(orbit, &self.solution);
                if self.clues.len() >= too_few {
                    singles::place_all(&mut position, true, true);
                }
            }
        }
        LADDER.settle(&mut position, LADDER.up_to(Level::Easy));
        position.is_solved()
    }

    /// Whether the grid keeps its one solution without these clues.
    fn can_spare(&self, orbit: Cells) -> bool {
        let board = self.without(orbit).board();
        !orbit.spots().any(|spot| self.solution.at(spot).iter().any(|digit| counter::can_avoid(&board, digit, spot)))
    }

    /// Takes away every clue that one solution can do without.
    pub fn strip(&mut self, rng: &mut Rng) {
        for orbit in self.orbits(self.clues, rng) {
            if self.can_spare(orbit) {
                self.clues -= orbit;
            }
        }
    }

    /// Takes clues away, down to `wanted`, while the goal's techniques still finish.
    pub fn dig(&mut self, goal: &Goal, wanted: usize, rng: &mut Rng) {
        if self.clues.len() <= wanted {
            return;
        }
        // A clue among many others is the likeliest to be spare.
        let mut orbits: Vec<_> = self.orbits(self.clues, rng).collect();
        orbits.sort_by_cached_key(|orbit| Reverse((orbit.seen() & self.clues).len()));
        for orbit in orbits {
            let dug = self.without(orbit);
            if goal.may_be_easy() && dug.bare_cells() != self.bare_cells() {
                continue;
            }
            if self.can_spare(orbit) && goal.recovers(dug.start(), orbit) {
                *self = dug;
            }
            if self.clues.len() <= wanted {
                return;
            }
        }
    }

    /// Adds clues, up to `wanted`, that open no short cut.
    pub fn pad(&mut self, goal: &Goal, wanted: usize, rng: &mut Rng) {
        for orbit in self.orbits(self.shape.cells() - self.clues, rng) {
            if self.clues.len() >= wanted {
                return;
            }
            let padded = self.with(orbit);
            if !padded.has_full_unit() && goal.bars_short_cuts(&padded.board()) {
                *self = padded;
            }
        }
    }
}

/// Shuffles only as far as it is read.
pub(super) fn in_random_order(cells: Cells, rng: &mut Rng) -> impl Iterator<Item = Spot> {
    let (mut spots, mut left) = ([Spot::new(0, 0); 81], 0);
    for spot in cells.spots() {
        spots[left] = spot;
        left += 1;
    }
    std::iter::from_fn(move || {
        left = left.checked_sub(1)?;
        spots.swap(rng.below(left + 1), left);
        Some(spots[left])
    })
}
