//! The computer's own fonts, for letters that the built-in ones lack.

use std::sync::Arc;

use super::terminal;
use crate::Book;
use crate::service::{self, FontShelf, SpareFonts};

/// Nothing is looked at until a letter is missing.
pub(super) fn installed() -> SpareFonts {
    let list = || {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        database
    };
    Some(Arc::new(FontShelf::installed(list)))
}

/// For a book that has been printed.
pub(super) fn report(book: &Book) {
    for note in service::font_notes(book) {
        terminal::report("note", &note);
    }
}
