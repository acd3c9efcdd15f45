//! A drawing as a page's stream of operators.

use super::subset::Subsets;
use crate::draw::{Cap, Color, Drawing, Fonts, Path, Point, Segment, Shape, Stroke, Text};
use crate::export::decimal::{self, hundredths};

pub(super) fn write(drawing: &Drawing, fonts: &Fonts<'_>, subsets: &Subsets<'_>) -> String {
    let stream = String::with_capacity(32 * drawing.shapes.len());
    let mut writer = Writer { stream, height: hundredths(drawing.height), ..Writer::default() };
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => writer.path(path, *fill, *stroke),
            Shape::Text(text) => writer.text(text, fonts, subsets),
        }
    }
    writer.end_text();
    writer.stream
}

/// It remembers the state that it has set, and sets only what changes.
#[derive(Default)]
struct Writer {
    stream: String,
    height: i32,
    fill: Option<Color>,
    stroke: Option<Stroke>,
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
        if self.fill.replace(color) != Some(color) {
            self.color(color, ["g", "rg"]);
        }
    }

    fn path(&mut self, path: &Path, fill: Option<Color>, stroke: Option<Stroke>) {
        self.end_text();
        fill.into_iter().for_each(|color| self.set_fill(color));
        if let Some(stroke) = stroke
            && self.stroke.replace(stroke) != Some(stroke)
        {
            self.color(stroke.color, ["G", "RG"]);
            self.operate(&[hundredths(stroke.width)], if stroke.cap == Cap::Round { "w 1 J 1 j" } else { "w 2 J 0 j" });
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
        self.operate(
            &[],
            match (fill, stroke) {
                (Some(_), Some(_)) => "B",
                (Some(_), None) => "f",
                (None, _) => "S",
            },
        );
    }

    fn text(&mut self, text: &Text, fonts: &Fonts<'_>, subsets: &Subsets<'_>) {
        self.set_fill(text.color);
        // Where the open string's next glyph would land.
        let mut flowing: Option<Point> = None;
        for set in fonts.set(&text.text, text.weight) {
            let (subset, code) = subsets.code(fonts, set.glyph);
            let font = (subset, hundredths(text.size));
            if self.font != Some(font) || flowing != Some(set.at) {
                if flowing.is_some() {
                    self.operate(&[], ">Tj");
                }
                self.begin_string(subsets, font, self.place(text.at.moved(set.at.x * text.size, set.at.y * text.size)));
            }
            self.stream
                .extend([12, 8, 4, 0].map(|shift| char::from(b"0123456789ABCDEF"[usize::from(code >> shift & 15)])));
            flowing = Some(set.at.moved(set.glyph.advance, 0.0));
        }
        if flowing.is_some() {
            self.operate(&[], ">Tj");
        }
    }

    fn begin_string(&mut self, subsets: &Subsets<'_>, font: (usize, i32), [x, y]: [i32; 2]) {
        let [last_x, last_y] = self.text_origin.replace([x, y]).unwrap_or_else(|| {
            self.operate(&[], "BT");
            self.font = None;
            [0, 0]
        });
        if self.font.replace(font) != Some(font) {
            self.stream.extend(["/", subsets.name(font.0), " "]);
            self.operate(&[font.1], "Tf");
        }
        self.operate(&[x - last_x, y - last_y], "Td");
        self.stream.push('<');
    }

    fn end_text(&mut self) {
        if self.text_origin.take().is_some() {
            self.operate(&[], "ET");
            self.font = None;
        }
    }
}
