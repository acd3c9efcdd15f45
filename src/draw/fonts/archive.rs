//! Fonts as they are downloaded: in a zip file.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::base::text::quote;
use crate::base::{Error, Result, limits};

type Files = Vec<(String, Vec<u8>)>;

/// With each archive's fonts in its place.
pub(super) fn unzipped(files: Files) -> Result<Files> {
    let mut fonts = Vec::new();
    for (name, bytes) in files {
        if !bytes.starts_with(b"PK\x03\x04") {
            fonts.push((name, bytes));
            continue;
        }
        let found = fonts_in(&bytes).filter(|found| !found.is_empty()).ok_or_else(|| {
            let most = limits::FONT_BYTES >> 20;
            Error::new(format!("{} holds no font that can be read, or over {most} MB of them", quote(&name)))
                .with_hint("unpack it, and use one file that ends in .ttf, .otf or .ttc")
        })?;
        fonts.extend(found);
    }
    Ok(fonts)
}

/// Of a family in many weights, only the two that sheets use.
fn fonts_in(bytes: &[u8]) -> Option<Files> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let has = |name: &str, ends: &[&str]| ends.iter().any(|end| name.to_lowercase().contains(end));
    let mut names = Vec::new();
    for index in 0..archive.len() {
        names.push((index, archive.by_index(index).ok()?.name().ok()?.to_string()));
    }
    names.retain(|(_, name)| has(name, &[".ttf", ".otf", ".ttc", ".otc"]) && !name.starts_with("__MACOSX"));
    if names.iter().any(|(_, name)| has(name, &["-regular."])) {
        names.retain(|(_, name)| has(name, &["-regular.", "-bold."]) && !has(name, &["condensed"]));
    }
    let (mut fonts, mut room) = (Vec::new(), limits::FONT_BYTES);
    for (index, name) in names {
        let mut font = Vec::new();
        archive.by_index(index).ok()?.take(room as u64 + 1).read_to_end(&mut font).ok()?;
        room = room.checked_sub(font.len())?;
        fonts.push((name, font));
    }
    Some(fonts)
}
