//! Rectangular boards: sizes, cells, compass directions and a grid of values.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The cell's number in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Where a cell is when left and right change places. One that is off the board stays off it.
    pub const fn mirror(self, cell: Cell) -> Cell {
        Cell::new(cell.row, self.width.wrapping_sub(cell.column).wrapping_sub(1))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell::new(row, column)))
    }

    /// The next cell in a direction, unless that leaves the board.
    pub fn step(self, from: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = direction.offset();
        let cell = Cell::new(from.row.wrapping_add_signed(down), from.column.wrapping_add_signed(right));
        self.contains(cell).then_some(cell)
    }

    /// The cells that share a side with this one.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::STRAIGHT.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// The cells that share a side or a corner with this one.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// A place on a board, from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl From<[usize; 2]> for Cell {
    fn from([row, column]: [usize; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

/// A cell is shown with its row and column counted from 1, as people count.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

/// A compass point. They are ordered from the easiest to read along to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    E,
    S,
    Se,
    Ne,
    W,
    N,
    Nw,
    Sw,
}

impl Direction {
    pub const ALL: [Self; 8] = [Self::E, Self::S, Self::Se, Self::Ne, Self::W, Self::N, Self::Nw, Self::Sw];
    /// Clockwise from north.
    pub const STRAIGHT: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    /// Rows down and columns to the right.
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::E => (0, 1),
            Self::S => (1, 0),
            Self::Se => (1, 1),
            Self::Ne => (-1, 1),
            Self::W => (0, -1),
            Self::N => (-1, 0),
            Self::Nw => (-1, -1),
            Self::Sw => (1, -1),
        }
    }

    /// With left and right changing places.
    pub const fn mirrored(self) -> Self {
        match self {
            Self::E => Self::W,
            Self::W => Self::E,
            Self::Se => Self::Sw,
            Self::Sw => Self::Se,
            Self::Ne => Self::Nw,
            Self::Nw => Self::Ne,
            Self::N | Self::S => self,
        }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }
}

/// A value for every cell.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// Fails, with the cause, unless the rows are all of one length and no side is over `max_side`.
    pub fn from_rows(rows: Vec<Vec<T>>, max_side: usize) -> Result<Self, String> {
        let size = Size::new(rows.first().map_or(0, Vec::len), rows.len());
        if size.width == 0 {
            return Err("the board is empty".into());
        }
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != size.width) {
            return Err(format!("row {} has {} cells, but the first row has {}", index + 1, row.len(), size.width));
        }
        if size.width.max(size.height) > max_side {
            return Err(format!("the board is {size}, and the limit is {}", Size::square(max_side)));
        }
        Ok(Self { size, values: rows.into_iter().flatten().collect() })
    }

    /// Reads one character a cell, passing over spaces. `expected` names the characters that `read` takes.
    pub fn from_text(
        rows: &[impl AsRef<str>],
        max_side: usize,
        expected: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<Self, String> {
        let mut values = Vec::new();
        for (number, row) in (1..).zip(rows) {
            let mut row_values = Vec::new();
            for character in row.as_ref().chars().filter(|character| !character.is_whitespace()) {
                let Some(value) = read(character) else {
                    return Err(format!("row {number} has {character:?} where {expected} belongs"));
                };
                row_values.push(value);
            }
            values.push(row_values);
        }
        Self::from_rows(values, max_side)
    }

    /// One string a row, one character a cell.
    pub fn to_text(&self, character: impl Fn(&T) -> char) -> Vec<String> {
        self.rows().map(|row| row.iter().map(&character).collect()).collect()
    }

    /// The least of its eight turned and mirrored images, each as `recast` gives it.
    pub fn upright(&self, recast: impl Fn(Self) -> Self) -> Self
    where
        T: Copy + Ord,
    {
        let mut least = recast(self.image(0));
        for symmetry in 1..8 {
            let other = recast(self.image(symmetry));
            if (other.size.width, &other.values) < (least.size.width, &least.values) {
                least = other;
            }
        }
        least
    }

    /// One of its eight turned and mirrored images. Number 0 is the grid itself.
    fn image(&self, symmetry: u8) -> Self
    where
        T: Copy,
    {
        let is_transposed = symmetry & 1 != 0;
        let flips_rows = symmetry & 2 != 0;
        let flips_columns = symmetry & 4 != 0;
        let Size { width, height } = self.size;
        let size = if is_transposed { Size::new(height, width) } else { self.size };
        Self::from_fn(size, |mut cell| {
            if is_transposed {
                cell = Cell::new(cell.column, cell.row);
            }
            if flips_rows {
                cell.row = height - 1 - cell.row;
            }
            if flips_columns {
                cell.column = width - 1 - cell.column;
            }
            self[cell]
        })
    }

    /// With left and right changing places.
    pub fn mirrored(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.size, |cell| self[self.size.mirror(cell)].clone())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width)
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_directions_cancel() {
        for direction in Direction::ALL {
            let (down, right) = direction.offset();
            assert_eq!(direction.opposite().offset(), (-down, -right));
        }
    }

    #[test]
    fn ragged_rows_are_named() {
        let error = Grid::from_text(&["..", "..."], 9, "a dot", Some).unwrap_err();
        assert_eq!(error, "row 2 has 3 cells, but the first row has 2");
    }
}
