//! The pupils' pages.

use super::arrange::Run;
use super::block::Block;
use super::board::{Figure, no_room};
use super::theme::Theme;
use super::{Flow, Pages};
use crate::base::{Diagnostic, Result};
use crate::book::{Book, Set};
use crate::draw::Fonts;

pub(crate) fn sheets(book: &Book, fonts: &Fonts<'_>) -> Result<Pages> {
    let theme = Theme::new(&book.look, fonts, book.look.large_print);
    let (mut pages, mut notes) = (Vec::new(), Vec::new());
    for (set, figures) in book.sets.iter().zip(Figure::of_book(book, false)) {
        let name = set.owner.as_ref().filter(|owner| owner.is_named).map(|owner| owner.label.as_str());
        let mut header = theme.sheet_header(book.title(), name);
        let instructions = book.look.instructions.as_deref().unwrap_or("");
        header.stack(theme.gap * 0.7, theme.paragraph(instructions, theme.body, theme.printable.width));
        let footer = footer_parts(book, set, &theme);
        let height = theme.body_height(&header, &theme.footer(&footer, (1, 1)));

        let bodies = bodies(&theme, &figures, !book.look.hides_level, height, &mut notes)?;
        let count = bodies.len();
        pages.extend(
            bodies
                .into_iter()
                .enumerate()
                .map(|(index, body)| theme.page(&header, body, theme.footer(&footer, (index + 1, count)))),
        );
        if book.look.duplex && count % 2 == 1 && book.sets.len() > 1 {
            pages.push(Block::empty(theme.paper.width, theme.paper.height));
        }
    }
    Ok(Pages::new(book, &theme, pages, !book.look.hides_level, notes))
}

fn footer_parts(book: &Book, set: &Set, theme: &Theme<'_>) -> Vec<String> {
    let counted = set.owner.as_ref().filter(|owner| !owner.is_named).map(|owner| owner.label.clone());
    let code = theme.wording.fill("page.code", &[("code", &set.code)]);
    let seed = book.seed.as_ref().map(|seed| theme.wording.fill("page.seed", &[("seed", seed)]));
    [counted, Some(code), seed].into_iter().flatten().collect()
}

/// What stands between header and footer on each of one pupil's pages.
fn bodies<'a>(
    theme: &'a Theme<'a>,
    figures: &[Figure<'a>],
    shows_level: bool,
    height: f32,
    notes: &mut Vec<Diagnostic>,
) -> Result<Vec<Block>> {
    let mut flow = Flow::new(height, theme.gap);
    let runs = runs(figures);
    let new_run = |figures: &[Figure<'a>]| Run::new(theme, figures, shows_level, height);
    for (index, figures) in runs.iter().enumerate() {
        let run = new_run(figures);
        let guides: Vec<_> = figures.iter().flat_map(|figure| figure.entry.guides.iter()).collect();
        for guide in &guides {
            let is_alone = guides.len() == 1 && run.part_page().is_none();
            flow.add(theme.guide(guide, height, is_alone)).ok_or_else(|| figures[0].locate(no_room()))?;
        }
        let next_may_join = runs
            .get(index + 1)
            .is_some_and(|next| next[0].setting.per_page.is_some_and(|per_page| per_page > next.len()));
        let has_company = |part: &Block| next_may_join || flow.fits_below(part.height);
        if let Some(part) =
            (next_may_join || flow.fits_below(0.0)).then(|| run.part_page()).flatten().filter(has_company)
        {
            flow.add(part).ok_or_else(no_room)?;
            continue;
        }
        let (pages, note) = whole_pages(run, figures, &new_run)?;
        flow.add_pages(pages);
        // A class would otherwise hear the same of every pupil.
        notes.extend(note.filter(|note| {
            notes.iter().all(|earlier| (earlier.section(), earlier.option()) != (note.section(), note.option()))
        }));
    }
    Ok(flow.pages)
}

/// Where a run of several levels comes to a page a board, its halves are set apart. The smaller boards may
/// then share a page, and a page of one level has all its rules at the top.
fn whole_pages<'a>(
    run: Run<'a>,
    figures: &[Figure<'a>],
    new_run: &impl Fn(&[Figure<'a>]) -> Run<'a>,
) -> Result<(Vec<Block>, Option<Diagnostic>)> {
    let (pages, note) = run.whole_pages()?;
    let levels = by_level(figures);
    if pages.len() < figures.len() || levels.len() == 1 {
        return Ok((pages, note));
    }
    let (first, second) = figures.split_at(levels[..levels.len().div_ceil(2)].iter().map(|level| level.len()).sum());
    let [first, second] = [first, second].map(|half| whole_pages(new_run(half), half, new_run));
    let ((mut pages, first_note), (rest, second_note)) = (first?, second?);
    pages.extend(rest);
    Ok((pages, first_note.or(second_note).or(note)))
}

fn by_level<'f, 'a>(figures: &'f [Figure<'a>]) -> Vec<&'f [Figure<'a>]> {
    figures.chunk_by(|first, next| first.entry.puzzle.requested == next.entry.puzzle.requested).collect()
}

/// A section is one run. Without `per_page`, each level that has several puzzles gets its own pages.
fn runs<'f, 'a>(figures: &'f [Figure<'a>]) -> Vec<&'f [Figure<'a>]> {
    let mut runs = Vec::new();
    for section in figures.chunk_by(|first, next| first.entry.section == next.entry.section) {
        let levels = by_level(section);
        if section[0].setting.per_page.is_none() && levels.iter().all(|level| level.len() > 1) {
            runs.extend(levels);
        } else {
            runs.extend(section.chunk_by(|_, next| next.entry.guides.is_empty()));
        }
    }
    runs
}
