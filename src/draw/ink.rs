//! Where a shape puts ink, for the tests on margins and overlaps.

use super::{Path, Point, Rect, Segment, Shape, Text};

impl Shape {
    /// The box around its ink.
    pub fn ink(&self) -> Rect {
        match self {
            Self::Path { path, stroke, .. } => {
                let line_width = stroke.map_or(0.0, |stroke| stroke.width);
                around(&points_on(path)).inset(-line_width / 2.0)
            }
            Self::Text(text) => around(&glyph_corners(text)),
            Self::Image(image) => image.frame,
        }
    }
}

/// The ends of its lines, and eight points along each curve.
fn points_on(path: &Path) -> Vec<Point> {
    let mut points = Vec::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) | Segment::Line(to) => points.push(to),
            Segment::Curve(first, second, to) => {
                let from = points.last().copied().unwrap_or_default();
                for step in 1..=8 {
                    points.push(along([from, first, second, to], step as f32 / 8.0));
                }
            }
            Segment::Close => {}
        }
    }
    points
}

/// Two opposite corners of each glyph's ink. A blank text has only its origin.
fn glyph_corners(text: &Text) -> Vec<Point> {
    if text.line.text.trim().is_empty() {
        return vec![text.at];
    }
    let mut corners = Vec::new();
    for ink in text.line.ink() {
        for (x, y) in [(ink.x, ink.y), (ink.right(), ink.bottom())] {
            corners.push(text.at.moved(x * text.size, y * text.size));
        }
    }
    corners
}

/// The point of a cubic Bézier curve at `t`, from 0 to 1.
fn along(curve: [Point; 4], t: f32) -> Point {
    let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
    let mut sum = Point::default();
    for (point, weight) in curve.iter().zip(weights) {
        sum = sum.moved(point.x * weight, point.y * weight);
    }
    sum
}

fn around(points: &[Point]) -> Rect {
    assert!(!points.is_empty() && points.iter().all(|point| point.x.is_finite() && point.y.is_finite()), "{points:?}");
    let (mut left, mut top, mut right, mut bottom) = (f32::MAX, f32::MAX, f32::MIN, f32::MIN);
    for point in points {
        left = left.min(point.x);
        top = top.min(point.y);
        right = right.max(point.x);
        bottom = bottom.max(point.y);
    }
    Rect::new(left, top, right - left, bottom - top)
}

impl Rect {
    pub fn holds(self, inner: Rect) -> bool {
        self.x <= inner.x && self.y <= inner.y && inner.right() <= self.right() && inner.bottom() <= self.bottom()
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
