//! A grid laid out for reading along: a border of blanks ends every line, so a step is one addition.

use std::ops::Range;

use crate::base::{Cell, Direction, Size};
use crate::words::{Letter, Trie};

/// A cell that is yet to be filled.
pub(super) const EMPTY: Letter = Letter::MAX - 1;
/// A cell around the grid, or outside its shape.
pub(super) const OUTSIDE: Letter = Letter::MAX;

/// Cells in a straight line. `start` is an index into a [`Field`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Span {
    pub start: usize,
    pub direction: Direction,
    pub length: usize,
}

pub(super) struct Field {
    pub size: Size,
    pub letters: Vec<Letter>,
    steps: [isize; 8],
    /// For each cell and direction, the cells from here to the end of the placed word that lies along it.
    reach: Vec<[u8; 8]>,
}

impl Field {
    pub fn new(size: Size, letter: impl Fn(Cell) -> Letter) -> Self {
        let (stride, length) = (size.width as isize + 1, (size.width + 1) * (size.height + 2) + 1);
        let steps = Direction::ALL.map(|direction| direction.offset().0 * stride + direction.offset().1);
        let mut field = Self { size, letters: vec![OUTSIDE; length], steps, reach: vec![[0; 8]; length] };
        for cell in size.cells() {
            let index = field.index(cell);
            field.letters[index] = letter(cell);
        }
        field
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * (self.size.width + 1) + cell.column + 1
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index - 1) / (self.size.width + 1) - 1, (index - 1) % (self.size.width + 1))
    }

    pub fn step(&self, index: usize, direction: Direction, cells: usize) -> usize {
        index.wrapping_add_signed(self.steps[direction as usize] * cells as isize)
    }

    pub fn indices(&self, span: Span) -> impl Iterator<Item = usize> + use<> {
        let step = self.steps[span.direction as usize];
        (0..span.length).map(move |offset| span.start.wrapping_add_signed(step * offset as isize))
    }

    /// The cells from which a line of this many runs in this direction: a range of indexes for each row.
    pub fn starts(&self, length: usize, direction: Direction) -> impl Iterator<Item = Range<usize>> {
        let along = |step: isize, side: usize| match step {
            0 => 0..side,
            1 => 0..(side + 1).saturating_sub(length),
            _ => length - 1..side,
        };
        let (down, right) = direction.offset();
        let columns = along(right, self.size.width);
        along(down, self.size.height)
            .map(move |row| self.index(Cell::new(row, columns.start))..self.index(Cell::new(row, columns.end)))
    }

    /// In reading order.
    pub fn empty_cells(&self) -> Vec<usize> {
        (0..self.letters.len()).filter(|index| self.letters[*index] == EMPTY).collect()
    }

    /// The letters from a cell on, up to a border or an empty cell.
    pub fn read(&self, start: usize, direction: Direction) -> impl Iterator<Item = Letter> {
        let line = self.indices(Span { start, direction, length: usize::MAX });
        line.map(|index| self.letters[index]).take_while(|letter| *letter < EMPTY)
    }

    /// The cells at which one of these words could begin, in reading order.
    pub fn initials(&self, words: &Trie) -> impl Iterator<Item = usize> {
        (0..self.letters.len()).filter(|index| words.has_initial(self.letters[*index]))
    }

    pub fn reversed(&self, span: Span) -> Span {
        let start = self.step(span.start, span.direction, span.length - 1);
        Span { start, direction: span.direction.opposite(), ..span }
    }

    /// Records that a word lies here.
    pub fn claim(&mut self, span: Span) {
        for span in [span, self.reversed(span)] {
            for (offset, index) in self.indices(span).enumerate() {
                let reach = &mut self.reach[index][span.direction as usize];
                *reach = (*reach).max((span.length - offset) as u8);
            }
        }
    }

    /// Undoes the claim of a word that shares no line of cells with another.
    pub fn release(&mut self, span: Span) {
        for index in self.indices(span) {
            self.reach[index][span.direction as usize] = 0;
            self.reach[index][span.direction.opposite() as usize] = 0;
        }
    }

    pub fn is_claimed(&self, index: usize) -> bool {
        self.reach[index] != [0; 8]
    }

    pub fn is_claimed_along(&self, index: usize, direction: Direction) -> bool {
        self.reach[index][direction as usize] > 0
    }

    /// Whether a placed word runs right beside this diagonal, for more than a cell.
    pub fn is_in_a_bundle(&self, span: Span) -> bool {
        let has_neighbour = |index: &usize| {
            Direction::STRAIGHT.iter().any(|side| self.is_claimed_along(self.step(*index, *side, 1), span.direction))
        };
        self.indices(span).filter(has_neighbour).nth(1).is_some()
    }

    /// Whether all of it lies within one placed word.
    pub fn is_inside_a_word(&self, span: Span) -> bool {
        usize::from(self.reach[span.start][span.direction as usize]) >= span.length
            || (span.length == 1 && self.is_claimed(span.start))
    }
}
