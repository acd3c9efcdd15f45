//! Where a shape puts ink, for the tests on margins and overlaps.

use super::{Fonts, Point, Rect, Segment, Shape};

impl Shape {
    /// The box around its ink.
    pub fn ink(&self, fonts: &Fonts<'_>) -> Rect {
        match self {
            Self::Path { path, stroke, .. } => {
                let (mut points, mut at) = (Vec::new(), Point::default());
                for segment in &path.0 {
                    match *segment {
                        Segment::Move(to) | Segment::Line(to) => points.push(to),
                        Segment::Curve(first, second, to) => {
                            points.extend((1..=8).map(|step| along([at, first, second, to], step as f32 / 8.0)))
                        }
                        Segment::Close => {}
                    }
                    at = points.last().copied().unwrap_or_default();
                }
                around(&points).inset(-stroke.map_or(0.0, |stroke| stroke.width / 2.0))
            }
            Self::Text(text) => {
                let corners = fonts.set(&text.text, text.weight).filter(|set| set.sign != ' ').flat_map(|set| {
                    let ink = fonts.bounds(set.glyph);
                    [(ink.x, ink.y), (ink.right(), ink.bottom())]
                        .map(|(x, y)| text.at.moved((set.at.x + x) * text.size, (set.at.y + y) * text.size))
                });
                around(
                    &corners.chain([text.at].into_iter().filter(|_| text.text.trim().is_empty())).collect::<Vec<_>>(),
                )
            }
        }
    }
}

fn along(curve: [Point; 4], t: f32) -> Point {
    let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
    curve
        .iter()
        .zip(weights)
        .fold(Point::default(), |sum, (point, weight)| sum.moved(point.x * weight, point.y * weight))
}

fn around(points: &[Point]) -> Rect {
    assert!(!points.is_empty() && points.iter().all(|point| point.x.is_finite() && point.y.is_finite()), "{points:?}");
    let least = |part: fn(&Point) -> f32| points.iter().map(part).fold(f32::MAX, f32::min);
    let (left, top, right, bottom) = (least(|at| at.x), least(|at| at.y), -least(|at| -at.x), -least(|at| -at.y));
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
