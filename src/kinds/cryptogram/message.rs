//! A text taken apart: the letters that get a code, and the signs that are printed as they are.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::limits::MESSAGE_CHARACTERS;
use crate::base::text::{quote, reads_leftwards};
use crate::words::{Casing, Spelling};

/// In letters and signs. A word is never broken over lines.
const LONGEST_WORD: usize = 30;
const MOST_LETTERS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    /// An index into the message's letters.
    Letter(usize),
    /// A digit, or punctuation.
    Sign(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Message {
    /// As it was typed.
    pub text: String,
    /// Each different letter, in the order in which they first appear. There is one at least.
    pub letters: Vec<String>,
    /// What must stay on one line: a word with its punctuation, or a number.
    pub groups: Vec<Vec<Mark>>,
    /// The letters of each group that has any, as indexes.
    pub words: Vec<Vec<usize>>,
    pub spelling: Spelling,
}

/// Why a text cannot be coded, and what to change.
pub(super) struct Unfit {
    pub cause: String,
    pub hint: &'static str,
}

impl Message {
    pub fn new(text: &str, casing: Casing) -> Result<Self, Unfit> {
        if text.chars().count() > MESSAGE_CHARACTERS || text.contains(|char: char| char.is_control() && char != '\n') {
            let cause = format!("the text is not plain, or has over {MESSAGE_CHARACTERS} characters");
            return Err(Unfit { cause, hint: "shorten it" });
        }
        let mut message = Self {
            text: text.into(),
            letters: Vec::new(),
            groups: Vec::new(),
            words: Vec::new(),
            spelling: casing.spelling,
        };
        for group in groups(text) {
            message.add(&group, casing)?;
        }
        match message.letters.len() {
            0 => Err(Unfit {
                cause: format!("{} has no letters to put into code", quote(text)),
                hint: "write numbers as words: digits and punctuation are printed as they are",
            }),
            1..=MOST_LETTERS => Ok(message),
            count => Err(Unfit {
                cause: format!("the text has {count} different letters, and the limit is {MOST_LETTERS}"),
                hint: "shorten it, or keep to one alphabet",
            }),
        }
    }

    fn add(&mut self, group: &str, casing: Casing) -> Result<(), Unfit> {
        let (mut marks, mut word) = (Vec::new(), Vec::new());
        for sign in group.graphemes(true) {
            let letters = if sign.starts_with(char::is_alphabetic) { casing.spell(sign) } else { Vec::new() };
            if letters.is_empty() {
                marks.push(Mark::Sign(sign.to_owned()));
            }
            for letter in letters {
                let index = self.index_of(&letter).unwrap_or(self.letters.len());
                if index == self.letters.len() {
                    self.letters.push(letter);
                }
                marks.push(Mark::Letter(index));
                word.push(index);
            }
        }
        if marks.len() > LONGEST_WORD {
            let cause = format!("{} is over {LONGEST_WORD} characters long, and would not fit a line", quote(group));
            return Err(Unfit { cause, hint: "put a space in it" });
        }
        self.groups.push(marks);
        if !word.is_empty() {
            self.words.push(word);
        }
        Ok(())
    }

    pub fn is_leftward(&self) -> bool {
        reads_leftwards(&self.text)
    }

    /// A group's marks from the side at which the message starts. Numbers, and words of the other direction, keep theirs.
    pub fn as_placed<'a>(&self, group: &'a [Mark]) -> Vec<&'a Mark> {
        let is_leftward = self.is_leftward();
        let runs_against = |mark: &Mark| match mark {
            Mark::Letter(letter) => reads_leftwards(&self.letters[*letter]) != is_leftward,
            Mark::Sign(sign) => is_leftward && sign.starts_with(char::is_numeric),
        };
        let stretches = group.chunk_by(|first, next| runs_against(first) && runs_against(next));
        stretches.flat_map(|stretch| stretch.iter().rev()).collect()
    }

    pub fn index_of(&self, letter: &str) -> Option<usize> {
        self.letters.iter().position(|known| known == letter)
    }
}

/// Parts a text at its spaces, but not at those that French puts between a word and its punctuation.
fn groups(text: &str) -> Vec<String> {
    let mut groups: Vec<String> = Vec::new();
    for part in text.split_whitespace() {
        match groups.last_mut() {
            Some(last) if last == "«" || part.chars().all(|char| "!?:;».,".contains(char)) => last.push_str(part),
            _ => groups.push(part.to_owned()),
        }
    }
    groups
}
