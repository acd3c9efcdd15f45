//! A board part-way through its solve.

use super::board::Clue;
use crate::base::{Cell, Size};
use crate::logic::{CellSet, Solvable};

/// A rectangle that has a clue's area, and holds that clue and no other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Choice {
    pub clue: usize,
    pub squares: CellSet,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    Draw(Choice),
    /// These squares are in the clue's rectangle, whichever that is.
    Claim {
        clue: usize,
        squares: CellSet,
    },
    Refute {
        guess: Choice,
        fault: Fault,
    },
}

/// What goes wrong at the end of a chain.
#[derive(Debug, Clone, Copy)]
pub(super) enum Fault {
    NoRoom { clue: usize },
    Stranded { square: Cell },
}

pub(super) struct Position {
    /// The rectangles still possible for the clues that have none drawn, clue by clue.
    pub choices: Vec<Choice>,
    /// The squares in no drawn rectangle.
    pub open: CellSet,
    /// The clues that have none drawn.
    pub waiting: Vec<usize>,
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { choices: self.choices.clone(), open: self.open, waiting: self.waiting.clone() }
    }

    /// Chains start afresh from each choice, so this keeps its buffers.
    fn clone_from(&mut self, source: &Self) {
        self.choices.clone_from(&source.choices);
        self.open = source.open;
        self.waiting.clone_from(&source.waiting);
    }
}

impl Position {
    pub fn new(size: Size, clues: &[Clue]) -> Self {
        Self { choices: choices(size, clues), open: CellSet::all(size), waiting: (0..clues.len()).collect() }
    }

    pub fn by_clue(&self) -> impl Iterator<Item = &[Choice]> {
        self.choices.chunk_by(|one, other| one.clue == other.clue)
    }

    /// Leaves a clue only the choices that cover these squares, and the others only those that do not.
    pub fn claim(&mut self, clue: usize, squares: CellSet) {
        let agrees = |choice: &Choice| {
            if choice.clue == clue { squares.is_within(choice.squares) } else { !squares.meets(choice.squares) }
        };
        self.choices.retain(agrees);
    }

    pub fn draw(&mut self, Choice { clue, squares }: Choice) {
        // As `retain`, without its branch, which cannot be predicted here.
        let mut kept = 0;
        for index in 0..self.choices.len() {
            let choice = self.choices[index];
            self.choices[kept] = choice;
            kept += usize::from(!choice.squares.meets(squares));
        }
        self.choices.truncate(kept);
        self.waiting.retain(|other| *other != clue);
        self.open -= squares;
    }
}

impl Solvable for Position {
    type Move = Move;

    fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Draw(choice) => self.draw(choice),
            Move::Claim { clue, squares } => self.claim(clue, squares),
            Move::Refute { guess, .. } => self.choices.retain(|choice| *choice != guess),
        }
    }

    /// A rectangle's squares are counted before it is drawn.
    fn cells_to_mark(found: &Move) -> u32 {
        if let Move::Draw(choice) = found { choice.squares.len() as u32 } else { 0 }
    }
}

/// Every choice, clue by clue.
fn choices(size: Size, clues: &[Clue]) -> Vec<Choice> {
    let numbered: CellSet = clues.iter().map(|clue| clue.cell).collect();
    let mut choices = Vec::with_capacity(4 * clues.len());
    for (clue, &Clue { cell, area }) in clues.iter().enumerate() {
        let others = numbered - CellSet::of(cell);
        for height in (1..=size.height.min(area)).filter(|height| area % height == 0 && area / height <= size.width) {
            let shape = Size::new(area / height, height);
            for row in (cell.row + 1).saturating_sub(height)..=cell.row.min(size.height - height) {
                for column in (cell.column + 1).saturating_sub(shape.width)..=cell.column.min(size.width - shape.width)
                {
                    let squares = CellSet::block(Cell::new(row, column), shape);
                    if !squares.meets(others) {
                        choices.push(Choice { clue, squares });
                    }
                }
            }
        }
    }
    choices
}
