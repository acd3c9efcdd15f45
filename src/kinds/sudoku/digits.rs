//! Digits, sets of them, and where each stands.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::cells::{Cells, Spot};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Digit(u8);

impl Digit {
    /// Every two different digits, once.
    pub const PAIRS: [(Self, Self); 36] = {
        let (mut pairs, mut index, mut low, mut high) = ([(Self(0), Self(0)); 36], 0, 0, 1);
        while index < pairs.len() {
            pairs[index] = (Self(low), Self(high));
            (low, high) = if low + 1 < high { (low + 1, high) } else { (0, high + 1) };
            index += 1;
        }
        pairs
    };

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub fn from_char(character: char) -> Option<Self> {
        matches!(character, '1'..='9').then(|| Self(character as u8 - b'1'))
    }

    pub fn to_char(self) -> char {
        (b'1' + self.0).into()
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Digits(u16);

impl Digits {
    pub fn of(digit: Digit) -> Self {
        Self(1 << digit.0)
    }

    pub fn has(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 != 0
    }

    pub fn with(self, digit: Digit) -> Self {
        Self(self.0 | 1 << digit.0)
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let digit = (bits != 0).then(|| Digit(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(digit)
        })
    }
}

/// For each digit, the cells where it stands or may stand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Layers(pub [Cells; 9]);

impl Layers {
    #[inline]
    pub fn at(&self, spot: Spot) -> Digits {
        Digits(self.0.iter().rev().fold(0, |bits, layer| bits << 1 | u16::from(layer.has(spot))))
    }

    #[inline(always)]
    pub fn within(&self, cells: Cells) -> Self {
        self.map(|layer| layer & cells)
    }

    /// Unlike an array's own `map`, this is always inlined, so that constant axes fold away.
    #[inline(always)]
    pub fn map(&self, change: impl Fn(Cells) -> Cells) -> Self {
        let mut changed = Self::default();
        for index in 0..9 {
            changed.0[index] = change(self.0[index]);
        }
        changed
    }

    /// The cells that have at least one digit, at least two, and at least three.
    #[inline(always)]
    pub fn depth(&self) -> [Cells; 3] {
        let [mut one, mut two, mut three] = [Cells::NONE; 3];
        for &layer in &self.0 {
            three |= two & layer;
            two |= one & layer;
            one |= layer;
        }
        [one, two, three]
    }

    pub fn covered(&self) -> Cells {
        self.depth()[0]
    }

    /// The digit of each cell, by [`Spot::index`], for layers that do not overlap.
    pub fn by_spot(&self) -> [Option<Digit>; Spot::LIMIT] {
        let mut digits = [None; Spot::LIMIT];
        for digit in Digit::all() {
            self[digit].spots().for_each(|spot| digits[spot.index()] = Some(digit));
        }
        digits
    }
}

impl Index<Digit> for Layers {
    type Output = Cells;

    #[inline(always)]
    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Layers {
    #[inline(always)]
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}
