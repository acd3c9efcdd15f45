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
    /// From a search that stops at its second solution, or when its budget is spent.
    pub fn among(mut found: Vec<S>, is_spent: bool) -> Self {
        match found.len() {
            2.. => Self::Several,
            _ if is_spent => Self::Unknown,
            _ => found.pop().map_or(Self::None, Self::One),
        }
    }

    /// Changes the form of the one solution, if there is just one.
    pub fn map<T>(self, change: impl FnOnce(S) -> T) -> Solutions<T> {
        match self {
            Self::None => Solutions::None,
            Self::One(solution) => Solutions::One(change(solution)),
            Self::Several => Solutions::Several,
            Self::Unknown => Solutions::Unknown,
        }
    }
}
