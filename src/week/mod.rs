//! From one week to the next: the mark sheet, and the spec that follows from its marks.

mod marks;
mod steps;
#[cfg(test)]
mod tests;

pub use marks::Marked;
pub(crate) use marks::{Mark, MarkSheet};
pub(crate) use steps::move_steps;

use crate::base::text::fold;

/// `Week 4` from `Week 3`, in any of the sheets' languages.
pub(crate) fn counted_on(text: &str) -> String {
    const WEEKS: [&str; 6] = ["week", "wk", "semana", "semaine", "woche", "settimana"];
    for (start, _) in text.match_indices(|char: char| char.is_ascii_digit()) {
        let word = text[..start].trim_end().rsplit(|char: char| !char.is_alphabetic()).next().unwrap_or_default();
        let rest = text[start..].trim_start_matches(|char: char| char.is_ascii_digit());
        let digits = &text[start..text.len() - rest.len()];
        if let (true, Ok(week)) = (WEEKS.contains(&&*fold(word)), digits.parse::<u32>()) {
            return format!("{}{:02$}{rest}", &text[..start], u64::from(week) + 1, digits.len());
        }
    }
    text.to_owned()
}
