//! The fonts that are compiled in, and the quick way to set plain letters in them.
//!
//! Andika is made for beginning readers, so its letters are neither kerned nor joined. A text of such letters is then
//! just one glyph after another, and needs no shaper, whose start would take a good part of a one-page run.

use std::sync::{Arc, LazyLock};

use super::{Glyph, Run, SharedLine, TextLine, Typeface, Weight};
use crate::draw::{Point, emoji};

static ANDIKA: [&[u8]; 2] =
    [include_bytes!("../../../fonts/Andika-Regular.ttf"), include_bytes!("../../../fonts/Andika-Bold.ttf")];
/// It stands behind Andika for Greek.
static NOTO_SANS: [&[u8]; 2] =
    [include_bytes!("../../../fonts/NotoSans-Regular.ttf"), include_bytes!("../../../fonts/NotoSans-Bold.ttf")];

/// The face of the titles, which the web page shares.
pub fn title_font() -> &'static [u8] {
    ANDIKA[Weight::Bold as usize]
}

fn parsed(bytes: &'static [u8], is_plain: bool) -> Arc<Typeface> {
    let mut face = Typeface::new(Arc::new(bytes), 0, Weight::Regular).expect("the built-in fonts are sound");
    face.is_plain = is_plain;
    Arc::new(face)
}

/// In the order in which they are asked for a letter.
pub(super) fn text_faces(weight: Weight) -> &'static [Arc<Typeface>; 2] {
    static FACES: LazyLock<[[Arc<Typeface>; 2]; 2]> = LazyLock::new(|| {
        Weight::ALL.map(|weight| [ANDIKA, NOTO_SANS].map(|family| parsed(family[weight as usize], true)))
    });
    &FACES[weight as usize]
}

pub(super) fn emoji_face() -> &'static Arc<Typeface> {
    static FACE: LazyLock<Arc<Typeface>> = LazyLock::new(|| parsed(emoji::FONT, false));
    &FACE
}

/// The glyph and its advance, for a letter of Andika's that stands by itself and reads from the left.
fn plain_glyph(letter: char, weight: Weight) -> Option<(u16, f32)> {
    fn look_up(letter: char, weight: Weight) -> Option<(u16, f32)> {
        let is_plain = matches!(letter, ' '..='~' | '\u{a0}'..='\u{ac}' | '\u{ae}'..='\u{2ff}' | '\u{400}'..='\u{482}'
            | '\u{1e00}'..='\u{1eff}' | '\u{2010}'..='\u{2027}' | '⁰' | '⁴'..='⁹' | '−' | '√');
        let face = &text_faces(weight)[0];
        face.glyph(letter).filter(|_| is_plain).map(|glyph| (glyph, face.advance(glyph)))
    }
    type Table = Vec<Option<(u16, f32)>>;
    static ASCII: LazyLock<[Table; 2]> =
        LazyLock::new(|| Weight::ALL.map(|weight| ('\0'..='~').map(|letter| look_up(letter, weight)).collect()));
    ASCII[weight as usize].get(letter as usize).copied().unwrap_or_else(|| look_up(letter, weight))
}

/// `None` unless all its letters are plain.
pub(super) fn plain_width(text: &str, weight: Weight) -> Option<f32> {
    text.chars().map(|letter| Some(plain_glyph(letter, weight)?.1)).sum()
}

/// `None` unless all its letters are plain.
pub(super) fn plain_line(text: &str, weight: Weight) -> Option<SharedLine> {
    type Table = Vec<Option<TextLine>>;
    static SINGLE: LazyLock<[Table; 2]> = LazyLock::new(|| {
        Weight::ALL.map(|weight| ('\0'..='\u{7f}').map(|letter| set_plainly(&letter.to_string(), weight)).collect())
    });
    match text.as_bytes() {
        [letter] => SINGLE[weight as usize][usize::from(*letter)].as_ref().map(SharedLine::Lasting),
        _ => set_plainly(text, weight).map(SharedLine::from),
    }
}

fn set_plainly(text: &str, weight: Weight) -> Option<TextLine> {
    let mut glyphs = Vec::with_capacity(text.len());
    let mut width = 0.0;
    for (start, letter) in text.char_indices() {
        let (id, advance) = plain_glyph(letter, weight)?;
        let source = start as u32..(start + letter.len_utf8()) as u32;
        glyphs.push(Glyph { id, at: Point::new(width, 0.0), advance, source });
        width += advance;
    }
    let run = Run { face: text_faces(weight)[0].clone(), is_leftward: false, glyphs };
    Some(TextLine { runs: vec![run], width, ..TextLine::empty(text) })
}

impl Typeface {
    /// Two glyphs without ink that no text uses: one without a width, and a narrow one.
    pub fn blanks() -> (&'static Arc<Self>, [u16; 2]) {
        let face = &text_faces(Weight::Regular)[0];
        (face, ['\u{200b}', '\u{2006}'].map(|space| face.glyph(space).expect("Andika has every space")))
    }
}
