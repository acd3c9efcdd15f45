//! Reading a logo or a cover's picture on its own, so that a form can hold it within its spec.

use serde::{Deserialize, Serialize};

use crate::base::Result;
use crate::draw::Raster;
use crate::spec::artwork::{COVER_PICTURE, LOGO};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Placement {
    Logo,
    Cover,
}

#[derive(Deserialize)]
pub struct ArtworkRequest {
    pub of: Placement,
}

#[derive(Serialize)]
pub struct Artwork {
    /// As a spec holds it, scaled down to what print needs.
    picture: String,
}

pub fn artwork(request: &ArtworkRequest, file: &[u8]) -> Result<Artwork> {
    let allowance = match request.of {
        Placement::Logo => LOGO,
        Placement::Cover => COVER_PICTURE,
    };
    Ok(Artwork { picture: Raster::read(file.to_vec(), allowance)?.to_data_url() })
}
