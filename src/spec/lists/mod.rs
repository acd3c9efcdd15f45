//! Word lists and class lists, as teachers save them.
//!
//! A list is read in three stages:
//!
//! 1. `cells` turns bytes into text, or into rows of cells.
//! 2. `shape` finds what is a title, a header or a marker, and what each column is for.
//! 3. `entries` makes words and pupils of what is left.
//!
//! Where a choice had to be made, a note says which. Where either choice could well be wrong, the list is refused.

mod cells;
mod entries;
mod notes;
mod reading;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use cells::encoding::{decode, tidy, with_plain_line_ends};
pub(crate) use cells::markup::without_fences;
pub(crate) use cells::punctuation::OTHER_COMMAS;
pub(crate) use cells::unquoted;
pub(crate) use entries::pupils::{is_plain_name, pupil_item, spell_groups_alike};
pub(crate) use entries::word::{WordItems, bare_word, is_plain_word};
pub(crate) use reading::{Choice, Reading};
pub(crate) use shape::contents::level_named;

use crate::base::{Diagnostic, Error, Level, Result, limits, text};
use crate::words::Word;
use notes::Notes;
use shape::Subject;

/// Notes and errors carry their line. The caller adds the file.
#[derive(Debug)]
pub(crate) struct Listed<T> {
    pub entries: Vec<T>,
    /// The line of each entry.
    pub lines: Vec<usize>,
    pub notes: Vec<Diagnostic>,
    pub reading: Reading,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ListedPupil {
    pub name: String,
    pub level: Option<Level>,
    pub group: Option<String>,
}

pub(crate) fn words(file_name: &str, bytes: &[u8], choice: Choice<'_>) -> Result<Listed<Word>> {
    let mut notes = Notes::default();
    let shape = shape::read(file_name, bytes, choice, Subject::Words, &mut notes)?;
    let words = entries::words::read(shape, &mut notes)?;
    if words.is_empty() {
        return Err(Error::new("the list has no words").with_hint("write one word on each line"));
    }
    Ok(notes.with(words))
}

/// Two pupils may have one name, so nothing is merged.
pub(crate) fn pupils(file_name: &str, bytes: &[u8], choice: Choice<'_>) -> Result<Listed<ListedPupil>> {
    let mut notes = Notes::default();
    let shape = shape::read(file_name, bytes, choice, Subject::Pupils, &mut notes)?;
    let pupils = entries::pupils::read(shape, &mut notes)?;
    if pupils.is_empty() {
        return Err(Error::new("the list has no pupils").with_hint("write one name on each line"));
    }
    if pupils.len() > limits::PUPILS {
        let (count, limit) = (text::grouped(pupils.len()), text::grouped(limits::PUPILS));
        return Err(Error::new(format!("the list has {count} pupils, and the limit for `pupils` is {limit}"))
            .with_hint("split the list, and make the sheets in several runs"));
    }
    Ok(notes.with(pupils))
}
