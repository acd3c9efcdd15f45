//! A drawing as plain data, in points from the top left, and the tools that make one.

mod fonts;
mod geometry;
mod palette;
mod pen;
mod shape;

pub(crate) use fonts::{FaceId, Fonts, Weight};
pub(crate) use geometry::{Path, Point, Rect, Segment};
pub(crate) use palette::{Color, Ink, Palette};
pub(crate) use pen::{Line, Pen, Type};
pub(crate) use shape::{Cap, Drawing, Shape, Stroke, Text};
