//! The key and the hints: cards in rows, in the order of the sheets.

use std::collections::HashMap;

use super::block::Block;
use super::board::{Figure, no_room};
use super::card::Cards;
use super::table::{MOST_COLUMNS, Table};
use super::theme::Theme;
use super::{Flow, Pages};
use crate::base::Result;
use crate::book::{Book, Set};
use crate::draw::{Fonts, Ink, Path, Point};

/// The sets that have the same boards, and so are printed once.
struct Alike<'a> {
    sets: Vec<(&'a Set, &'a [Figure<'a>])>,
}

pub(crate) fn cards(book: &Book, fonts: &Fonts<'_>, cards: Cards) -> Result<Pages> {
    let is_key = cards == Cards::Key;
    let theme = Theme::new(&book.look, fonts, book.look.large_print && !is_key);
    let label = theme.line(theme.wording.get(if is_key { "page.key" } else { "page.hints" }), theme.heading);
    let header = theme.masthead(book.title(), label);
    let seed = book.seed.as_ref().map(|seed| theme.wording.fill("page.seed", &[("seed", seed)]));
    let footer: Vec<_> = seed.into_iter().chain(is_key.then(|| theme.wording.get("key.footnote").into())).collect();
    let height = theme.body_height(&header, &theme.footer(&footer, (1, 2)));

    let figures = Figure::of_book(book, is_key);
    let groups = alike(book, &figures);
    let table = Table::new(&theme, cards, &figures, height);
    let labels: Vec<_> = groups.iter().map(|group| group.label(book, &theme, is_key)).collect();
    let headed = || labels.iter().map(String::as_str).zip(groups.iter().map(|group| group.sets[0].1));
    // A heading across the page for each pupil would leave most of it empty.
    let are_short =
        groups.len() == book.sets.len() && groups.len() > 1 && figures.iter().all(|own| table.is_short(own));
    let lay_out = |most_columns| -> Result<Flow> {
        let mut flow = Flow::new(height, theme.gap * 0.8);
        if are_short {
            let all: Vec<_> =
                headed().flat_map(|(label, own)| own.iter().map(move |one| (*one, Some(label)))).collect();
            table
                .rows(&all, most_columns, height)?
                .into_iter()
                .try_for_each(|row| flow.add(row))
                .ok_or_else(no_room)?;
            return Ok(flow);
        }
        for (label, own) in headed() {
            let continued = heading(&format!("{label} ({})", theme.wording.get("page.continued")), &theme);
            let own: Vec<_> = own.iter().map(|figure| (*figure, None)).collect();
            let rows = table.rows(&own, most_columns, height - continued.height - theme.gap * 0.5)?;
            add_under_heading(&mut flow, heading(label, &theme), &continued, rows, theme.gap * 0.5)
                .ok_or_else(no_room)?;
        }
        Ok(flow)
    };
    let mut flow = lay_out(MOST_COLUMNS)?;
    // A key of one page may as well fill it.
    if flow.pages.len() == 1 {
        flow = (2..MOST_COLUMNS).flat_map(lay_out).find(|larger| larger.pages.len() == 1).unwrap_or(flow);
    }

    let count = flow.pages.len();
    let page = |(index, body)| theme.page(&header, body, theme.footer(&footer, (index + 1, count)));
    let mut twins = HashMap::new();
    for group in &groups {
        for (_, figures) in &group.sets[1..] {
            twins.extend(figures.iter().zip(group.sets[0].1).map(|(twin, printed)| (twin.index, printed.index)));
        }
    }
    let pages = flow.pages.into_iter().enumerate().map(page).collect();
    Ok(Pages::with_twins(book, &theme, pages, is_key || !book.look.hides_level, &twins))
}

fn alike<'a>(book: &'a Book, figures: &'a [Vec<Figure<'a>>]) -> Vec<Alike<'a>> {
    let (mut groups, mut places) = (Vec::<Alike<'a>>::new(), HashMap::new());
    for (set, figures) in book.sets.iter().zip(figures) {
        let boards: Vec<_> = set.entries.iter().map(|entry| entry.puzzle.solved.fingerprint()).collect();
        let place = *places.entry((&set.code, boards)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), || Alike { sets: Vec::new() });
        groups[place].sets.push((set, figures));
    }
    groups
}

impl Alike<'_> {
    /// Whose sheets these are, and their code. Only the teacher is shown the group.
    fn label(&self, book: &Book, theme: &Theme<'_>, shows_group: bool) -> String {
        const MOST_NAMES: usize = 40;
        let owners: Vec<_> = self.sets.iter().filter_map(|(set, _)| set.owner.as_ref()).collect();
        let mut names: Vec<_> = owners.iter().take(MOST_NAMES).map(|owner| owner.label.as_str()).collect();
        names.extend((owners.len() > MOST_NAMES).then_some("…"));
        let is_everyone = owners.len() > 1 && owners.len() == book.sets.len();
        let names = if is_everyone { theme.wording.get("page.everyone").into() } else { names.join(", ") };
        let group = owners.first().and_then(|first| {
            first.group.clone().filter(|_| shows_group && owners.iter().all(|owner| owner.group == first.group))
        });
        let code = theme.wording.fill("page.code", &[("code", &self.sets[0].0.code)]);
        let parts: Vec<_> =
            [Some(names), group, Some(code)].into_iter().flatten().filter(|part| !part.is_empty()).collect();
        parts.join(" · ")
    }
}

fn heading(label: &str, theme: &Theme<'_>) -> Block {
    let width = theme.printable.width;
    let mut block = theme.paragraph(label, theme.body.bold().in_ink(Ink::Accent), width);
    block.height += 1.5;
    block.stroke(
        Path::line(Point::new(0.0, block.height), Point::new(width, block.height)),
        0.5,
        theme.color(Ink::Soft),
    );
    block
}

/// Keeps one pupil's rows on one page where they fit on one, and heads each page that they reach.
fn add_under_heading(flow: &mut Flow, heading: Block, continued: &Block, rows: Vec<Block>, gap: f32) -> Option<()> {
    let whole = heading.height + rows.iter().map(|row| row.height + flow.gap).sum::<f32>();
    if whole <= flow.height && !flow.fits_below(whole - flow.gap + gap) {
        flow.end_page();
    }
    let mut first = Some(heading);
    for row in rows {
        let mut block =
            first.take().or_else(|| (!flow.fits_below(row.height)).then(|| continued.clone())).unwrap_or_default();
        block.stack(gap, row);
        flow.add(block)?;
    }
    Some(())
}
