//! A cryptogram as far as its sheet shows it.

use serde::{Deserialize, Serialize};

use super::board::{Board, Json};
use super::code::Code;
use crate::words::{Blanks, Casing};

#[derive(Serialize, Deserialize)]
pub(super) struct Printed {
    /// With an empty text.
    board: Json,
    text: Blanks,
}

impl Printed {
    /// `None` where some letters are left to be guessed, or an answer cannot be worked out.
    pub fn of(board: &Board) -> Option<Self> {
        if board.revealed().contains(&false) || board.questions().any(|question| !question.is_sum()) {
            return None;
        }
        let casing =
            Casing { turkish: board.turkish, ..Casing::of_grid(&board.message.letters).with(board.message.spelling) };
        let blanks_for = |sign: &str| if sign.starts_with(char::is_alphabetic) { casing.spell(sign).len() } else { 0 };
        let text = Blanks::of(&board.message.text, blanks_for);
        Some(Self { board: Json { text: String::new(), ..board.clone().into() }, text })
    }

    /// Looks each code up in the table.
    pub fn solved(self) -> Option<Board> {
        let Json { words, given, sums, basis, .. } = &self.board;
        let letter_of = |code: &Code| {
            let outright = given.iter().find(|given| given.code == *code).map(|given| given.letter.as_str());
            let by_sum = || {
                sums.iter().flatten().find(|clue| basis.question(&clue.sum).is_ok_and(|sum| Code::of(&sum) == *code))
            };
            outright.or_else(|| Some(&by_sum()?.letter))
        };
        let text = self.text.filled(words.iter().flatten().map_while(letter_of))?;
        Json { text, ..self.board }.try_into().ok()
    }
}
