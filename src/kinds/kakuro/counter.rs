//! Counts solutions by exhaustive search. It shares nothing with the techniques.

use super::board::{Board, Solution};
use crate::base::Grid;
use crate::puzzle::Solutions;

/// Looks at a run: in all, and before the first fresh start.
const BUDGET: u32 = 6_000_000;
const FIRST_TRY: u32 = 5_000;

pub(super) fn solutions(board: &Board) -> Solutions<Solution> {
    first_two(board).map_or(Solutions::Unknown, |found| Solutions::among(found, false))
}

/// `None` if the budget runs out.
pub(super) fn first_two(board: &Board) -> Option<Vec<Solution>> {
    let mut search = Search::new(board);
    let options: Options = board.open.values().iter().map(|is_open| if *is_open { 0x1ff } else { 0 }).collect();
    // One bad early choice can cost the whole budget, so the search starts again, each time with more to spend.
    while search.found.len() < 2 && search.looks >= search.limit {
        if search.limit >= BUDGET {
            return None;
        }
        search.limit += search.limit / 4 + FIRST_TRY;
        search.branch(options.clone(), (0..board.runs.len()).collect());
    }
    let solution = |options: &Options| {
        let digit = |cell| options[board.size().index(cell)].checked_ilog2().map_or(0, |bit| bit as u8 + 1);
        Solution(Grid::from_fn(board.size(), digit))
    };
    Some(search.found.iter().map(solution).collect())
}

/// For each cell, bit `d - 1` if it may hold `d`.
type Options = Vec<u16>;

struct Equation {
    cells: Vec<usize>,
    /// The sets of different digits that have its length and its sum.
    sets: Vec<u16>,
    /// How often it has ended a branch. Branching near such runs keeps the search where the trouble is.
    failures: u32,
}

struct Search {
    equations: Vec<Equation>,
    of_cell: Vec<Vec<usize>>,
    found: Vec<Options>,
    looks: u32,
    limit: u32,
}

impl Search {
    fn new(board: &Board) -> Self {
        let mut sums = [0; 512];
        for set in 1..512_usize {
            let lowest_digit = set.trailing_zeros() as usize + 1;
            sums[set] = lowest_digit + sums[set & (set - 1)];
        }
        let (mut equations, mut of_cell) = (Vec::new(), vec![Vec::new(); board.size().area()]);
        for run in &board.runs {
            let cells: Vec<_> = run.cells().map(|cell| board.size().index(cell)).collect();
            cells.iter().for_each(|cell| of_cell[*cell].push(equations.len()));
            let fits = |set: &u16| sums[usize::from(*set)] == run.sum && set.count_ones() as usize == run.length;
            equations.push(Equation { cells, sets: (0..512).filter(fits).collect(), failures: 1 });
        }
        Self { equations, of_cell, found: Vec::new(), looks: 0, limit: 0 }
    }

    fn branch(&mut self, mut options: Options, mut pending: Vec<usize>) {
        while self.found.len() < 2 && self.propagate(&mut options, pending) {
            let urgency = |cell: &usize| {
                let failures: u32 = self.of_cell[*cell].iter().map(|index| self.equations[*index].failures).sum();
                // 2520 divides evenly by any number of options.
                u64::from(failures) * 2520 / u64::from(options[*cell].count_ones())
            };
            let undecided = (0..options.len()).filter(|cell| options[*cell].count_ones() > 1);
            let Some(cell) = undecided.max_by_key(urgency) else {
                if !self.found.contains(&options) {
                    self.found.push(options);
                }
                return;
            };
            // A second solution usually lies near the first.
            let known = self.found.first().map_or(0, |first| first[cell] & options[cell]);
            let mut trial = options.clone();
            trial[cell] = if known == 0 { middle(options[cell]) } else { known };
            options[cell] &= !trial[cell];
            pending = self.of_cell[cell].clone();
            self.branch(trial, pending.clone());
        }
    }

    /// False if some run cannot be filled, or the limit is reached.
    fn propagate(&mut self, options: &mut [u16], mut pending: Vec<usize>) -> bool {
        while let Some(index) = pending.pop() {
            if self.looks >= self.limit {
                return false;
            }
            self.looks += 1;
            let equation = &mut self.equations[index];
            let supported = equation.supported(options);
            if supported[0] == 0 {
                equation.failures += 1;
                return false;
            }
            for (&cell, supported) in equation.cells.iter().zip(supported) {
                if options[cell] == supported {
                    continue;
                }
                options[cell] = supported;
                for &other in &self.of_cell[cell] {
                    if other != index && !pending.contains(&other) {
                        pending.push(other);
                    }
                }
            }
        }
        true
    }
}

impl Equation {
    /// For each of its cells, the options that survive under some set.
    fn supported(&self, options: &[u16]) -> [u16; 9] {
        let mut supported = [0; 9];
        for &set in &self.sets {
            let mut within = [0; 9];
            self.cells.iter().zip(&mut within).for_each(|(cell, own)| *own = options[*cell] & set);
            if share_out(set, &mut within[..self.cells.len()]) {
                supported.iter_mut().zip(within).for_each(|(all, own)| *all |= own);
            }
        }
        supported
    }
}

/// The middle option, which leaves the other cells the most room.
fn middle(options: u16) -> u16 {
    let upper = (0..options.count_ones() / 2).fold(options, |rest, _| rest & (rest - 1));
    1 << upper.trailing_zeros()
}

/// Thins the options of cells that must hold each digit of a set once. False if they plainly cannot.
fn share_out(set: u16, cells: &mut [u16]) -> bool {
    loop {
        let (mut anywhere, mut repeated, mut taken) = (0, 0, 0);
        for &own in &*cells {
            if own == 0 || (own.is_power_of_two() && taken & own != 0) {
                return false;
            }
            taken |= if own.is_power_of_two() { own } else { 0 };
            repeated |= anywhere & own;
            anywhere |= own;
        }
        if anywhere != set {
            return false;
        }
        let mut has_changed = false;
        for own in cells.iter_mut().filter(|own| !own.is_power_of_two()) {
            let fewer = match *own & !repeated {
                0 => *own & !taken,
                only_here if only_here.is_power_of_two() => only_here,
                _ => return false,
            };
            has_changed |= *own != fewer;
            *own = fewer;
        }
        if !has_changed {
            return true;
        }
    }
}
