//! A maze as cells and the passages between them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::json::Json;
use super::lattice::{Form, Lattice};
use crate::base::{Cell, Grid};
use crate::pictures::Icon;

pub(super) const MIN_SIDE: usize = 4;
pub(super) const MAX_SIDE: usize = 200;

/// The sides of a square cell, and the way that each leads.
pub(super) const NORTH: usize = 0;
pub(super) const EAST: usize = 1;
pub(super) const SOUTH: usize = 2;
pub(super) const WEST: usize = 3;
pub(super) const WAYS: [&str; 4] = ["up", "right", "down", "left"];

#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Board {
    pub(super) lattice: Arc<Lattice>,
    /// For each cell, a bit for each side that is open. Each passage is in both of its cells.
    passages: Vec<u8>,
    pub(super) start: usize,
    pub(super) goal: usize,
    pub(super) pictures: Pictures,
}

/// What stands at the ends in place of the arrow and the star.
#[derive(Debug, Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct Pictures {
    pub start: Option<Icon>,
    pub goal: Option<Icon>,
}

impl Board {
    /// A board with every wall standing.
    pub(super) fn walled(lattice: &Arc<Lattice>, start: usize, goal: usize) -> Self {
        let passages = vec![0; lattice.count()];
        Self { lattice: lattice.clone(), passages, start, goal, pictures: Pictures::default() }
    }

    /// A rectangle. Without `ends`, it runs from its top left corner to its bottom right.
    pub(super) fn from_hex(rows: &[impl AsRef<str>], ends: Option<[Cell; 2]>) -> Result<Self, String> {
        let sums =
            Grid::from_text(rows, MAX_SIDE, "a hex digit", |character| character.to_digit(16).map(|sum| sum as u8))?;
        let size = sums.size();
        let number = |end: Cell| if size.contains(end) { size.index(end) } else { size.area() };
        let [start, goal] = ends.map_or([0, size.area() - 1], |ends| ends.map(number));
        let lattice = Arc::new(Lattice::new(Form::Rectangle(size)));
        let board = Self { passages: sums.values().to_vec(), ..Self::walled(&lattice, start, goal) };
        for cell in 0..size.area() {
            for (side, way) in WAYS.iter().enumerate().filter(|(side, _)| board.is_open(cell, *side)) {
                if !lattice.beyond(cell, side).is_some_and(|next| board.is_open(next, (side + 2) % 4)) {
                    return Err(format!("the passage {way} from {} meets a wall", lattice.name(cell)));
                }
            }
        }
        board.with_checked_ends()
    }

    /// The rows of a rectangle that is so many cells wide.
    pub(super) fn to_hex(&self, width: usize) -> Vec<String> {
        let digit = |sum: &u8| char::from(b"0123456789abcdef"[usize::from(*sum)]);
        self.passages.chunks(width).map(|row| row.iter().map(digit).collect()).collect()
    }

    pub(super) fn from_pairs(form: Form, pairs: &[[usize; 2]], start: usize, goal: usize) -> Result<Self, String> {
        let lattice = Arc::new(Lattice::new(form));
        let mut board = Self::walled(&lattice, start, goal);
        for &[from, to] in pairs {
            if from >= lattice.count() || !lattice.beside(from).any(|next| next == to) {
                return Err(format!("the passage {from}-{to} does not join two cells that are side by side"));
            }
            if !board.exits(from).any(|next| next == to) {
                board.toggle(from, to);
            }
        }
        board.with_checked_ends()
    }

    /// Each passage once, with its lower cell first.
    pub(super) fn pairs(&self) -> Vec<[usize; 2]> {
        let onward = |from| self.exits(from).filter(move |to| *to > from).map(move |to| [from, to]);
        (0..self.count()).flat_map(onward).collect()
    }

    pub(super) fn with_checked_ends(self) -> Result<Self, String> {
        if self.start.max(self.goal) >= self.count() {
            Err("the start or the goal is outside the maze".into())
        } else if self.start == self.goal {
            Err("the start and the goal are the same cell".into())
        } else {
            Ok(self)
        }
    }

    pub(super) fn count(&self) -> usize {
        self.passages.len()
    }

    pub(super) fn is_open(&self, cell: usize, side: usize) -> bool {
        self.passages[cell] & (1 << side) != 0
    }

    /// Whether a side is drawn open: a passage, or the door of the start or the goal.
    pub(super) fn has_gap(&self, cell: usize, side: usize) -> bool {
        self.is_open(cell, side) || ([self.start, self.goal].contains(&cell) && self.lattice.door(cell) == Some(side))
    }

    pub(super) fn is_walled_in(&self, cell: usize) -> bool {
        self.passages[cell] == 0
    }

    /// The cells that passages lead to from this one.
    pub(super) fn exits(&self, cell: usize) -> impl Iterator<Item = usize> {
        // Going from bit to bit spares a branch for each side. No passage leads off the board.
        let (mut open, links) = (self.passages[cell], &self.lattice.links[cell]);
        std::iter::from_fn(move || {
            let next = *links.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(next as usize)
        })
    }

    /// Opens the wall between two neighbours, or closes it if it is open.
    pub(super) fn toggle(&mut self, from: usize, to: usize) {
        self.passages[from] ^= 1 << self.lattice.side_towards(from, to);
        self.passages[to] ^= 1 << self.lattice.side_towards(to, from);
    }
}
