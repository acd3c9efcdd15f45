//! What grading says of a board.

use super::Kind;
use crate::base::Level;
use crate::logic::{Position, Techniques, Trace};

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

impl<K: Kind> Verdict<K> {
    /// For a board with one solution. `measure` gives the level, the score and the measures of a solve that finished.
    pub fn by_ladder<P: Position>(
        start: P,
        solution: K::Solution,
        measure: impl FnOnce(&Trace<P>) -> (Level, u8, K::Measures),
    ) -> Self {
        let trace = Trace::solve(start, Techniques::ALL);
        if !trace.is_solved() {
            return Self::Beyond { solution, note: None };
        }
        let (level, score, measures) = measure(&trace);
        Self::Graded(Grade { level, score, seconds: trace.seconds(), solution, measures })
    }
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
