//! A page as SVG. Letters are outlines, so that it looks right without the fonts, and the same
//! words lie over them as invisible text, to be searched, selected and read aloud.

use std::collections::HashMap;
use std::sync::Arc;

use svg::Node;
use svg::node::element::{self, Definitions, Group, Rectangle, Title, Use};

use super::decimal::{self, spell};
use crate::draw::{Cap, Color, Drawing, Image, Path, Segment, Shape, Stroke, Text, Typeface};

/// The size at which each glyph is defined, once.
const EM: f32 = 100.0;

/// The outlines that a page uses.
#[derive(Default)]
struct Glyphs {
    definitions: Definitions,
    /// By face and glyph, in the order of their first use.
    numbers: HashMap<(*const Typeface, u16), usize>,
}

impl Glyphs {
    /// The link to a glyph's outline, which is defined if it is new.
    fn link(&mut self, face: &Arc<Typeface>, glyph: u16) -> String {
        let next = self.numbers.len();
        let number = *self.numbers.entry((Arc::as_ptr(face), glyph)).or_insert(next);
        if number == next {
            let outline = data(&face.outline(glyph, EM));
            self.definitions.append(element::Path::new().set("id", format!("g{number}")).set("d", outline));
        }
        format!("#g{number}")
    }
}

pub(crate) fn svg(drawing: &Drawing, title: &str) -> String {
    let (width, height) = (spell(drawing.width), spell(drawing.height));
    let mut glyphs = Glyphs::default();
    let mut page = Group::new()
        .add(Rectangle::new().set("width", width.as_str()).set("height", height.as_str()).set("fill", "#fff"));
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => page.append(painted(path, *fill, *stroke)),
            Shape::Text(text) => {
                page.append(letters(text, &mut glyphs));
                page.append(words(text));
            }
            Shape::Image(image) => page.append(picture(image)),
        }
    }
    svg::Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", format!("0 0 {width} {height}"))
        .add(Title::new(title))
        .add(glyphs.definitions)
        .add(page)
        .to_string()
}

fn painted(path: &Path, fill: Option<Color>, stroke: Option<Stroke>) -> element::Path {
    let element = element::Path::new().set("d", data(path)).set("fill", fill.map_or("none".into(), hex));
    let Some(Stroke { width, color, cap }) = stroke else { return element };
    let element = element.set("stroke", hex(color)).set("stroke-width", spell(width));
    match cap {
        Cap::Square => element.set("stroke-linecap", "square"),
        Cap::Round => element.set("stroke-linecap", "round").set("stroke-linejoin", "round"),
    }
}

fn picture(Image { frame, raster }: &Image) -> element::Image {
    element::Image::new()
        .set("x", spell(frame.x))
        .set("y", spell(frame.y))
        .set("width", spell(frame.width))
        .set("height", spell(frame.height))
        .set("xlink:href", raster.to_data_url())
}

/// The visible text, as links to the glyphs' outlines.
fn letters(text: &Text, glyphs: &mut Glyphs) -> Group {
    let transform = format!(
        "translate({} {}) scale({})",
        spell(text.at.x),
        spell(text.at.y),
        f64::from(decimal::hundredths(text.size)) / 10_000.0
    );
    let mut group = Group::new().set("transform", transform).set("fill", hex(text.color));
    for (face, glyph) in text.line.glyphs().filter(|(_, glyph)| text.line.source_of(glyph) != " ") {
        // Office programs know only the older spelling of the link.
        let link = Use::new().set("xlink:href", glyphs.link(face, glyph.id));
        group.append(link.set("x", spell(glyph.at.x * EM)).set("y", spell(glyph.at.y * EM)));
    }
    group
}

/// The invisible text.
fn words(text: &Text) -> element::Text {
    element::Text::new(text.line.text.as_str())
        .set("x", spell(text.at.x))
        .set("y", spell(text.at.y))
        .set("font-size", spell(text.size))
        .set("textLength", spell(text.line.width * text.size))
        .set("fill", "none")
        .set("pointer-events", "all")
}

fn data(path: &Path) -> String {
    let mut data = String::new();
    for segment in &path.0 {
        let (command, points) = match segment {
            Segment::Move(to) => ('M', &[*to][..]),
            Segment::Line(to) => ('L', &[*to][..]),
            Segment::Curve(first, second, to) => ('C', &[*first, *second, *to][..]),
            Segment::Close => ('Z', &[][..]),
        };
        data.push(command);
        for length in points.iter().flat_map(|point| [point.x, point.y]) {
            decimal::push(&mut data, decimal::hundredths(length));
            data.push(' ');
        }
    }
    data
}

fn hex(Color(red, green, blue): Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
