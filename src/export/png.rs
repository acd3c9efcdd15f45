//! A page as a picture: tiny-skia paints the lines, and fontdue the letters of the built-in fonts.

use std::collections::HashMap;
use std::sync::Arc;

use fontdue::{Font, FontSettings};
use image::imageops::{self, FilterType};
use tiny_skia::{ColorU8, FillRule, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Transform};

use crate::base::{Error, Result};
use crate::draw::{Cap, Color, Drawing, Image, Path, Shape, Stroke, Text, Typeface};

/// Four bytes each.
const MOST_DOTS: f32 = 150e6;

pub(crate) fn png(drawing: &Drawing, dots_per_inch: u16) -> Result<Vec<u8>> {
    let scale = f32::from(dots_per_inch) / 72.0;
    if drawing.width * drawing.height * scale * scale > MOST_DOTS {
        return Err(
            Error::new("the picture would have over 150 million dots").with_hint("lower `--dpi`, or write a PDF")
        );
    }
    let dots = |points: f32| (points * scale).round() as u32;
    let mut pixmap =
        Pixmap::new(dots(drawing.width), dots(drawing.height)).ok_or_else(|| Error::failure("the page has no size"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    // Loading a face takes as long as painting a page, so only those in use are loaded.
    let mut loaded = HashMap::new();
    for shape in &drawing.shapes {
        match shape {
            Shape::Path { path, fill, stroke } => paint(&mut pixmap, scale, path, *fill, *stroke),
            Shape::Text(text) => write(&mut pixmap, scale, text, &mut loaded),
            Shape::Image(image) => paste(&mut pixmap, scale, image),
        }
    }
    encode(&pixmap, dots_per_inch).map_err(|cause| Error::failure(format!("the picture could not be encoded: {cause}")))
}

fn paint(pixmap: &mut Pixmap, scale: f32, path: &Path, fill: Option<Color>, stroke: Option<Stroke>) {
    let Some(path) = path.to_skia() else { return };
    let ink = |Color(red, green, blue)| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    let scale = Transform::from_scale(scale, scale);
    if let Some(color) = fill {
        pixmap.fill_path(&path, &ink(color), FillRule::Winding, scale, None);
    }
    if let Some(Stroke { width, color, cap }) = stroke {
        let (line_cap, line_join) = match cap {
            Cap::Round => (LineCap::Round, LineJoin::Round),
            Cap::Square => (LineCap::Square, LineJoin::Miter),
        };
        let stroke = tiny_skia::Stroke { width, line_cap, line_join, ..Default::default() };
        pixmap.stroke_path(&path, &ink(color), &stroke, scale, None);
    }
}

/// The picture is scaled beforehand, since tiny-skia skips pixels when it scales far down.
fn paste(pixmap: &mut Pixmap, scale: f32, Image { frame, raster }: &Image) {
    let [left, top, right, bottom] =
        [frame.x, frame.y, frame.right(), frame.bottom()].map(|points| (points * scale).round() as i32);
    let Some(mut patch) = Pixmap::new((right - left).max(1) as u32, (bottom - top).max(1) as u32) else { return };
    // Premultiplied, so that unseen pixels lend no colour to their neighbours.
    let mut pixels = raster.pixels.clone();
    for pixel in pixels.pixels_mut() {
        let color = ColorU8::from_rgba(pixel[0], pixel[1], pixel[2], pixel[3]).premultiply();
        pixel.0 = [color.red(), color.green(), color.blue(), color.alpha()];
    }
    let scaled = imageops::resize(&pixels, patch.width(), patch.height(), FilterType::Triangle);
    patch.data_mut().copy_from_slice(&scaled);
    pixmap.draw_pixmap(left, top, patch.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}

/// Letters are placed to a third of a dot, which keeps small type evenly spaced.
fn write(pixmap: &mut Pixmap, scale: f32, text: &Text, loaded: &mut HashMap<*const Typeface, Font>) {
    for (face, glyph) in text.line.glyphs() {
        let origin = text.at.moved(glyph.at.x * text.size, glyph.at.y * text.size);
        // fontdue loads all of a face's glyphs, which for emoji or Chinese takes far longer than the page.
        if !face.is_plain {
            let outline = face.outline(glyph.id, text.size).map(|point| point.moved(origin.x, origin.y));
            paint(pixmap, scale, &outline, Some(text.color), None);
            continue;
        }
        let font = loaded.entry(Arc::as_ptr(face)).or_insert_with(|| load(face));
        let (metrics, thirds) = font.rasterize_indexed_subpixel(glyph.id, text.size * scale);
        let left = (origin.x * scale * 3.0).round() as i32 + 3 * metrics.xmin;
        let top = (origin.y * scale).round() as i32 - metrics.ymin - metrics.height as i32;
        stamp(pixmap, &thirds, metrics.width, left, top, text.color);
    }
}

/// Blends a glyph into the picture. `thirds` has its cover for each third of a dot, in rows of `width` dots.
///
/// `left` counts thirds of a dot, and `top` whole dots.
fn stamp(pixmap: &mut Pixmap, thirds: &[u8], width: usize, left: i32, top: i32, Color(red, green, blue): Color) {
    const FULL_COVER: i32 = 3 * 255;
    if width == 0 {
        return;
    }
    let (page_width, page_height) = (pixmap.width() as i32, pixmap.height() as i32);
    let first_x = left.div_euclid(3);
    for (y, row) in (top..).zip(thirds.chunks(3 * width)) {
        for x in first_x..=first_x + width as i32 {
            if !(0..page_width).contains(&x) || !(0..page_height).contains(&y) {
                continue;
            }
            let cover = cover_of_dot(row, 3 * x - left);
            let start = 4 * (y * page_width + x) as usize;
            let channels = &mut pixmap.data_mut()[start..start + 3];
            for (channel, ink) in channels.iter_mut().zip([red, green, blue]) {
                let under = i32::from(*channel);
                *channel = (under + (i32::from(ink) - under) * cover / FULL_COVER) as u8;
            }
        }
    }
}

/// The sum of the three thirds from `first` on. Those outside the row are empty.
fn cover_of_dot(row: &[u8], first: i32) -> i32 {
    let mut cover = 0;
    for index in first.max(0)..(first + 3).min(row.len() as i32) {
        cover += i32::from(row[index as usize]);
    }
    cover
}

/// With the glyphs that only the shaper chooses, such as an `i` without its dot.
fn load(face: &Typeface) -> Font {
    Font::from_bytes(face.bytes(), FontSettings::default()).expect("the built-in fonts are sound")
}

/// The file states its resolution, so that a word processor places it at its true size.
fn encode(pixmap: &Pixmap, dots_per_inch: u16) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    let per_metre = (f32::from(dots_per_inch) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let opaque: Vec<u8> =
        pixmap.data().as_chunks().0.iter().flat_map(|[red, green, blue, _]: &[u8; 4]| [*red, *green, *blue]).collect();
    encoder.write_header()?.write_image_data(&opaque)?;
    Ok(bytes)
}
