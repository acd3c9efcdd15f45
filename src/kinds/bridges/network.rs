//! The routes as the counter sees them.
//!
//! The techniques have a [`Map`](super::board::Map) of the same routes, found by walking the grid. These come from the
//! islands' coordinates alone, so that a route or a crossing that one of the two missed cannot fool both.

use super::board::{Board, Bridge};
use crate::base::Cell;

/// Islands in reading order, and routes by their first island, east before south.
pub(super) struct Network {
    islands: Vec<Cell>,
    /// For each route, its two islands.
    pub ends: Vec<[usize; 2]>,
    /// For each route, those that cross it, from its first island on.
    pub crossings: Vec<Vec<usize>>,
    /// For each island, its routes, and how many it has.
    routes: Vec<([usize; 4], usize)>,
}

impl Network {
    pub fn of(board: &Board) -> Self {
        let mut islands = Vec::with_capacity(board.0.size().area() / 3);
        for (row, numbers) in board.0.rows().enumerate() {
            for (column, number) in numbers.iter().enumerate() {
                if *number > 0 {
                    islands.push(Cell::new(row, column));
                }
            }
        }
        Self::new(islands)
    }

    /// The islands are in reading order.
    pub fn new(islands: Vec<Cell>) -> Self {
        let mut ends = Vec::with_capacity(2 * islands.len());
        let mut routes = vec![([0; 4], 0); islands.len()];
        for (from, own) in islands.iter().enumerate() {
            let later = &islands[from + 1..];
            let east = later.iter().take(1).position(|other| other.row == own.row);
            let south = later.iter().position(|other| other.column == own.column);
            for offset in [east, south].into_iter().flatten() {
                let to = from + 1 + offset;
                for island in [from, to] {
                    let (list, count) = &mut routes[island];
                    list[*count] = ends.len();
                    *count += 1;
                }
                ends.push([from, to]);
            }
        }
        Self { crossings: crossings(&islands, &ends), islands, ends, routes }
    }

    pub fn routes_at(&self, island: usize) -> &[usize] {
        let (list, count) = &self.routes[island];
        &list[..*count]
    }

    /// The solution's form of a count for each route.
    pub fn bridges(&self, counts: &[u8]) -> Vec<Bridge> {
        let mut bridges = Vec::with_capacity(counts.len());
        for (&[from, to], &count) in self.ends.iter().zip(counts) {
            if count > 0 {
                bridges.push(Bridge { from: self.islands[from], to: self.islands[to], count });
            }
        }
        bridges
    }
}

fn crossings(islands: &[Cell], ends: &[[usize; 2]]) -> Vec<Vec<usize>> {
    let mut crossings = vec![Vec::new(); ends.len()];
    for (down, &[top, bottom]) in ends.iter().enumerate() {
        let (top, bottom) = (islands[top], islands[bottom]);
        if top.row == bottom.row {
            continue;
        }
        // Routes are in reading order, so those that start in the rows between come next.
        for (across, &[left, right]) in ends.iter().enumerate().skip(down + 1) {
            let (left, right) = (islands[left], islands[right]);
            if left.row >= bottom.row {
                break;
            }
            if top.row < left.row && left.column < top.column && top.column < right.column {
                crossings[down].push(across);
                crossings[across].push(down);
            }
        }
    }
    for crossing in crossings.iter_mut().filter(|crossing| crossing.len() > 1) {
        // A route across met its crossings by their top rows. One that runs down is in order already.
        crossing.sort_by_key(|other| {
            let [from, to] = ends[*other].map(|island| islands[island]);
            if from.row == to.row { from.row } else { from.column }
        });
    }
    crossings
}
