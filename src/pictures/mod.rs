//! Pictures that any kind may use, and the masks of filled cells that they give.

mod art;
mod bitmap;
mod icon;
mod lighting;
mod pixel_art;
mod scale;
mod silhouette;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

pub(crate) use art::mask_of_rows;
pub(crate) use icon::Icon;
pub(crate) use scale::centred;
pub(crate) use silhouette::Silhouette;

use self::bitmap::Bitmap;
use crate::base::{Error, Grid, Result, Size};
use crate::draw::{Allowance, Raster};

/// Which cells of a grid a picture fills.
pub(crate) type Mask = Grid<bool>;

/// How a spec holds a file within itself.
const INLINE: [&str; 2] = ["data:image/png;base64,", "data:image/jpeg;base64,"];
/// A board needs few pixels, and a saved spec has to hold them.
const ALLOWANCE: Allowance = Allowance { longest_side: 600, file_bytes: 150_000 };
/// For text art that gives a shape.
const MAX_SHAPE_SIDE: usize = 200;
/// The longer side at which the gaps in a drawn outline are closed.
const OUTLINE_SIDE: usize = 60;
const BOLD_SHAPES: &str = "draw in bold, dark shapes on a light ground";

/// A picture as it was given.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Picture {
    Icon(Icon),
    Art(String),
    Image(Arc<Raster>),
}

impl Picture {
    /// `None` where the text is no picture, and so the name of a file. Text art has several rows.
    pub fn from_inline(text: &str) -> Result<Option<Self>> {
        if let Some(encoded) = INLINE.iter().find_map(|start| text.trim().strip_prefix(start)) {
            let damaged = |_| Error::new("the picture in the spec is damaged").with_hint("choose the picture again");
            let bytes = BASE64_STANDARD.decode(encoded).map_err(damaged)?;
            return Self::image(bytes).map(Some);
        }
        if let Some(icon) = Icon::named(text) {
            return Ok(Some(Self::Icon(icon)));
        }
        Ok(text.trim().contains('\n').then(|| Self::Art(text.to_owned())))
    }

    /// As [`Self::from_inline`] reads it.
    pub fn to_inline(&self) -> String {
        match self {
            Self::Icon(icon) => String::from(*icon),
            Self::Art(art) => art.clone(),
            Self::Image(raster) => raster.to_data_url(),
        }
    }

    /// `decode` turns a file of text art into text.
    pub fn from_file(bytes: Vec<u8>, decode: impl FnOnce(&[u8]) -> Result<String>) -> Result<Self> {
        if bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8\xff") {
            return Self::image(bytes);
        }
        let refusal = |_| Error::new("the picture is neither a PNG, a JPEG nor text").with_hint(art::HINT);
        decode(&bytes).map(Self::Art).map_err(refusal)
    }

    fn image(file: Vec<u8>) -> Result<Self> {
        Ok(Self::Image(Raster::read(file, ALLOWANCE)?.into()))
    }

    /// For a board of its shape. An outline is filled in, and a filled shape keeps its holes.
    pub fn shape(&self) -> Result<Silhouette> {
        Ok(match self {
            Self::Icon(icon) => icon.silhouette().solid(),
            Self::Art(_) => Silhouette::of_mask(&self.mask(None, MAX_SHAPE_SIDE)?).filled_if_outline(),
            Self::Image(raster) => {
                let drawn = Silhouette::of_mask(&Bitmap::new(raster)?.figure());
                let cover = drawn.cover(drawn.fitted(OUTLINE_SIDE));
                let touched = Silhouette::of_mask(&Grid::from_fn(cover.size(), |cell| cover[cell] > 0)).solid();
                // A small gap lets the outside in, and then the coarser outline holds far more.
                if touched.share() > 2 * drawn.solid().share() && !drawn.is_bold() {
                    touched
                } else {
                    drawn.filled_if_outline()
                }
            }
        })
    }

    /// Text art keeps its own cells. Anything else is fitted into `size`, with blank cells around it.
    pub fn mask(&self, size: Option<Size>, max_side: usize) -> Result<Mask> {
        let mask = match self {
            Self::Icon(icon) => scale::scaled(&icon.silhouette(), size),
            Self::Art(art) => art::mask(art, size, max_side)?,
            Self::Image(raster) => scale::mask(&Bitmap::new(raster)?, size, max_side),
        };
        if !mask.values().contains(&true) {
            return Err(Error::new("the picture has no filled cell").with_hint(BOLD_SHAPES));
        }
        Ok(mask)
    }
}
