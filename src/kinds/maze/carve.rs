//! Carving corridors: a whole maze at random, or the wrong turns around a given path.

use super::board::{Board, heading};
use super::route::REAL_DEPTH;
use crate::base::{Cell, Direction, Grid, Rng, Size};

/// The mean length of a corridor before carving moves elsewhere.
const CORRIDOR: usize = 12;
/// How often a corridor goes straight on where it can, before chance picks among all ways.
const STRAIGHT_ON: f64 = 0.25;

pub(super) fn random_maze(size: Size, start: Cell, goal: Cell, rng: &mut Rng) -> Board {
    let mut board = Board::walled(size, start, goal);
    carve(&mut board, vec![size.cell(rng.below(size.area()))], rng);
    board
}

/// A maze with this path, and with about this many real forks where there is room for them.
pub(super) fn surround(size: Size, path: &[Cell], forks: usize, rng: &mut Rng) -> Board {
    let mut board = Board::walled(size, path[0], path[path.len() - 1]);
    path.array_windows().for_each(|&[from, to]| board.toggle(from, to));
    // A wrong turn at the goal itself would fool no one.
    let mut roots = path[..path.len() - 1].to_vec();
    rng.shuffle(&mut roots);
    roots.push(board.goal);

    // The path cuts the other cells into pockets, and each needs a way in.
    let (pocket_of, mut room) = pockets(&board);
    let mut entered = vec![false; room.len()];
    let (mut tips, mut real_forks) = (Vec::new(), 0);
    let mut is_fork = Grid::filled(size, false);
    for is_first_pass in [true, false] {
        for &root in &roots {
            for first in size.beside(root) {
                let Some(pocket) = pocket_of[first].filter(|_| board.is_walled_in(first)) else { continue };
                let is_spare = real_forks < forks && !is_fork[root] && root != board.goal && room[pocket] >= REAL_DEPTH;
                if if is_first_pass { entered[pocket] } else { !is_spare } {
                    continue;
                }
                let turn = wrong_turn(&mut board, root, first, rng);
                if turn.len() < REAL_DEPTH && !is_first_pass {
                    std::iter::once(&root).chain(&turn).zip(&turn).for_each(|(from, to)| board.toggle(*from, *to));
                    continue;
                }
                real_forks += usize::from(turn.len() == REAL_DEPTH && !std::mem::replace(&mut is_fork[root], true));
                entered[pocket] = true;
                room[pocket] -= turn.len();
                tips.extend(turn);
            }
        }
    }
    carve(&mut board, tips, rng);
    board
}

/// The number of each walled-in cell's pocket, and each pocket's size.
fn pockets(board: &Board) -> (Grid<Option<usize>>, Vec<usize>) {
    let (mut pocket_of, mut sizes, mut pending) = (Grid::filled(board.size(), None), Vec::new(), Vec::new());
    for first in board.size().cells() {
        let mut cells = 0;
        pending.push(first);
        while let Some(cell) = pending.pop() {
            if board.is_walled_in(cell) && pocket_of[cell].is_none() {
                pocket_of[cell] = Some(sizes.len());
                cells += 1;
                pending.extend(board.size().beside(cell));
            }
        }
        sizes.extend((cells > 0).then_some(cells));
    }
    (pocket_of, sizes)
}

/// Carves the first cells of a wrong turn, as deep as a real one if it can.
fn wrong_turn(board: &mut Board, root: Cell, first: Cell, rng: &mut Rng) -> Vec<Cell> {
    board.toggle(root, first);
    let mut turn = vec![first];
    while turn.len() < REAL_DEPTH
        && let Some(next) = extend(board, turn[turn.len() - 1], None, rng)
    {
        turn.push(next);
    }
    turn
}

/// Carves corridors from these cells until none has a walled-in neighbour.
fn carve(board: &mut Board, mut live: Vec<Cell>, rng: &mut Rng) {
    while !live.is_empty() {
        let index = rng.below(live.len());
        let (mut cell, mut direction) = (live[index], None);
        for _ in 0..rng.between(CORRIDOR / 2, 3 * CORRIDOR / 2) {
            let Some(next) = extend(board, cell, direction, rng) else { break };
            (direction, cell) = (Some(heading(cell, next)), next);
            live.push(next);
        }
        if direction.is_none() {
            live.swap_remove(index);
        }
    }
}

/// Opens a passage to a walled-in neighbour, if there is one.
fn extend(board: &mut Board, cell: Cell, going: Option<Direction>, rng: &mut Rng) -> Option<Cell> {
    let size = board.size();
    let (mut free, mut count) = ([cell; 4], 0);
    for next in size.beside(cell).filter(|next| board.is_walled_in(*next)) {
        free[count] = next;
        count += 1;
    }
    let ahead = going.and_then(|direction| size.step(cell, direction)).filter(|next| board.is_walled_in(*next));
    let next = ahead.filter(|_| rng.chance(STRAIGHT_ON)).or_else(|| rng.pick(&free[..count]).copied())?;
    board.toggle(cell, next);
    Some(next)
}
