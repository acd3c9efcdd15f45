//! The length of an answer, as it is printed after its clue.

use super::letters::{Casing, is_letter};
use super::signs;
use crate::base::Wording;

/// A clue as it is printed: `the cat (2, 4)`.
///
/// A number gets no length, which would read as a part of its sum. After any other clue with figures in it, the length
/// says that it counts letters.
pub(crate) fn with_length(clue: &str, answer: &str, casing: Casing, wording: Wording<'_>) -> String {
    if ends_in_a_length(clue) || answer.contains(char::is_numeric) {
        return clue.to_owned();
    }
    let length = length(answer, casing);
    match signs::has_maths(clue) {
        false => format!("{clue} ({length})"),
        true if length == "1" => clue.to_owned(),
        true => format!("{clue} ({})", wording.fill("letters", &[("count", &length)])),
    }
}

/// `2, 4` for `le chat`, and `5-4` for `grand-mère`. An apostrophe parts nothing.
fn length(answer: &str, casing: Casing) -> String {
    let mut words = Vec::new();
    for word in casing.marks(answer).split(|mark| mark == " ") {
        let parts = word.split(|mark| signs::is_dash(mark));
        let counts = parts.map(|part| part.iter().filter(|mark| is_letter(mark)).count());
        let counts: Vec<_> = counts.filter(|count| *count > 0).map(|count| count.to_string()).collect();
        if !counts.is_empty() {
            words.push(counts.join("-"));
        }
    }
    words.join(", ")
}

/// As in `(5)`, `[3,4]` or `(5 letters)`. A year is too large to be one.
fn ends_in_a_length(clue: &str) -> bool {
    let bracket = clue.trim_end_matches('.').strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let Some((_, inside)) = bracket else { return false };
    let numbers = inside.trim_end_matches(char::is_alphabetic).trim();
    let is_count = |part: &str| part.trim().parse::<u8>().is_ok_and(|count| count < 100);
    numbers.split([',', '-', '–', ' ']).filter(|part| !part.is_empty()).all(is_count) && !numbers.is_empty()
}
