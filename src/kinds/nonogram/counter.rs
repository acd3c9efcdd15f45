//! Counts solutions by search, sharing no code with the techniques.
//!
//! A line's runs are an automaton whose states are the bits of a word: a gap, the cells of the first
//! run, a gap, and so on. A pass each way shows what each cell can still be.

use super::board::{Board, MAX_SIDE, Picture};
use crate::base::{Cell, Size};
use crate::puzzle::Solutions;

/// In passes over a line: a second or two.
const BUDGET: u32 = 8_000_000;

/// For each line, the cells that can still be blank, and those that can still be filled.
type Options = [[u32; 2]; 2 * MAX_SIDE];

struct OutOfBudget;

struct Counter {
    /// For each line, its automaton's states for blank cells and for filled cells.
    states: Vec<[u64; 2]>,
    width: usize,
    height: usize,
    budget: u32,
}

pub(super) fn count(board: &Board) -> Solutions<Picture> {
    let (mut counter, mut found) = (Counter::new(board), Vec::new());
    let outcome = counter.search(counter.untouched(), u64::MAX, 2, &mut found);
    Solutions::among(found, outcome.is_err())
}

/// The cells that differ between solutions: all of them, or those found within a smaller budget.
pub(super) fn cells_in_doubt(board: &Board) -> Vec<Cell> {
    let (mut counter, mut found) = (Counter::new(board), Vec::new());
    let mut start = counter.untouched();
    // Running out of budget here only leaves fewer solutions to compare.
    if counter.narrow(&mut start, u64::MAX).is_ok() {
        let _ = counter.search(start, 0, 2, &mut found);
    }
    let differs = |found: &[Picture], cell| found.iter().any(|other| other.is_filled(cell) != found[0].is_filled(cell));
    counter.budget = BUDGET / 8;
    for cell in board.size().cells().filter(|cell| is_open(&start, *cell)) {
        if !found.is_empty() && !differs(&found, cell) {
            let (options, changed) = counter.with(start, cell, !found[0].is_filled(cell));
            if counter.search(options, changed, found.len() + 1, &mut found).is_err() {
                break;
            }
        }
    }
    board.size().cells().filter(|cell| differs(&found, *cell)).collect()
}

fn is_open(options: &Options, cell: Cell) -> bool {
    (options[cell.row][0] & options[cell.row][1]) >> cell.column & 1 == 1
}

impl Counter {
    fn new(board: &Board) -> Self {
        let states = |runs: &Vec<u8>| {
            let (mut blank, mut filled, mut next) = (1, 0, 1);
            for run in runs {
                filled |= ((1 << run) - 1) << next;
                blank |= 1 << (next + run);
                next += run + 1;
            }
            [blank, filled]
        };
        let states = board.rows.iter().chain(&board.columns).map(states).collect();
        Self { states, width: board.columns.len(), height: board.rows.len(), budget: BUDGET }
    }

    fn untouched(&self) -> Options {
        std::array::from_fn(|line| {
            let length = if line < self.height { self.width } else { self.height };
            [(1 << length) - 1; 2]
        })
    }

    /// The options with one cell decided, and the two lines that this changes.
    fn with(&self, mut options: Options, cell: Cell, filled: bool) -> (Options, u64) {
        options[cell.row][usize::from(!filled)] &= !(1 << cell.column);
        options[self.height + cell.column][usize::from(!filled)] &= !(1 << cell.row);
        (options, 1 << cell.row | 1 << (self.height + cell.column))
    }

    /// Strikes out what the changed lines rule out, and so on. Returns false at a contradiction.
    fn narrow(&mut self, options: &mut Options, changed: u64) -> Result<bool, OutOfBudget> {
        let (mut pending, mut line) = (changed & ((1 << self.states.len()) - 1), 0);
        while pending != 0 {
            // Lines are taken in turn, and then round again from the first.
            let later = pending >> line << line;
            let turn = if later == 0 { pending } else { later };
            line = turn.trailing_zeros() as usize;
            pending &= !(1 << line);
            self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
            let (length, across, place) =
                if line < self.height { (self.width, self.height, line) } else { (self.height, 0, line - self.height) };
            let left = pass(self.states[line], options[line], length);
            if left == [0, 0] {
                return Ok(false);
            }
            for colour in 0..2 {
                let mut struck = options[line][colour] & !left[colour];
                options[line][colour] = left[colour];
                pending |= u64::from(struck) << across;
                while struck != 0 {
                    options[across + struck.trailing_zeros() as usize][colour] &= !(1 << place);
                    struck &= struck - 1;
                }
            }
        }
        Ok(true)
    }

    fn open_cells(&self, options: &Options) -> u32 {
        options[..self.height].iter().map(|[blank, filled]| (blank & filled).count_ones()).sum()
    }

    /// Adds solutions until `found` holds `enough`. It tries every open cell both ways before it
    /// branches, which keeps the tree small on boards that no line can start.
    fn search(
        &mut self,
        mut options: Options,
        changed: u64,
        enough: usize,
        found: &mut Vec<Picture>,
    ) -> Result<(), OutOfBudget> {
        if found.len() >= enough || !self.narrow(&mut options, changed)? {
            return Ok(());
        }
        if self.open_cells(&options) == 0 {
            found.push(Picture { width: self.width, rows: options[..self.height].iter().map(|row| row[1]).collect() });
            return Ok(());
        }
        let (mut best, mut has_forced) = (None, false);
        for cell in Size::new(self.width, self.height).cells() {
            if !is_open(&options, cell) {
                continue;
            }
            let [(mut blank, changed), (mut filled, _)] = [false, true].map(|filled| self.with(options, cell, filled));
            match (self.narrow(&mut blank, changed)?, self.narrow(&mut filled, changed)?) {
                (false, false) => return Ok(()),
                (true, false) => (options, has_forced) = (blank, true),
                (false, true) => (options, has_forced) = (filled, true),
                (true, true) => {
                    let left = self.open_cells(&blank).max(self.open_cells(&filled));
                    if best.is_none_or(|(fewest, _)| left < fewest) {
                        best = Some((left, cell));
                    }
                }
            }
        }
        // A forced cell changes what the others would show, so they are all tried again before any branch.
        let Some((_, cell)) = best.filter(|_| !has_forced) else { return self.search(options, 0, enough, found) };
        for filled in [true, false] {
            let (options, changed) = self.with(options, cell, filled);
            self.search(options, changed, enough, found)?;
        }
        Ok(())
    }
}

/// The options of one line that some path through its automaton uses.
fn pass([gaps, cells]: [u64; 2], [may_blank, may_fill]: [u32; 2], length: usize) -> [u32; 2] {
    let allowed = |at: usize| (gaps * u64::from(may_blank >> at & 1)) | (cells * u64::from(may_fill >> at & 1));
    let (mut forward, mut states) = ([0; MAX_SIDE], 1);
    for (at, reached) in forward[..length].iter_mut().enumerate() {
        states = (states << 1 | states & gaps) & allowed(at);
        *reached = states;
    }
    let last = 1 << gaps.ilog2();
    let (mut left, mut states) = ([0, 0], last | last >> 1);
    for at in (0..length).rev() {
        states &= forward[at];
        left[0] |= u32::from(states & gaps != 0) << at;
        left[1] |= u32::from(states & cells != 0) << at;
        states = states >> 1 | states & gaps;
    }
    left
}
