//! What stands for a letter: a whole number, or the answer to a question.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::questions::Question;

/// In characters. A longer code would not fit under a blank.
pub(super) const LONGEST_CODE: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Code {
    Whole(u32),
    /// Such as `−3`, `3/4` or `Mars`.
    Other(String),
}

impl Code {
    pub fn of(Question { answer, .. }: &Question) -> Self {
        let whole = answer.parse().ok().filter(|number: &u32| number.to_string() == *answer);
        whole.map_or_else(|| Self::Other(answer.clone()), Self::Whole)
    }

    pub fn fits(&self) -> bool {
        let text = self.to_string();
        (1..=LONGEST_CODE).contains(&text.chars().count()) && !text.contains(char::is_control)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Other(text) => text.fmt(f),
        }
    }
}
