//! The glyphs that a document uses, as small fonts of their own.

use printpdf::{Codepoint, FontId, Mm, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, PdfPage, Pt, TextItem};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, name_id};

use crate::base::{Error, Result};
use crate::draw::{Drawing, Fonts, Glyph, Shape};

#[derive(Default)]
pub(super) struct Subsets<'a>(Vec<Subset<'a>>);

struct Subset<'a> {
    name: String,
    face: &'a Face<'a>,
    /// For each glyph of the face its code in the subset, or 0.
    codes: Vec<u16>,
    /// The glyphs in the order of their codes, from 1, with the letters that they stand for.
    glyphs: Vec<(u16, char)>,
}

impl<'a> Subsets<'a> {
    pub fn name(&self, subset: usize) -> &str {
        &self.0[subset].name
    }

    fn place(&self, face: &Face<'_>) -> Option<usize> {
        self.0.iter().position(|subset| std::ptr::eq(subset.face.raw_face().data, face.raw_face().data))
    }

    pub fn add(&mut self, drawing: &Drawing, fonts: &'a Fonts<'a>) {
        let texts =
            drawing.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None });
        for set in texts.flat_map(|text| fonts.set(&text.text, text.weight)) {
            let face = fonts.face(set.glyph.face);
            let place = self.place(face).unwrap_or_else(|| {
                self.0.push(Subset {
                    name: format!("F{}", self.0.len()),
                    face,
                    codes: vec![0; usize::from(u16::MAX) + 1],
                    glyphs: Vec::new(),
                });
                self.0.len() - 1
            });
            let Subset { codes, glyphs, .. } = &mut self.0[place];
            if codes[usize::from(set.glyph.id)] == 0 {
                glyphs.push((set.glyph.id, set.sign));
                codes[usize::from(set.glyph.id)] = glyphs.len() as u16;
            }
        }
    }

    /// The subset and the code of a glyph that was added.
    pub fn code(&self, fonts: &Fonts<'_>, glyph: Glyph) -> (usize, u16) {
        let place = self.place(fonts.face(glyph.face)).expect("every drawing is added before it is written");
        (place, self.0[place].codes[usize::from(glyph.id)])
    }

    /// printpdf embeds only the fonts that its pages use, so it is given one page with every glyph.
    pub fn embed(&self, document: &mut PdfDocument) -> Result<()> {
        let mut ops = vec![Op::StartTextSection];
        for subset in &self.0 {
            let id = FontId(subset.name.clone());
            document.resources.fonts.map.insert(id.clone(), PdfFont::new(subset.font()?));
            let glyphs =
                (1..).zip(&subset.glyphs).map(|(code, (_, sign))| Codepoint::with_cid(code, 0.0, sign.to_string()));
            ops.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(10.0) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] });
        }
        ops.push(Op::EndTextSection);
        document.pages.push(PdfPage::new(Mm(10.0), Mm(10.0), ops));
        Ok(())
    }
}

impl Subset<'_> {
    fn font(&self) -> Result<ParsedFont> {
        let names = self.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let name: String = names.filter_map(|name| name.to_string()).next().unwrap_or_else(|| "Font".into());
        let name: String = name.chars().filter(|sign| sign.is_ascii_alphanumeric() || *sign == '-').take(60).collect();
        let unusable = || {
            Error::new(format!("the font {name} cannot be embedded in a PDF"))
                .with_hint("name another `font`")
                .about("font")
        };

        let ids: Vec<_> = self.glyphs.iter().map(|(id, _)| *id).collect();
        let bytes = subsetter::subset(self.face.raw_face().data, 0, &GlyphRemapper::new_from_glyphs(&ids))
            .map_err(|_| unusable())?;
        let mut font = ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(unusable)?;
        // Six capitals before the name mark a subset, and keep two subsets apart when PDFs are merged.
        let tag: String = Sha256::digest(&bytes).iter().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
        font.font_name = Some(format!("{tag}+{name}"));
        Ok(font)
    }
}
