//! The way from start to goal, and the wrong turns that hang from it.

use super::board::Board;

/// A shallower wrong turn is a stub that the eye dismisses.
pub(super) const REAL_DEPTH: usize = 3;

/// Where a cell hangs from the path.
#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    /// The index of the path's cell at which its branch leaves.
    pub root: usize,
    /// Its distance from that cell.
    pub depth: usize,
}

pub(super) struct Route {
    pub path: Vec<usize>,
    /// `None` for a cell that cannot be reached.
    pub places: Vec<Option<Place>>,
    /// In the order of the path.
    pub wrong_turns: Vec<WrongTurn>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct WrongTurn {
    pub root: usize,
    /// The cell that it starts with.
    pub first: usize,
    /// How far its furthest cell is from the path.
    pub depth: usize,
}

impl WrongTurn {
    pub fn is_real(&self) -> bool {
        self.depth >= REAL_DEPTH
    }
}

impl Route {
    /// Along a shortest path, if there is one.
    pub fn of(board: &Board) -> Option<Self> {
        let path = shortest_path(board)?;
        let mut places = vec![None; board.count()];
        for (root, cell) in path.iter().enumerate() {
            places[*cell] = Some(Place { root, depth: 0 });
        }
        let (mut wrong_turns, mut pending) = (Vec::new(), Vec::new());
        for (root, &fork) in path.iter().enumerate() {
            for first in board.exits(fork) {
                let mut deepest = 0;
                pending.push((first, 1));
                while let Some((cell, depth)) = pending.pop() {
                    if places[cell].is_none() {
                        places[cell] = Some(Place { root, depth });
                        deepest = depth.max(deepest);
                        pending.extend(board.exits(cell).map(|next| (next, depth + 1)));
                    }
                }
                if deepest > 0 {
                    wrong_turns.push(WrongTurn { root, first, depth: deepest });
                }
            }
        }
        Some(Self { path, places, wrong_turns })
    }

    /// The cells of the path with a wrong turn at least this deep.
    pub fn forks(&self, depth: usize) -> usize {
        let forks = self.wrong_turns.chunk_by(|first, second| first.root == second.root);
        forks.filter(|turns| turns.iter().any(|turn| turn.depth >= depth)).count()
    }

    /// A cell from which a passage rejoins the path elsewhere, so that there is a second way.
    pub fn second_way(&self, board: &Board) -> Option<usize> {
        let rejoins = |from: usize, to: usize| match (self.places[from], self.places[to]) {
            (Some(from), Some(to)) if from.depth + to.depth == 0 => from.root.abs_diff(to.root) > 1,
            (Some(from), Some(to)) => from.root != to.root,
            _ => false,
        };
        (0..board.count()).find(|&cell| board.exits(cell).any(|next| rejoins(cell, next)))
    }
}

fn shortest_path(board: &Board) -> Option<Vec<usize>> {
    let mut towards_goal = vec![None; board.count()];
    towards_goal[board.goal] = Some(board.goal as u32);
    let mut queue = std::collections::VecDeque::from([board.goal]);
    while towards_goal[board.start].is_none() {
        let cell = queue.pop_front()?;
        for next in board.exits(cell) {
            if towards_goal[next].is_none() {
                towards_goal[next] = Some(cell as u32);
                queue.push_back(next);
            }
        }
    }
    let onward = |cell: &usize| towards_goal[*cell].map(|next| next as usize).filter(|_| *cell != board.goal);
    Some(std::iter::successors(Some(board.start), onward).collect())
}
