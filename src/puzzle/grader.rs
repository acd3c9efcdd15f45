//! What a kind says about a finished board.

use super::{Grade, Hint, Kind, Verdict};
use crate::base::Wording;

/// A kind that is solved by a ladder of techniques implements [`Deduced`](super::Deduced) instead, and gets all this.
pub(crate) trait Grader: Kind {
    /// Whether a board with one solution and no level is too hard for them all, rather than too easy or ill-formed.
    const BEYOND_IS_HARDER: bool = false;

    /// Measures any board, ours or a stranger's.
    fn grade(board: &Self::Board) -> Verdict<Self>;

    /// The solve in plain English, a sentence a step, as far as it gets.
    fn steps(board: &Self::Board) -> Vec<String>;

    /// What was measured, in a short line for the key.
    fn describe(measures: &Self::Measures, wording: Wording<'_>) -> String;

    /// By default, the same for every board.
    fn hint(_board: &Self::Board, _grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        Hint { text: wording.get("hint").into(), cells: Vec::new() }
    }
}
