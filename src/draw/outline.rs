//! A glyph as a path, for formats that cannot count on the font, and for pictures that become boards.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::{Path, Point, Segment};

/// A character's outline in a font file, in ems. It is empty if the font lacks it.
pub(crate) fn outline_in(font: &[u8], character: char) -> Path {
    let traced = |face: Face<'_>| Some(trace(&face, face.glyph_index(character)?, 1.0));
    Face::parse(font, 0).ok().and_then(traced).unwrap_or_default()
}

pub(super) fn trace(face: &Face<'_>, glyph: GlyphId, size: f32) -> Path {
    let mut tracer = Tracer::default();
    face.outline_glyph(glyph, &mut tracer);
    let scale = size / f32::from(face.units_per_em());
    tracer.path.map(|point| Point::new(point.x * scale, -point.y * scale))
}

#[derive(Default)]
struct Tracer {
    path: Path,
    at: Point,
}

impl Tracer {
    fn go(&mut self, x: f32, y: f32, segment: impl FnOnce(Point) -> Segment) {
        self.at = Point::new(x, y);
        self.path.0.push(segment(self.at));
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.go(x, y, Segment::Move);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.go(x, y, Segment::Line);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let towards_control = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        let first = (towards_control(self.at.x, x1), towards_control(self.at.y, y1));
        self.curve_to(first.0, first.1, towards_control(x, x1), towards_control(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.go(x, y, |to| Segment::Curve(Point::new(x1, y1), Point::new(x2, y2), to));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}
