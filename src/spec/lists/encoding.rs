//! From bytes in any usual encoding to clean text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::base::{Error, Result};

const SAVE_AS_UTF_8: &str = "save the file again as UTF-8 (in Excel: CSV UTF-8, or xlsx)";
pub(super) const PASTE_AS_TEXT: &str = "copy its text into a plain text file, or save it as .txt";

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

/// Text without a byte-order mark, every line ending in `\n`, and nothing else changed.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    if let Some((_, what, hint)) = SIGNATURES.iter().find(|(signature, ..)| bytes.starts_with(signature)) {
        return Err(Error::new(format!("this is {what}, not plain text")).with_hint(*hint));
    }
    let text = match Encoding::for_bom(bytes).or_else(|| unmarked_utf_16(bytes)) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..])?,
        None if bytes.contains(&0) => return Err(not_text()),
        None if str::from_utf8(bytes).is_ok() || has_utf_8_letters(bytes) => strictly(UTF_8, bytes)?,
        None => western(bytes)?,
    };
    let is_binary = |sign: &char| matches!(sign, '\0'..='\u{8}' | '\u{e}'..='\u{19}');
    if text.contains('\0') || text.chars().filter(is_binary).count() > 2 + text.len() / 50 {
        return Err(not_text());
    }
    Ok(with_plain_line_ends(text.trim_start_matches('\u{feff}')))
}

/// One line of a user's text: NFC, single plain spaces, nothing invisible, trimmed.
pub(crate) fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !text.contains("  ") {
        return text.trim().to_owned();
    }
    let visible = text.chars().filter(|sign| sign.is_whitespace() || !is_invisible(*sign));
    visible.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(sign: char) -> bool {
    sign.is_control()
        || matches!(sign,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff9}'..='\u{fffc}'
            | '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e01ef}')
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

fn not_text() -> Error {
    Error::new("this is not a text file").with_hint("save it as plain text, in UTF-8")
}

/// In UTF-16 the high bytes of Latin, Greek and Cyrillic text are all tiny, as few bytes of other text are.
fn unmarked_utf_16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let tiny = |first: usize| bytes.iter().skip(first).step_by(2).filter(|byte| **byte <= 4).count();
    let mostly_tiny = |first| bytes.len().is_multiple_of(2) && tiny(first) * 3 > bytes.len();
    match (mostly_tiny(0), mostly_tiny(1)) {
        (true, false) => Some((UTF_16BE, 0)),
        (false, true) => Some((UTF_16LE, 0)),
        _ => None,
    }
}

/// Whether a file that is not all UTF-8 is UTF-8 in part, so that no one encoding would read it.
fn has_utf_8_letters(bytes: &[u8]) -> bool {
    let is_usual = |sign| matches!(sign, '\u{a0}'..='\u{17f}' | '\u{386}'..='\u{45f}' | '\u{2010}'..='\u{2026}');
    bytes.utf8_chunks().any(|chunk| chunk.valid().chars().any(is_usual))
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Result<String> {
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if !damaged {
        return Ok(text.into_owned());
    }
    let text = with_plain_line_ends(&text);
    let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
    let message = format!("the file is {}, but a letter on this line is not", encoding.name());
    Err(Error::new(message).with_hint(format!("type the line again, and {SAVE_AS_UTF_8}")).at_line(line))
}

/// Any bytes decode as Windows-1252, so the result has to look like a Western language to be believed.
fn western(bytes: &[u8]) -> Result<String> {
    let text = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    match text.replace("\r\n", "\n").split(['\r', '\n']).position(looks_misread) {
        None => Ok(text.into_owned()),
        Some(index) => Err(Error::new("the file's encoding is none of UTF-8, UTF-16 and Windows-1252")
            .with_hint(SAVE_AS_UTF_8)
            .at_line(index + 1)),
    }
}

/// Cyrillic and Greek come out as runs of accented letters; Mac and Central European text as signs inside words.
fn looks_misread(line: &str) -> bool {
    if line.is_ascii() {
        return false;
    }
    let signs: Vec<char> = format!(" {line} ").chars().collect();
    let is_accented = |sign: &char| !sign.is_ascii() && sign.is_alphabetic();
    let is_out_of_place = |&[before, sign, after]: &[char; 3]| {
        let is_stray = !sign.is_alphabetic() && !"’‘´–—…·×°²\u{a0}\u{ad}".contains(sign);
        !sign.is_ascii()
            && (sign.is_control()
                || (before.is_lowercase() && sign.is_uppercase())
                || (before.is_alphabetic() && after.is_alphabetic() && is_stray))
    };
    signs.windows(4).any(|run| run.iter().all(is_accented)) || signs.array_windows().any(is_out_of_place)
}
