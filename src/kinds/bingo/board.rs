//! A card with its game's calls, and the call at which it wins.

use serde::{Deserialize, Serialize};

use crate::puzzle::asked::{Asked, Asking, Basis, check_text};

pub(super) const SIDES: std::ops::RangeInclusive<usize> = 3..=5;

pub(super) type Board = Asked<Record>;

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(super) basis: Basis,
    pub(super) rows: Vec<Vec<String>>,
    /// The questions, in the order in which they are called.
    pub(super) calls: Vec<String>,
}

impl Asking for Record {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn texts(&self) -> Vec<&str> {
        self.calls.iter().map(String::as_str).collect()
    }

    fn check(&self) -> Result<(), String> {
        if !SIDES.contains(&self.rows.len()) || self.rows.iter().any(|row| row.len() != self.rows.len()) {
            return Err("a card is a square of 3 to 5 rows".into());
        }
        self.rows.iter().flatten().try_for_each(|answer| check_text(answer))
    }
}

/// The call, from 1, of each square in reading order. Or an answer that is never called, or twice.
pub(super) fn turns(board: &Board) -> Result<Vec<usize>, &str> {
    let mut turns = Vec::new();
    for answer in board.rows.iter().flatten() {
        let calls: Vec<_> = board.questions.iter().zip(1..).filter(|(call, _)| call.answer == *answer).collect();
        let [(_, turn)] = calls[..] else { return Err(answer) };
        turns.push(turn);
    }
    Ok(turns)
}

/// The turn that first completes a row, a column or a diagonal, and that line's first and last squares.
pub(super) fn first_line(turns: &[usize], side: usize) -> (usize, [usize; 2]) {
    let straight = (0..side).flat_map(|index| [(index * side, 1), (index, side)]);
    let full_at = |(start, stride): (usize, usize)| {
        let last = (0..side).map(|step| turns[start + step * stride]).max().unwrap_or_default();
        (last, [start, start + (side - 1) * stride])
    };
    straight.chain([(0, side + 1), (side - 1, side - 1)]).map(full_at).min().unwrap_or_default()
}
