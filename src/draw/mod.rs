//! A drawing as plain data, in points from the top left, and the tools that make one.

mod emoji;
mod fonts;
mod geometry;
#[cfg(test)]
mod ink;
mod label;
mod outline;
mod palette;
mod pen;
mod raster;
mod shape;

pub use emoji::emoji_font;
pub(crate) use emoji::{emoji_outline, is_emoji, is_emoji_modifier};
pub(crate) use fonts::{
    FRACTION_BAR, Fonts, GAP, Glyph, Han, Run, SharedLine, TextLine, Typeface, Weight, formula_height,
};
pub use fonts::{FontShelf, title_font};
pub(crate) use geometry::{Path, Point, Rect, Segment};
pub(crate) use label::{Anchor, Label};
pub(crate) use outline::outline_in;
pub(crate) use palette::{Color, Ink, Palette};
pub(crate) use pen::{Line, Pen, SMALLEST_TYPE, Type};
pub(crate) use raster::{Allowance, Raster};
pub(crate) use shape::{Bookmark, Cap, Drawing, Image, Part, Passage, Role, Shape, Stroke, Text};
