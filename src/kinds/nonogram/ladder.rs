//! The board part-way through its solve, and the ladder of techniques.

use std::cell::Cell as Memo;
use std::rc::Rc;

use super::board::{Board, MAX_SIDE, Picture, ones};
use super::line::{Line, Marks};
use super::{techniques, what_if};
use crate::base::Level;
use crate::logic::{Position, Step, Technique, Techniques};

/// A bit for each line: the rows, then the columns.
pub(super) type Lines = u64;

/// The techniques that look at one line, in the ladder's order.
pub(super) const ON_A_LINE: [fn(&Line<'_>) -> Marks; 8] = [
    techniques::count,
    techniques::overlap,
    techniques::edge,
    techniques::near_edge,
    techniques::longest_run,
    techniques::squeeze,
    techniques::out_of_reach,
    techniques::every_arrangement,
];
pub(super) const EVERY_ARRANGEMENT: usize = 7;

#[derive(Clone)]
pub(super) struct Canvas {
    pub board: Rc<Board>,
    known: [Marks; 2 * MAX_SIDE],
    /// The lines with cells still open.
    pub open: Lines,
    /// For each technique, the lines where it found nothing, and that have not changed since.
    spent: [Memo<Lines>; ON_A_LINE.len()],
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    pub line: usize,
    /// All new.
    pub marks: Marks,
    /// For a what-if, the line that the opposite mark would break.
    pub breaks: Option<usize>,
}

impl Canvas {
    pub fn new(board: Rc<Board>) -> Self {
        let open = (1 << (board.rows.len() + board.columns.len())) - 1;
        Self { board, known: [Marks::default(); 2 * MAX_SIDE], open, spent: Default::default() }
    }

    pub fn line(&self, line: usize) -> Line<'_> {
        let length = if line < self.board.rows.len() { self.board.columns.len() } else { self.board.rows.len() };
        Line { runs: self.board.runs(line), length, known: self.known[line] }
    }

    /// Marks cells of a line, and returns the lines that cross it there.
    pub fn mark(&mut self, line: usize, marks: Marks) -> Lines {
        let height = self.board.rows.len();
        let (first_across, place) = if line < height { (height, line) } else { (0, line - height) };
        self.known[line].filled |= marks.filled;
        self.known[line].blank |= marks.blank;
        ones(marks.filled).for_each(|at| self.known[first_across + at].filled |= 1 << place);
        ones(marks.blank).for_each(|at| self.known[first_across + at].blank |= 1 << place);
        let crossing = Lines::from(marks.all()) << first_across;
        for changed in ones(crossing | 1 << line) {
            if self.known[changed].all() == self.line(changed).cells() {
                self.open &= !(1 << changed);
            }
        }
        self.spent.iter_mut().for_each(|spent| *spent.get_mut() &= !(crossing | 1 << line));
        crossing
    }

    /// The cells that are still open.
    pub fn undecided(&self) -> Picture {
        let open = |row| self.line(row).cells() & !self.known[row].all();
        Picture { width: self.board.columns.len(), rows: (0..self.board.rows.len()).map(open).collect() }
    }

    fn find<const TECHNIQUE: usize>(&self, _allowed: Techniques) -> Option<Step<Move>> {
        let spent = &self.spent[TECHNIQUE];
        ones(self.open & !spent.get()).find_map(|line| {
            let marks = ON_A_LINE[TECHNIQUE](&self.line(line)).beyond(self.known[line]);
            spent.set(spent.get() | Lines::from(marks.is_none()) << line);
            Some(Step::new(Move { line, marks: marks?, breaks: None }))
        })
    }

    /// Takes all that single lines give, by the strongest technique alone.
    pub fn settle_lines(&mut self) {
        while let pending @ 1.. = self.open & !self.spent[EVERY_ARRANGEMENT].get() {
            for line in ones(pending) {
                if let Some(marks) = techniques::every_arrangement(&self.line(line)).beyond(self.known[line]) {
                    self.mark(line, marks);
                }
                *self.spent[EVERY_ARRANGEMENT].get_mut() |= 1 << line;
            }
        }
    }
}

impl Position for Canvas {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        Technique { name: "count", tier: Level::Easy, seconds: 3, find: Some(Self::find::<0>) },
        Technique { name: "overlap", tier: Level::Easy, seconds: 7, find: Some(Self::find::<1>) },
        Technique { name: "edge", tier: Level::Easy, seconds: 4, find: Some(Self::find::<2>) },
        Technique { name: "near-edge", tier: Level::Medium, seconds: 12, find: Some(Self::find::<3>) },
        Technique { name: "longest-run", tier: Level::Medium, seconds: 12, find: Some(Self::find::<4>) },
        Technique { name: "squeeze", tier: Level::Hard, seconds: 30, find: Some(Self::find::<5>) },
        Technique { name: "out-of-reach", tier: Level::Hard, seconds: 30, find: Some(Self::find::<6>) },
        Technique { name: "every-arrangement", tier: Level::Expert, seconds: 70, find: Some(Self::find::<7>) },
        Technique { name: "what-if", tier: Level::Expert, seconds: 150, find: Some(what_if::find) },
    ];

    fn is_solved(&self) -> bool {
        self.open == 0
    }

    fn apply(&mut self, found: &Move) {
        self.mark(found.line, found.marks);
    }

    /// Marking takes a second a cell.
    fn seconds(step: &Step<Move>) -> u32 {
        Self::LADDER[step.technique].seconds + step.found.marks.all().count_ones()
    }

    fn settle(&mut self, allowed: Techniques) {
        loop {
            if allowed.has(EVERY_ARRANGEMENT) {
                self.settle_lines();
            }
            let Some(step) = crate::logic::next_step(self, allowed) else { return };
            self.apply(&step.found);
        }
    }
}
