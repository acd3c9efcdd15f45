//! `logo` and a cover's `picture`: a file beside the spec, a picture within it, or one from the library.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::fields::Field;
use super::reader::Reader;
use crate::base::Result;
use crate::base::text::quote;
use crate::draw::{Allowance, Raster};
use crate::pictures::Icon;

// Both print at about 300 dots an inch. In base64 the two take at most 750 kB of a saved spec's 1 MB.
pub(crate) const LOGO: Allowance = Allowance { longest_side: 700, file_bytes: 150_000 };
pub(crate) const COVER_PICTURE: Allowance = Allowance { longest_side: 1600, file_bytes: 400_000 };

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Artwork {
    Own(Arc<Raster>),
    Icon(Icon),
}

impl Artwork {
    /// As a spec holds it.
    pub fn to_inline(&self) -> String {
        match self {
            Self::Own(raster) => raster.to_data_url(),
            Self::Icon(icon) => String::from(*icon),
        }
    }
}

pub(super) fn read(reader: &mut Reader<'_>, field: Field<'_>, allowance: Allowance) -> Result<Option<Artwork>> {
    let typed = field.token()?;
    if typed.is_empty() || field.flag() == Ok(false) {
        return Ok(None);
    }
    if let Some(icon) = Icon::named(typed) {
        return Ok(Some(Artwork::Icon(icon)));
    }
    let (file, context) = if typed.starts_with("data:") {
        (inline(field, typed)?, format!("`{}`", field.name))
    } else {
        let (name, file) = reader.picture_file(field)?;
        (file, format!("`{}` {}", field.name, quote(&name)))
    };
    let raster = Raster::read(file, allowance).map_err(|error| field.locate(error.led_by(&context)))?;
    Ok(Some(Artwork::Own(Arc::new(raster))))
}

fn inline(field: Field<'_>, url: &str) -> Result<Vec<u8>> {
    let damaged = || field.fault("holds a picture that is damaged", "choose the picture again, or name its file");
    let (_, encoded) = url.split_once(";base64,").ok_or_else(damaged)?;
    // An editor may have wrapped the long line.
    let encoded: String = encoded.split_ascii_whitespace().collect();
    BASE64_STANDARD.decode(encoded).map_err(|_| damaged())
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageFormat, Rgba, RgbaImage};

    use crate::Worksheet;
    use crate::base::Seed;
    use crate::service::save;

    /// Noise packs worst of all pictures.
    fn noise(opacity: u8) -> Vec<u8> {
        let mut rng = Seed::new("noise").stream(0);
        let mut sample = || rng.between(0, 255) as u8;
        let pixels = RgbaImage::from_fn(1200, 900, |_, _| Rgba([sample(), sample(), sample(), opacity]));
        let mut file = Cursor::new(Vec::new());
        pixels.write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    #[test]
    fn a_saved_spec_holds_large_pictures_and_gives_the_same_sheets() {
        let spec = "logo: clear.png\nbook: {cover: {picture: opaque.png}}\npuzzles: [{type: maze}]";
        let open = |name: &str| Ok(noise(if name == "opaque.png" { 255 } else { 200 }));
        let worksheet = Worksheet::parse_with_files(spec, open).unwrap();
        let saved = save(&worksheet).unwrap().yaml;
        assert!(saved.len() < 750_000 && saved.contains("data:image/png") && saved.contains("data:image/jpeg"));
        let pdf = |worksheet: &Worksheet| worksheet.make().unwrap().sheets().unwrap().to_pdf().unwrap();
        assert!(pdf(&Worksheet::parse(&saved).unwrap()) == pdf(&worksheet));
    }
}
