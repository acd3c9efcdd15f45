//! A board alone, as its sheet shows it.

use super::board::Figure;
use super::theme::palette;
use crate::book::Book;
use crate::draw::{Drawing, Fonts};

/// The book's first board.
pub(crate) fn thumbnail(book: &Book, fonts: &Fonts) -> Drawing {
    let figure = Figure::of_book(book, false)[0][0];
    figure.board(figure.footprint.ideal_cell, Vec::new()).draw(fonts, &palette(book.look.style))
}
