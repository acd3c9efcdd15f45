//! Finished pages, with where each puzzle landed.

use super::assemble::{Sheaf, folded};
use super::block::Block;
use super::board::Figure;
use super::theme::Theme;
use super::two_up::two_up;
use crate::base::Diagnostic;
use crate::book::Book;
use crate::draw::{Bookmark, Drawing, Fonts, Ink, Palette, Passage, Rect};

pub(crate) struct Pages {
    pages: Vec<Block>,
    palette: Palette,
    twins: Vec<(usize, usize)>,
    /// One for each of the book's entries, or none on a key alone.
    pub spots: Vec<Spot>,
    /// The same for their answers, if those are on these pages.
    pub answer_spots: Vec<Spot>,
    /// For each page whose own it is, as an index into `names`.
    pub readers: Vec<Option<usize>>,
    pub names: Vec<String>,
    pub reading_order: Vec<Passage>,
    pub bookmarks: Vec<Bookmark>,
    pub notes: Vec<Diagnostic>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Spot {
    /// From 0.
    pub page: usize,
    /// Another only where a list runs on.
    pub last_page: usize,
    pub frame: Rect,
}

impl Pages {
    pub(super) fn new(theme: &Theme<'_>) -> Self {
        Self {
            pages: Vec::new(),
            palette: theme.palette,
            twins: Vec::new(),
            spots: Vec::new(),
            answer_spots: Vec::new(),
            readers: Vec::new(),
            names: Vec::new(),
            reading_order: Vec::new(),
            bookmarks: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// One note on each option of each section, and none twice: a class would otherwise hear the same of every pupil.
    pub(super) fn take_notes(&mut self, sheaves: &mut [Sheaf<'_>]) {
        for sheaf in sheaves {
            self.twins.append(&mut sheaf.twins);
            for note in sheaf.notes.drain(..) {
                let is_alike = |earlier: &Diagnostic| {
                    earlier.message() == note.message()
                        || (earlier.section() == note.section() && earlier.option() == note.option())
                };
                if !self.notes.iter().any(is_alike) {
                    self.notes.push(note);
                }
            }
        }
    }

    pub(super) fn add(&mut self, pages: Vec<Block>, reader: Option<usize>) {
        let whole = |(page, block): (usize, &Block)| Passage { page, parts: 0..block.part_count() };
        let passages = pages.iter().enumerate().map(whole).collect();
        self.add_sides(pages, passages, reader);
    }

    pub(super) fn add_folded(&mut self, pages: Vec<Block>, reader: Option<usize>, is_bound_on_the_right: bool) {
        let (sides, passages) = folded(pages, is_bound_on_the_right);
        self.add_sides(sides, passages, reader);
    }

    /// A side is then read by the two whose pages it has.
    pub(super) fn put_two_up(&mut self, is_duplex: bool) {
        let (sides, passages) = two_up(std::mem::take(&mut self.pages), is_duplex, self.palette.color(Ink::Soft));
        let name = |page: &usize| self.readers.get(*page).copied().flatten().map(|reader| self.names[reader].as_str());
        self.names = sides.iter().map(|side| side.pages.iter().filter_map(name).collect()).collect();
        self.readers = (0..sides.len()).map(Some).collect();
        self.pages = sides.into_iter().map(|side| side.block).collect();
        self.reading_order = passages;
    }

    fn add_sides(&mut self, mut sides: Vec<Block>, passages: Vec<Passage>, reader: Option<usize>) {
        let first = self.pages.len();
        self.reading_order.extend(passages.into_iter().map(|it| Passage { page: first + it.page, ..it }));
        self.pages.append(&mut sides);
        self.readers.resize(self.pages.len(), reader);
    }

    /// Finds the spots, once all pages are in.
    pub(super) fn locate(&mut self, book: &Book) {
        let count = book.entries().count();
        let (mut spots, mut answer_spots) = (vec![None; count], vec![None; count]);
        for (page, block) in self.pages.iter().enumerate() {
            for board in &block.boards {
                let spots = if board.sheet.is_some() { &mut spots } else { &mut answer_spots };
                spots[board.entry] = Some(Spot { page, last_page: page, frame: board.frame });
            }
        }
        for (page, block) in self.pages.iter().enumerate() {
            for &entry in &block.answers_of {
                answer_spots[entry] = Some(Spot { page, last_page: page, ..Spot::default() });
            }
            for &entry in &block.words_of {
                spots[entry].get_or_insert(Spot { page, ..Spot::default() }).last_page = page;
            }
        }
        for &(twin, printed) in &self.twins {
            spots[twin] = spots[twin].or(spots[printed]);
            answer_spots[twin] = answer_spots[printed];
        }
        self.spots = spots.into_iter().flatten().collect();
        self.answer_spots = answer_spots.into_iter().flatten().collect();
    }

    pub(super) fn add_bookmarks(&mut self, book: &Book, theme: &Theme<'_>, shows_level: bool) {
        self.bookmarks = bookmarks(book, theme, self.first_spots(), shows_level);
        if let (Some(_), Some(first)) = (self.spots.first(), self.answer_spots.first()) {
            let title = theme.wording.get("page.key").into();
            self.bookmarks.push(Bookmark { title, page: first.page, children: Vec::new() });
        }
    }

    /// Where each entry first stands: as a puzzle, or on a key alone as an answer.
    pub fn first_spots(&self) -> &[Spot] {
        if self.spots.is_empty() { &self.answer_spots } else { &self.spots }
    }

    /// For each page its puzzles, each as the index of its set and its index there.
    pub fn puzzles_by_page(&self, book: &Book) -> Vec<Vec<(usize, usize)>> {
        let mut puzzles = vec![Vec::new(); self.len()];
        let mut spots = self.spots.iter();
        for (set_index, set) in book.sets.iter().enumerate() {
            for (index, spot) in (0..set.entries.len()).zip(&mut spots) {
                puzzles[spot.page].push((set_index, index));
            }
        }
        puzzles
    }

    pub fn len(&self) -> usize {
        self.pages.len()
    }

    /// The paper's width and height.
    pub fn size(&self) -> (f32, f32) {
        (self.pages[0].width, self.pages[0].height)
    }

    #[cfg(test)]
    pub(super) fn block(&self, page: usize) -> &Block {
        &self.pages[page]
    }

    pub fn draw(&self, page: usize, fonts: &Fonts) -> Drawing {
        self.pages[page].draw(fonts, &self.palette)
    }
}

/// By pupil, then section, then level.
fn bookmarks<'a>(book: &'a Book, theme: &Theme<'a>, spots: &[Spot], shows_level: bool) -> Vec<Bookmark> {
    let mark = |title: &str, first: &Figure<'_>, children| Bookmark {
        title: title.into(),
        page: spots[first.index].page,
        children,
    };
    let level_of = |figure: &Figure<'_>| figure.entry.puzzle.level();
    let mut marks = Vec::new();
    for (set, figures) in book.sets.iter().zip(Figure::of_book(book, true)) {
        let mut sections = Vec::new();
        for section in figures.chunk_by(|first, next| first.entry.section == next.entry.section) {
            let mut levels = Vec::new();
            if shows_level {
                for level in section.chunk_by(|first, next| level_of(first) == level_of(next)) {
                    levels.push(mark(theme.wording.level(level_of(&level[0])), &level[0], Vec::new()));
                }
            }
            sections.push(mark(section[0].name_on_key(theme), &section[0], levels));
        }
        match set.owner.as_ref().zip(figures.first()).filter(|_| book.sets.len() > 1) {
            Some((owner, first)) => marks.push(mark(&owner.label, first, sections)),
            None => marks.append(&mut sections),
        }
    }
    marks
}
