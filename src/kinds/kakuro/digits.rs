//! Sets of digits, and the sets that make each sum.

use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

/// Bit `d` for the digit `d`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111_1110);

    pub const fn of(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// The digits from `low` to `high`, which may be any numbers.
    pub fn between(low: i32, high: i32) -> Self {
        let below = |bound: i32| Self((1 << bound.clamp(0, 10)) - 1);
        (below(high + 1) - below(low)) & Self::ALL
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, digit: u8) -> bool {
        self.0 >> digit & 1 != 0
    }

    pub fn single(self) -> Option<u8> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.lowest())
    }

    /// Above 9 for the empty set.
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// 0 for the empty set.
    pub fn highest(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    /// The digits that make `sum` with another, different digit from this set.
    pub fn partners(self, sum: u8) -> Self {
        let mirrored = Self((u32::from(self.0).reverse_bits() >> (31 - sum.min(31))) as u16) & Self::ALL;
        if sum.is_multiple_of(2) { mirrored - Self::between((sum / 2).into(), (sum / 2).into()) } else { mirrored }
    }

    fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |subset| Some(Self(subset.0.checked_sub(1)?) & self))
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let digit = (self.0 != 0).then(|| self.lowest())?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl BitAnd for Digits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Digits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Digits {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The union.
impl FromIterator<Digits> for Digits {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// What a run still lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Rest {
    pub sum: u8,
    pub squares: u8,
    /// The digits that are written in the run.
    pub used: Digits,
}

impl Rest {
    /// The sets of digits that would complete the run, whatever crosses it.
    pub fn combinations(self) -> impl Iterator<Item = Digits> {
        static BY_SIZE_AND_SUM: LazyLock<[[Vec<Digits>; 46]; 10]> = LazyLock::new(|| {
            let mut table: [[Vec<Digits>; 46]; 10] = std::array::from_fn(|_| std::array::from_fn(|_| Vec::new()));
            for set in (0..1 << 9).map(|bits| Digits(bits << 1)) {
                table[set.len()][usize::from(set.iter().sum::<u8>())].push(set);
            }
            table
        });
        let sets = &BY_SIZE_AND_SUM[usize::from(self.squares)][usize::from(self.sum)];
        sets.iter().copied().filter(move |set| (*set & self.used).is_empty())
    }

    /// The digits that are in any combination. Every digit that is written asks this twice, so it is a table.
    pub fn digits(self) -> Digits {
        static TABLE: LazyLock<Vec<Digits>> = LazyLock::new(|| {
            let mut table = vec![Digits::NONE; (10 * 46) << 9];
            for set in (0..1 << 9).map(|bits| Digits(bits << 1)) {
                let (sum, squares) = (set.iter().sum(), set.len() as u8);
                for used in (Digits::ALL - set).subsets() {
                    let digits = &mut table[Rest { sum, squares, used }.index()];
                    *digits = *digits | set;
                }
            }
            table
        });
        TABLE[self.index()]
    }

    fn index(self) -> usize {
        (usize::from(self.squares) * 46 + usize::from(self.sum)) << 9 | usize::from(self.used.0 >> 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_the_digits_of_the_combinations() {
        for used in Digits::ALL.subsets() {
            for (squares, sum) in (0..=9).flat_map(|squares| (0..=45).map(move |sum| (squares, sum))) {
                let rest = Rest { sum, squares, used };
                assert_eq!(rest.digits(), rest.combinations().collect(), "{rest:?}");
            }
        }
        assert_eq!(Digits::ALL.subsets().count(), 512);
    }
}
