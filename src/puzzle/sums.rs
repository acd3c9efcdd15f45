//! The sort of arithmetic that a puzzle practises.

use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Sums {
    /// Times tables: one at least, in order, each once.
    Tables(Vec<u32>),
    /// Sums and differences with no number above this.
    Within(u32),
}

impl Sums {
    pub const LARGEST_TABLE: u32 = 25;
    pub const SMALLEST_RANGE: u32 = 5;
    pub const LARGEST_RANGE: u32 = 1000;
}

/// The one line that a spec, a flag and a form all take.
impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tables(tables) => {
                let tables: Vec<_> = tables.iter().map(u32::to_string).collect();
                write!(f, "tables {}", tables.join(", "))
            }
            Self::Within(most) => write!(f, "within {most}"),
        }
    }
}
