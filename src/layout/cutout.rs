//! One puzzle alone, cropped, for a slide or the teacher's own worksheet.

use super::block::Block;
use super::board::Figure;
use super::lists::{Reader, lists};
use super::pages::Pages;
use super::theme::Leaves;
use super::themes::Themes;
use super::tile::Tile;
use crate::book::Book;
use crate::draw::Fonts;

/// In points: the white around it, and the room beside its board for a list.
const EDGE: f32 = 10.0;
const LIST: f32 = 330.0;

/// The book's first puzzle with its bank or clues, or its answer.
pub(crate) fn cutout(book: &Book, fonts: &Fonts, is_key: bool) -> Pages {
    let themes = Themes::new(book, fonts, Leaves::Loose);
    let theme = themes.of(book.large_print(&book.sets[0]));
    let [on_sheet, figure] = [false, is_key].map(|is_key| Figure::of_book(book, is_key)[0][0]);
    let cell = on_sheet.footprint.ideal_cell.max(on_sheet.cell_in(theme)).max(figure.cell_in(theme));
    let is_listed = !is_key || figure.entry.puzzle.solved.bank_is_answer() || figure.setting.kind.is_game();
    let items = if is_listed { figure.bank(theme) } else { Vec::new() };
    let aside = lists(theme, &items, theme.body, if is_key { Reader::Teacher } else { Reader::Pupil });
    let tile = Tile { figure: Some(figure), aside, gap: theme.gap * 0.5, ..Tile::default() };
    let width = tile.least_width(cell) + LIST;

    let mut page = Block::default();
    page.put(tile.set(width, tile.height(width, cell), cell), EDGE, EDGE);
    (page.width, page.height) = (page.width + EDGE, page.height + EDGE);
    page.thicken(theme.line_scale);
    let mut pages = Pages::new(theme);
    pages.add(vec![page], None);
    pages.locate(book);
    pages
}
