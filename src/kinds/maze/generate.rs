//! Making a maze to measure.
//!
//! Carving at random almost never gives a path over half of the cells. So a random maze is edited:
//! opening any wall between two branches makes a loop with the path, and closing the path within
//! that loop sends it through the branches. Once the path has its length, the rest is carved
//! afresh, with as many real forks as are wanted.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::board::{Board, Pictures};
use super::carve::{random_maze, surround};
use super::ends::Ends;
use super::lattice::{Lattice, MOST_SIDES};
use super::measures::{FEW_FORKS, Floors, MANY_FORKS, PATH_SPAN};
use super::route::{REAL_DEPTH, Route};
use crate::base::Rng;

/// Rounds of editing. About ten are usual.
const ROUNDS: usize = 80;
/// With fewer, the way can be seen at a glance.
const LEAST_TURNS: usize = 2;
/// A shape with fewer cells is too small to be lopsided.
const FEW_CELLS: usize = 90;

pub(crate) struct Request {
    pub(super) floors: Floors,
    pub(super) lattice: Arc<Lattice>,
    pub(super) ends: Ends,
    pub(super) pictures: Pictures,
    /// The part of the level's band to aim at, from 0 to 1.
    pub(super) place: (f64, f64),
}

pub(super) fn generate(request: &Request, rng: &mut Rng) -> Option<Board> {
    let Request { ref lattice, floors, .. } = *request;
    let (low, high) = request.place;
    let place = low + (high - low) * rng.fraction();
    let near_place = |rng: &mut Rng| (place + 0.3 * (rng.fraction() - 0.5)).clamp(0.0, 1.0);

    let shortest = (floors.path * lattice.count()).div_ceil(100);
    let longest = ((floors.path + PATH_SPAN) * lattice.count()).checked_sub(1)? / 100;
    // The two ends fix whether the length is odd or even, so two lengths are on offer.
    let length = shortest + (longest.checked_sub(shortest)? as f64 * near_place(rng)) as usize;
    let path = lay_path(request, length.min(longest - 1).max(shortest)..=longest.min(length + 1), rng)?;
    if lattice.turns(&path) < LEAST_TURNS || !is_spread(lattice, &path) {
        return None;
    }
    let share = FEW_FORKS + (MANY_FORKS - FEW_FORKS) * near_place(rng);
    let forks = ((share * path.len() as f64).round() as usize).max((floors.junctions * path.len()).div_ceil(100));
    let mut board = surround(lattice, &path, forks, rng);
    board.pictures = request.pictures;
    (100 * Route::of(&board)?.forks(REAL_DEPTH) >= floors.junctions * path.len()).then_some(board)
}

fn lay_path(request: &Request, lengths: RangeInclusive<usize>, rng: &mut Rng) -> Option<Vec<usize>> {
    let (start, goal) = request.ends.choose(&request.lattice, *lengths.start(), rng)?;
    let mut board = random_maze(&request.lattice, start, goal, rng);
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
    wall: (usize, usize),
    leaves: usize,
    rejoins: usize,
    gain: isize,
}

/// Takes detours that do not touch each other, to change the path's length by up to `wanted`.
fn reroute(board: &mut Board, route: &Route, mut wanted: isize, rng: &mut Rng) -> Option<()> {
    let helps = |gain: isize, wanted: isize| gain.signum() == wanted.signum() && gain.abs() <= wanted.abs();
    let mut detours = Vec::new();
    for cell in 0..board.count() {
        for side in 0..MOST_SIDES {
            let Some(next) = board.lattice.beyond(cell, side) else { continue };
            if next < cell || board.is_open(cell, side) {
                continue;
            }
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
fn is_spread(lattice: &Lattice, path: &[usize]) -> bool {
    let fair = match lattice.rectangle() {
        Some(size) if size.width.min(size.height) < 10 => return true,
        Some(_) => [1; 4],
        None if lattice.count() < FEW_CELLS => return true,
        None => quarters(lattice, 0..lattice.count()),
    };
    let taken = quarters(lattice, path.iter().copied());
    let has = |parts: &[usize], percent_of_fair: usize| {
        let sum = |counts: [usize; 4]| parts.iter().map(|part| counts[*part] as u64).sum::<u64>();
        100 * sum(taken) * fair.iter().sum::<usize>() as u64 >= (percent_of_fair * path.len()) as u64 * sum(fair)
    };
    [[0, 1], [2, 3], [0, 2], [1, 3]].iter().all(|half| has(half, 76)) && (0..4).all(|quarter| has(&[quarter], 40))
}

/// How many of these cells are in each quarter of the frame, in reading order.
fn quarters(lattice: &Lattice, cells: impl Iterator<Item = usize>) -> [usize; 4] {
    let (middle, mut counts) = (lattice.middle(), [0; 4]);
    for centre in cells.map(|cell| lattice.centres[cell]) {
        counts[2 * usize::from(centre.y > middle.y) + usize::from(centre.x > middle.x)] += 1;
    }
    counts
}
