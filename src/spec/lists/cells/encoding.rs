//! From bytes in any usual encoding to clean text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use super::garbled;
use crate::base::{Error, Result, text};
use crate::draw::is_emoji;

const SAVE_AS_UTF_8: &str = "save the file again as UTF-8 (in Excel: CSV UTF-8, or xlsx)";
pub(super) const PASTE_AS_TEXT: &str = "copy its text into a plain text file, or save it as .txt";

/// Tells the detector to lean to Western text. A list of a few words is too short to judge without that.
const WESTERN_DOMAIN: &[u8] = b"fr";
/// How much of a file the detector reads.
const SAMPLE_BYTES: usize = 1 << 20;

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
    // A byte-order mark overrules the guess.
    let (text, encoding, is_damaged) = guess_encoding(bytes).decode(bytes);
    if is_binary(&text) {
        return Err(Error::new("this is not a text file").with_hint("save it as plain text, in UTF-8"));
    }
    let text = with_plain_line_ends(text.trim_start_matches('\u{feff}'));
    if is_damaged {
        let index = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0);
        let error = Error::new(format!("the file is {}, but a letter on this line is not", encoding.name()));
        return Err(error.with_hint(format!("type the line again, and {SAVE_AS_UTF_8}")).at_line(index + 1));
    }
    if ![UTF_8, UTF_16BE, UTF_16LE].contains(&encoding) {
        refuse_misread(&text, encoding)?;
    }
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf_16(bytes) {
        return encoding;
    }
    // The detector would say the same, but takes far longer over a large file.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
}

/// UTF-16 without a byte-order mark, which the detector does not know.
///
/// The high bytes of its Latin, Greek and Cyrillic letters are all tiny, as few bytes of other text are.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.len().is_multiple_of(2) {
        return None;
    }
    let are_mostly_tiny = |first: usize| {
        let tiny = bytes.iter().skip(first).step_by(2).filter(|byte| **byte <= 4).count();
        3 * tiny > bytes.len()
    };
    match (are_mostly_tiny(0), are_mostly_tiny(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0x00..=0x08 | 0x0e..=0x19)).count();
    text.contains('\0') || controls > 2 + text.len() / 50
}

/// Nearly any bytes can be read in an old encoding, so the result has to look like words to be believed.
fn refuse_misread(text: &str, encoding: &'static Encoding) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        if garbled::looks_misread(line) {
            let message =
                format!("the file is not UTF-8, and as {} this line reads {}", encoding.name(), text::quote(line));
            return Err(Error::new(message)
                .with_hint(format!("check the line's letters, and {SAVE_AS_UTF_8}"))
                .at_line(number));
        }
    }
    Ok(())
}

/// One line of a user's text: NFC, single plain spaces, trimmed, and nothing invisible that changes no letter.
pub(crate) fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') && !text.contains("  ") {
        return text.trim().to_owned();
    }
    let mut visible = String::new();
    for character in text.chars() {
        if character.is_whitespace() || !is_invisible(character) || shapes_letters(&visible, character) {
            visible.push(character);
        }
    }
    let composed: String = visible.nfc().collect();
    composed.split_whitespace().map(without_loose_joiner).collect::<Vec<_>>().join(" ")
}

const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Persian and the scripts of India and its neighbours spell with joiners, and an emoji may be made of several. A
/// variation selector picks the form of a character that a Japanese name is written with.
fn shapes_letters(before: &str, character: char) -> bool {
    let Some(last) = before.chars().last() else { return false };
    match character {
        '\u{200c}' | '\u{200d}' => matches!(last, '\u{600}'..='\u{18af}') || is_emoji(last) || last > '\u{ffff}',
        '\u{180e}' => matches!(last, '\u{1800}'..='\u{18af}'),
        '\u{fe00}'..='\u{fe0d}' | '\u{e0100}'..='\u{e01ef}' => last.is_alphabetic() && last >= '\u{1000}',
        _ => false,
    }
}

/// At the end of a word, a joiner matters only after a virama, where it makes a Malayalam chillu.
fn without_loose_joiner(word: &str) -> &str {
    const VIRAMA: u8 = 9;
    let rest = word.trim_end_matches(JOINERS);
    if rest.ends_with(|last| canonical_combining_class(last) == VIRAMA) { word } else { rest }
}

fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fff9}'..='\u{fffc}'
            | '\u{fffe}' | '\u{ffff}' | '\u{e0000}'..='\u{e01ef}')
}

pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}
