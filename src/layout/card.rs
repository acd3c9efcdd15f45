//! One puzzle on the key or among the hints: a small board with a few lines about it.

use super::block::Block;
use super::board::{Figure, no_room};
use super::caption::Caption;
use super::galley::{Frame, Galley};
use super::lists::{Reader, in_pieces, lists};
use super::matter::Stack;
use super::theme::Theme;
use super::tile::{Beside, Cells, Tile};
use crate::base::Result;
use crate::book::{Book, Withheld};
use crate::draw::Ink;
use crate::puzzle::Item;

/// In points: no letter or digit on a card's board is smaller.
const LEGIBLE: f32 = 8.0;
/// In points: a small board may grow to this side, though no one writes on it.
const AMPLE_SIDE: f32 = 150.0;
/// In ems: the shortest line of a hint.
const HINT_MEASURE: f32 = 12.0;

pub(super) struct Card<'a> {
    pub theme: &'a Theme<'a>,
    pub figure: Figure<'a>,
    pub run: usize,
}

impl<'a> Card<'a> {
    /// A brief key, and one for a whole class, leave out lists that only repeat the sheets.
    pub fn add_answer(&self, galley: &mut Galley<'a>, frame: &Frame, is_for_class: bool) -> Result<()> {
        let (theme, figure) = (self.theme, self.figure);
        if theme.is_large_print && self.add_as_list(galley, frame) {
            return Ok(());
        }
        let is_listed = !(is_for_class || theme.look.brief_answers)
            || figure.entry.puzzle.solved.bank_is_answer()
            || figure.setting.kind.is_game();
        let items = if is_listed { figure.bank(theme) } else { Vec::new() };
        // A game's list is read aloud from.
        let font = if figure.setting.kind.is_game() { theme.body } else { theme.small };
        let bank = |items: &[Item]| lists(theme, items, font, Reader::Teacher);
        let tile = |items: &[Item]| Tile {
            aside: self.measured().with(bank(items)),
            ..self.tile(figure.footprint.least_cell, true, frame)
        };
        let whole = tile(&items);
        let uncrowded = whole.cells.least.min(0.8 * figure.cell_within(frame.width, frame.height));
        if galley.add_fitted(whole, frame, |cell| cell >= uncrowded && figure.is_legible(cell)).is_some() {
            return Ok(());
        }
        galley.add_fitted(tile(&[]), frame, |cell| figure.is_legible(cell)).ok_or_else(|| figure.illegible())?;
        for piece in in_pieces(&items, bank, frame.width, frame.height).ok_or_else(|| figure.locate(no_room()))? {
            galley.add_block(piece, frame.width);
        }
        Ok(())
    }

    /// Where the kind can list its answer, and its board would take over a quarter of the page.
    fn add_as_list(&self, galley: &mut Galley<'a>, frame: &Frame) -> bool {
        let (theme, figure) = (self.theme, self.figure);
        let items = figure.entry.puzzle.solved.answer_list(theme.wording);
        if items.is_empty() || figure.cell_in(theme) <= self.cell_in_a_quarter(frame) {
            return false;
        }
        let mut tile = Tile {
            figure: None,
            aside: self.measured().with(lists(theme, &items, theme.small, Reader::Teacher)),
            ..self.tile(0.0, true, frame)
        };
        tile.caption = tile.caption.with(Block { answers_of: vec![figure.index], ..Block::empty(1.0, 0.1) });
        galley.add_fitted(tile, frame, |_| true).is_some()
    }

    /// With two lines of words over it.
    fn cell_in_a_quarter(&self, frame: &Frame) -> f32 {
        let height = (frame.height - frame.row_gap) / 2.0 - 3.0 * self.theme.small.line_height();
        self.figure.cell_within((frame.width - frame.column_gap) / 2.0, height) - 0.01
    }

