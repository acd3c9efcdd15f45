//! The glyphs that a document uses, as small fonts of their own.

use subsetter::GlyphRemapper;
use ttf_parser::{Face, name_id};

use crate::draw::{Drawing, Fonts, Glyph, Shape};

/// One subset for each face in use.
#[derive(Default)]
pub(super) struct Subsets<'a>(Vec<Subset<'a>>);

pub(super) struct Subset<'a> {
    /// What the pages call it.
    pub name: String,
    /// The glyphs in the order of their codes, from 1, with the letters that they stand for.
    pub glyphs: Vec<(u16, char)>,
    face: &'a Face<'a>,
    /// For each glyph of the face its code in the subset, or 0.
    codes: Vec<u16>,
}

impl<'a> Subsets<'a> {
    pub fn all(&self) -> &[Subset<'a>] {
        &self.0
    }

    pub fn add(&mut self, drawing: &Drawing, fonts: &'a Fonts<'a>) {
        for shape in &drawing.shapes {
            let Shape::Text(text) = shape else { continue };
            for set in fonts.set(&text.text, text.weight) {
                self.of_face(fonts.face(set.glyph.face)).add(set.glyph.id, set.character);
            }
        }
    }

    /// The index of the subset that holds a glyph which was added, and the glyph's code there.
    pub fn code(&self, fonts: &Fonts<'_>, glyph: Glyph) -> (usize, u16) {
        let index = self.index_of(fonts.face(glyph.face)).expect("every drawing is added before it is written");
        (index, self.0[index].codes[usize::from(glyph.id)])
    }

    /// The face's subset, which starts empty.
    fn of_face(&mut self, face: &'a Face<'a>) -> &mut Subset<'a> {
        if let Some(index) = self.index_of(face) {
            return &mut self.0[index];
        }
        let name = format!("F{}", self.0.len());
        self.0.push_mut(Subset { name, glyphs: Vec::new(), face, codes: vec![0; usize::from(u16::MAX) + 1] })
    }

    /// Each part of a document numbers its faces in its own way, so a face is known by the file that it borrows.
    fn index_of(&self, face: &Face<'_>) -> Option<usize> {
        self.0.iter().position(|subset| std::ptr::eq(subset.face.raw_face().data, face.raw_face().data))
    }
}

impl Subset<'_> {
    fn add(&mut self, glyph_id: u16, character: char) {
        let code = &mut self.codes[usize::from(glyph_id)];
        if *code == 0 {
            self.glyphs.push((glyph_id, character));
            *code = self.glyphs.len() as u16;
        }
    }

    /// The face's name, in characters that are safe in a PDF.
    pub fn postscript_name(&self) -> String {
        let mut names = self.face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let Some(name) = names.find_map(|name| name.to_string()) else {
            return "Font".into();
        };
        name.chars().filter(|character| character.is_ascii_alphanumeric() || *character == '-').take(60).collect()
    }

    /// A font file of just these glyphs, each under its code.
    pub fn font_file(&self) -> Option<Vec<u8>> {
        let ids: Vec<u16> = self.glyphs.iter().map(|(id, _)| *id).collect();
        subsetter::subset(self.face.raw_face().data, 0, &GlyphRemapper::new_from_glyphs(&ids)).ok()
    }
}
