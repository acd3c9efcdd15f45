//! The board part-way through its solve.

use std::cell::Cell as Memo;
use std::rc::Rc;

use super::board::{Board, MAX_SIDE, Picture, ones};
use super::line::{Line, Marks};
use crate::logic::Solvable;

/// A bit for each line: the rows, then the columns.
pub(super) type Lines = u64;

/// How many techniques can keep a note of the lines where they found nothing.
pub(super) const MEMOS: usize = 8;

#[derive(Clone)]
pub(super) struct Position {
    pub board: Rc<Board>,
    known: [Marks; 2 * MAX_SIDE],
    /// The lines with cells still open.
    pub open: Lines,
    /// For each technique, the lines where it found nothing, and that have not changed since.
    pub spent: [Memo<Lines>; MEMOS],
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub line: usize,
    /// All new.
    pub marks: Marks,
    /// For a what-if, the line that the opposite mark would break.
    pub breaks: Option<usize>,
}

impl Position {
    pub fn of(board: &Board) -> Self {
        Self::new(Rc::new(board.clone()))
    }

    pub fn new(board: Rc<Board>) -> Self {
        let open = (1 << (board.rows.len() + board.columns.len())) - 1;
        Self { board, known: [Marks::default(); 2 * MAX_SIDE], open, spent: Default::default() }
    }

    pub fn line(&self, line: usize) -> Line<'_> {
        let length = if line < self.board.rows.len() { self.board.columns.len() } else { self.board.rows.len() };
        Line { runs: self.board.runs(line), length, known: self.known[line] }
    }

    /// The lines that cross this one at these marks.
    pub fn crossing(&self, line: usize, marks: Marks) -> Lines {
        let height = self.board.rows.len();
        Lines::from(marks.all()) << if line < height { height } else { 0 }
    }

    pub fn mark(&mut self, line: usize, marks: Marks) {
        let height = self.board.rows.len();
        let (first_across, place) = if line < height { (height, line) } else { (0, line - height) };
        self.known[line].filled |= marks.filled;
        self.known[line].blank |= marks.blank;
        ones(marks.filled).for_each(|at| self.known[first_across + at].filled |= 1 << place);
        ones(marks.blank).for_each(|at| self.known[first_across + at].blank |= 1 << place);
        let crossing = self.crossing(line, marks);
        for changed in ones(crossing | 1 << line) {
            if self.known[changed].all() == self.line(changed).cells() {
                self.open &= !(1 << changed);
            }
        }
        self.spent.iter_mut().for_each(|spent| *spent.get_mut() &= !(crossing | 1 << line));
    }

    /// The cells that are still open.
    pub fn undecided(&self) -> Picture {
        let open = |row| self.line(row).cells() & !self.known[row].all();
        Picture { width: self.board.columns.len(), rows: (0..self.board.rows.len()).map(open).collect() }
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.open == 0
    }

    fn apply(&mut self, found: &Move) {
        self.mark(found.line, found.marks);
    }

    fn cells_to_mark(found: &Move) -> u32 {
        found.marks.all().count_ones()
    }
}
