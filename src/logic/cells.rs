//! A set of cells as 256 bits, for techniques that reason about many cells at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::base::{Cell, Rng, Size};

/// Cells of a board of at most 16×16: four rows to a word, in reading order from the lowest bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet([u64; 4]);

const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
const LAST_COLUMN: u64 = FIRST_COLUMN << 15;

/// For each cell, the block that reaches so far from it every way.
const fn blocks_around(reach: usize) -> [CellSet; 256] {
    let (mut blocks, mut pair) = ([CellSet::EMPTY; 256], 0_usize);
    while pair < 256 * 256 {
        let (own, other) = (pair / 256, pair % 256);
        if (own / 16).abs_diff(other / 16) <= reach && (own % 16).abs_diff(other % 16) <= reach {
            blocks[own].0[other / 64] |= 1 << (other % 64);
        }
        pair += 1;
    }
    blocks
}

static SINGLES: [CellSet; 256] = blocks_around(0);
static NEIGHBOURHOODS: [CellSet; 256] = blocks_around(1);

/// For each row, and for the foot of the board, all the cells above it.
static ROWS_ABOVE: [CellSet; 17] = {
    let (mut above, mut row) = ([CellSet::EMPTY; 17], 0);
    while row < 16 {
        above[row + 1] = above[row];
        above[row + 1].0[row / 4] |= 0xffff << (row % 4 * 16);
        row += 1;
    }
    above
};

impl CellSet {
    pub const MAX_SIDE: usize = 16;
    pub const EMPTY: Self = Self([0; 4]);

    pub fn of(cell: Cell) -> Self {
        SINGLES[16 * cell.row + cell.column]
    }

    /// A cell with those that share a side or a corner with it. It may reach past a small board's edge.
    pub fn near(cell: Cell) -> Self {
        NEIGHBOURHOODS[16 * cell.row + cell.column]
    }

    /// The rectangle whose top left cell is `start`.
    pub fn block(start: Cell, size: Size) -> Self {
        let columns = (((1 << size.width) - 1) << start.column) * FIRST_COLUMN;
        Self([columns; 4]) & (ROWS_ABOVE[start.row + size.height] - ROWS_ABOVE[start.row])
    }

