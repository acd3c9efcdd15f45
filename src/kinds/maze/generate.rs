//! Making a maze to measure.
//!
//! Carving at random almost never gives a path over half of the cells. So a random maze is edited:
//! opening any wall between two branches makes a loop with the path, and closing the path within
//! that loop sends it through the branches. Once the path has its length, the rest is carved
//! afresh, with as many real forks as are wanted.

use std::ops::RangeInclusive;

use super::board::Board;
use super::carve::{random_maze, surround};
use super::measures::{FEW_FORKS, Floors, MANY_FORKS, PATH_SPAN};
use super::route::{REAL_DEPTH, Route};
use crate::base::{Cell, Direction, Rng, Size};

/// Rounds of editing. About ten are usual.
const ROUNDS: usize = 80;

pub(crate) struct Request {
    pub floors: Floors,
    pub size: Size,
    /// The part of the level's band to aim at, from 0 to 1.
    pub place: (f64, f64),
}

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Option<Board> {
    let Request { size, floors, .. } = *request;
    let (low, high) = request.place;
    let place = low + (high - low) * rng.fraction();
    let near_place = |rng: &mut Rng| (place + 0.3 * (rng.fraction() - 0.5)).clamp(0.0, 1.0);

    let shortest = (floors.path * size.area()).div_ceil(100);
    let longest = ((floors.path + PATH_SPAN) * size.area() - 1) / 100;
    // The two ends fix whether the length is odd or even, so two lengths are on offer.
    let length = shortest + ((longest - shortest) as f64 * near_place(rng)) as usize;
    let path = lay_path(size, length.min(longest - 1).max(shortest)..=longest.min(length + 1), rng)?;
    if !is_spread(size, &path) {
        return None;
    }
    let share = FEW_FORKS + (MANY_FORKS - FEW_FORKS) * near_place(rng);
    let forks = ((share * path.len() as f64).round() as usize).max((floors.junctions * path.len()).div_ceil(100));
    let board = surround(size, &path, forks, rng);
    (100 * Route::of(&board)?.forks(REAL_DEPTH) >= floors.junctions * path.len()).then_some(board)
}

/// Towards opposite corners, on the two sides that are furthest apart, and no further apart than `length` allows.
fn ends(size: Size, length: usize, rng: &mut Rng) -> (Cell, Cell) {
    let (short, long) = (size.width.min(size.height), size.width.max(size.height));
    let near = rng.below(short / 4 + 1);
    let far = (short - 1 - rng.below(short / 4 + 1)).min(near + length.saturating_sub(long));
    let cell =
        |along, across| if size.width > size.height { Cell::new(across, along) } else { Cell::new(along, across) };
    (cell(0, near), cell(long - 1, far))
}

fn lay_path(size: Size, lengths: RangeInclusive<usize>, rng: &mut Rng) -> Option<Vec<Cell>> {
    let (start, goal) = ends(size, *lengths.start(), rng);
    let mut board = random_maze(size, start, goal, rng);
    for _ in 0..ROUNDS {
        let route = Route::of(&board)?;
        if lengths.contains(&route.path.len()) {
            return Some(route.path);
        }
        let target = if route.path.len() < *lengths.start() { lengths.end() } else { lengths.start() };
        reroute(&mut board, &route, *target as isize - route.path.len() as isize, rng)?;
    }
    None
}

/// A wall whose opening lets the path leave at one index and rejoin at a later one.
struct Detour {
    wall: (Cell, Cell),
    leaves: usize,
    rejoins: usize,
    gain: isize,
}

/// Takes detours that do not touch each other, to change the path's length by up to `wanted`.
fn reroute(board: &mut Board, route: &Route, mut wanted: isize, rng: &mut Rng) -> Option<()> {
    let size = board.size();
    let helps = |gain: isize, wanted: isize| gain.signum() == wanted.signum() && gain.abs() <= wanted.abs();
    let mut detours = Vec::new();
    for cell in size.cells() {
        for direction in [Direction::E, Direction::S] {
            let Some(next) = size.step(cell, direction).filter(|_| !board.is_open(cell, direction)) else { continue };
            let (from, to) = (route.places[cell]?, route.places[next]?);
            let (leaves, rejoins) = (from.root.min(to.root), from.root.max(to.root));
            let gain = (from.depth + to.depth + 1) as isize - (rejoins - leaves) as isize;
            if leaves < rejoins && (gain == 0 || helps(gain, wanted)) {
                // Long detours go first, since they lead through the parts that the path has left empty.
                let rank = (gain.unsigned_abs().min(500) + 1) * rng.between(100, 300);
                detours.push((rank, Detour { wall: (cell, next), leaves, rejoins, gain }));
            }
        }
    }
    detours.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
    // Detours that gain nothing shake up a maze that offers nothing better.
    let is_stuck = detours.iter().all(|(_, detour)| detour.gain == 0);
    let mut taken = vec![false; route.path.len()];
    for (_, Detour { wall, leaves, rejoins, gain }) in detours {
        if (is_stuck || helps(gain, wanted)) && !taken[leaves..=rejoins].contains(&true) {
            taken[leaves..=rejoins].fill(true);
            let cut = rng.between(leaves, rejoins - 1);
            board.toggle(route.path[cut], route.path[cut + 1]);
            board.toggle(wall.0, wall.1);
            wanted -= gain;
        }
    }
    taken.contains(&true).then_some(())
}

/// Whether each half of the board, across and down, has about its share of the path, and each quarter some of it.
fn is_spread(size: Size, path: &[Cell]) -> bool {
    let mut quarters = [0; 4];
    for cell in path {
        quarters[2 * usize::from(2 * cell.row >= size.height) + usize::from(2 * cell.column >= size.width)] += 1;
    }
    let [a, b, c, d] = quarters;
    let has = |cells: usize, percent: usize| 100 * cells >= percent * path.len();
    let is_small = size.width.min(size.height) < 10;
    is_small || ([a + b, c + d, a + c, b + d].iter().all(|half| has(*half, 38)) && quarters.iter().all(|q| has(*q, 10)))
}
