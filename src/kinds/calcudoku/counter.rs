//! Counts solutions as an exact cover: one filling for each cage, and each digit once in each row and column.

use super::board::{Board, Cage, LARGEST_CAGE, MAX_SIDE, Solution};
use crate::puzzle::Solutions;

/// How many fillings may be looked at.
const BUDGET: usize = 60_000_000;

/// A bit for each digit of each row, and the same for the columns.
#[derive(Clone, Copy, PartialEq)]
struct Claims(u128, u128);

impl Claims {
    const NONE: Self = Self(0, 0);
    const ALL: Self = Self(u128::MAX, u128::MAX);

    fn of(row: usize, column: usize, digit: usize) -> Self {
        Self(1 << (row * MAX_SIDE + digit - 1), 1 << (column * MAX_SIDE + digit - 1))
    }

    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }

    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}

#[derive(Clone, Copy)]
struct Filling {
    claims: Claims,
    cage: usize,
    digits: [u32; LARGEST_CAGE],
}

pub(super) fn solutions(board: &Board) -> Solutions<Solution> {
    let mut fillings = Vec::new();
    for (index, cage) in board.cages.iter().enumerate() {
        let empty = Filling { claims: Claims::NONE, cage: index, digits: [0; LARGEST_CAGE] };
        list(cage, board.size, empty, 0, &mut fillings);
    }
    let lines_and_digits = board.grid().cells().map(|cell| Claims::of(cell.row, cell.row, cell.column + 1));
    let mut search = Search { board, all: lines_and_digits.fold(Claims::NONE, Claims::or), work: 0, found: Vec::new() };
    search.explore(fillings);
    Solutions::among(search.found, search.work > BUDGET)
}

fn list(cage: &Cage, side: usize, mut filling: Filling, place: usize, fillings: &mut Vec<Filling>) {
    let (cell, before) = (cage.cells[place], filling.claims);
    for digit in 1..=side {
        filling.digits[place] = digit as u32;
        let is_last = place + 1 == cage.cells.len();
        if is_last && !cage.is_met_by(&filling.digits[..=place]) {
            continue;
        }
        let claims = Claims::of(cell.row, cell.column, digit);
        if before.and(claims) != Claims::NONE {
            continue;
        }
        filling.claims = before.or(claims);
        if is_last {
            fillings.push(filling);
        } else {
            list(cage, side, filling, place + 1, fillings);
        }
    }
}

struct Search<'a> {
    board: &'a Board,
    all: Claims,
    work: usize,
    found: Vec<Solution>,
}

impl Search<'_> {
    /// The fillings are in the order of their cages.
    fn explore(&mut self, mut fillings: Vec<Filling>) {
        if !self.narrow(&mut fillings) {
            return;
        }
        let undecided = fillings.chunk_by(|one, other| one.cage == other.cage).filter(|own| own.len() > 1);
        let Some(choices) = undecided.min_by_key(|own| own.len()) else {
            let mut rows = vec![vec![0; self.board.size]; self.board.size];
            for (cage, filling) in self.board.cages.iter().zip(fillings) {
                cage.cells.iter().zip(filling.digits).for_each(|(cell, digit)| rows[cell.row][cell.column] = digit);
            }
            return self.found.push(rows);
        };
        for choice in choices {
            if self.found.len() > 1 || self.work > BUDGET {
                return;
            }
            self.work += fillings.len();
            let agrees = |other: &&Filling| {
                if other.cage == choice.cage {
                    other.digits == choice.digits
                } else {
                    other.claims.and(choice.claims) == Claims::NONE
                }
            };
            self.explore(fillings.iter().filter(agrees).copied().collect());
        }
    }

    /// Drops fillings that claim what another cage must, or fail to claim what no other can. False at a dead end.
    fn narrow(&mut self, fillings: &mut Vec<Filling>) -> bool {
        loop {
            self.work += fillings.len();
            // For each cage, what all its fillings claim and what any does.
            let mut bounds = vec![(Claims::ALL, Claims::NONE); self.board.cages.len()];
            for filling in fillings.iter() {
                let (must, may) = &mut bounds[filling.cage];
                (*must, *may) = (must.and(filling.claims), may.or(filling.claims));
            }
            let [mut taken, mut offered, mut contested] = [Claims::NONE; 3];
            for &(must, may) in &bounds {
                if may == Claims::NONE || taken.and(must) != Claims::NONE {
                    return false;
                }
                (taken, contested, offered) = (taken.or(must), contested.or(offered.and(may)), offered.or(may));
            }
            if offered != self.all {
                return false;
            }
            let count = fillings.len();
            fillings.retain(|&Filling { claims, cage, .. }| {
                let (must, may) = bounds[cage];
                claims.and(taken) == must && may.without(contested).without(claims) == Claims::NONE
            });
            if fillings.len() == count {
                return true;
            }
        }
    }
}
