//! Which texts can be printed, and where their glyphs go.
//!
//! Letters are set one after another from left to right, with accents placed over or under them.
//! A script that needs more is refused: it would come out wrong, and a teacher might not see it.

use std::ops::RangeInclusive;

use ttf_parser::{Face, GlyphId, Permissions};
use unicode_normalization::char::is_combining_mark;

use super::{Fonts, Glyph, Point, Rect, Weight, is_emoji_modifier};
use crate::base::text::quote;
use crate::base::{Cause, Error, Result};

const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// Scripts whose letters run from right to left, join, or change places.
const SHAPED: [(RangeInclusive<char>, &str); 9] = [
    ('\u{590}'..='\u{5ff}', "Hebrew"),
    ('\u{600}'..='\u{8ff}', "Arabic and its neighbours"),
    ('\u{900}'..='\u{dff}', "the scripts of South Asia"),
    ('\u{e00}'..='\u{eff}', "Thai and Lao"),
    ('\u{f00}'..='\u{109f}', "Tibetan and Burmese"),
    ('\u{1780}'..='\u{18af}', "Khmer and Mongolian"),
    ('\u{fb1d}'..='\u{fdff}', "Hebrew and Arabic"),
    ('\u{fe70}'..='\u{fefc}', "Arabic"),
    ('\u{1e800}'..='\u{1efff}', "scripts that run from right to left"),
];

/// A glyph of a line of text.
pub(crate) struct SetGlyph {
    pub character: char,
    pub glyph: Glyph,
    /// From the left end of the baseline, in ems.
    pub at: Point,
}

impl Fonts<'_> {
    /// Refuses a text that would print as boxes, or in the wrong shapes.
    pub fn check(&self, text: &str) -> Result<()> {
        for character in
            text.chars().filter(|character| !matches!(character, ' '..='~' | '\n') && !is_emoji_modifier(*character))
        {
            let letter =
                || format!("{} (U+{:04X}) in {}", quote(&character.to_string()), u32::from(character), quote(text));
            let script = SHAPED.iter().find(|(range, _)| range.contains(&character)).map(|(_, script)| *script);
            if let Some(script) =
                script.or((is_combining_mark(character) && !ACCENTS.contains(&character)).then_some("such marks"))
            {
                return Err(Error::new(format!(
                    "the letter {} cannot be set: the layout does not shape {script}",
                    letter()
                ))
                .with_hint("write it in other letters; a `font:` of your own cannot mend this")
                .with_form_hint("write it in other letters"));
            }
            if [Weight::Regular, Weight::Bold].iter().any(|weight| self.glyph(character, *weight).is_none()) {
                return Err(Error::new(format!("no font has the letter {}", letter()))
                    .with_hint("remove it, or name a TTF or OTF file that has it with `font:`")
                    .with_form_hint("remove it, or write it in other letters")
                    .caused_by(Cause::MissingLetter));
            }
        }
        Ok(())
    }

    /// Refuses a file that is no font, or one that cannot go into a PDF.
    pub fn check_file(name: &str, bytes: &[u8]) -> Result<()> {
        let refuse = |cause: &str, hint: &str| Err(Error::new(format!("{} {cause}", quote(name))).with_hint(hint));
        let Ok(face) = Face::parse(bytes, 0) else {
            return refuse("is not a TrueType or OpenType font", "name a file that ends in .ttf or .otf");
        };
        if face.tables().glyf.is_none() && face.tables().cff.is_none() || face.tables().cmap.is_none() {
            return refuse(
                "has no outlines that can be printed",
                "name a plain TTF or OTF font, not a colour or variable one",
            );
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return refuse("may not be embedded in a PDF, by its own licence flag", "name another font");
        }
        Ok(())
    }

    pub fn set(&self, text: &str, weight: Weight) -> impl Iterator<Item = SetGlyph> {
        let mut x = 0.0;
        let mut base: Option<(Glyph, f32)> = None;
        text.chars().filter_map(move |character| {
            let glyph = self.glyph(character, weight)?;
            let at = match base {
                Some((letter, left)) if ACCENTS.contains(&character) => {
                    self.accent_offset(letter, glyph).moved(left, 0.0)
                }
                _ => {
                    base = Some((glyph, x));
                    Point::new(x, 0.0)
                }
            };
            x += glyph.advance;
            Some(SetGlyph { character, glyph, at })
        })
    }

    /// Centres an accent on its letter, and lifts it clear of a tall one.
    fn accent_offset(&self, letter: Glyph, accent: Glyph) -> Point {
        const GAP: f32 = 0.05;
        let (letter, accent) = (self.bounds(letter), self.bounds(accent));
        let is_above = accent.bottom() < 0.0;
        let lift = if is_above { (letter.y - GAP - accent.bottom()).min(0.0) } else { 0.0 };
        Point::new(letter.centre().x - accent.centre().x, lift)
    }

    /// The box around a glyph's ink, in ems from the left end of its baseline.
    pub fn bounds(&self, glyph: Glyph) -> Rect {
        let face = self.face(glyph.face);
        let em = |units: i16| f32::from(units) / f32::from(face.units_per_em());
        face.glyph_bounding_box(GlyphId(glyph.id)).map_or(Rect::default(), |ink| {
            Rect::new(em(ink.x_min), -em(ink.y_max), em(ink.x_max) - em(ink.x_min), em(ink.y_max) - em(ink.y_min))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greek_cyrillic_and_vietnamese_print() {
        assert_eq!(Fonts::new(None).check("Αλέξης Дмитрий Nguyễn Adébáyọ\u{300}"), Ok(()));
    }

    #[test]
    fn an_accent_clears_a_capital() {
        let fonts = Fonts::new(None);
        let set: Vec<_> = fonts.set("Ọ\u{300}", Weight::Regular).collect();
        let (letter, accent) = (fonts.bounds(set[0].glyph), fonts.bounds(set[1].glyph));
        assert!(accent.bottom() + set[1].at.y < letter.y);
        assert!((accent.centre().x + set[1].at.x - letter.centre().x).abs() < 0.001);
    }
}
