//! The key and the hints: each pupil's cards under their name, in the order of the sheets, on as few pages as stay
//! easy to read.

use std::collections::HashMap;
use std::ops::Range;

use super::assemble::Sheaf;
use super::block::Block;
use super::board::{Figure, no_room};
use super::card::{Card, add_withheld};
use super::galley::{Frame, Galley, Intro};
use super::games::{Game, games};
use super::matter::{Matter, Stack};
use super::prose::Prose;
use super::side_by_side::side_by_side;
use super::theme::{Leaves, Theme};
use super::tile::{Beside, Cells};
use crate::base::Result;
use crate::base::text::isolated;
use crate::book::{Book, Set};
use crate::draw::{Color, Ink, Path, Point, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cards {
    Key,
    Hints,
}

/// The sets that have the same boards, and so are printed once.
struct Alike<'a> {
    sets: Vec<(&'a Set, &'a [Figure<'a>])>,
}

/// `theme_for` gives the theme of a pupil's cards, where that is not the pages' own.
pub(super) fn cards<'a>(
    book: &'a Book,
    figures: &'a [Vec<Figure<'a>>],
    cards: Cards,
    theme: &'a Theme<'a>,
    theme_for: &dyn Fn(&Set) -> &'a Theme<'a>,
) -> Result<Sheaf<'a>> {
    let is_key = cards == Cards::Key;
    let header = theme.running_header(theme.wording.get(if is_key { "page.key" } else { "page.hints" }));
    let seed = book.seed.as_ref().map(|seed| theme.wording.fill("page.seed", &[("seed", seed)]));
    let has_footnote = is_key && !book.look.brief_answers;
    let footnote = has_footnote.then(|| theme.wording.get("key.footnote").to_owned());
    let mut sheaf = Sheaf::new(theme, header, theme.footer_text(seed.into_iter().chain(footnote)));
    sheaf.gap = theme.gap * 0.5;
    let frame = Frame {
        width: theme.printable.width,
        height: sheaf.body_height(),
        column_gap: theme.small.size * 1.5,
        row_gap: theme.small.size * 0.95,
        intro_gap: theme.gap * 0.25,
        columns: None,
        keeps_runs_whole: true,
    };
    if frame.width.min(frame.height) < 4.0 * theme.gap {
        return Err(no_room());
    }

    let groups = alike(book, figures);
    let mut galley = Galley::default();
    let mut runs = Vec::new();
    for Game { label, winner, others } in if is_key { games(book, figures, theme) } else { Vec::new() } {
        let (run, start) = (galley.add_run(intro(&label, theme)), galley.tiles.len());
        Card { theme, figure: winner, run }.add_answer(&mut galley, &frame, false)?;
        runs.push(start..galley.tiles.len());
        sheaf.twins.extend(others.into_iter().map(|other| (other, winner.index)));
    }
    let has_own_card = |figure: &Figure<'_>| !(is_key && figure.setting.kind.is_game());
    for group in &groups {
        let (set, figures) = group.sets[0];
        if set.withheld.is_empty() && !figures.iter().any(has_own_card) {
            continue;
        }
        let theme = theme_for(set);
        // At the back of one reader's book there is no one to tell apart.
        let is_headed = book.sets.len() > 1 || theme.leaves != Leaves::Bound;
        let intro = if is_headed { intro(&group.label(book, theme, is_key), theme) } else { Intro::default() };
        let (run, start) = (galley.add_run(intro), galley.tiles.len());
        let mut withheld = set.withheld.iter().peekable();
        for figure in figures.iter().copied().filter(has_own_card) {
            while let Some(earlier) = withheld.next_if(|withheld| withheld.number < figure.entry.number) {
                add_withheld(book, earlier, theme, run, &mut galley, &frame)?;
            }
            let card = Card { theme, figure, run };
            match cards {
                Cards::Key => card.add_answer(&mut galley, &frame, groups.len() > 1)?,
                Cards::Hints => card.add_hint(&mut galley, &frame)?,
            }
        }
        for later in withheld {
            add_withheld(book, later, theme, run, &mut galley, &frame)?;
        }
        runs.push(start..galley.tiles.len());
        for (_, twins) in &group.sets[1..] {
            sheaf.twins.extend(
                twins
                    .iter()
                    .zip(figures)
                    .filter(|(twin, _)| has_own_card(twin))
                    .map(|(twin, printed)| (twin.index, printed.index)),
            );
        }
    }
    sheaf.bodies = paginate(&mut galley, &runs, &frame);
    Ok(sheaf)
}

