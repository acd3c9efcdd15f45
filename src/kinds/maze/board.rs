//! A maze as cells and the passages between them.

use serde::{Deserialize, Serialize};

use crate::base::{Cell, Direction, Grid, Size};

pub(super) const MAX_SIDE: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Board {
    /// For each cell, the sum of the [`bit`]s of its passages. Each passage is in both of its cells.
    passages: Grid<u8>,
    pub start: Cell,
    pub goal: Cell,
}

const fn bit(direction: Direction) -> u8 {
    match direction {
        Direction::N => 1,
        Direction::E => 2,
        Direction::S => 4,
        _ => 8,
    }
}

/// The way from a cell to one beside it.
pub(super) fn heading(from: Cell, to: Cell) -> Direction {
    match (to.row < from.row, to.row > from.row, to.column > from.column) {
        (true, ..) => Direction::N,
        (_, true, _) => Direction::S,
        (.., true) => Direction::E,
        _ => Direction::W,
    }
}

pub(super) const fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::N => "up",
        Direction::E => "right",
        Direction::S => "down",
        _ => "left",
    }
}

impl Board {
    /// A board with every wall standing.
    pub(super) fn walled(size: Size, start: Cell, goal: Cell) -> Self {
        Self { passages: Grid::filled(size, 0), start, goal }
    }

    /// Without `ends`, the maze runs from its top left corner to its bottom right.
    pub(super) fn from_hex(rows: &[impl AsRef<str>], ends: Option<(Cell, Cell)>) -> Result<Self, String> {
        let passages =
            Grid::from_text(rows, MAX_SIDE, "a hex digit", |character| character.to_digit(16).map(|sum| sum as u8))?;
        let size = passages.size();
        let (start, goal) = ends.unwrap_or((Cell::new(0, 0), size.cell(size.area() - 1)));
        let board = Self { passages, start, goal };
        for cell in size.cells() {
            for direction in Direction::STRAIGHT.into_iter().filter(|direction| board.is_open(cell, *direction)) {
                if !size.step(cell, direction).is_some_and(|next| board.is_open(next, direction.opposite())) {
                    return Err(format!("the passage {} from {cell} meets a wall", way(direction)));
                }
            }
        }
        board.with_checked_ends()
    }

    pub(super) fn with_checked_ends(self) -> Result<Self, String> {
        if !self.size().contains(self.start) || !self.size().contains(self.goal) {
            Err("the start or the goal is outside the maze".into())
        } else if self.start == self.goal {
            Err("the start and the goal are the same cell".into())
        } else {
            Ok(self)
        }
    }

    pub(super) fn size(&self) -> Size {
        self.passages.size()
    }

    pub(super) fn is_open(&self, cell: Cell, direction: Direction) -> bool {
        self.passages[cell] & bit(direction) != 0
    }

    /// Whether a side is drawn open: a passage, or the door of the start or the goal.
    pub(super) fn has_gap(&self, cell: Cell, side: Direction) -> bool {
        self.is_open(cell, side) || ([self.start, self.goal].contains(&cell) && self.door(cell) == Some(side))
    }

    pub(super) fn is_walled_in(&self, cell: Cell) -> bool {
        self.passages[cell] == 0
    }

    /// The cells that passages lead to from this one.
    pub(super) fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        // Going from bit to bit spares a branch for each side. No passage leads off the board.
        let mut open = self.passages[cell];
        std::iter::from_fn(move || {
            let (down, right) = [(-1, 0), (0, 1), (1, 0), (0, -1)].get(open.trailing_zeros() as usize).copied()?;
            open &= open - 1;
            Some(Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right)))
        })
    }

    /// Opens the wall between two neighbours, or closes it if it is open.
    pub(super) fn toggle(&mut self, from: Cell, to: Cell) {
        let direction = heading(from, to);
        self.passages[from] ^= bit(direction);
        self.passages[to] ^= bit(direction.opposite());
    }

    /// The side on which the outer wall opens for the start or the goal, unless that is an inner cell.
    pub(super) fn door(&self, end: Cell) -> Option<Direction> {
        let (size, upright, across) = (self.size(), [Direction::N, Direction::S], [Direction::W, Direction::E]);
        let sides = if size.width > size.height { [across, upright] } else { [upright, across] };
        sides.into_iter().flatten().find(|side| size.step(end, *side).is_none())
    }
}

#[derive(Serialize, Deserialize)]
struct Json {
    rows: Vec<String>,
    start: Cell,
    goal: Cell,
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        Self::from_hex(&json.rows, Some((json.start, json.goal)))
    }
}

impl From<Board> for Json {
    fn from(board: Board) -> Self {
        let rows = board.passages.to_text(|sum| char::from(b"0123456789abcdef"[usize::from(*sum)]));
        Self { rows, start: board.start, goal: board.goal }
    }
}
