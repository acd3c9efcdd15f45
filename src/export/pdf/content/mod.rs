//! A drawing as a page's stream of operators.

mod text;

use std::fmt::Write;

use super::images::Images;
use super::structure;
use super::subset::Subsets;
use crate::draw::{Cap, Color, Drawing, Path, Point, Rect, Role, Segment, Shape, Stroke};
use crate::export::decimal::{self, hundredths};

pub(super) fn write(drawing: &Drawing, subsets: &Subsets<'_>, reader: Option<usize>, images: &Images) -> String {
    let stream = String::with_capacity(32 * drawing.shapes.len());
    let mut writer = Writer { stream, height: hundredths(drawing.height), reader, ..Writer::default() };
    let mut parts = vec![None; drawing.shapes.len()];
    for (index, part) in drawing.parts.iter().enumerate() {
        parts[part.shapes.clone()].fill(Some(index));
    }
    let mut shapes = drawing.shapes.iter();
    for stretch in parts.chunk_by(|first, next| first == next) {
        // A part is marked with its index, by which the structure tree points to it.
        let _ = match stretch[0] {
            Some(index) => {
                writeln!(writer.stream, "/{}<</MCID {index}>>BDC", structure::tag(&drawing.parts[index].role))
            }
            None => writeln!(writer.stream, "/Artifact BMC"),
        };
        let is_prose = stretch[0].is_some_and(|index| !matches!(drawing.parts[index].role, Role::Figure(_)));
        for shape in shapes.by_ref().take(stretch.len()) {
            match shape {
                Shape::Path { path, fill, stroke } => writer.path(path, *fill, *stroke),
                Shape::Text(text) => writer.text(text, subsets, is_prose),
                Shape::Image(image) => writer.image(image.frame, &images.name(&image.raster)),
            }
        }
        writer.end_text();
        writer.operate(&[], "EMC");
    }
    writer.stream
}

/// Writes operators. It remembers the colours, line and font that it has set, and sets only what changes.
#[derive(Default)]
struct Writer {
    stream: String,
    height: i32,
    /// Whose page it is.
    reader: Option<usize>,
    fill: Option<Color>,
    stroke: Option<Stroke>,
    /// The index of a subset, and a size in hundredths of a point.
    font: Option<(usize, i32)>,
    /// Where the last run of text began, while a text object is open.
    text_origin: Option<[i32; 2]>,
    /// Where the next glyph would land, in ems from the start of its line, while a string is open.
    next_at: Option<Point>,
    /// How many stretches of blanks it has written.
    stretches: usize,
}

impl Writer {
    fn operate(&mut self, operands: &[i32], operator: &str) {
        for operand in operands {
            decimal::push(&mut self.stream, *operand);
            self.stream.push(' ');
        }
        self.stream.push_str(operator);
        self.stream.push('\n');
    }

    /// A PDF's `y` grows upwards.
    fn place(&self, point: Point) -> [i32; 2] {
        [hundredths(point.x), self.height - hundredths(point.y)]
    }

    /// A grey is set as grey, so that a printer uses black ink alone.
    fn color(&mut self, Color(red, green, blue): Color, [grey, rgb]: [&str; 2]) {
        let parts = [red, green, blue].map(|part| hundredths(f32::from(part) / 255.0));
        if red == green && green == blue { self.operate(&parts[..1], grey) } else { self.operate(&parts, rgb) }
    }

    fn set_fill(&mut self, color: Color) {
        if self.fill == Some(color) {
            return;
        }
        self.fill = Some(color);
        self.color(color, ["g", "rg"]);
    }

    fn set_stroke(&mut self, stroke: Stroke) {
        if self.stroke == Some(stroke) {
            return;
        }
        self.stroke = Some(stroke);
        self.color(stroke.color, ["G", "RG"]);
        let width_cap_and_join = match stroke.cap {
            Cap::Round => "w 1 J 1 j",
            Cap::Square => "w 2 J 0 j",
        };
        self.operate(&[hundredths(stroke.width)], width_cap_and_join);
    }

    fn path(&mut self, path: &Path, fill: Option<Color>, stroke: Option<Stroke>) {
        self.end_text();
        if let Some(color) = fill {
            self.set_fill(color);
        }
        if let Some(stroke) = stroke {
            self.set_stroke(stroke);
        }
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => self.operate(&self.place(to), "m"),
                Segment::Line(to) => self.operate(&self.place(to), "l"),
                Segment::Curve(first, second, to) => {
                    self.operate([first, second, to].map(|point| self.place(point)).as_flattened(), "c")
                }
                Segment::Close => self.operate(&[], "h"),
            }
        }
        let paint = match (fill, stroke) {
            (Some(_), Some(_)) => "B",
            (Some(_), None) => "f",
            (None, _) => "S",
        };
        self.operate(&[], paint);
    }

    /// A picture is a square of side 1, which is stretched over its frame.
    fn image(&mut self, frame: Rect, name: &str) {
        self.end_text();
        let [left, bottom] = self.place(Point::new(frame.x, frame.bottom()));
        self.operate(&[], "q");
        self.operate(&[hundredths(frame.width), 0, 0, hundredths(frame.height), left, bottom], "cm");
        self.operate(&[], &format!("/{name} Do Q"));
    }
}
