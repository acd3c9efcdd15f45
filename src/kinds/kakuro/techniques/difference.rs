//! An area that hangs on one empty square. Its sums across and its sums down cover the same squares but for that one,
//! so they differ by its digit.
//!
//! With runs as points and empty squares as the lines between them, such a square is a bridge of the graph.

use std::ops::Range;

use crate::kinds::kakuro::ladder::Move;
use crate::kinds::kakuro::position::Sums;
use crate::logic::Step;

/// The smallest such area. Its work is its number of sums.
pub fn find(sums: &Sums) -> Option<Step<Move>> {
    let mut walk = Walk { sums, order: Vec::new(), place: vec![None; sums.rests.len()], bridges: Vec::new() };
    let mut steps = Vec::new();
    for run in (0..sums.rests.len()).filter(|run| sums.rests[*run].squares > 0) {
        if walk.place[run].is_none() {
            let first = walk.order.len();
            walk.visit(run, None);
            for (square, far) in walk.bridges.drain(..) {
                let near = [&walk.order[first..far.start], &walk.order[far.end..]].concat();
                steps.extend(balance(sums, square, std::cmp::min_by_key(near, walk.order[far].to_vec(), Vec::len)));
            }
        }
    }
    steps.into_iter().min_by_key(|step| step.work)
}

fn is_across(sums: &Sums, run: usize) -> bool {
    sums.lattice.runs[sums.lattice.squares[run][0]][0] == run
}

fn balance(sums: &Sums, square: usize, runs: Vec<usize>) -> Option<Step<Move>> {
    let signed = |run: &usize| i32::from(sums.rests[*run].sum) * if is_across(sums, *run) { 1 } else { -1 };
    let surplus: i32 = runs.iter().map(signed).sum();
    let wanted = if runs.contains(&sums.lattice.runs[square][0]) { surplus } else { -surplus };
    let digit = sums.squares[square].marks.iter().find(|digit| i32::from(*digit) == wanted)?;
    Some(Step { work: runs.len() as u32, ..Step::new(Move::Balance { square, digit, runs }) })
}

/// Tarjan's depth-first search for bridges.
struct Walk<'a> {
    sums: &'a Sums,
    /// The runs as they were reached, and the place of each in that order.
    order: Vec<usize>,
    place: Vec<Option<usize>>,
    /// Each with the stretch of `order` that lies beyond it.
    bridges: Vec<(usize, Range<usize>)>,
}

impl Walk<'_> {
    /// Returns the earliest place that this run, and those reached from it, lead back to.
    fn visit(&mut self, run: usize, entry: Option<usize>) -> usize {
        let (sums, own) = (self.sums, self.order.len());
        self.place[run] = Some(own);
        self.order.push(run);
        let mut earliest = own;
        for square in sums.empty_in(run).filter(|square| Some(*square) != entry) {
            let [across, down] = sums.lattice.runs[square];
            let other = if across == run { down } else { across };
            earliest = earliest.min(self.place[other].unwrap_or_else(|| self.visit(other, Some(square))));
        }
        if earliest == own {
            self.bridges.extend(entry.map(|square| (square, own..self.order.len())));
        }
        earliest
    }
}
