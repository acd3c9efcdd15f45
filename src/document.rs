//! A book laid out, and its bytes in each format.

use std::fmt;

use serde::Deserialize;

use crate::base::{Diagnostic, Error, Language, Result};
use crate::book::{Book, PageClue};
use crate::draw::{Drawing, Fonts, Shape};
use crate::export::{self, pdf};
use crate::layout::{self, Pages};
use crate::spec::Look;

pub(crate) const DOTS_PER_INCH: u16 = 200;

/// Pages that are ready to print: the pupils' sheets, the key, or the hints.
pub struct Document {
    pub(crate) pages: Pages,
    title: String,
    language: Language,
    fonts: Fonts,
    pub(crate) is_two_sided: bool,
    /// For the pupils' sheets: whose they are, and the boards that they carry.
    book: Option<Book>,
}

/// One of the documents that a book gives.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// The pupils' pages.
    #[default]
    Sheets,
    /// The answers.
    Key,
    /// A nudge for each puzzle.
    Hints,
}

impl View {
    pub(crate) const ALL: [Self; 3] = [Self::Sheets, Self::Key, Self::Hints];
}

impl Book {
    /// The pupils' pages. In one reader's `book`, the answers follow them.
    pub fn sheets(&self) -> Result<Document> {
        self.document(View::Sheets)
    }

    /// The answers, with what was measured on each board.
    pub fn key(&self) -> Result<Document> {
        self.document(View::Key)
    }

    /// A nudge for each puzzle.
    pub fn hints(&self) -> Result<Document> {
        self.document(View::Hints)
    }

    /// Reads the boards that are embedded in the pupils' PDF, and solves them, to reprint a lost key.
    ///
    /// Of a PDF that was merged or cut, it gives the boards of the pages that are there. Answers that the pages do not
    /// show are there only with `reprint: yes`. The key's [notes](Document::notes) say what it lacks.
    pub fn from_pdf(pdf: &[u8]) -> Result<Self> {
        let opened = pdf::Opened::new(pdf)?;
        if opened.is_unmarked_original()
            && let Some(data) = opened.attachments.values().next()
        {
            return Self::restore(data);
        }
        Self::of_pages(&opened.attachments, opened.marks.len(), |page| match &opened.marks[page] {
            Some(pdf::Mark::Data(data)) => PageClue::Own(data),
            Some(pdf::Mark::Attached { digest, items }) => PageClue::Marked(digest, items),
            None => opened.text(page).map_or(PageClue::Unknown, PageClue::Text),
        })
    }

    /// The first puzzle alone and cropped, or its answer.
    pub(crate) fn cutout(&self, is_key: bool) -> Document {
        Document::plain(layout::cutout(self, &self.fonts, is_key), &self.look, &self.fonts)
    }

    pub(crate) fn document(&self, view: View) -> Result<Document> {
        self.document_with_key(view, self.has_answers_at_the_back())
    }

    /// `has_key` tells whether the key follows the sheets. It means nothing to the other views.
    pub(crate) fn document_with_key(&self, view: View, has_key: bool) -> Result<Document> {
        // The key keeps to the built-in fonts where it can, so that a reprint needs nothing but the PDF.
        let fonts = if view == View::Key { self.fonts.built_in_first() } else { self.fonts.clone() };
        let subtitled = |key| format!("{} – {}", self.look.name(), self.look.wording().get(key));
        let (mut pages, title) = match view {
            View::Sheets => (layout::sheets(self, &fonts, has_key)?, self.look.name().to_owned()),
            View::Key => (layout::key(self, &fonts)?, subtitled("page.key")),
            View::Hints => (layout::hints(self, &fonts)?, subtitled("page.hints")),
        };
        pages.notes.extend(self.reprint_notes());
        let has_a_spine = self.look.book.as_ref().is_some_and(|book| book.fold || book.gutter.is_some());
        Ok(Document {
            pages,
            title,
            language: self.look.language,
            fonts,
            is_two_sided: view == View::Sheets && (self.look.duplex || has_a_spine),
            book: (view == View::Sheets).then(|| self.clone()),
        })
    }
}

impl Document {
    pub(crate) fn of_marks(look: &Look, fonts: &Fonts, names: &[String], kinds: &[&str]) -> Result<Self> {
        Ok(Self::plain(layout::marks(look, fonts, names, kinds)?, look, fonts))
    }

    fn plain(pages: Pages, look: &Look, fonts: &Fonts) -> Self {
        Self {
            pages,
            title: look.name().into(),
            language: look.language,
            fonts: fonts.clone(),
            is_two_sided: false,
            book: None,
        }
    }

    /// The number of pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Where the pages are not as the spec asked, such as fewer puzzles on a page.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.pages.notes
    }

    /// All pages as one PDF.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        let puzzles = self.book.as_ref().map_or(Vec::new(), |book| self.pages.puzzles_by_page(book));
        let carrier = self.book.as_ref().filter(|book| book.look.reprint != Some(false));
        pdf::pdf(&pdf::Source {
            title: &self.title,
            language: self.language.code(),
            page_count: self.page_count(),
            draw: &|page| self.draw(page),
            is_two_sided: self.is_two_sided,
            carried: &|page| carrier.map(|book| book.carried(&puzzles[page])),
            names: &self.pages.names.iter().map(String::as_str).collect::<Vec<_>>(),
            readers: &self.pages.readers,
            reading_order: &self.pages.reading_order,
            bookmarks: &self.pages.bookmarks,
        })
    }

    /// One page, counted from 0, as SVG.
    pub fn to_svg(&self, page: usize) -> Result<String> {
        Ok(export::svg(&self.draw(page)?, &self.title))
    }

    /// One page, counted from 0, as a PNG of 200 dots an inch.
    pub fn to_png(&self, page: usize) -> Result<Vec<u8>> {
        export::png(&self.draw(page)?, DOTS_PER_INCH)
    }

    /// Checks every letter once more: capitals and boards from elsewhere were in no spec.
    pub(crate) fn draw(&self, page: usize) -> Result<Drawing> {
        if page >= self.page_count() {
            return Err(Error::new(format!("there is no page {page}"))
                .with_hint(format!("count from 0 to {}", self.page_count() - 1)));
        }
        let drawing = self.pages.draw(page, &self.fonts);
        for shape in &drawing.shapes {
            if let Shape::Text(text) = shape {
                self.fonts.check_line(&text.line)?;
            }
        }
        Ok(drawing)
    }
}

impl fmt::Debug for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Document")
            .field("title", &self.title)
            .field("pages", &self.page_count())
            .finish_non_exhaustive()
    }
}
