//! How many puzzles of a section go on a page, and where.

use super::block::Block;
use super::board::{Figure, no_room};
use super::intro::Rules;
use super::slot::{Fitted, Slot};
use super::theme::Theme;
use crate::base::{Diagnostic, Result};

const PER_PAGE: [usize; 4] = [6, 4, 2, 1];

/// Puzzles of one section that are printed at one size.
pub(super) struct Run<'a> {
    theme: &'a Theme<'a>,
    slots: Vec<Slot<'a>>,
    intro: Block,
    /// The height of a whole page's body.
    height: f32,
}

/// The boards of a run, fitted to a grid of slots.
struct Fitting {
    columns: usize,
    rows: usize,
    slot_width: f32,
    slot_height: f32,
    fitted: Vec<Fitted>,
}

impl<'a> Run<'a> {
    pub fn new(theme: &'a Theme<'a>, figures: &[Figure<'a>], shows_level: bool, height: f32) -> Self {
        let Rules { shared, own } = Rules::of(figures, theme);
        let slot = |(figure, own_rules): (&Figure<'a>, _)| Slot {
            theme,
            figure: *figure,
            bank: figure.bank(),
            own_rules,
            shows_level,
        };
        Self {
            theme,
            slots: figures.iter().zip(own).map(slot).collect(),
            intro: theme.intro(&figures[0], &shared),
            height,
        }
    }

    /// The run as a part of a page, if the teacher's `per_page` leaves rows free for a neighbour.
    pub fn part_page(&self) -> Option<Block> {
        let (columns, rows) = self.grid(self.slots[0].figure.setting.per_page?);
        let used = self.slots.len().div_ceil(columns);
        let height = (self.height + self.theme.gap) * used as f32 / rows as f32 - self.theme.gap;
        let fitting = (used < rows).then(|| self.fit(columns, used, height, Figure::least_cell))??;
        self.pages(fitting).pop().map(|block| Block { height, ..block })
    }

    /// The run on pages of its own, with a note if they are not as asked.
    pub fn whole_pages(mut self) -> Result<(Vec<Block>, Option<Diagnostic>)> {
        let figure = self.slots[0].figure;
        let (count, asked) = (self.slots.len(), figure.setting.per_page);
        let floor = if asked.is_some() { Figure::least_cell } else { Figure::ideal_cell };
        // Unasked, more go on a page only where that saves a page.
        let saves_paper = |per_page: &usize| {
            PER_PAGE.iter().all(|fewer| fewer >= per_page || count.div_ceil(*fewer) > count.div_ceil(*per_page))
        };
        let allowed = |per_page: &usize| asked.map_or_else(|| saves_paper(per_page), |asked| *per_page <= asked);
        let fewer_note = |per_page: usize| {
            let asked = asked.filter(|asked| *asked > per_page && count > per_page)?;
            let message = format!(
                "at {asked} a page the {} cells would be too small, so there {}",
                figure.entry.puzzle.kind(),
                match per_page {
                    1 => "is 1 a page".into(),
                    _ => format!("are {per_page} a page"),
                }
            );
            Some(
                figure.locate(
                    Diagnostic::new(message)
                        .with_hint("choose a larger `paper` or a smaller `size` to fit more")
                        .about("per_page"),
                ),
            )
        };
        for per_page in PER_PAGE.into_iter().filter(allowed) {
            let (columns, rows) = self.grid(per_page);
            if let Some(fitting) =
                self.fit(columns, rows, self.height, if per_page == 1 { Figure::least_cell } else { floor })
            {
                return Ok((self.pages(fitting), fewer_note(per_page)));
            }
        }
        let (pages, cramped) = self.cramped_pages()?;
        Ok((pages, cramped.or_else(|| fewer_note(1))))
    }

    fn grid(&self, per_page: usize) -> (usize, usize) {
        let (across, along) = [(1, 1), (1, 2), (2, 2), (2, 3)][per_page / 2];
        if self.theme.is_landscape() { (along, across) } else { (across, along) }
    }

    fn slot_size(&self, columns: usize, rows: usize, height: f32) -> (f32, f32) {
        let gap = self.theme.gap;
        let width = (self.theme.printable.width + 1.5 * gap) / columns as f32 - 1.5 * gap;
        (width, (height - self.intro.height + gap * 0.25) / rows as f32 - gap)
    }

    /// `None` as soon as one board's cell is under its floor.
    fn fit(
        &self,
        columns: usize,
        rows: usize,
        height: f32,
        floor: fn(&Figure<'a>, &Theme<'_>) -> f32,
    ) -> Option<Fitting> {
        let (slot_width, slot_height) = self.slot_size(columns, rows, height);
        let fit = |slot: &Slot<'a>| {
            let floor = floor(&slot.figure, self.theme);
            (slot.figure.cell_within(slot_width, slot_height) >= floor)
                .then(|| slot.fit(slot_width, slot_height))
                .filter(|fitted| fitted.cell >= floor)
        };
        Some(Fitting {
            columns,
            rows,
            slot_width,
            slot_height,
            fitted: self.slots.iter().map(fit).collect::<Option<_>>()?,
        })
    }

