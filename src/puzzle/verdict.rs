//! What grading says of a board.

use super::Kind;
use crate::base::Level;

pub(crate) struct Grade<K: Kind> {
    pub level: Level,
    /// Within the level's band.
    pub score: u8,
    /// An estimate of a person's time.
    pub seconds: u32,
    pub solution: K::Solution,
    pub measures: K::Measures,
}

/// A note is a sentence in English that says more, such as which cells are in doubt.
pub(crate) enum Verdict<K: Kind> {
    Graded(Grade<K>),
    /// One solution, but no level fits.
    Beyond {
        solution: K::Solution,
        note: Option<String>,
    },
    Ambiguous {
        note: Option<String>,
    },
    Unsolvable {
        note: Option<String>,
    },
    /// The counter spent its budget on a board far outside real use.
    Undecided,
}

/// What an exhaustive counter found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Solutions<S> {
    None,
    One(S),
    Several,
    /// Its budget of steps ran out.
    Unknown,
}

impl<S> Solutions<S> {
    /// The verdict, with `judge` asked only about a board that has one solution.
    pub fn verdict<K: Kind>(self, judge: impl FnOnce(S) -> Verdict<K>) -> Verdict<K> {
        match self {
            Self::None => Verdict::Unsolvable { note: None },
            Self::One(solution) => judge(solution),
            Self::Several => Verdict::Ambiguous { note: None },
            Self::Unknown => Verdict::Undecided,
        }
    }
}
