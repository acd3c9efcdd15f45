//! One pupil's pages.

use std::collections::HashMap;

use super::advice::{more_pages, small_cells, small_type};
use super::assemble::Sheaf;
use super::block::Block;
use super::board::{Figure, no_room};
use super::compose::Page;
use super::galley::{Frame, Galley, SLACK};
use super::overrun::Overrun;
use super::run::{Room, Run};
use super::theme::Theme;
use super::tile::Cells;
use crate::base::Result;
use crate::book::{Book, Set};

pub(super) struct Sheets<'a> {
    pub book: &'a Book,
    pub set: &'a Set,
    pub figures: &'a [Figure<'a>],
}

/// A pupil's pages, unless they are more than `pages` allows.
pub(super) type Laid<'a> = std::result::Result<Sheaf<'a>, Overrun<'a>>;

impl<'a> Sheets<'a> {
    pub fn lay_out(&self, theme: &'a Theme<'a>) -> Result<Laid<'a>> {
        let mut sheaf = Sheaf::new(theme, theme.sheet_header(self.set.name()), self.footer(theme));
        let frame = Frame {
            width: theme.printable.width,
            height: sheaf.body_height(),
            column_gap: theme.gap * 1.5,
            row_gap: theme.gap * 0.8,
            intro_gap: theme.gap * 0.45,
            columns: None,
            keeps_runs_whole: false,
        };
        if frame.width.min(frame.height) < 6.0 * theme.gap {
            return Err(no_room());
        }
        let runs = Room { theme, frame, limits_pages: self.most_pages().is_some() }.runs(self.figures)?;
        let is_spread_out = runs.iter().any(|run| run.is_spread_out);
        let galley = in_one_galley(runs, &frame, &mut sheaf);
        let pages = match self.break_pages(&galley, &frame) {
            Ok(pages) => pages,
            // The reader's type counts for more than the paper that it takes.
            Err(Overrun { most, needed, .. }) if is_spread_out => {
                sheaf.notes.push(more_pages(needed, most).at_line(self.book.look.pages_line));
                galley.break_pages(0, &frame, Cells::LEAST)
            }
            Err(overrun) => return Ok(Err(overrun)),
        };
        sheaf.bodies = galley.compose(&pages);
        self.note_small_boards(&mut sheaf);
        Ok(Ok(sheaf))
    }

    /// Without a line for them, the pupil's name and the date stand in the footer.
    fn footer(&self, theme: &Theme<'_>) -> String {
        let has_line = theme.look.has_name_line();
        let owner = self.set.owner.as_ref().filter(|owner| !(owner.is_named && has_line));
        let parts = [
            owner.map(|owner| owner.label.clone()),
            theme.look.date.clone().filter(|_| !has_line),
            Some(theme.wording.fill("page.code", &[("code", &self.set.code)])),
            self.book.seed.as_ref().map(|seed| theme.wording.fill("page.seed", &[("seed", seed)])),
        ];
        theme.footer_text(parts.into_iter().flatten())
    }

    fn most_pages(&self) -> Option<usize> {
        self.set.owner.as_ref().and_then(|owner| owner.pages).or(self.book.look.pages)
    }

    /// Boards have their best size, unless `pages` or a puzzle alone on the last page calls for a page less.
    fn break_pages(&self, galley: &Galley<'_>, frame: &Frame) -> std::result::Result<Vec<Page>, Overrun<'a>> {
        let mut pages = galley.break_pages(0, frame, Cells::BEST);
        if pages.len() == 1 {
            return Ok(pages);
        }
        if let Some(most) = self.most_pages().filter(|most| pages.len() > *most) {
            let needed = || galley.break_pages(0, frame, Cells::LEAST).len();
            pages =
                galley.break_into(0, most, frame).ok_or_else(|| Overrun { set: self.set, most, needed: needed() })?;
        } else {
            let unsplit = galley.break_pages(0, &Frame { keeps_runs_whole: true, ..*frame }, Cells::BEST);
            let is_half_full =
                |page: &Page| galley.height(page.tiles.clone(), frame, Cells::BEST) > Some(frame.height / 2.0);
            // A run keeps to one page where that costs no paper and leaves no page half empty.
            if unsplit.len() <= pages.len() && unsplit[..unsplit.len() - 1].iter().all(is_half_full) {
                pages = unsplit;
            }
        }
        take_in_lone_puzzle(galley, &mut pages, frame);
        Ok(pages)
    }

    fn note_small_boards(&self, sheaf: &mut Sheaf<'_>) {
        let (cells, theme) = (cells_of(&sheaf.bodies), sheaf.theme);
        for figure in self.figures {
            let cell = cells[&figure.index];
            if theme.is_large_print && cell + SLACK < figure.cell_in(theme) {
                let found = theme.smallest_type * cell / figure.cell_in(theme);
                sheaf.notes.push(small_type(figure, theme.look, found, theme.smallest_type));
            } else if cell + SLACK < figure.footprint.least_cell {
                sheaf.notes.push(small_cells(figure, cell));
            }
        }
    }
}

/// The runs' notes go to the sheaf.
fn in_one_galley<'a>(runs: Vec<Run<'a>>, frame: &Frame, sheaf: &mut Sheaf<'a>) -> Galley<'a> {
    let mut galley = Galley::default();
    for mut run in runs {
        for block in run.lead.drain(..) {
            galley.add_block(block, frame.width);
        }
        if let Some(per_page) = run.first.setting.per_page.filter(|_| !run.is_spread_out) {
            for block in run.in_places(per_page, frame, sheaf.theme.is_landscape()) {
                galley.add_block(block, frame.width);
            }
        } else {
            if !sheaf.theme.is_large_print {
                run.galley.double_up(frame);
            }
            galley.append(run.galley);
        }
        sheaf.notes.append(&mut run.notes);
    }
    galley
}

/// Closes up the page or two before a last page that holds one puzzle, if that makes room for it.
fn take_in_lone_puzzle(galley: &Galley<'_>, pages: &mut Vec<Page>, frame: &Frame) {
    let is_lone = |page: &Page| page.tiles.len() == 1 && galley.tiles[page.tiles.start].figure.is_some();
    if !pages.last().is_some_and(is_lone) {
        return;
    }
    for count in 1..pages.len().min(3) {
        let first = pages.len() - 1 - count;
        if let Some(closer) = galley.break_into(pages[first].tiles.start, count, frame)
            && !closer.last().is_some_and(is_lone)
        {
            pages.splice(first.., closer);
            return;
        }
    }
}

fn cells_of(bodies: &[Block]) -> HashMap<usize, f32> {
    bodies.iter().flat_map(|body| &body.boards).map(|board| (board.entry, board.cell)).collect()
}
