//! The coded text and its table, and the JSON of them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::code::{Code, LONGEST_CODE};
use super::message::Message;
use crate::base::Language;
use crate::base::text::quote;
use crate::puzzle::asked::Basis;
use crate::questions::{Question, shown_answer};
use crate::words::{Casing, Spelling};

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Given {
    pub code: Code,
    pub letter: String,
}

/// A letter whose code is the answer to a sum.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Clue<Q = Question> {
    pub letter: String,
    pub sum: Q,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Board {
    pub(super) message: Message,
    /// A code for each letter of the message's words.
    pub(super) words: Vec<Vec<Code>>,
    pub(super) given: Vec<Given>,
    /// A board with sums has no given letters.
    pub(super) sums: Option<Vec<Clue>>,
    pub(super) turkish: bool,
    /// Whose signs the sums are printed in.
    pub(super) language: Language,
}

impl Board {
    /// Each blank's letter, as an index, and its code.
    pub(super) fn blanks(&self) -> impl Iterator<Item = (usize, Code)> {
        self.message.words.iter().flatten().copied().zip(self.words.iter().flatten().cloned())
    }

    /// The code of each of the message's letters.
    pub(super) fn codes(&self) -> Vec<Code> {
        let mut codes = vec![Code::Whole(0); self.message.letters.len()];
        for (letter, code) in self.blanks() {
            codes[letter] = code;
        }
        codes
    }

    /// The letters and codes that the table tells, outright or by a sum.
    pub(super) fn told(&self) -> impl Iterator<Item = (&String, Code)> {
        let given = self.given.iter().map(|given| (&given.letter, given.code.clone()));
        given.chain(self.sums.iter().flatten().map(|clue| (&clue.letter, Code::of(&clue.sum))))
    }

    pub(super) fn questions(&self) -> impl Iterator<Item = &Question> {
        self.sums.iter().flatten().map(|clue| &clue.sum)
    }

    /// In the language's signs.
    pub(super) fn shown(&self, code: &Code) -> String {
        match code {
            Code::Whole(number) => number.to_string(),
            Code::Other(answer) => shown_answer(answer, &self.questions().cloned().collect::<Vec<_>>(), self.language),
        }
    }

    /// For each of the message's letters, whether the table tells it.
    pub(super) fn revealed(&self) -> Vec<bool> {
        self.message.letters.iter().map(|letter| self.told().any(|(told, _)| told == letter)).collect()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Json {
    pub words: Vec<Vec<Code>>,
    #[serde(default)]
    pub given: Vec<Given>,
    pub sums: Option<Vec<Clue<String>>>,
    #[serde(flatten)]
    pub basis: Basis,
    pub text: String,
    /// The table shows the case of the letters, but may lack those that show this.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub turkish: bool,
    #[serde(default, skip_serializing_if = "Spelling::is_usual")]
    pub spelling: Spelling,
}

impl From<Board> for Json {
    fn from(board: Board) -> Self {
        let basis = Basis::of(None, board.language, &board.questions().cloned().collect::<Vec<_>>());
        let Board { message, words, given, sums, turkish, .. } = board;
        let written = |Clue { letter, sum }: Clue| Clue { letter, sum: sum.text };
        Self {
            words,
            given,
            sums: sums.map(|sums| sums.into_iter().map(written).collect()),
            basis,
            spelling: message.spelling,
            text: message.text,
            turkish,
        }
    }
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(Json { words, mut given, mut sums, basis, text, turkish, spelling }: Json) -> Result<Self, String> {
        const LARGEST_TABLE: usize = 100;
        if sums.is_some() && !given.is_empty() {
            return Err("the table has both given letters and sums, and takes one or the other".into());
        }
        let of_sums = sums.iter_mut().flatten().map(|clue| &mut clue.letter);
        let table: Vec<&mut String> = given.iter_mut().map(|given| &mut given.letter).chain(of_sums).collect();
        if table.len() > LARGEST_TABLE {
            return Err(format!("the table has over {LARGEST_TABLE} letters"));
        }
        let casing =
            Casing::new(!table.iter().any(|letter| letter.contains(char::is_uppercase)), turkish).with(spelling);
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
        let read = |Clue { letter, sum }: Clue<String>| Ok(Clue { letter, sum: basis.question(sum.trim())? });
        let sums = sums.map(|sums| sums.into_iter().map(read).collect::<Result<_, String>>()).transpose()?;
        let board = Self { message, words, given, sums, turkish, language: basis.language };
        let unfit =
            board.blanks().map(|(_, code)| code).chain(board.told().map(|(_, code)| code)).find(|code| !code.fits());
        match unfit {
            Some(code) => {
                Err(format!("the code {} does not have 1 to {LONGEST_CODE} characters", quote(&code.to_string())))
            }
            None => Ok(board),
        }
    }
}
