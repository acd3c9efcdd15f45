//! The four operations: their signs, their names and their arithmetic.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    pub fn sign(self) -> char {
        self.signs()[0]
    }

    pub fn with_sign(sign: char) -> Option<Self> {
        Self::ALL.into_iter().find(|operation| operation.signs().contains(&sign))
    }

    /// From a word in lower case.
    pub fn with_name(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|operation| operation.words().contains(&word))
    }

    fn signs(self) -> &'static [char] {
        match self {
            Self::Add => &['+'],
            Self::Subtract => &['−', '-', '–'],
            Self::Multiply => &['×', 'x', 'X', '*', '·'],
            Self::Divide => &['÷', '/', ':'],
        }
    }

    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Add => &["add", "adding", "addition", "plus", "sum", "sums"],
            Self::Subtract => &["subtract", "subtracting", "subtraction", "sub", "minus", "takeaway", "difference"],
            Self::Multiply => &["multiply", "multiplying", "multiplication", "mul", "times", "product", "products"],
            Self::Divide => &["divide", "dividing", "division", "div", "share", "sharing", "quotient"],
        }
    }

    pub fn takes_only_two(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    /// What these digits make, if that is a whole number.
    pub fn result(self, digits: &[u32]) -> Option<u32> {
        match (self, digits) {
            (Self::Add, _) => Some(digits.iter().sum()),
            (Self::Multiply, _) => Some(digits.iter().product()),
            (Self::Subtract, &[one, other]) => Some(one.abs_diff(other)),
            (Self::Divide, &[one, other]) => {
                let (small, large) = (one.min(other), one.max(other));
                large.is_multiple_of(small).then(|| large / small)
            }
            _ => None,
        }
    }
}
