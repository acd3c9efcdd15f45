//! Pictures that any kind may use, and the masks of filled cells that they give.

mod art;
mod bitmap;
mod icon;
mod silhouette;

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

pub(crate) use art::mask_of_rows;
pub(crate) use icon::Icon;
pub(crate) use silhouette::Silhouette;

use crate::base::{Error, Grid, Result, Size};

/// Which cells of a grid a picture fills.
pub(crate) type Mask = Grid<bool>;

/// How a spec holds a PNG within itself.
const INLINE_PNG: &str = "data:image/png;base64,";

/// A picture as it was given.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Picture {
    Icon(Icon),
    Art(String),
    Png(Arc<[u8]>),
}

impl Picture {
    /// `None` where the text is no picture, and so the name of a file. Text art has several rows.
    pub fn from_inline(text: &str) -> Result<Option<Self>> {
        if let Some(encoded) = text.trim().strip_prefix(INLINE_PNG) {
            let damaged = |_| Error::new("the PNG in the spec is damaged").with_hint("choose the picture again");
            let bytes = BASE64_STANDARD.decode(encoded).map_err(damaged)?;
            return Ok(Some(Self::Png(bytes.into())));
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
            Self::Png(bytes) => format!("{INLINE_PNG}{}", BASE64_STANDARD.encode(bytes)),
        }
    }

    /// `decode` turns a file of text art into text.
    pub fn from_file(bytes: Vec<u8>, decode: impl FnOnce(&[u8]) -> Result<String>) -> Result<Self> {
        if bytes.starts_with(b"\x89PNG") {
            return Ok(Self::Png(bytes.into()));
        }
        let refusal = |_| Error::new("the picture is neither a PNG nor text").with_hint(art::HINT);
        decode(&bytes).map(Self::Art).map_err(refusal)
    }

    /// Its outline filled in, for a board of that shape.
    pub fn shape(&self) -> Result<Silhouette> {
        let silhouette = match self {
            Self::Icon(icon) => icon.silhouette(),
            Self::Art(_) | Self::Png(_) => Silhouette::of_mask(&self.mask(None, 200)?),
        };
        Ok(silhouette.solid())
    }

    /// Text art keeps its own cells, and a PNG is scaled to `size`.
    pub fn mask(&self, size: Option<Size>, max_side: usize) -> Result<Mask> {
        let mask = match self {
            Self::Icon(icon) => {
                let silhouette = icon.silhouette();
                silhouette.mask(size.unwrap_or(silhouette.fitted(15)))
            }
            Self::Art(art) => art::mask(art, size, max_side)?,
            Self::Png(bytes) => bitmap::mask(bytes, size, max_side)?,
        };
        if !mask.values().contains(&true) {
            let hint = "draw in bold, dark shapes on a light ground";
            return Err(Error::new("the picture has no filled cell").with_hint(hint));
        }
        Ok(mask)
    }
}
