//! A book's table of contents.

use std::collections::HashMap;

use super::assemble::Sheaf;
use super::block::Block;
use super::board::{Figure, no_room};
use super::compose::Page;
use super::galley::{Frame, Galley};
use super::theme::Theme;
use super::tile::Cells;
use crate::base::Result;
use crate::base::text::isolated;
use crate::draw::{Ink, Path, Point, Role};

struct Line {
    text: String,
    /// Counted from 0 after the contents.
    page: usize,
}

/// A line for each section and level of `sheets`, and one for the answers if they follow.
pub(super) fn contents<'a>(
    sheets: &Sheaf<'a>,
    figures: &[Figure<'a>],
    pages_before: usize,
    has_answers: bool,
) -> Result<Sheaf<'a>> {
    let theme = sheets.theme;
    let mut lines = lines(sheets, figures);
    if has_answers {
        lines.push(Line { text: theme.wording.get("page.key").to_owned(), page: sheets.bodies.len() });
    }
    let mut sheaf = Sheaf::new(theme, theme.running_header(theme.wording.get("page.contents")), String::new());
    sheaf.gap = theme.gap * 1.5;
    let frame = Frame {
        width: theme.printable.width,
        height: sheaf.body_height(),
        column_gap: 0.0,
        row_gap: theme.gap * 0.3,
        intro_gap: 0.0,
        columns: None,
        keeps_runs_whole: false,
    };
    let galley = |first_page: usize| {
        let mut galley = Galley::default();
        for line in &lines {
            galley.add_block(set_line(theme, &line.text, first_page + line.page), frame.width);
        }
        galley
    };
    // The numbers do not change a line's height, so the contents can be counted before they are known.
    let draft = galley(0);
    let pages: Vec<Page> = draft.break_pages(0, &frame, Cells::LEAST);
    if pages.iter().any(|page| draft.height(page.tiles.clone(), &frame, Cells::LEAST).is_none()) {
        return Err(no_room().about("book"));
    }
    sheaf.bodies = galley(pages_before + pages.len() + 1).compose(&pages);
    Ok(sheaf)
}

fn lines<'a>(sheets: &Sheaf<'a>, figures: &[Figure<'a>]) -> Vec<Line> {
    let theme = sheets.theme;
    let mut pages = HashMap::new();
    for (page, body) in sheets.bodies.iter().enumerate() {
        pages.extend(body.boards.iter().map(|board| (board.entry, page)));
    }
    let level = |figure: &Figure<'_>| Some(figure.entry.puzzle.level()).filter(|_| !theme.look.hides_level);
    let is_same_line = |first: &Figure<'_>, next: &Figure<'_>| {
        first.entry.section == next.entry.section && level(first) == level(next)
    };
    let mut lines = Vec::new();
    for figures in figures.chunk_by(is_same_line) {
        let (first, last) = (&figures[0], &figures[figures.len() - 1]);
        let mut text = isolated(&first.name_in_lists(theme));
        if let Some(level) = level(first) {
            text += &format!(" · {}", theme.wording.level(level));
        }
        text += &match (first.entry.number, last.entry.number) {
            (from, to) if from == to => format!(" ({from})"),
            (from, to) => format!(" ({from}–{to})"),
        };
        lines.push(Line { text, page: pages[&first.index] });
    }
    lines
}

/// The words, a dotted line, and the page's number.
fn set_line(theme: &Theme<'_>, text: &str, page: usize) -> Block {
    let (font, width) = (theme.body.scaled(if theme.is_large_print { 1.0 } else { 1.15 }), theme.printable.width);
    let number = theme.line(&page.to_string(), font);
    let mut block = theme.paragraph(text, font, width - theme.width("00000", font) - theme.gap);
    let (top, baseline) = (block.height - number.height, block.height - number.height * 0.25);
    let (words_end, number_left) = (block.width + font.size * 0.6, width - number.width);
    let pitch = font.size * 0.5;
    let mut dots = Path::default();
    for step in (words_end / pitch).ceil() as usize..((number_left - pitch * 0.5) / pitch) as usize {
        let dot = Point::new(step as f32 * pitch, baseline);
        dots.add_line(dot, dot.moved(0.01, 0.0));
    }
    if !dots.0.is_empty() {
        block.stroke(dots, font.size * 0.09, theme.color(Ink::Soft));
    }
    block.put(number, number_left, top);
    block.read_as(Role::Paragraph)
}