    fn pages(&self, fitting: Fitting) -> Vec<Block> {
        let Fitting { columns, rows, slot_width, slot_height, fitted } = fitting;
        let gap = self.theme.gap;
        let tallest = fitted.iter().map(|fitted| fitted.block.height).fold(0.0, f32::max);
        let top = self.intro.height + gap * 0.75 + ((slot_height - tallest) * 0.3).clamp(0.0, 2.0 * gap);
        let mut pages: Vec<Block> = Vec::new();
        for (index, Fitted { block, .. }) in fitted.into_iter().enumerate() {
            let (page, row, column) = (index / (columns * rows), index / columns % rows, index % columns);
            pages.resize_with(page + 1, || self.intro.clone());
            pages[page].put(
                block.centred(slot_width),
                (slot_width + 1.5 * gap) * column as f32,
                top + (slot_height + gap) * row as f32,
            );
        }
        pages
    }

    /// One board a page, as large as it goes. A bank that crowds it moves to the next page.
    fn cramped_pages(&mut self) -> Result<(Vec<Block>, Option<Diagnostic>)> {
        let theme = self.theme;
        let (slot_width, slot_height) = self.slot_size(1, 1, self.height);
        if slot_height < 6.0 * theme.gap {
            return Err(self.slots[0].figure.locate(no_room()));
        }
        let (mut pages, mut note) = (Vec::new(), None);
        for mut slot in std::mem::take(&mut self.slots) {
            let figure = slot.figure;
            let mut fitted = slot.fit(slot_width, slot_height);
            let mut overleaf = Vec::new();
            if !slot.bank.is_empty()
                && fitted.cell < figure.least_cell(theme).min(0.9 * figure.cell_within(slot_width, slot_height))
            {
                overleaf = self.bank_pages(&slot).ok_or_else(|| figure.locate(no_room()))?;
                slot.bank.clear();
                fitted = slot.fit(slot_width, slot_height);
            }
            figure.refuse_if_illegible(fitted.cell)?;
            if fitted.cell < figure.least_cell(theme) {
                note = Some(small_cells(&figure, fitted.cell, theme));
            }
            pages.extend(self.pages(Fitting { columns: 1, rows: 1, slot_width, slot_height, fitted: vec![fitted] }));
            pages.extend(overleaf);
        }
        Ok((pages, note))
    }

    fn bank_pages(&self, slot: &Slot<'_>) -> Option<Vec<Block>> {
        let (theme, width) = (self.theme, self.theme.printable.width);
        let number = theme.number(slot.figure.entry.number, theme.caption);
        let continued = format!("{} ({})", slot.figure.kind_name(theme), theme.wording.get("page.continued"));
        let words = theme.paragraph(&continued, theme.heading, width - number.width - theme.gap);
        let heading = Block::row(theme.gap * 0.5, [number, words]);
        let pieces = slot.bank(width).in_pieces(width, self.height - heading.height - theme.gap * 0.5)?;
        let page = |piece| {
            let mut page = heading.clone();
            page.stack(theme.gap * 0.5, piece);
            page
        };
        Some(pieces.into_iter().map(page).collect())
    }
}

fn small_cells(figure: &Figure<'_>, cell: f32, theme: &Theme<'_>) -> Diagnostic {
    let board = format!("{} {}", figure.footprint.grid, figure.entry.puzzle.kind());
    let message = match figure.footprint.smallest_type.map(|size| size * cell) {
        Some(size) if theme.is_large_print && size < theme.smallest_type => {
            format!(
                "even alone on a page, a {board} has type of {} points, which is not large print",
                size.max(6.0).floor()
            )
        }
        _ => format!("even alone on a page, a {board} has cells of only {:.1} mm", cell * 25.4 / 72.0),
    };
    figure.locate(Diagnostic::new(message).with_hint("choose a larger `paper` or a smaller `size`"))
}
