//! One pupil's pages.

use std::collections::HashMap;

use super::advice::{small_cells, small_type, smaller_text};
use super::assemble::Sheaf;
use super::block::Block;
use super::board::{Figure, no_room};
use super::compose::Page;
use super::galley::{Frame, Galley, SLACK};
use super::run::{Room, Run};
use super::theme::{LARGE_PRINT, Theme};
use super::tile::Cells;
use crate::base::text::{counted, quote};
use crate::base::{Error, Result};
use crate::book::{Book, Set};

/// Large print's text steps down through these sizes until its boards have the room that they need.
pub(super) const LARGE_PRINT_STEPS: [f32; 4] = [LARGE_PRINT, 16.0, 14.0, 12.0];
/// In large print a board has at least this share of its best ordinary cell.
const KEPT_IN_LARGE_PRINT: f32 = 0.85;

pub(super) struct Sheets<'a> {
    pub book: &'a Book,
    pub set: &'a Set,
    pub figures: &'a [Figure<'a>],
}

/// The pages in one theme, before they are broken.
struct Draft<'a> {
    sheaf: Sheaf<'a>,
    frame: Frame,
    runs: Vec<Run<'a>>,
}

impl<'a> Sheets<'a> {
    /// Large print never makes a board smaller. So the large-print pages are always worked out, with a floor from the
    /// ordinary ones, and an ordinary board grows no larger than it would be there.
    pub fn lay_out(&self, ordinary: &'a Theme<'a>, large: &'a [Theme<'a>]) -> Result<Sheaf<'a>> {
        let mut draft = self.draft(ordinary)?;
        let floor = |cells: Cells| cells.least.max(cells.best * KEPT_IN_LARGE_PRINT);
        let floors: HashMap<_, _> = draft.boards().map(|(entry, cells)| (entry, floor(*cells))).collect();
        let in_large_print = large.iter().find_map(|theme| self.draft_above(theme, &floors));
        let in_large_print = in_large_print.map(|draft| self.paginate(draft));
        let wants_large_print = self.book.is_large_print(self.set);
        let mut sheaf = match in_large_print {
            Some(sheaf) if wants_large_print => sheaf?,
            Some(Ok(sheaf)) => {
                let ceilings = cells_of(&sheaf.bodies);
                for (entry, cells) in draft.boards() {
                    *cells = cells.at_most(ceilings[&entry]);
                }
                self.paginate(draft)?
            }
            Some(Err(_)) | None => self.paginate(draft)?,
        };
        self.note_small_cells(&mut sheaf)?;
        if wants_large_print && sheaf.theme.body.size < LARGE_PRINT {
            sheaf.notes.push(smaller_text(sheaf.theme.body.size));
        }
        Ok(sheaf)
    }

    fn draft(&self, theme: &'a Theme<'a>) -> Result<Draft<'a>> {
        let sheaf = Sheaf::new(theme, theme.sheet_header(self.set.name()), self.footer(theme));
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
        Ok(Draft { sheaf, frame, runs })
    }

    /// `None` unless each board has room for its floor.
    fn draft_above(&self, theme: &'a Theme<'a>, floors: &HashMap<usize, f32>) -> Option<Draft<'a>> {
        let mut draft = self.draft(theme).ok()?;
        for (entry, cells) in draft.boards() {
            if cells.most < floors[&entry] {
                return None;
            }
            *cells = cells.at_least(floors[&entry]);
        }
        Some(draft)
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

    fn paginate(&self, Draft { mut sheaf, frame, runs }: Draft<'a>) -> Result<Sheaf<'a>> {
        let mut galley = Galley::default();
        for mut run in runs {
            for guide in run.guides.drain(..) {
                galley.add_block(guide, frame.width);
            }
            if let Some(per_page) = run.first.setting.per_page {
                for block in run.in_places(per_page, &frame, sheaf.theme.is_landscape()) {
                    galley.add_block(block, frame.width);
                }
            } else {
                if !sheaf.theme.is_large_print {
                    run.galley.double_up(&frame);
                }
                galley.append(run.galley);
            }
            sheaf.notes.append(&mut run.notes);
        }
        let pages = self.break_pages(&galley, &frame)?;
        sheaf.bodies = galley.compose(&pages);
        Ok(sheaf)
    }

    /// Boards have their best size, unless `pages` or a puzzle alone on the last page calls for a page less.
    fn break_pages(&self, galley: &Galley<'_>, frame: &Frame) -> Result<Vec<Page>> {
        let mut pages = galley.break_pages(0, frame, Cells::BEST);
        if pages.len() == 1 {
            return Ok(pages);
        }
        if let Some(most) = self.most_pages().filter(|most| pages.len() > *most) {
            let needed = || galley.break_pages(0, frame, Cells::LEAST).len();
            pages = galley.break_into(0, most, frame).ok_or_else(|| self.too_many_pages(most, needed()))?;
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

    fn too_many_pages(&self, most: usize, needed: usize) -> Error {
        let owner = self.set.owner.as_ref();
        let whose = owner.map_or(String::new(), |owner| format!(" for {}", quote(&owner.label)));
        let is_large = self.book.is_large_print(self.set);
        let how = if is_large { "in large print" } else { "with cells that a child can write in" };
        let message = format!("the puzzles{whose} take {} {how}, and `pages` is {most}", counted(needed, "page"));
        let (more, more_in_form) = match owner.is_some_and(|owner| owner.large_print || owner.pages.is_some()) {
            true => (format!("give this pupil `pages: {needed}`"), format!("allow this pupil {needed} pages")),
            false => (format!("set `pages: {needed}`"), format!("allow {needed} pages each")),
        };
        let has_per_page = self.figures.iter().any(|figure| figure.setting.per_page.is_some());
        let per_page = if has_per_page { " leave `per_page` out," } else { "" };
        let less =
            format!("{per_page} take out a puzzle or some words, or choose a smaller `size` or a larger `paper`");
        let error = Error::new(message).with_hint(format!("{more},{less}"));
        error.with_form_hint(format!("{more_in_form},{less}")).about("pages").at_line(self.book.look.pages_line)
    }

    /// With `pages`, cells that are too small to write in are refused.
    fn note_small_cells(&self, sheaf: &mut Sheaf<'_>) -> Result<()> {
        let cells = cells_of(&sheaf.bodies);
        for figure in self.figures {
            let cell = cells[&figure.index];
            let type_size = figure.footprint.smallest_type.map(|size| size * cell);
            if cell + SLACK < figure.footprint.least_cell {
                let note = small_cells(figure, cell);
                if self.most_pages().is_some() {
                    return Err(note);
                }
                sheaf.notes.push(note);
            } else if let Some(size) = type_size.filter(|size| sheaf.theme.is_large_print && size + SLACK < LARGE_PRINT)
            {
                sheaf.notes.push(small_type(figure, size));
            }
        }
        Ok(())
    }
}

impl Draft<'_> {
    /// Each board's entry, and its range of cells.
    fn boards(&mut self) -> impl Iterator<Item = (usize, &mut Cells)> {
        let tiles = self.runs.iter_mut().flat_map(|run| &mut run.galley.tiles);
        tiles.filter_map(|tile| Some((tile.figure?.index, &mut tile.cells)))
    }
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
