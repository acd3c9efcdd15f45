//! Emoji, which print as line drawings.

use std::sync::LazyLock;

use ttf_parser::Face;

use super::{Path, outline_in};

pub(super) static FONT: &[u8] = include_bytes!("../../fonts/NotoEmoji-Regular.ttf");

/// The face of the line drawings, which the web page shares.
pub fn emoji_font() -> &'static [u8] {
    FONT
}

/// Before it, the font has only signs that text fonts draw better, such as digits and `©`.
const FIRST: char = '⌚';

pub(crate) fn is_emoji(character: char) -> bool {
    static FACE: LazyLock<Option<Face<'static>>> = LazyLock::new(|| Face::parse(FONT, 0).ok());
    character >= FIRST
        && !is_emoji_modifier(character)
        && FACE.as_ref().is_some_and(|face| face.glyph_index(character).is_some())
}

/// It asks for colour, gives a skin tone, or joins two emoji. A line drawing shows none of that.
pub(crate) fn is_emoji_modifier(character: char) -> bool {
    matches!(character, '\u{200d}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}')
}

pub(crate) fn emoji_outline(emoji: char) -> Path {
    outline_in(FONT, emoji)
}
