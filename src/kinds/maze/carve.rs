//! Carving corridors: a whole maze at random, or the wrong turns around a given path.

use std::sync::Arc;

use super::board::Board;
use super::lattice::{Lattice, MOST_SIDES};
use super::route::REAL_DEPTH;
use crate::base::Rng;

/// The mean length of a corridor before carving moves elsewhere.
const CORRIDOR: usize = 12;
/// How often a corridor goes straight on where it can, before chance picks among all ways.
const STRAIGHT_ON: f64 = 0.25;

pub(super) fn random_maze(lattice: &Arc<Lattice>, start: usize, goal: usize, rng: &mut Rng) -> Board {
    let mut board = Board::walled(lattice, start, goal);
    carve(&mut board, vec![rng.below(lattice.count())], rng);
    board
}

/// A maze with this path, and with about this many real forks where there is room for them.
pub(super) fn surround(lattice: &Arc<Lattice>, path: &[usize], forks: usize, rng: &mut Rng) -> Board {
    let mut board = Board::walled(lattice, path[0], path[path.len() - 1]);
    path.array_windows().for_each(|&[from, to]| board.toggle(from, to));
    // A wrong turn at the goal itself would fool no one.
    let mut roots = path[..path.len() - 1].to_vec();
    rng.shuffle(&mut roots);
    roots.push(board.goal);

    let mut turns = WrongTurns::new(&board);
    turns.enter_every_pocket(&mut board, &roots, rng);
    turns.add_real_forks(&mut board, &roots, forks, rng);
    carve(&mut board, turns.cells, rng);
    board
}

/// The first cells of the wrong turns. They lead into the pockets into which the path cuts the rest of the board.
struct WrongTurns {
    pocket_of: Vec<Option<usize>>,
    /// For each pocket, the cells that no turn has taken yet.
    room: Vec<usize>,
    cells: Vec<usize>,
    /// The cells of the path that have a real wrong turn, and how many they are.
    is_fork: Vec<bool>,
    real_forks: usize,
}

impl WrongTurns {
    fn new(board: &Board) -> Self {
        let (pocket_of, room) = pockets(board);
        Self { pocket_of, room, cells: Vec::new(), is_fork: vec![false; board.count()], real_forks: 0 }
    }

    /// Gives each pocket one way in, however short, so that every cell can be reached.
    fn enter_every_pocket(&mut self, board: &mut Board, roots: &[usize], rng: &mut Rng) {
        let mut is_entered = vec![false; self.room.len()];
        let lattice = board.lattice.clone();
        for &root in roots {
            for first in lattice.beside(root) {
                let Some(pocket) = self.pocket_at(board, first) else { continue };
                if !is_entered[pocket] {
                    is_entered[pocket] = true;
                    self.keep(root, pocket, wrong_turn(board, root, first, rng));
                }
            }
        }
    }

    /// Adds real wrong turns, at most one to a cell of the path, until there are `wanted` or the room runs out.
    fn add_real_forks(&mut self, board: &mut Board, roots: &[usize], wanted: usize, rng: &mut Rng) {
        let lattice = board.lattice.clone();
        for &root in roots {
            for first in lattice.beside(root) {
                if self.real_forks >= wanted || self.is_fork[root] || root == board.goal {
                    break;
                }
                let Some(pocket) = self.pocket_at(board, first) else { continue };
                if self.room[pocket] < REAL_DEPTH {
                    continue;
                }
                let turn = wrong_turn(board, root, first, rng);
                if turn.len() == REAL_DEPTH {
                    self.keep(root, pocket, turn);
                } else {
                    wall_up(board, root, &turn);
                }
            }
        }
    }

    /// The pocket of a cell that no passage reaches yet.
    fn pocket_at(&self, board: &Board, cell: usize) -> Option<usize> {
        self.pocket_of[cell].filter(|_| board.is_walled_in(cell))
    }

    fn keep(&mut self, root: usize, pocket: usize, turn: Vec<usize>) {
        if turn.len() == REAL_DEPTH && !self.is_fork[root] {
            self.is_fork[root] = true;
            self.real_forks += 1;
        }
        self.room[pocket] -= turn.len();
        self.cells.extend(turn);
    }
}

/// Closes the passages of a wrong turn again.
fn wall_up(board: &mut Board, root: usize, turn: &[usize]) {
    let mut from = root;
    for &to in turn {
        board.toggle(from, to);
        from = to;
    }
}

/// The number of each walled-in cell's pocket, and each pocket's size.
fn pockets(board: &Board) -> (Vec<Option<usize>>, Vec<usize>) {
    let (mut pocket_of, mut sizes, mut pending) = (vec![None; board.count()], Vec::new(), Vec::new());
    for first in 0..board.count() {
        let mut cells = 0;
        pending.push(first);
        while let Some(cell) = pending.pop() {
            if board.is_walled_in(cell) && pocket_of[cell].is_none() {
                pocket_of[cell] = Some(sizes.len());
                cells += 1;
                pending.extend(board.lattice.beside(cell));
            }
        }
        if cells > 0 {
            sizes.push(cells);
        }
    }
    (pocket_of, sizes)
}

/// Carves the first cells of a wrong turn, as deep as a real one if it can.
fn wrong_turn(board: &mut Board, root: usize, first: usize, rng: &mut Rng) -> Vec<usize> {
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
fn carve(board: &mut Board, mut live: Vec<usize>, rng: &mut Rng) {
    while !live.is_empty() {
        let index = rng.below(live.len());
        let (mut cell, mut going) = (live[index], None);
        for _ in 0..rng.between(CORRIDOR / 2, 3 * CORRIDOR / 2) {
            let Some(next) = extend(board, cell, going, rng) else { break };
            (going, cell) = (Some(board.lattice.side_towards(cell, next)), next);
            live.push(next);
        }
        if going.is_none() {
            live.swap_remove(index);
        }
    }
}

/// Opens a passage to a walled-in neighbour, if there is one.
fn extend(board: &mut Board, cell: usize, going: Option<usize>, rng: &mut Rng) -> Option<usize> {
    let (mut free, mut count) = ([cell; MOST_SIDES], 0);
    for next in board.lattice.beside(cell).filter(|next| board.is_walled_in(*next)) {
        free[count] = next;
        count += 1;
    }
    let ahead = going.and_then(|side| board.lattice.beyond(cell, side)).filter(|next| board.is_walled_in(*next));
    let next = match ahead {
        Some(ahead) if rng.chance(STRAIGHT_ON) => ahead,
        _ => *rng.pick(&free[..count])?,
    };
    board.toggle(cell, next);
    Some(next)
}
