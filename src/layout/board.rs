//! The room that one board takes, and how small it may get.

use std::sync::Arc;

use super::block::{Block, PlacedBoard};
use super::theme::Theme;
use crate::base::{Cell, Error, Wording};
use crate::book::{Book, Entry};
use crate::draw::{Rect, SMALLEST_TYPE};
use crate::puzzle::{Footprint, Item, Options};
use crate::spec::Setting;

/// A small board is not blown up past this multiple of its ideal cell.
pub(super) const MOST_ENLARGED: f32 = 2.4;

/// Half of the frame's line lies outside it.
const FRAME_ROOM: f32 = 1.25;

/// A puzzle as the sheet or the key shows it.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    /// Its place among the book's entries.
    pub index: usize,
    pub entry: &'a Entry,
    pub setting: &'a Setting,
    /// `None` on the key.
    sheet: Option<&'a Arc<Options>>,
    pub footprint: Footprint,
    wording: Wording<'a>,
}

impl<'a> Figure<'a> {
    /// The figures of each set.
    pub fn of_book(book: &'a Book, is_key: bool) -> Vec<Vec<Self>> {
        let mut sets = Vec::new();
        let mut index = 0;
        for set in &book.sets {
            let mut figures = Vec::new();
            for entry in &set.entries {
                let setting = &book.settings[entry.section];
                let sheet = (!is_key).then_some(&setting.options);
                let footprint = entry.puzzle.solved.footprint(sheet.map(|options| &**options));
                figures.push(Self { index, entry, setting, sheet, footprint, wording: book.look.wording() });
                index += 1;
            }
            sets.push(figures);
        }
        sets
    }

    pub fn bank(&self, theme: &Theme<'_>) -> Vec<Item> {
        self.entry.puzzle.solved.bank(self.sheet.map(|options| &**options), theme.wording)
    }

    /// The teacher's heading, or the kind's name with its theme's.
    pub fn heading(&self, theme: &Theme<'a>) -> String {
        match (&self.setting.heading, self.entry.topic) {
            (Some(heading), _) => heading.clone(),
            (None, Some(topic)) => {
                theme.wording.fill("page.topic", &[("puzzle", &self.kind_name(theme)), ("theme", &topic)])
            }
            (None, None) => self.kind_name(theme).into(),
        }
    }

    /// For the contents, where an empty heading will not do.
    pub fn name_in_lists(&self, theme: &Theme<'a>) -> String {
        Some(self.heading(theme)).filter(|heading| !heading.is_empty()).unwrap_or_else(|| self.kind_name(theme).into())
    }

    /// Without its theme's name, which a PDF does not carry for its key.
    pub fn name_on_key(&self, theme: &Theme<'a>) -> &'a str {
        self.setting.heading.as_deref().filter(|heading| !heading.is_empty()).unwrap_or(self.kind_name(theme))
    }

    pub fn kind_name(&self, theme: &Theme<'a>) -> &'a str {
        self.setting.kind.info().wording(theme.wording).get("title")
    }

    /// The largest cell with which it fits.
    pub fn cell_within(&self, width: f32, height: f32) -> f32 {
        let (across, down) = self.footprint.extent();
        ((width - 2.0 * FRAME_ROOM) / across).min((height - 2.0 * FRAME_ROOM) / down)
    }

    /// The cell at which its smallest type has this many points.
    pub fn cell_for_type(&self, points: f32) -> f32 {
        self.footprint.smallest_type.map_or(0.0, |size| points / size + 0.001)
    }

    /// The least cell at which its type is as large as a theme asks.
    pub fn cell_in(&self, theme: &Theme<'_>) -> f32 {
        let size = if theme.is_large_print { self.footprint.large_type() } else { self.footprint.smallest_type };
        size.map_or(0.0, |size| theme.smallest_type / size + 0.001)
    }

    pub fn width_at(&self, cell: f32) -> f32 {
        self.footprint.extent().0 * cell + 2.0 * FRAME_ROOM
    }

    pub fn height_at(&self, cell: f32) -> f32 {
        self.footprint.extent().1 * cell + 2.0 * FRAME_ROOM
    }

    /// Whether the smallest type allowed stays in its place.
    pub fn is_legible(&self, cell: f32) -> bool {
        cell >= self.footprint.smallest_type.map_or(1.0, |size| 0.8 * SMALLEST_TYPE / size)
    }

    pub fn illegible(&self) -> Error {
        let message = format!("a {} does not fit on this page in type that can be read", self.name());
        let hint = format!("{}, or shorten the title and instructions", self.more_room());
        self.locate(Error::new(message).with_hint(hint))
    }

    /// The advice for a board that is too large for its place.
    pub fn more_room(&self) -> String {
        format!("choose a larger `paper` or {}", self.smaller())
    }

    /// With a size that the teacher gave, nothing else makes it smaller.
    pub fn smaller(&self) -> &'static str {
        match self.setting.options.named("size") {
            Some(_) => "a smaller `size`",
            None => self.setting.kind.info().smaller(),
        }
    }

    /// As messages call it: `9×9 sudoku`.
    pub fn name(&self) -> String {
        format!("{} {}", self.footprint.grid, self.entry.puzzle.kind())
    }

    pub fn locate(&self, error: Error) -> Error {
        self.setting.locate(self.entry.section, error)
    }

    pub fn board(&self, cell: f32, shaded: Vec<Cell>) -> Block {
        let Footprint { grid, margins, .. } = self.footprint;
        let (x, y) = (FRAME_ROOM + margins.left * cell, FRAME_ROOM + margins.top * cell);
        let mut block = Block::empty(self.width_at(cell), self.height_at(cell));
        block.boards.push(PlacedBoard {
            entry: self.index,
            solved: self.entry.puzzle.solved.clone(),
            sheet: self.sheet.cloned(),
            shaded,
            frame: Rect::new(x, y, grid.width as f32 * cell, grid.height as f32 * cell),
            cell,
            line_scale: 1.0,
            description: self.description(),
            parts_before: 0,
        });
        block
    }

    /// It does not name the level, which the sheet may hide.
    fn description(&self) -> String {
        let name = self.setting.kind.info().wording(self.wording).get("title");
        let contents = self.entry.puzzle.solved.read_aloud(self.sheet.map(|options| &**options), self.wording);
        let grid = self.footprint.grid;
        let size = || self.wording.fill("page.grid", &[("width", &grid.width), ("height", &grid.height)]);
        format!("{name} {}. {}", self.entry.number, contents.unwrap_or_else(size))
    }
}

/// For a page whose title and instructions leave no room.
pub(super) fn no_room() -> Error {
    Error::new("the title, name and instructions leave no room on the page")
        .with_hint("shorten them, choose a larger `paper`, or turn `landscape` off")
}
