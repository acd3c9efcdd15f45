//! Sets of cells as bits, a band of three rows to a lane, so that one operation looks at every unit at once.
//!
//! All sizes live in the 9×9 frame. A smaller grid leaves out whole rows and columns in such a way that its boxes
//! stay inside the frame's boxes, so no technique needs to know the size.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use wide::u32x4;

/// A cell of the frame: its bit in [`Cells`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(u8);

impl Spot {
    /// No index is as large.
    pub const LIMIT: usize = 96;

    pub const fn new(row: usize, column: usize) -> Self {
        Self((row / 3 * 32 + row % 3 * 9 + column) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 32 * 3 + self.index() % 32 / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 32 % 9
    }
}

/// The three sorts of unit, in the order in which the eye finds things in them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum House {
    Box,
    Row,
    Column,
}

impl House {
    pub const ALL: [Self; 3] = [Self::Box, Self::Row, Self::Column];
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];

    /// A unit is three segments of three cells: the axis within a segment, then the one between segments.
    #[inline(always)]
    pub const fn axes(self) -> (Axis, Axis) {
        match self {
            Self::Box => (Axis::Columns, Axis::Rows),
            Self::Row => (Axis::Columns, Axis::Stacks),
            Self::Column => (Axis::Rows, Axis::Bands),
        }
    }

    /// The lines that cross these.
    pub fn crossing(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

/// The frame is 3×3×3×3. Along each axis a cell has two fellows.
#[derive(Debug, Clone, Copy)]
pub(super) enum Axis {
    /// The columns of a box.
    Columns,
    /// The rows of a box.
    Rows,
    /// The same place in the boxes to the left and right.
    Stacks,
    /// The same place in the boxes above and below.
    Bands,
}

/// The fourth lane is always empty. With it, a set fills a vector register, which the compiler does not use for
/// a plain array.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cells(u32x4);

impl Cells {
    pub const NONE: Self = Self::from_bands([0; 3]);

    pub const fn from_bands([top, middle, bottom]: [u32; 3]) -> Self {
        Self(u32x4::from_array([top, middle, bottom, 0]))
    }

    /// Each band in reading order, from the lowest bit.
    #[inline(always)]
    pub const fn bands(self) -> [u32; 3] {
        let [top, middle, bottom, _] = self.0.to_array();
        [top, middle, bottom]
    }

    #[inline(always)]
    pub fn of(spot: Spot) -> Self {
        static ALONE: [Cells; Spot::LIMIT] = {
            let mut table = [Cells::NONE; Spot::LIMIT];
            let mut index = 0;
            while index < Spot::LIMIT {
                let mut bands = [0; 3];
                bands[index / 32] = 1 << (index % 32);
                table[index] = Cells::from_bands(bands);
                index += 1;
            }
            table
        };
        ALONE[spot.index()]
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn has(self, spot: Spot) -> bool {
        !(self & Self::of(spot)).is_empty()
    }

    pub fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    #[inline(always)]
    pub fn first(self) -> Option<Spot> {
        self.spots().next()
    }

    /// In reading order.
    #[inline(always)]
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let spot = (bits != 0).then(|| Spot(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(spot)
        })
    }

    /// The cells with a member among their two fellows.
    #[inline(always)]
    pub fn fellows(self, axis: Axis) -> Self {
        (self | self.turn(axis)).turn(axis)
    }

    /// The members and their fellows.
    #[inline(always)]
    pub fn spread(self, axis: Axis) -> Self {
        self | self.fellows(axis)
    }

    /// The whole of each unit that has a member.
    #[inline(always)]
    pub fn units(self, house: House) -> Self {
        let (within, between) = house.axes();
        self.spread(within).spread(between)
    }

    /// The cells that share a unit of this sort with a member other than themselves.
    #[inline(always)]
    pub fn seen_in(self, house: House) -> Self {
        let (within, between) = house.axes();
        self.fellows(within) | self.spread(within).fellows(between)
    }

    /// The cells that share any unit with a member other than themselves.
    #[inline(always)]
    pub fn seen(self) -> Self {
        self.seen_in(House::Box) | self.seen_in(House::Row) | self.seen_in(House::Column)
    }

    /// The members of units that have exactly two.
    #[inline(always)]
    pub fn couples(self, house: House) -> Self {
        let (within, between) = house.axes();
        let segments = self.spread(within);
        let all_three = |cells: Self, axis| cells & cells.turn(axis) & cells.turn(axis).turn(axis);
        let two_and_one = self & self.fellows(within) & segments.fellows(between);
        let crowded = all_three(self, within) | all_three(segments, between) | two_and_one;
        (self & self.seen_in(house)) - crowded.units(house)
    }

    /// Moves every member to its next fellow.
    #[inline(always)]
    fn turn(self, axis: Axis) -> Self {
        match axis {
            Axis::Columns => self.rotate::<1, 2>(0o444_444_444),
            Axis::Stacks => self.rotate::<3, 6>(0o700_700_700),
            Axis::Rows => self.rotate::<9, 18>(0o777_000_000),
            Axis::Bands => Self(self.0.shuffle_consts::<2, 0, 1, 3>()),
        }
    }

    /// Moves the `last` cells back by two steps, and the others on by one.
    #[inline(always)]
    fn rotate<const ON: i32, const BACK: i32>(self, last: u32) -> Self {
        let last = u32x4::splat(last);
        Self((self.0 & !last) << ON | (self.0 & last) >> BACK)
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        let [a, b, c, d] = self.0.to_array();
        u128::from(a) | u128::from(b) << 32 | u128::from(c) << 64 | u128::from(d) << 96
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::NONE
    }
}

impl PartialEq for Cells {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Cells {}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$own:ident, $other:ident| $bits:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($own, $other) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for Cells {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |own, other| own & other);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |own, other| own | other);
set_operator!(Sub sub, SubAssign sub_assign, |own, other| own & !other);

impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, |cells, spot| cells | Self::of(spot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;

    #[test]
    fn whole_grid_operations_agree_with_counting_cell_by_cell() {
        let all = || (0..81).map(|index| Spot::new(index / 9, index % 9));
        let unit = |spot: Spot, house| match house {
            House::Box => spot.row() / 3 * 3 + spot.column() / 3,
            House::Row => spot.row(),
            House::Column => spot.column(),
        };
        let mut rng = Seed::new("cells").stream(0);
        for house in House::ALL.repeat(50) {
            let cells: Cells = all().filter(|_| rng.chance(0.25)).collect();
            let members = |spot| cells.spots().filter(|other| unit(*other, house) == unit(spot, house)).count();
            assert_eq!(cells.units(house), all().filter(|spot| members(*spot) > 0).collect());
            assert_eq!(cells.seen_in(house), all().filter(|spot| members(*spot) > cells.has(*spot).into()).collect());
            assert_eq!(cells.couples(house), cells.spots().filter(|spot| members(*spot) == 2).collect());
        }
    }
}
