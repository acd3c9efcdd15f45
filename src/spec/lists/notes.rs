//! What the reader has to tell the user, gathered as it goes.

use super::Listed;
use crate::base::{Diagnostic, text};

const MAX_NOTES: usize = 10;

/// The first few notes, and a count of the rest.
#[derive(Default)]
pub struct Notes {
    kept: Vec<Diagnostic>,
    further: usize,
}

impl Notes {
    pub fn add(&mut self, message: String, hint: &str, line: usize) {
        let note = Diagnostic::new(message).at_line(line);
        let note = if hint.is_empty() { note } else { note.with_hint(hint) };
        if self.kept.len() < MAX_NOTES { self.kept.push(note) } else { self.further += 1 }
    }

    /// Says how a text was taken, and how to get the other reading. Of the notes with one hint, the first stands for all.
    pub fn read_as(&mut self, typed: &str, reading: &str, hint: &str, line: usize) {
        if self.kept.iter().all(|earlier| earlier.hint() != Some(hint)) {
            self.add(format!("{} was read as {reading}", text::quote(typed)), hint, line);
        }
    }

    /// The finished list, from entries that come with their lines.
    pub fn with<T>(mut self, entries: Vec<(usize, T)>) -> Listed<T> {
        self.kept.sort_by_key(Diagnostic::line);
        if self.further > 0 {
            self.kept.push(Diagnostic::new(format!("and {} on this list", text::counted(self.further, "more note"))));
        }
        let (lines, entries) = entries.into_iter().unzip();
        Listed { entries, lines, notes: self.kept }
    }
}
