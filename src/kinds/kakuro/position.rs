//! A board part-way through its solve.

use std::rc::Rc;

use super::board::{Board, LONGEST_RUN, Run};
use super::digits::{Digits, Rest};
use crate::base::Cell;
use crate::logic::Solvable;

/// How squares and runs meet. Squares are numbered in reading order, and runs as on the board.
pub(super) struct Lattice {
    pub cells: Vec<Cell>,
    /// For each run.
    pub squares: Vec<Vec<usize>>,
    /// For each square, its runs across and down.
    pub runs: Vec<[usize; 2]>,
}

impl Lattice {
    pub fn of(board: &Board) -> Self {
        let cells: Vec<_> = board.squares().collect();
        let numbers = |run: &Run| run.cells().filter_map(|cell| cells.binary_search(&cell).ok()).collect();
        let squares: Vec<Vec<_>> = board.runs.iter().map(numbers).collect();
        let mut runs = vec![[0; 2]; cells.len()];
        for (index, (run, squares)) in board.runs.iter().zip(&squares).enumerate() {
            squares.iter().for_each(|square| runs[*square][usize::from(!run.is_across())] = index);
        }
        Self { cells, squares, runs }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Square {
    pub is_empty: bool,
    /// What it may still hold: at most what both its runs allow. None once it is filled.
    pub marks: Digits,
}

pub(super) struct Position {
    pub lattice: Rc<Lattice>,
    pub squares: Vec<Square>,
    pub rests: Vec<Rest>,
    pub empty: usize,
}

impl Clone for Position {
    fn clone(&self) -> Self {
        let (squares, rests) = (self.squares.clone(), self.rests.clone());
        Self { lattice: Rc::clone(&self.lattice), squares, rests, empty: self.empty }
    }

    /// Every guess of a chain starts from a copy, which need not allocate.
    fn clone_from(&mut self, source: &Self) {
        self.lattice.clone_from(&source.lattice);
        self.squares.clone_from(&source.squares);
        self.rests.clone_from(&source.rests);
        self.empty = source.empty;
    }
}

/// The marks of a run's empty squares, in order.
pub(super) type Marks = [Digits; LONGEST_RUN];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Move {
    Write {
        square: usize,
        digit: u8,
    },
    Narrow {
        run: usize,
        kept: Marks,
    },
    /// The sums of these runs, across against down, leave one square over.
    Balance {
        square: usize,
        digit: u8,
        runs: Vec<usize>,
    },
    Refute {
        square: usize,
        digit: u8,
    },
}

/// One run, as a technique sees it.
pub(super) struct Line {
    pub rest: Rest,
    pub marks: Marks,
}

impl Line {
    pub fn marks(&self) -> &[Digits] {
        &self.marks[..self.rest.squares.into()]
    }
}

impl Position {
    pub fn of(board: &Board) -> Self {
        Self::new(Lattice::of(board).into(), board.runs.iter().map(|run| run.sum as u8))
    }

    pub fn new(lattice: Rc<Lattice>, sums: impl Iterator<Item = u8>) -> Self {
        let rest = |(sum, squares): (u8, &Vec<usize>)| Rest { sum, squares: squares.len() as u8, used: Digits::NONE };
        let rests: Vec<_> = sums.zip(&lattice.squares).map(rest).collect();
        let allowed: Vec<_> = rests.iter().map(|rest| rest.digits()).collect();
        let square = |&[across, down]: &[usize; 2]| Square { is_empty: true, marks: allowed[across] & allowed[down] };
        Self { squares: lattice.runs.iter().map(square).collect(), rests, empty: lattice.cells.len(), lattice }
    }

    pub fn empty_squares(&self) -> impl Iterator<Item = usize> {
        (0..self.squares.len()).filter(|square| self.squares[*square].is_empty)
    }

    pub fn empty_in(&self, run: usize) -> impl Iterator<Item = usize> {
        self.lattice.squares[run].iter().copied().filter(|square| self.squares[*square].is_empty)
    }

    pub fn line(&self, run: usize) -> Line {
        let mut marks = Marks::default();
        self.empty_in(run).zip(&mut marks).for_each(|(square, marks)| *marks = self.squares[square].marks);
        Line { rest: self.rests[run], marks }
    }

    /// The number of marks in all squares.
    pub fn undecided(&self) -> usize {
        self.squares.iter().map(|square| square.marks.len()).sum()
    }

    /// An empty square that can hold nothing.
    pub fn dead_square(&self) -> Option<usize> {
        self.squares.iter().position(|square| square.is_empty & square.marks.is_empty())
    }

    /// The digit is one of the square's marks. `changed` hears of each square that is filled or loses a mark.
    pub fn write(&mut self, square: usize, digit: u8, mut changed: impl FnMut(usize)) {
        self.squares[square] = Square { is_empty: false, marks: Digits::NONE };
        self.empty -= 1;
        changed(square);
        for run in self.lattice.runs[square] {
            let Rest { sum, squares, used } = self.rests[run];
            self.rests[run] = Rest { sum: sum - digit, squares: squares - 1, used: used | Digits::of(digit) };
            let allowed = self.rests[run].digits();
            for &other in &self.lattice.squares[run] {
                let marks = &mut self.squares[other].marks;
                if !(*marks - allowed).is_empty() {
                    *marks = *marks & allowed;
                    changed(other);
                }
            }
        }
    }

    /// Leaves a run's empty squares these marks.
    pub fn narrow(&mut self, run: usize, kept: &Marks, mut changed: impl FnMut(usize)) {
        let mut index = 0;
        for &square in &self.lattice.squares[run] {
            let Square { is_empty, marks } = &mut self.squares[square];
            if !*is_empty {
                continue;
            }
            if *marks != kept[index] {
                *marks = kept[index];
                changed(square);
            }
            index += 1;
        }
    }

    pub fn strike(&mut self, square: usize, digit: u8) {
        self.squares[square].marks = self.squares[square].marks - Digits::of(digit);
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.empty == 0
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Write { square, digit } | Move::Balance { square, digit, .. } => self.write(square, digit, |_| {}),
            Move::Narrow { run, ref kept } => self.narrow(run, kept, |_| {}),
            Move::Refute { square, digit } => self.strike(square, digit),
        }
    }
}
