//! Pages to bytes: a plain function for each format.

mod decimal;
pub(crate) mod pdf;
mod png;
mod svg;

pub(crate) use self::png::png;
pub(crate) use self::svg::svg;
