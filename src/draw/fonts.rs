//! The fonts, and the measuring of text.
//!
//! Metrics come straight from the font's tables: a rasteriser would first outline every glyph,
//! which takes longer than all the rest of a one-page run.

use ttf_parser::{Face, GlyphId};
use unicode_normalization::char::is_combining_mark;

use super::{emoji, is_emoji, is_emoji_modifier};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// An index into [`Fonts`].
pub(crate) type FaceId = usize;

/// Andika is made for beginning readers. Noto Sans stands behind it for Greek.
static BUILT_IN: [(&[u8], Weight); 4] = [
    (include_bytes!("../../fonts/Andika-Regular.ttf"), Weight::Regular),
    (include_bytes!("../../fonts/Andika-Bold.ttf"), Weight::Bold),
    (include_bytes!("../../fonts/NotoSans-Regular.ttf"), Weight::Regular),
    (include_bytes!("../../fonts/NotoSans-Bold.ttf"), Weight::Bold),
];

/// The face of the titles, which the web page shares.
pub fn title_font() -> &'static [u8] {
    BUILT_IN[1].0
}

fn built_in<'a>() -> impl Iterator<Item = (&'a [u8], Option<Weight>)> {
    BUILT_IN.into_iter().map(|(bytes, weight)| (bytes, Some(weight)))
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Glyph {
    pub face: FaceId,
    pub id: u16,
    /// In ems.
    pub advance: f32,
}

/// The faces of a run, in the order in which they are asked for a letter.
pub(crate) struct Fonts<'a> {
    /// A face without a weight serves for both. The last has the emoji, and is asked for nothing else.
    faces: Vec<(Face<'a>, Option<Weight>)>,
    ascii: [Vec<Option<Glyph>>; 2],
    cap_height: f32,
}

impl<'a> Fonts<'a> {
    /// The built-in fonts, behind the teacher's own if there is one that can be read.
    pub fn new(own: Option<&'a [u8]>) -> Self {
        Self::in_order(own.map(|bytes| (bytes, None)).into_iter().chain(built_in()))
    }

    /// The built-in fonts, with the teacher's own only for letters that they lack.
    pub fn with_fallback(own: Option<&'a [u8]>) -> Self {
        Self::in_order(built_in().chain(own.map(|bytes| (bytes, None))))
    }

    fn in_order(files: impl Iterator<Item = (&'a [u8], Option<Weight>)>) -> Self {
        let files = files.chain([(emoji::FONT, None)]);
        let faces = files.filter_map(|(bytes, weight)| Some((Face::parse(bytes, 0).ok()?, weight))).collect();
        let mut fonts = Self { faces, ascii: Default::default(), cap_height: 0.7 };
        fonts.ascii = [Weight::Regular, Weight::Bold]
            .map(|weight| ('\0'..='~').map(|char| fonts.look_up(char, weight)).collect());
        if let Some(glyph) = fonts.glyph('H', Weight::Regular)
            && let face = fonts.face(glyph.face)
            && let Some(bounds) = face.glyph_bounding_box(GlyphId(glyph.id))
        {
            fonts.cap_height = f32::from(bounds.y_max) / f32::from(face.units_per_em());
        }
        fonts
    }

    pub fn face(&self, face: FaceId) -> &Face<'a> {
        &self.faces[face].0
    }

    pub fn glyph(&self, char: char, weight: Weight) -> Option<Glyph> {
        self.ascii[weight as usize].get(char as usize).copied().unwrap_or_else(|| self.look_up(char, weight))
    }

    /// The width of a line of text, in ems.
    pub fn width(&self, text: &str, weight: Weight) -> f32 {
        text.chars().filter_map(|char| self.glyph(char, weight)).map(|glyph| glyph.advance).sum()
    }

    /// The height of a capital letter, in ems.
    pub fn cap_height(&self) -> f32 {
        self.cap_height
    }

    fn look_up(&self, char: char, weight: Weight) -> Option<Glyph> {
        if is_emoji_modifier(char) {
            return None;
        }
        let last = self.faces.len() - 1;
        let asked = if is_emoji(char) { last..last + 1 } else { 0..last };
        let mut suitable = asked.filter(|index| self.faces[*index].1.is_none_or(|own| own == weight));
        suitable.find_map(|index| {
            let face = self.face(index);
            let id = face.glyph_index(char).filter(|id| id.0 != 0)?;
            let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
            let advance = if is_combining_mark(char) { 0.0 } else { advance };
            Some(Glyph { face: index, id: id.0, advance })
        })
    }
}
