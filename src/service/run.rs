//! A run as its boards, which give the same key in every later version.

use crate::base::{Error, Result};
use crate::book::Book;
use crate::draw::Fonts;
use crate::spec::SpareFonts;

/// As JSON, with every name and every hidden answer: it is the teacher's own record, and not for pupils.
pub fn store_run(book: &Book) -> Vec<u8> {
    book.store()
}

/// The book of what [`store_run`] gave, in this version or an earlier one.
pub fn read_run(boards: &[u8], spare: SpareFonts) -> Result<Book> {
    let mut book = Book::restore(boards).map_err(|_| {
        Error::new("the kept boards are damaged, or a newer puzzlesheet made them")
            .with_hint("use the newest puzzlesheet, or get the key from the sheets' PDF")
    })?;
    book.fonts = Fonts::new(None, spare, book.look.han);
    Ok(book)
}
