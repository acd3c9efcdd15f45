//! A page as SVG. Letters are outlines, so that it looks right without the fonts, and the same
//! words lie over them as invisible text, to be searched, selected and read aloud.

use std::collections::BTreeMap;

use svg::Node;
use svg::node::element::{self, Definitions, Group, Rectangle, Title, Use};

use super::decimal::{self, spell};
use crate::draw::{Cap, Color, Drawing, Fonts, Image, Path, Segment, Shape, Stroke, Text};

/// The size at which each glyph is defined, once.
const EM: f32 = 100.0;

pub(crate) fn svg(drawing: &Drawing, fonts: &Fonts<'_>, title: &str) -> String {
    let (width, height) = (spell(drawing.width), spell(drawing.height));
    let mut glyphs = BTreeMap::new();
    let mut page = Group::new()
        .add(Rectangle::new().set("width", width.as_str()).set("height", height.as_str()).set("fill", "#fff"));
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => page.append(painted(path, *fill, *stroke)),
            Shape::Text(text) => {
                page.append(letters(text, fonts, &mut glyphs));
                page.append(words(text, fonts));
            }
            Shape::Image(image) => page.append(picture(image)),
        }
    }
    let mut definitions = Definitions::new();
    for (id, path) in glyphs {
        definitions.append(element::Path::new().set("id", id).set("d", data(&path)));
    }
    svg::Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", format!("0 0 {width} {height}"))
        .add(Title::new(title))
        .add(definitions)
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

/// The visible text, as links to the glyphs' outlines. Those not yet in `glyphs` are added.
fn letters(text: &Text, fonts: &Fonts<'_>, glyphs: &mut BTreeMap<String, Path>) -> Group {
    let transform = format!(
        "translate({} {}) scale({})",
        spell(text.at.x),
        spell(text.at.y),
        f64::from(decimal::hundredths(text.size)) / 10_000.0
    );
    let mut group = Group::new().set("transform", transform).set("fill", hex(text.color));
    for set in fonts.set(&text.text, text.weight).filter(|set| set.character != ' ') {
        let id = format!("g{}-{}", set.glyph.face, set.glyph.id);
        // Office programs know only the older spelling of the link.
        group.append(
            Use::new()
                .set("xlink:href", format!("#{id}"))
                .set("x", spell(set.at.x * EM))
                .set("y", spell(set.at.y * EM)),
        );
        glyphs.entry(id).or_insert_with(|| fonts.outline(set.glyph, EM));
    }
    group
}

/// The invisible text.
fn words(text: &Text, fonts: &Fonts<'_>) -> element::Text {
    element::Text::new(text.text.as_str())
        .set("x", spell(text.at.x))
        .set("y", spell(text.at.y))
        .set("font-size", spell(text.size))
        .set("textLength", spell(fonts.width(&text.text, text.weight) * text.size))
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
