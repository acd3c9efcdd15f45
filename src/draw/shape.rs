//! The shapes that every exporter reads.

use std::ops::Range;
use std::sync::Arc;

use super::{Color, Path, Point, Raster, Rect, SharedLine};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cap {
    /// Square ends and sharp corners.
    Square,
    /// Round ends and round corners.
    Round,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub width: f32,
    pub color: Color,
    pub cap: Cap,
}

/// One line of text.
#[derive(Debug, Clone)]
pub(crate) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    pub size: f32,
    pub color: Color,
    pub line: SharedLine,
}

impl Text {
    /// The text, and then the bars of its fractions and the boxes of its gaps.
    pub fn add_to(self, shapes: &mut Vec<Shape>) {
        let path = self.line.rules().map(|point| self.at.moved(point.x * self.size, point.y * self.size));
        let stroke = Some(Stroke { width: (0.055 * self.size).max(0.5), color: self.color, cap: Cap::Round });
        shapes.push(Shape::Text(self));
        if !path.0.is_empty() {
            shapes.push(Shape::Path { path, fill: None, stroke });
        }
    }
}

/// A picture that fills its frame.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Image {
    pub frame: Rect,
    pub raster: Arc<Raster>,
}

#[derive(Debug, Clone)]
pub(crate) enum Shape {
    Path { path: Path, fill: Option<Color>, stroke: Option<Stroke> },
    Text(Text),
    Image(Image),
}

impl Shape {
    pub fn shift(&mut self, right: f32, down: f32) {
        match self {
            Self::Path { path, .. } => *path = std::mem::take(path).map(|point| point.moved(right, down)),
            Self::Text(text) => text.at = text.at.moved(right, down),
            Self::Image(Image { frame, .. }) => *frame = Rect { x: frame.x + right, y: frame.y + down, ..*frame },
        }
    }

    /// Moves it to where a mirror at `width / 2` shows it. Words and pictures stay the right way round.
    pub fn mirror(&mut self, width: f32) {
        match self {
            Self::Path { path, .. } => *path = std::mem::take(path).map(|point| Point::new(width - point.x, point.y)),
            Self::Text(text) => text.at.x = width - text.at.x - text.line.width * text.size,
            Self::Image(Image { frame, .. }) => frame.x = width - frame.right(),
        }
    }
}

/// What a screen reader takes a part of a page for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Role {
    Title,
    Heading,
    Paragraph,
    /// With the description that is read in its place.
    Figure(String),
}

/// Shapes that are read as one.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub role: Role,
    pub shapes: Range<usize>,
}

/// A page: shapes in painting order.
#[derive(Debug, Clone, Default)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
    /// In reading order. A shape that is in none is ornament.
    pub parts: Vec<Part>,
}

/// Parts of one page that are read in a row. A side of a folded booklet has two, which are read far apart.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
    /// From 0.
    pub page: usize,
    pub parts: Range<usize>,
}

/// An entry in a document's table of contents.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Bookmark {
    pub title: String,
    /// From 0.
    pub page: usize,
    pub children: Vec<Bookmark>,
}
