//! A board alone, as its sheet shows it.

use super::board::Figure;
use super::theme::Theme;
use crate::book::Book;
use crate::draw::{Drawing, Fonts};

/// The book's first board.
pub(crate) fn thumbnail(book: &Book, fonts: &Fonts<'_>) -> Drawing {
    let theme = Theme::new(&book.look, fonts, false);
    let figure = Figure::of_book(book, false)[0][0];
    figure.board(figure.ideal_cell(&theme), Vec::new()).draw(fonts, &theme.palette)
}
