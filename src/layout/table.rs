//! Cards in rows of equal columns, as many to a row as stay easy to read.

use std::collections::HashMap;

use super::block::Block;
use super::board::Figure;
use super::card::{Card, Cards};
use super::theme::Theme;
use crate::base::{Level, Result};

pub(super) const MOST_COLUMNS: usize = 6;

pub(super) struct Table<'a> {
    theme: &'a Theme<'a>,
    cards: Cards,
    /// One for all boards of a section and level, so that every pupil's answers stand in the same places.
    least_widths: HashMap<(usize, Level), f32>,
}

fn sort(figure: &Figure<'_>) -> (usize, Level) {
    (figure.entry.section, figure.entry.puzzle.level())
}

impl<'a> Table<'a> {
    pub fn new(theme: &'a Theme<'a>, cards: Cards, figures: &[Vec<Figure<'_>>], page_height: f32) -> Self {
        let mut least_widths = HashMap::new();
        for figure in figures.iter().flatten() {
            let width = least_widths.entry(sort(figure)).or_insert(0.0_f32);
            *width = width.max(
                Card { theme, cards, figure: *figure, owner: None, tallest: page_height }.least_width(page_height),
            );
        }
        Self { theme, cards, least_widths }
    }

    fn column_width(&self, columns: usize) -> f32 {
        (self.theme.printable.width + self.theme.gap) / columns as f32 - self.theme.gap
    }

    fn fits(&self, figure: &Figure<'_>, columns: usize) -> bool {
        self.least_widths[&sort(figure)] <= self.column_width(columns)
    }

    /// Whether these cards would fill no more than half of a row.
    pub fn is_short(&self, figures: &[Figure<'_>]) -> bool {
        figures.iter().all(|figure| self.fits(figure, 2 * figures.len()))
    }

    /// Each figure comes with the owner that its card is to name. No row is taller than `height`.
    pub fn rows(
        &self,
        mut rest: &[(Figure<'_>, Option<&str>)],
        most_columns: usize,
        height: f32,
    ) -> Result<Vec<Block>> {
        // With all columns allowed, the aim is few pages: three rows to each.
        let tallest = if most_columns == MOST_COLUMNS {
            self.theme.paper.height.max(self.theme.paper.width) * 0.18
        } else {
            height
        };
        let (mut rows, mut columns) = (Vec::new(), most_columns);
        while !rest.is_empty() {
            let all_fit = |columns: &usize| rest.iter().take(*columns).all(|(figure, _)| self.fits(figure, *columns));
            // A last row lines up with the one above it.
            if rows.is_empty() || rest.len() > columns || !all_fit(&columns) {
                columns = (2..=most_columns).rev().find(all_fit).unwrap_or(1);
            }
            let width = self.column_width(columns);
            let (mut row, mut long_lists) = (Block::default(), Vec::new());
            for (column, &(figure, owner)) in rest.iter().take(columns).enumerate() {
                let (card, pieces) =
                    Card { theme: self.theme, cards: self.cards, figure, owner, tallest }.blocks(width, height)?;
                row.put(card, (width + self.theme.gap) * column as f32, 0.0);
                long_lists.extend(pieces);
            }
            rows.push(row);
            rows.append(&mut long_lists);
            rest = &rest[columns.min(rest.len())..];
        }
        Ok(rows)
    }
}
