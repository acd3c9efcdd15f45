//! A user's text, without what is invisible in it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

use crate::draw::is_emoji;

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
