//! One document as files.

use std::sync::Arc;

use rayon::prelude::*;

use super::names::{name_after, suffix};
use crate::base::{Diagnostic, Result};
use crate::book::Book;
use crate::document::{DOTS_PER_INCH, Document, View};
use crate::draw::{FontShelf, Fonts};
use crate::spec::SpareFonts;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Svg,
    Png,
}

impl Format {
    /// What the file that holds a page adds to its document's name. A PDF holds all pages in one.
    pub fn page_suffix(self, page: usize) -> String {
        if self == Self::Pdf { String::new() } else { format!("-{}", page + 1) }
    }
}

pub struct File {
    /// What stands between the output's name and its ending, such as `-Ada-key-2`.
    pub suffix: String,
    pub bytes: Vec<u8>,
}

pub struct Export {
    /// After the title and the view, for a door whose user names no file.
    pub name: String,
    pub files: Vec<File>,
    pub notes: Vec<Diagnostic>,
    /// For a book that was read from a PDF: how many of its pages the key may not cover.
    pub unmatched_pages: usize,
    /// And how many of its puzzles have answers that it does not carry.
    pub missing_answers: usize,
}

pub fn export(book: &Book, view: View, format: Format) -> Result<Export> {
    let document = book.document(view)?;
    Ok(Export {
        name: name_after(book.look.name()) + suffix(view),
        files: files(&document, format, DOTS_PER_INCH, "")?,
        notes: document.notes().to_vec(),
        unmatched_pages: book.unmatched_pages,
        missing_answers: book.withheld_count(),
    })
}

/// The book in the pupils' PDF, from which a lost key is exported.
///
/// `own` is the font that the sheets were made with, if it is at hand.
pub fn read_sheets(pdf: &[u8], own: Option<FontShelf>, spare: SpareFonts) -> Result<Book> {
    let mut book = Book::from_pdf(pdf)?;
    book.fonts = Fonts::new(own.map(Arc::new), spare, book.look.han);
    Ok(book)
}

/// Which spare fonts the book's pages have taken letters from so far, and which fonts were passed over.
pub fn font_notes(book: &Book) -> Vec<Diagnostic> {
    book.fonts.notes()
}

/// A document as one PDF, or as a picture a page.
pub(super) fn files(document: &Document, format: Format, dots_per_inch: u16, suffix: &str) -> Result<Vec<File>> {
    if format == Format::Pdf {
        return Ok(vec![File { suffix: suffix.into(), bytes: document.to_pdf()? }]);
    }
    let files = (0..document.page_count()).into_par_iter().map(|page| {
        let bytes = if format == Format::Svg {
            document.to_svg(page)?.into_bytes()
        } else {
            crate::export::png(&document.draw(page)?, dots_per_inch)?
        };
        Ok(File { suffix: format!("{suffix}{}", format.page_suffix(page)), bytes })
    });
    // Gathered first, so that the error is that of the first faulty page on any number of threads.
    files.collect::<Vec<_>>().into_iter().collect()
}
