//! A line of text as glyphs, each with the part of the text that it stands for.

use std::fmt;
use std::ops::{Deref, Range};
use std::sync::Arc;

use super::Typeface;
use crate::draw::{Point, Rect};

/// Its lengths are in ems, from the left end of its baseline.
pub(crate) struct TextLine {
    pub text: String,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
    pub(super) bars: Vec<Rect>,
    pub gaps: Vec<Rect>,
    /// The first letter that no font has. It has no glyph.
    pub(super) missing: Option<char>,
}

/// A line as drawings hold it.
#[derive(Debug, Clone)]
pub(crate) enum SharedLine {
    /// One of the letters and digits that boards have by the thousand. Threads would fight over a count of their uses.
    Lasting(&'static TextLine),
    Counted(Arc<TextLine>),
}

/// Glyphs of one face and one direction, from left to right.
pub(crate) struct Run {
    pub face: Arc<Typeface>,
    pub is_leftward: bool,
    pub glyphs: Vec<Glyph>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Glyph {
    pub id: u16,
    pub at: Point,
    pub advance: f32,
    /// In bytes of the line's text. The glyphs of one cluster, such as a letter and its accent, share it.
    pub source: Range<u32>,
}

impl TextLine {
    pub(super) fn empty(text: &str) -> Self {
        Self { text: text.to_owned(), runs: Vec::new(), width: 0.0, bars: Vec::new(), gaps: Vec::new(), missing: None }
    }

    pub fn glyphs(&self) -> impl Iterator<Item = (&Arc<Typeface>, &Glyph)> {
        self.runs.iter().flat_map(|run| run.glyphs.iter().map(move |glyph| (&run.face, glyph)))
    }

    /// The text of a glyph's cluster.
    pub fn source_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.source.start as usize..glyph.source.end as usize]
    }

    /// The box around each glyph that leaves any.
    pub fn ink(&self) -> impl Iterator<Item = Rect> {
        self.glyphs().filter_map(|(face, glyph)| {
            let ink = face.bounds(glyph.id)?;
            Some(Rect { x: ink.x + glyph.at.x, y: ink.y + glyph.at.y, ..ink })
        })
    }
}

impl From<TextLine> for SharedLine {
    fn from(line: TextLine) -> Self {
        Self::Counted(Arc::new(line))
    }
}

impl Deref for SharedLine {
    type Target = TextLine;

    fn deref(&self) -> &TextLine {
        match self {
            Self::Lasting(line) => line,
            Self::Counted(line) => line,
        }
    }
}

impl Run {
    pub fn clusters(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunk_by(|first, next| first.source == next.source)
    }
}

impl fmt::Debug for TextLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
