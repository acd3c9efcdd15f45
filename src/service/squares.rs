//! The squares that a teacher's picture gives in a nonogram, for a form to show and edit.

use serde::{Deserialize, Serialize};

use crate::base::{Cell, Error, Result, Size};
use crate::kinds::OwnPicture;
use crate::pictures::Picture;
use crate::spec;

#[derive(Deserialize)]
pub struct SquaresRequest {
    /// The section's `size`, if it has one.
    pub width: Option<usize>,
    pub height: Option<usize>,
}

#[derive(Serialize)]
pub struct Squares {
    /// As a spec holds it.
    picture: String,
    /// The answer, in `#` and dots.
    rows: Vec<String>,
    /// The squares that were changed so that it needs no guess.
    changes: Vec<Cell>,
}

/// `given` is a file, or a picture as a spec holds it.
pub fn squares(request: &SquaresRequest, given: &[u8]) -> Result<Squares> {
    let inline = std::str::from_utf8(given).map_or(Ok(None), Picture::from_inline)?;
    let picture = inline.map_or_else(|| Picture::from_file(given.to_vec(), spec::decode), Ok)?;
    let size = request.width.zip(request.height).map(|(width, height)| Size::new(width, height));
    if let Some(size) = size
        && !(OwnPicture::SIDES.contains(&size.width) && OwnPicture::SIDES.contains(&size.height))
    {
        let (least, most) = OwnPicture::SIDES.into_inner();
        let hint = format!("give each side from {least} to {most}");
        return Err(Error::new(format!("a nonogram cannot be {size}")).with_hint(hint).about("size"));
    }
    let own = OwnPicture::new(&picture, size)?;
    Ok(Squares { picture: picture.to_inline(), rows: own.rows(), changes: own.changes })
}
