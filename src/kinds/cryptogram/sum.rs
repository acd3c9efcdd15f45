//! One sum, and the sums that a section's `sums` offers.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::Rng;
use crate::base::text::quote;
use crate::puzzle::Sums;

/// Three digits fit under a blank.
pub(super) const LARGEST_CODE: u32 = 999;
/// Each times table runs up to this multiple.
const LAST_MULTIPLE: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) enum Sum {
    Plus(u32, u32),
    /// The first is no smaller than the second.
    Minus(u32, u32),
    Times(u32, u32),
}

impl Sum {
    pub fn answer(self) -> u32 {
        match self {
            Self::Plus(a, b) => a + b,
            Self::Minus(a, b) => a - b,
            Self::Times(a, b) => a * b,
        }
    }

    /// A sum of this sort whose answer is one of its [`answers`].
    pub fn with_answer(answer: u32, sums: &Sums, rng: &mut Rng) -> Self {
        let mut below = |bound: u32| 1 + rng.below(bound as usize) as u32;
        match *sums {
            Sums::Tables(ref tables) => {
                let facts: Vec<_> = facts(tables).filter(|fact| fact.answer() == answer).collect();
                facts[rng.below(facts.len())]
            }
            Sums::Within(most) if answer == most || (answer > 1 && below(2) == 1) => {
                let first = below(answer - 1);
                Self::Plus(first, answer - first)
            }
            Sums::Within(most) => {
                let taken = below(most - answer);
                Self::Minus(answer + taken, taken)
            }
        }
    }
}

/// Every answer that sums of this sort have, once.
pub(super) fn answers(sums: &Sums) -> Vec<u32> {
    match sums {
        Sums::Tables(tables) => facts(tables).map(Sum::answer).collect::<BTreeSet<_>>().into_iter().collect(),
        Sums::Within(most) => (1..=LARGEST_CODE.min(*most)).collect(),
    }
}

fn facts(tables: &[u32]) -> impl Iterator<Item = Sum> {
    tables.iter().flat_map(|&table| (1..=LAST_MULTIPLE).map(move |multiple| Sum::Times(multiple, table)))
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plus(a, b) => write!(f, "{a} + {b}"),
            Self::Minus(a, b) => write!(f, "{a} − {b}"),
            Self::Times(a, b) => write!(f, "{a} × {b}"),
        }
    }
}

impl From<Sum> for String {
    fn from(sum: Sum) -> Self {
        sum.to_string()
    }
}

impl TryFrom<String> for Sum {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number = |digits: &str| digits.trim().parse().ok().filter(|number| *number <= Sums::LARGEST_RANGE);
        let around = |signs: &[char]| text.split_once(signs).and_then(|(a, b)| number(a).zip(number(b)));
        let plus = around(&['+']).map(|(a, b)| Self::Plus(a, b));
        let minus = around(&['−', '-']).filter(|(a, b)| a >= b).map(|(a, b)| Self::Minus(a, b));
        let times = around(&['×', 'x', '*']).map(|(a, b)| Self::Times(a, b));
        let unread = || format!("{} is not a sum such as `6 × 7`, `8 + 5` or `13 − 4`", quote(text.trim()));
        plus.or(minus).or(times).ok_or_else(unread)
    }
}
