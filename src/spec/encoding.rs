//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::base::{Error, Result};

pub(super) const PASTE_AS_TEXT: &str = "copy its text into a plain text file, or save it as .txt";
/// How much of a file the detector reads.
const SAMPLE_BYTES: usize = 1 << 18;

/// How files that are not text begin, what they are, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 7] = [
    (b"%PDF-", "a PDF", PASTE_AS_TEXT),
    (b"{\\rtf", "rich text (.rtf)", "save it as plain text (in TextEdit: Format, Make Plain Text)"),
    (
        b"\xd0\xcf\x11\xe0",
        "an old Office file (.xls or .doc), or one with a password",
        "save it as .xlsx, .csv or .txt, without a password",
    ),
    (b"PK\x03\x04", "an Office document or a zip archive", PASTE_AS_TEXT),
    (b"\x89PNG", "a picture", "type its text into a plain text file"),
    (b"\xff\xd8\xff", "a picture", "type its text into a plain text file"),
    (b"<!DOCTYPE", "a web page", PASTE_AS_TEXT),
];

/// The user's country. Excel saves text in its code page.
#[derive(Debug, Clone, Copy, Default)]
pub struct Country(Option<[u8; 2]>);

impl Country {
    /// From a tag such as `tr-TR`. Without a country in it, there is none.
    pub fn of_locale(tag: &str) -> Self {
        let is_region = |part: &&str| part.len() == 2 && part.bytes().all(|byte| byte.is_ascii_alphabetic());
        let region = tag.split(['-', '_', '.']).skip(1).find(is_region);
        Self(region.and_then(|region| region.to_ascii_lowercase().into_bytes().try_into().ok()))
    }

    pub(crate) fn guess(self, bytes: &[u8]) -> &'static Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
        detector.guess(self.0.as_ref().map(|domain| &domain[..]), Utf8Detection::Allow)
    }
}

/// For a file whose letters outside ASCII hardly matter.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    decode_as(bytes, Country::default().guess(bytes)).map(|(text, _)| text)
}

/// Text with every line ending in `\n`, and the encoding that it was in: a byte-order mark overrules the given one.
pub(crate) fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<(String, &'static Encoding)> {
    if let Some((_, what, hint)) = SIGNATURES.iter().find(|(signature, ..)| bytes.starts_with(signature)) {
        return Err(Error::new(format!("this is {what}, not plain text")).with_hint(*hint));
    }
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    if is_binary(&text) {
        return Err(Error::new("this is not a text file").with_hint("save it as plain text, in UTF-8"));
    }
    let text = with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    if is_damaged {
        let index = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
        let error = Error::new(format!("the file was read as {}, and a letter on this line is not", encoding.name()));
        let hint = "type the line again, and save the file as UTF-8 (in Excel: CSV UTF-8, or xlsx)";
        return Err(error.with_hint(hint).at_line(index + 1));
    }
    Ok((text, encoding))
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0x00..=0x08 | 0x0e..=0x19)).count();
    text.contains('\0') || controls > 2 + text.len() / 50
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
