//! The coded text and its table, and the JSON of them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::message::Message;
use super::sum::{LARGEST_CODE, Sum};
use crate::base::text::quote;
use crate::words::Casing;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Given {
    pub code: u32,
    pub letter: String,
}

/// A letter whose code is the answer to a sum.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Clue {
    pub letter: String,
    pub sum: Sum,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Board {
    pub(super) message: Message,
    /// A code for each letter of the message's words.
    pub(super) words: Vec<Vec<u32>>,
    pub(super) given: Vec<Given>,
    /// A board with sums has no given letters.
    pub(super) sums: Option<Vec<Clue>>,
    pub(super) turkish: bool,
}

impl Board {
    /// Each blank's letter, as an index, and its code.
    pub(super) fn blanks(&self) -> impl Iterator<Item = (usize, u32)> {
        self.message.words.iter().flatten().copied().zip(self.words.iter().flatten().copied())
    }

    /// The code of each of the message's letters.
    pub(super) fn codes(&self) -> Vec<u32> {
        let mut codes = vec![0; self.message.letters.len()];
        for (letter, code) in self.blanks() {
            codes[letter] = code;
        }
        codes
    }

    /// The letters and codes that the table tells, outright or by a sum.
    pub(super) fn told(&self) -> impl Iterator<Item = (&String, u32)> {
        let given = self.given.iter().map(|given| (&given.letter, given.code));
        given.chain(self.sums.iter().flatten().map(|clue| (&clue.letter, clue.sum.answer())))
    }

    /// For each of the message's letters, whether the table tells it.
    pub(super) fn revealed(&self) -> Vec<bool> {
        self.message.letters.iter().map(|letter| self.told().any(|(told, _)| told == letter)).collect()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Json {
    pub words: Vec<Vec<u32>>,
    #[serde(default)]
    pub given: Vec<Given>,
    pub sums: Option<Vec<Clue>>,
    pub text: String,
    /// The table shows the case of the letters, but may lack those that show this.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub turkish: bool,
}

impl From<Board> for Json {
    fn from(Board { message, words, given, sums, turkish }: Board) -> Self {
        Self { words, given, sums, text: message.text, turkish }
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(Json { words, mut given, mut sums, text, turkish }: Json) -> Result<Self, String> {
        const LARGEST_TABLE: usize = 100;
        if sums.is_some() && !given.is_empty() {
            return Err("the table has both given letters and sums, and takes one or the other".into());
        }
        let of_sums = sums.iter_mut().flatten().map(|clue| &mut clue.letter);
        let table: Vec<&mut String> = given.iter_mut().map(|given| &mut given.letter).chain(of_sums).collect();
        if table.len() > LARGEST_TABLE {
            return Err(format!("the table has over {LARGEST_TABLE} letters"));
        }
        let casing = Casing { lower: !table.iter().any(|letter| letter.contains(char::is_uppercase)), turkish };
        for typed in table {
            let [letter] = &casing.spell(typed)[..] else {
                return Err(format!("the table has {} where one letter belongs", quote(typed)));
            };
            typed.clone_from(letter);
        }
        let message = Message::new(&text, casing).map_err(|unfit| unfit.cause)?;
        if !words.iter().map(Vec::len).eq(message.words.iter().map(Vec::len)) {
            return Err("the code does not have one number for each letter of each word of the text".into());
        }
        let board = Self { message, words, given, sums, turkish };
        let codes = board.blanks().map(|(_, code)| code).chain(board.told().map(|(_, code)| code));
        match codes.max() {
            Some(code) if code > LARGEST_CODE => Err(format!("the code {code} is over the limit of {LARGEST_CODE}")),
            _ => Ok(board),
        }
    }
}
