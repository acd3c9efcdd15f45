//! A drawing as a page's stream of operators.

use super::images::Images;
use super::subset::Subsets;
use crate::draw::{Cap, Color, Drawing, Fonts, Path, Point, Rect, Segment, Shape, Stroke, Text};
use crate::export::decimal::{self, hundredths};

pub(super) fn write(drawing: &Drawing, fonts: &Fonts<'_>, subsets: &Subsets<'_>, images: &Images) -> String {
    let stream = String::with_capacity(32 * drawing.shapes.len());
    let mut writer = Writer { stream, height: hundredths(drawing.height), ..Writer::default() };
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => writer.path(path, *fill, *stroke),
            Shape::Text(text) => writer.text(text, fonts, subsets),
            Shape::Image(image) => writer.image(image.frame, &images.name(&image.raster)),
        }
    }
    writer.end_text();
    writer.stream
}

/// Writes operators. It remembers the colours, line and font that it has set, and sets only what changes.
#[derive(Default)]
struct Writer {
    stream: String,
    height: i32,
    fill: Option<Color>,
    stroke: Option<Stroke>,
    /// The index of a subset, and a size in hundredths of a point.
    font: Option<(usize, i32)>,
    /// Where the last run of text began, while a text object is open.
    text_origin: Option<[i32; 2]>,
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

    /// Glyphs share a string while each follows the last in the same font. An accent or another font starts a new one.
    fn text(&mut self, text: &Text, fonts: &Fonts<'_>, subsets: &Subsets<'_>) {
        self.set_fill(text.color);
        // Where the next glyph would land, while a string is open.
        let mut next_at: Option<Point> = None;
        for set in fonts.set(&text.text, text.weight) {
            let (subset, code) = subsets.code(fonts, set.glyph);
            let font = (subset, hundredths(text.size));
            let continues_string = self.font == Some(font) && next_at == Some(set.at);
            if !continues_string {
                if next_at.is_some() {
                    self.end_string();
                }
                let origin = text.at.moved(set.at.x * text.size, set.at.y * text.size);
                self.begin_string(subsets, font, self.place(origin));
            }
            self.push_hex(code);
            next_at = Some(set.at.moved(set.glyph.advance, 0.0));
        }
        if next_at.is_some() {
            self.end_string();
        }
    }

    fn push_hex(&mut self, code: u16) {
        for shift in [12, 8, 4, 0] {
            let digit = usize::from((code >> shift) & 0xf);
            self.stream.push(char::from(b"0123456789ABCDEF"[digit]));
        }
    }

    fn begin_string(&mut self, subsets: &Subsets<'_>, font: (usize, i32), [x, y]: [i32; 2]) {
        if self.text_origin.is_none() {
            self.operate(&[], "BT");
        }
        if self.font != Some(font) {
            self.font = Some(font);
            let (subset, size) = font;
            self.stream.extend(["/", &subsets.all()[subset].name, " "]);
            self.operate(&[size], "Tf");
        }
        // A string is placed from the start of the one before it.
        let [last_x, last_y] = self.text_origin.unwrap_or([0, 0]);
        self.operate(&[x - last_x, y - last_y], "Td");
        self.text_origin = Some([x, y]);
        self.stream.push('<');
    }

    fn end_string(&mut self) {
        self.operate(&[], ">Tj");
    }

    fn end_text(&mut self) {
        if self.text_origin.is_none() {
            return;
        }
        self.operate(&[], "ET");
        self.text_origin = None;
        self.font = None;
    }
}
