//! An area that hangs on one empty square. Its sums across and its sums down cover the same squares but for that one,
//! so they differ by its digit.
//!
//! With runs as points and empty squares as the lines between them, such a square is a bridge of the graph.

use std::ops::Range;

use crate::kinds::kakuro::position::{Move, Position};
use crate::logic::Finding;

/// The smallest such area. Its work is its number of sums.
pub fn find(position: &Position) -> Option<Finding<Move>> {
    let mut walk = Walk { position, order: Vec::new(), place: vec![None; position.rests.len()], bridges: Vec::new() };
    let mut findings = Vec::new();
    for run in 0..position.rests.len() {
        if position.rests[run].squares == 0 || walk.place[run].is_some() {
            continue;
        }
        let first = walk.order.len();
        walk.visit(run, None);
        // The area on either side of a bridge gives its digit, and the smaller is less to add up.
        for (square, far) in walk.bridges.drain(..) {
            let near = [&walk.order[first..far.start], &walk.order[far.end..]].concat();
            let smaller = std::cmp::min_by_key(near, walk.order[far].to_vec(), Vec::len);
            findings.extend(balance(position, square, smaller));
        }
    }
    findings.into_iter().min_by_key(|finding| finding.work)
}

fn is_across(position: &Position, run: usize) -> bool {
    position.lattice.runs[position.lattice.squares[run][0]][0] == run
}

fn balance(position: &Position, square: usize, runs: Vec<usize>) -> Option<Finding<Move>> {
    let signed = |run: &usize| i32::from(position.rests[*run].sum) * if is_across(position, *run) { 1 } else { -1 };
    let surplus: i32 = runs.iter().map(signed).sum();
    let wanted = if runs.contains(&position.lattice.runs[square][0]) { surplus } else { -surplus };
    let digit = position.squares[square].marks.iter().find(|digit| i32::from(*digit) == wanted)?;
    let work = runs.len() as u32;
    Some(Finding::with_work(Move::Balance { square, digit, runs }, work))
}

/// Tarjan's depth-first search for bridges.
struct Walk<'a> {
    position: &'a Position,
    /// The runs as they were reached, and the place of each in that order.
    order: Vec<usize>,
    place: Vec<Option<usize>>,
    /// Each with the stretch of `order` that lies beyond it.
    bridges: Vec<(usize, Range<usize>)>,
}

impl Walk<'_> {
    /// Returns the earliest place that this run, and those reached from it, lead back to.
    fn visit(&mut self, run: usize, entry: Option<usize>) -> usize {
        let (position, own) = (self.position, self.order.len());
        self.place[run] = Some(own);
        self.order.push(run);
        let mut earliest = own;
        for square in position.empty_in(run).filter(|square| Some(*square) != entry) {
            let [across, down] = position.lattice.runs[square];
            let other = if across == run { down } else { across };
            earliest = earliest.min(self.place[other].unwrap_or_else(|| self.visit(other, Some(square))));
        }
        if earliest == own {
            self.bridges.extend(entry.map(|square| (square, own..self.order.len())));
        }
        earliest
    }
}
