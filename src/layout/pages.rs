//! Finished pages, with where each puzzle landed.

use std::collections::HashMap;

use super::block::Block;
use super::board::Figure;
use super::theme::Theme;
use crate::base::Diagnostic;
use crate::book::Book;
use crate::draw::{Bookmark, Drawing, Fonts, Palette, Rect};

pub(crate) struct Pages {
    pages: Vec<Block>,
    palette: Palette,
    /// One for each of the book's entries.
    pub spots: Vec<Spot>,
    pub bookmarks: Vec<Bookmark>,
    pub notes: Vec<Diagnostic>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Spot {
    /// From 0.
    pub page: usize,
    pub frame: Rect,
}

impl Pages {
    pub(super) fn new(
        book: &Book,
        theme: &Theme<'_>,
        pages: Vec<Block>,
        shows_level: bool,
        notes: Vec<Diagnostic>,
    ) -> Self {
        Self { notes, ..Self::with_twins(book, theme, pages, shows_level, &HashMap::new()) }
    }

    /// `twins` leads from each entry that was not printed to the like one that was.
    pub(super) fn with_twins(
        book: &Book,
        theme: &Theme<'_>,
        pages: Vec<Block>,
        shows_level: bool,
        twins: &HashMap<usize, usize>,
    ) -> Self {
        let mut printed = vec![Spot::default(); book.entries().count()];
        for (page, block) in pages.iter().enumerate() {
            block.boards.iter().for_each(|board| printed[board.entry] = Spot { page, frame: board.frame });
        }
        let spots: Vec<_> = (0..printed.len()).map(|entry| printed[*twins.get(&entry).unwrap_or(&entry)]).collect();
        let bookmarks = bookmarks(book, theme, &spots, shows_level);
        Self { pages, palette: theme.palette, spots, bookmarks, notes: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The paper's width and height.
    pub fn size(&self) -> (f32, f32) {
        (self.pages[0].width, self.pages[0].height)
    }

    /// Adds a blank back if the last leaf has none.
    pub fn pad_to_leaf(&mut self) {
        let (width, height) = self.size();
        self.pages.resize(self.len().next_multiple_of(2), Block::empty(width, height));
    }

    #[cfg(test)]
    pub(super) fn block(&self, page: usize) -> &Block {
        &self.pages[page]
    }

    pub fn draw(&self, page: usize, fonts: &Fonts<'_>) -> Drawing {
        self.pages[page].draw(fonts, &self.palette)
    }
}

/// By pupil, then section, then level.
fn bookmarks(book: &Book, theme: &Theme<'_>, spots: &[Spot], shows_level: bool) -> Vec<Bookmark> {
    let mark = |title: &str, figures: &[Figure<'_>], children| Bookmark {
        title: title.into(),
        page: spots[figures[0].index].page,
        children,
    };
    let level_of = |figure: &Figure<'_>| figure.entry.puzzle.level();
    let level = |figures: &[Figure<'_>]| mark(theme.wording.level(level_of(&figures[0])), figures, Vec::new());
    let section = |figures: &[Figure<'_>]| {
        let levels = figures.chunk_by(|first, next| level_of(first) == level_of(next)).filter(|_| shows_level);
        mark(figures[0].heading(theme), figures, levels.map(level).collect())
    };
    let mut marks = Vec::new();
    for (set, figures) in book.sets.iter().zip(Figure::of_book(book, true)) {
        let sections = figures.chunk_by(|first, next| first.entry.section == next.entry.section).map(section);
        match &set.owner {
            Some(owner) => marks.push(mark(&owner.label, &figures, sections.collect())),
            None => marks.extend(sections),
        }
    }
    marks
}
