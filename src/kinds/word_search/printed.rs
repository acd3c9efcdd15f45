//! A word search as far as its sheet shows it.

use serde::{Deserialize, Serialize};

use super::board::{Board, Extras, MAX_TEXT};
use super::find::find;
use super::options::{BANK, Bank};
use crate::puzzle::Options;
use crate::words::Blanks;

#[derive(Serialize, Deserialize)]
pub(super) struct Printed {
    /// Without its message.
    board: Board,
    message: Option<Blanks>,
}

impl Printed {
    /// `None` where the sheet does not list the words.
    pub fn of(board: &Board, options: &Options) -> Option<Self> {
        if options.get(&BANK) == Bank::None || !board.extras.clues.is_empty() {
            return None;
        }
        let casing = board.casing();
        let mut board = board.clone();
        let message = board.extras.message.take().map(|text| Blanks::of(&text, |sign| casing.spell(sign).len()));
        Some(Self { board, message })
    }

    /// Reads the message off the letters that the words leave over.
    pub fn solved(self) -> Option<Board> {
        let Some(blanks) = &self.message else { return Some(self.board) };
        let as_read = self.board.turned();
        let field = find(&as_read).ok()?.field;
        let leftover = as_read.cells().filter(|cell| !field.is_claimed(field.index(*cell)));
        let message = blanks.filled(leftover.map(|cell| as_read.letter(cell)))?;
        if message.chars().count() > 4 * MAX_TEXT || message.contains(char::is_control) {
            return None;
        }
        Some(Board { extras: Extras { message: Some(message), ..self.board.extras }, ..self.board })
    }
}