    /// A board that has no room here is left out, and the hint stands alone.
    pub fn add_hint(&self, galley: &mut Galley<'a>, frame: &Frame) -> Result<()> {
        let (theme, figure) = (self.theme, self.figure);
        let hint = figure.entry.puzzle.solved.hint(theme.wording);
        // No one writes in a hint's board.
        let tile = || Tile {
            aside: Stack::default().with(theme.prose(&hint.text, theme.caption).at_least(HINT_MEASURE)),
            shaded: hint.cells.clone(),
            ..self.tile(figure.footprint.tight_cell * 0.6, false, frame)
        };
        if galley.add_fitted(tile(), frame, |cell| figure.is_legible(cell)).is_some() {
            return Ok(());
        }
        let mut words = Tile { figure: None, ..tile() };
        words.caption = words.caption.with(Block { words_of: vec![figure.index], ..Block::empty(1.0, 0.1) });
        galley.add_fitted(words, frame, |_| true).map(drop).ok_or_else(|| figure.locate(no_room()))
    }

    fn tile(&self, least_cell: f32, shows_level: bool, frame: &Frame) -> Tile<'a> {
        let (theme, figure) = (self.theme, self.figure);
        let puzzle = &figure.entry.puzzle;
        let caption = Caption {
            number: theme.number(figure.entry.number, theme.small),
            name: theme.prose(figure.name_on_key(theme), theme.small.bold()).at_least(6.0),
            badge: if shows_level && !(theme.is_large_print && theme.look.brief_answers) {
                theme.badge(puzzle.level(), puzzle.solved.info(), theme.small)
            } else {
                Block::default()
            },
            gap: theme.small.size * 0.5,
        };
        let least = match theme.is_large_print {
            true => (2.0 * least_cell).min(self.cell_in_a_quarter(frame)).max(least_cell).max(figure.cell_in(theme)),
            false => least_cell.max(figure.cell_for_type(LEGIBLE)),
        };
        Tile {
            run: self.run,
            figure: Some(figure),
            cells: Cells {
                least,
                best: least * 1.3,
                most: figure.cell_within(AMPLE_SIDE, AMPLE_SIDE).max(least * 1.7),
            },
            caption: Stack::default().with(caption),
            beside: Beside::CaptionToo,
            is_flush_left: true,
            gap: theme.small.size * 0.35,
            ..Tile::default()
        }
    }

    /// The evidence for the level, and what the board falls short of.
    fn measured(&self) -> Stack<'a> {
        let (theme, puzzle) = (self.theme, &self.figure.entry.puzzle);
        let mut notes = Stack::new(2.0);
        if !theme.look.brief_answers {
            let figures =
                theme.wording.fill("key.figures", &[("score", &puzzle.score()), ("minutes", &puzzle.minutes())]);
            // A number stays with the word before it.
            let figures = figures.replacen(&format!(" {}", puzzle.score()), &format!("\u{a0}{}", puzzle.score()), 1);
            let measured = format!("{} · {figures}", puzzle.solved.describe(theme.wording));
            notes = notes.with(theme.prose(measured, theme.small.in_ink(Ink::Soft)).at_least(5.5));
        }
        if let Some(shortfall) = &puzzle.shortfall {
            let warning = theme.wording.fill("key.shortfall", &[("shortfall", &shortfall.printed)]);
            notes = notes.with(theme.prose(warning, theme.small.bold()).at_least(HINT_MEASURE));
        }
        notes
    }
}

/// Words in place of an answer that the pupils' PDF did not carry.
pub(super) fn add_withheld<'a>(
    book: &Book,
    &Withheld { section, number }: &Withheld,
    theme: &'a Theme<'a>,
    run: usize,
    galley: &mut Galley<'a>,
    frame: &Frame,
) -> Result<()> {
    let name = book.settings[section].kind.info().wording(theme.wording).get("title");
    let caption = Caption {
        number: theme.number(number, theme.small),
        name: theme.prose(name, theme.small.bold()),
        badge: Block::default(),
        gap: theme.small.size * 0.5,
    };
    let tile = Tile {
        run,
        caption: Stack::default().with(caption),
        aside: Stack::default()
            .with(theme.prose(theme.wording.get("key.withheld"), theme.small).at_least(HINT_MEASURE)),
        is_flush_left: true,
        gap: theme.small.size * 0.35,
        ..Tile::default()
    };
    galley.add_fitted(tile, frame, |_| true).map(drop).ok_or_else(no_room)
}
