//! What the stages have to tell the user, gathered as they go.

use super::{Listed, Reading};
use crate::base::{Diagnostic, text};

const MAX_NOTES: usize = 10;

/// The first few notes, a count of the rest, and how the list was read.
#[derive(Default)]
pub struct Notes {
    kept: Vec<Diagnostic>,
    further: usize,
    pub reading: Reading,
}

impl Notes {
    pub fn add(&mut self, note: Diagnostic) {
        if self.kept.len() < MAX_NOTES { self.kept.push(note) } else { self.further += 1 }
    }

    /// For a choice that holds for the whole list: of the notes with one hint, the first stands for all.
    pub fn add_once(&mut self, note: Diagnostic) {
        if !self.kept.iter().any(|earlier| earlier.hint() == note.hint()) {
            self.add(note);
        }
    }

    /// Says once how a text was taken, and how to get the other reading.
    pub fn read_as(&mut self, typed: &str, reading: &str, hint: &str, line: usize) {
        let note = Diagnostic::new(format!("{} was read as {reading}", text::quote(typed)));
        self.add_once(note.with_hint(hint).at_line(line));
    }

    pub fn skipped_heading(&mut self, heading: &str, line: usize) {
        let note = Diagnostic::new(format!("{} looks like a heading, and was skipped", text::quote(heading)));
        self.add(note.with_hint("if it belongs in the list, move it further down").at_line(line));
    }

    /// The finished list, from entries that come with their lines.
    pub fn with<T>(mut self, entries: Vec<(usize, T)>) -> Listed<T> {
        self.kept.sort_by_key(Diagnostic::line);
        if self.further > 0 {
            self.kept.push(Diagnostic::new(format!("and {} on this list", text::counted(self.further, "more note"))));
        }
        let (lines, entries) = entries.into_iter().unzip();
        Listed { entries, lines, notes: self.kept, reading: self.reading }
    }
}
