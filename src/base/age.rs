//! A solver's age, and what it chooses for every kind alike.

use super::Pace;

/// In years.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub(crate) struct Age(u8);

impl Age {
    pub const YOUNGEST: u8 = 4;
    /// Older solvers get what adults do.
    pub const OLDEST_CHILD: u8 = 12;

    pub fn new(years: usize) -> Option<Self> {
        (Self::YOUNGEST.into()..=120).contains(&years).then_some(Self(years as u8))
    }

    pub fn years(self) -> u8 {
        self.0
    }

    pub fn is_a_childs(self) -> bool {
        self.0 <= Self::OLDEST_CHILD
    }

    pub fn older(self, years: usize) -> Self {
        Self(self.0 + years as u8)
    }

    /// From a value for each year from the youngest, or `None` past the last.
    pub fn pick<T: Copy>(self, by_year: &[T]) -> Option<T> {
        by_year.get(usize::from(self.0 - Self::YOUNGEST)).copied()
    }

    pub fn pace(self) -> Option<Pace> {
        self.pick(&[800, 600, 500, 400, 300, 250, 200, 150, 150]).map(Pace::in_hundredths)
    }

    pub fn points_of_text(self) -> Option<u8> {
        self.pick(&[17, 17, 16, 15, 14, 13, 12])
    }

    pub fn wants_example(self) -> bool {
        self.0 <= 8
    }
}
