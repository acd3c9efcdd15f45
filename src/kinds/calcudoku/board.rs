//! The board and its cages.

use serde::{Deserialize, Serialize};

use super::operation::Operation;
use crate::base::{Cell, Grid, Size};
use crate::logic::CellSet;

pub(super) const MIN_SIDE: usize = 3;
pub(super) const MAX_SIDE: usize = 9;
/// A larger cage can be filled in too many ways to list.
pub(super) const LARGEST_CAGE: usize = 7;
const LARGEST_TARGET: u32 = (MAX_SIDE as u32).pow(LARGEST_CAGE as u32);

/// Rows of digits.
pub(super) type Solution = Vec<Vec<u32>>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Cage {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// `None` for a single cell.
    pub operation: Option<Operation>,
    pub target: u32,
}

impl Cage {
    pub fn squares(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// As it is printed: `12×`.
    pub fn clue(&self) -> String {
        let mut clue = self.target.to_string();
        clue.extend(self.operation.map(Operation::sign));
        clue
    }

    /// Whether these digits, one for each cell, make the target.
    pub fn is_met_by(&self, digits: &[u32]) -> bool {
        self.operation.unwrap_or(Operation::Add).result(digits) == Some(self.target)
    }

    fn fault(&self) -> Option<String> {
        let count = self.cells.len();
        match self.operation {
            _ if count > LARGEST_CAGE => Some(format!("has {count} squares, and the limit is {LARGEST_CAGE}")),
            _ if !self.squares().is_connected() => Some("is in pieces; its squares must join at their sides".into()),
            _ if !(1..=LARGEST_TARGET).contains(&self.target) => {
                Some(format!("has the target {}, which must be from 1 to {LARGEST_TARGET}", self.target))
            }
            None if count > 1 => Some("has no operation; put +, -, x or / after its target".into()),
            Some(operation) if operation.takes_only_two() && count != 2 => {
                Some(format!("must have two squares to {}, and it has {count}", operation.name()))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(super) struct Board {
    pub size: usize,
    pub cages: Vec<Cage>,
}

#[derive(Deserialize)]
struct Unchecked {
    size: usize,
    cages: Vec<Cage>,
}

impl TryFrom<Unchecked> for Board {
    type Error = String;

    fn try_from(Unchecked { size, cages }: Unchecked) -> Result<Self, String> {
        Self::checked(size, cages)
    }
}

impl Board {
    /// The cages are put in reading order, which tells nothing of how they were made.
    pub fn new(size: usize, mut cages: Vec<Cage>) -> Self {
        cages.sort_by_key(|cage| cage.cells[0]);
        Self { size, cages }
    }

    pub fn check_side(side: usize) -> Result<(), String> {
        if (MIN_SIDE..=MAX_SIDE).contains(&side) {
            return Ok(());
        }
        Err(format!("the board's size is {side}, and must be from {MIN_SIDE} to {MAX_SIDE}"))
    }

    pub fn checked(side: usize, mut cages: Vec<Cage>) -> Result<Self, String> {
        Self::check_side(side)?;
        let size = Size::square(side);
        let mut bare = CellSet::all(size);
        for cage in &mut cages {
            cage.cells.sort_unstable();
            for &cell in &cage.cells {
                if !size.contains(cell) {
                    return Err(format!("the cell [{}, {}] is outside the {size} board", cell.row, cell.column));
                } else if !bare.has(cell) {
                    return Err(format!("the square at {cell} is listed twice"));
                }
                bare -= CellSet::of(cell);
            }
            let first = *cage.cells.first().ok_or("a cage has no cells")?;
            if let Some(fault) = cage.fault() {
                return Err(format!("the cage at {first} {fault}"));
            }
            cage.operation = cage.operation.filter(|_| cage.cells.len() > 1);
        }
        match bare.first() {
            Some(cell) => Err(format!("the square at {cell} is in no cage")),
            None => Ok(Self::new(side, cages)),
        }
    }

    pub fn grid(&self) -> Size {
        Size::square(self.size)
    }

    /// The index of each square's cage.
    pub fn owners(&self) -> Grid<usize> {
        let mut owners = Grid::filled(self.grid(), 0);
        for (index, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| owners[*cell] = index);
        }
        owners
    }

    pub fn uses(&self, operation: Operation) -> bool {
        self.cages.iter().any(|cage| cage.operation == Some(operation))
    }

    pub fn upright(&self) -> Self {
        let owners = self.owners();
        let clue = |cell| (owners[cell], self.cages[owners[cell]].operation, self.cages[owners[cell]].target);
        // Each image numbers its cages afresh, in reading order.
        let renumbered = |image: Grid<(usize, Option<Operation>, u32)>| {
            let (mut numbers, mut count) = (vec![None; self.cages.len()], 0);
            Grid::from_fn(self.grid(), |cell| {
                let (owner, operation, target) = image[cell];
                let number = *numbers[owner].get_or_insert(count);
                count = count.max(number + 1);
                (number, operation, target)
            })
        };
        let mut cages = Vec::new();
        for (cell, &(number, operation, target)) in Grid::from_fn(self.grid(), clue).upright(renumbered).iter() {
            if number == cages.len() {
                cages.push(Cage { cells: Vec::new(), operation, target });
            }
            cages[number].cells.push(cell);
        }
        Self { size: self.size, cages }
    }
}