/// Cards are packed close, with words beside their boards, only where that saves a page.
fn paginate(galley: &mut Galley<'_>, runs: &[Range<usize>], close: &Frame) -> Vec<Block> {
    let in_one_column = galley.break_pages(0, close, Cells::LEAST);
    let in_columns = side_by_side(galley, runs, close, in_one_column.len());
    let fewest = in_columns.as_ref().map_or(in_one_column.len(), Vec::len);

    let open = Frame { column_gap: close.column_gap * 1.4, row_gap: close.row_gap * 2.0, ..*close };
    set_beside(galley, Beside::Nothing);
    let all_fit = (0..galley.tiles.len()).all(|tile| galley.height(tile..tile + 1, &open, Cells::BEST).is_some());
    if all_fit && let Some(pages) = galley.break_into(0, fewest, &open) {
        return galley.compose(&pages);
    }
    set_beside(galley, Beside::CaptionToo);
    in_columns.unwrap_or_else(|| galley.compose(&galley.break_into(0, fewest, close).unwrap_or(in_one_column)))
}

fn set_beside(galley: &mut Galley<'_>, beside: Beside) {
    for tile in &mut galley.tiles {
        tile.beside = beside;
    }
}

fn alike<'a>(book: &'a Book, figures: &'a [Vec<Figure<'a>>]) -> Vec<Alike<'a>> {
    let mut groups = Vec::new();
    let mut places = HashMap::new();
    for (set, figures) in book.sets.iter().zip(figures) {
        let boards: Vec<_> = set.entries.iter().map(|entry| entry.puzzle.solved.fingerprint()).collect();
        let withheld: Vec<_> = set.withheld.iter().map(|withheld| withheld.number).collect();
        let place = *places.entry((&set.code, boards, withheld, book.large_print(set))).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Alike { sets: Vec::new() });
        }
        groups[place].sets.push((set, &figures[..]));
    }
    groups
}

impl Alike<'_> {
    /// Whose sheets these are, and their code. Only the teacher is shown the group.
    fn label(&self, book: &Book, theme: &Theme<'_>, shows_group: bool) -> String {
        const MOST_NAMES: usize = 40;
        let owners: Vec<_> = self.sets.iter().filter_map(|(set, _)| set.owner.as_ref()).collect();
        let mut parts = Vec::new();
        if owners.len() > 1 && owners.len() == book.sets.len() {
            parts.push(theme.wording.get("page.everyone").to_owned());
        } else if !owners.is_empty() {
            let names: Vec<_> = owners.iter().take(MOST_NAMES).map(|owner| isolated(&owner.label)).collect();
            parts.push(names.join(", ") + if owners.len() > MOST_NAMES { ", …" } else { "" });
        }
        if let Some(first) = owners.first()
            && shows_group
            && owners.iter().all(|owner| owner.group == first.group)
        {
            parts.extend(first.group.as_deref().map(isolated));
        }
        parts.push(theme.wording.fill("page.code", &[("code", &self.sets[0].0.code)]));
        parts.join(" · ")
    }
}

fn intro<'a>(label: &str, theme: &'a Theme<'a>) -> Intro<'a> {
    let font = theme.caption.bold().in_ink(Ink::Accent);
    let heading = |text: String| {
        Stack::default()
            .with(Underlined { words: theme.prose(text, font).at_least(9.0), color: theme.color(Ink::Soft) })
    };
    let continued = format!("{label} ({})", theme.wording.get("page.continued"));
    Intro { first: heading(label.to_owned()), continued: Some(heading(continued)) }
}

/// Words over a line that runs the whole width.
struct Underlined<'a> {
    words: Prose<'a>,
    color: Color,
}

impl Matter for Underlined<'_> {
    fn least_width(&self) -> f32 {
        self.words.least_width()
    }

    fn height(&self, width: f32) -> f32 {
        self.words.height(width) + 1.0
    }

    fn set(&self, width: f32) -> Block {
        let mut block = self.words.set(width).read_as(Role::Heading);
        block.height += 1.0;
        block.stroke(Path::line(Point::new(0.0, block.height), Point::new(width, block.height)), 0.5, self.color);
        block
    }
}