    pub fn all(size: Size) -> Self {
        Self::block(Cell::new(0, 0), size)
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn has(self, cell: Cell) -> bool {
        self.row(cell.row) >> cell.column & 1 != 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        let [a, b, c, d] = self.0.map(u128::from);
        let (upper, lower) = (a | b << 64, c | d << 64);
        let index = if upper != 0 { upper.trailing_zeros() } else { 128 + lower.trailing_zeros() } as usize;
        (index < 256).then_some(Cell::new(index / 16, index % 16))
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Cell::new(word * 4 + bit / 16, bit % 16))
        })
    }

    /// A bit for each row that has a cell.
    pub fn rows(self) -> u32 {
        (0..Self::MAX_SIDE).fold(0, |rows, row| rows | u32::from(self.row(row) != 0) << row)
    }

    /// A bit for each column that has a cell.
    pub fn columns(self) -> u32 {
        let [a, b, c, d] = self.0;
        let overlaid = a | b | c | d;
        (overlaid | overlaid >> 16 | overlaid >> 32 | overlaid >> 48) as u32 & 0xffff
    }

    /// Whether the cells lie within one block of 2×2.
    #[inline]
    pub fn all_touch(self) -> bool {
        let columns = self.columns();
        let first_column = columns & columns.wrapping_neg();
        columns <= 3 * first_column && self.first().is_none_or(|first| self.is_within(Self::near(first)))
    }

    /// The cells in English: `row 1, column 2 and row 3, column 4`.
    pub fn in_words(self) -> String {
        self.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" and ")
    }

    pub fn shuffled(self, rng: &mut Rng) -> Vec<Cell> {
        let mut cells: Vec<_> = self.iter().collect();
        rng.shuffle(&mut cells);
        cells
    }

    pub fn pick(self, rng: &mut Rng) -> Option<Cell> {
        self.iter().nth(rng.below(self.len().max(1)))
    }

    /// Whether each cell can be reached from each other, side to side.
    pub fn is_connected(self) -> bool {
        let Some(first) = self.first() else { return true };
        let mut reached = Self::of(first);
        loop {
            let grown = reached.with_sides() & self;
            if grown == reached {
                return reached == self;
            }
            reached = grown;
        }
    }

    /// With every cell that shares a side with one of these. It may reach past a small board's edge.
    pub fn with_sides(self) -> Self {
        self.widened() | self.heightened()
    }

    /// With every cell that shares a side or a corner with one of these.
    pub fn with_surroundings(self) -> Self {
        self.widened().heightened()
    }

    /// How many of the nine cells centred on this one are in the set.
    pub fn count_near(self, cell: Cell) -> usize {
        // Three rows in a run never share a place in their words.
        let [a, b, c, d] = (self & Self::near(cell)).0;
        (a | b | c | d).count_ones() as usize
    }

    fn row(&self, row: usize) -> u32 {
        self.0.get(row / 4).map_or(0, |word| u32::from((word >> (row % 4 * 16)) as u16))
    }

    fn widened(self) -> Self {
        Self(self.0.map(|word| word | (word & !LAST_COLUMN) << 1 | (word & !FIRST_COLUMN) >> 1))
    }

    fn heightened(self) -> Self {
        let [a, b, c, d] = self.0;
        let grow = |before: u64, word: u64, after: u64| word | word << 16 | word >> 16 | before >> 48 | after << 48;
        Self([grow(0, a, b), grow(a, b, c), grow(b, c, d), grow(c, d, 0)])
    }

    fn combine(self, other: Self, bits: impl Fn(u64, u64) -> u64) -> Self {
        let (own, other) = (self.0, other.0);
        Self([bits(own[0], other[0]), bits(own[1], other[1]), bits(own[2], other[2]), bits(own[3], other[3])])
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |own, other| own & other)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().map(Self::of).collect()
    }
}

/// The union.
impl FromIterator<CellSet> for CellSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;

    const BOARD: Size = Size::square(CellSet::MAX_SIDE);

    #[test]
    fn neighbours_agree_with_the_grid_at_every_edge() {
        let mut rng = Seed::new("cells").stream(0);
        let scattered: CellSet = BOARD.cells().filter(|_| rng.chance(0.5)).collect();
        for cell in BOARD.cells() {
            let near: CellSet = BOARD.around(cell).chain([cell]).collect();
            assert_eq!([CellSet::of(cell).with_surroundings(), CellSet::near(cell)], [near; 2]);
            assert_eq!(near.first(), near.iter().next());
            assert_eq!(CellSet::of(cell).with_sides(), BOARD.beside(cell).chain([cell]).collect());
            assert_eq!(scattered.count_near(cell), (scattered & near).len());
        }
    }

    #[test]
    fn rows_columns_and_touching_agree_with_the_cells() {
        for one in BOARD.cells() {
            for other in BOARD.cells() {
                let pair = CellSet::from_iter([one, other]);
                assert_eq!(pair.all_touch(), CellSet::near(one).has(other));
                assert_eq!(pair.rows(), 1 << one.row | 1 << other.row);
                assert_eq!(pair.columns(), 1 << one.column | 1 << other.column);
            }
        }
    }

    #[test]
    fn a_corner_does_not_connect() {
        let pair = |other| CellSet::from_iter([Cell::new(3, 3), other]);
        assert!(pair(Cell::new(4, 3)).is_connected() && !pair(Cell::new(4, 4)).is_connected());
    }

    #[test]
    fn a_block_lists_its_cells_in_reading_order() {
        for start in BOARD.cells() {
            let size = Size::new(16 - start.column, (16 - start.row).min(6));
            let expected = size.cells().map(|cell| Cell::new(cell.row + start.row, cell.column + start.column));
            assert!(CellSet::block(start, size).iter().eq(expected));
        }
        assert_eq!(CellSet::all(BOARD).len(), 256);
    }
}
