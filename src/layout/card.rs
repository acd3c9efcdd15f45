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
    /// Where the key is for a whole class, it leaves out lists that only repeat the sheets.
    pub fn add_answer(&self, galley: &mut Galley<'a>, frame: &Frame, is_for_class: bool) -> Result<()> {
        let (theme, figure) = (self.theme, self.figure);
        let is_listed = !is_for_class || figure.entry.puzzle.solved.bank_is_answer();
        let items = if is_listed { figure.bank(theme) } else { Vec::new() };
        // A game's list is read aloud from.
        let font = if figure.setting.kind.is_game() { theme.body } else { theme.small };
        let bank = |items: &[Item]| lists(theme, items, font, Reader::Teacher);
        let tile = |items: &[Item]| Tile {
            aside: self.measured().with(bank(items)),
            ..self.tile(figure.footprint.least_cell, true)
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

    /// A board that has no room here is left out, and the hint stands alone.
    pub fn add_hint(&self, galley: &mut Galley<'a>, frame: &Frame) -> Result<()> {
        let (theme, figure) = (self.theme, self.figure);
        let hint = figure.entry.puzzle.solved.hint(theme.wording);
        // No one writes in a hint's board.
        let tile = || Tile {
            aside: Stack::default().with(theme.prose(&hint.text, theme.caption).at_least(HINT_MEASURE)),
            shaded: hint.cells.clone(),
            ..self.tile(figure.footprint.tight_cell * 0.6, false)
        };
        if galley.add_fitted(tile(), frame, |cell| figure.is_legible(cell)).is_some() {
            return Ok(());
        }
        let mut words = Tile { figure: None, ..tile() };
        words.caption = words.caption.with(Block { words_of: vec![figure.index], ..Block::empty(1.0, 0.1) });
        galley.add_fitted(words, frame, |_| true).map(drop).ok_or_else(|| figure.locate(no_room()))
    }

    fn tile(&self, least_cell: f32, shows_level: bool) -> Tile<'a> {
        let (theme, figure) = (self.theme, self.figure);
        let puzzle = &figure.entry.puzzle;
        let caption = Caption {
            number: theme.number(figure.entry.number, theme.small),
            name: theme.prose(figure.kind_name(theme), theme.small.bold()),
            badge: if shows_level {
                theme.badge(puzzle.level(), puzzle.solved.info(), theme.small)
            } else {
                Block::default()
            },
            gap: theme.small.size * 0.5,
        };
        let enlarged = if theme.is_large_print { 2.0 } else { 1.0 };
        let least = (least_cell * enlarged).max(figure.cell_for_type(theme.smallest_type.max(LEGIBLE)));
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
