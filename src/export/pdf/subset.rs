//! The glyphs that a document uses, as small fonts of their own.

use std::sync::Arc;

use subsetter::{GlyphRemapper, Tag};
use ttf_parser::name_id;

use crate::draw::{Drawing, Glyph, Run, Shape, Typeface};

/// One subset for each face in use.
#[derive(Default)]
pub(super) struct Subsets(Vec<Subset>);

pub(super) struct Subset {
    /// What the pages call it.
    pub name: String,
    /// In the order of their codes, from 1.
    pub glyphs: Vec<KnownGlyph>,
    face: Arc<Typeface>,
    space: Option<u16>,
    /// For each glyph of the face its code in the subset, or 0.
    codes: Vec<u16>,
}

pub(super) struct KnownGlyph {
    id: u16,
    /// What a viewer takes it for, wherever the page does not say otherwise.
    pub text: String,
    /// In ems: how far a viewer moves on after it.
    pub advance: f32,
}

impl Subsets {
    pub fn all(&self) -> &[Subset] {
        &self.0
    }

    pub fn add(&mut self, drawing: &Drawing) {
        for shape in &drawing.shapes {
            let Shape::Text(text) = shape else { continue };
            for run in &text.line.runs {
                let subset = self.of_face(&run.face);
                let mut are_all_evident = true;
                for cluster in run.clusters() {
                    let source = text.line.source_of(&cluster[0]);
                    for glyph in cluster {
                        subset.add(glyph.id, || meaning(run, cluster, glyph, source));
                    }
                    are_all_evident &= subset.tells(run, cluster, source);
                }
                if !are_all_evident {
                    let (face, blank) = Typeface::blank();
                    self.of_face(face).add(blank, || "\u{200b}".into());
                }
            }
        }
    }

    /// The index of the subset of a face that was added.
    pub fn index_of(&self, face: &Arc<Typeface>) -> usize {
        self.find(face).expect("every drawing is added before it is written")
    }

    /// The glyph for a space in a face that was added, if it has one.
    pub fn space(&self, face: &Arc<Typeface>) -> Option<u16> {
        self.0[self.index_of(face)].space
    }

    fn find(&self, face: &Arc<Typeface>) -> Option<usize> {
        self.0.iter().position(|subset| Arc::ptr_eq(&subset.face, face))
    }

    /// The face's subset, which starts with its space.
    fn of_face(&mut self, face: &Arc<Typeface>) -> &mut Subset {
        if let Some(index) = self.find(face) {
            return &mut self.0[index];
        }
        let name = format!("F{}", self.0.len());
        let codes = vec![0; usize::from(u16::MAX) + 1];
        let space = face.glyph(' ');
        let subset = self.0.push_mut(Subset { name, glyphs: Vec::new(), face: face.clone(), space, codes });
        if let Some(space) = space {
            subset.add(space, || " ".into());
        }
        subset
    }
}

/// The best guess at a glyph's own share of its cluster's text.
fn meaning(run: &Run, cluster: &[Glyph], glyph: &Glyph, source: &str) -> String {
    if cluster.len() == 1 {
        return source.to_owned();
    }
    let is_drawn_as = |letter: char, glyph: &Glyph| run.face.glyph(letter) == Some(glyph.id);
    let own = source.chars().find(|letter| is_drawn_as(*letter, glyph));
    let unclaimed = || source.chars().find(|letter| !cluster.iter().any(|other| is_drawn_as(*letter, other)));
    own.or_else(unclaimed).unwrap_or('\u{200b}').into()
}

impl Subset {
    fn add(&mut self, id: u16, text: impl FnOnce() -> String) {
        let code = &mut self.codes[usize::from(id)];
        if *code == 0 {
            self.glyphs.push(KnownGlyph { id, text: text(), advance: self.face.advance(id) });
            *code = self.glyphs.len() as u16;
        }
    }

    /// The code of a glyph that was added, and what a viewer knows of it.
    pub fn get(&self, id: u16) -> (u16, &KnownGlyph) {
        let code = self.codes[usize::from(id)];
        (code, &self.glyphs[usize::from(code) - 1])
    }

    /// Whether a viewer gets a cluster's text from its glyph alone.
    pub fn tells(&self, run: &Run, cluster: &[Glyph], source: &str) -> bool {
        let [glyph] = cluster else { return false };
        // Viewers turn right-to-left text round letter by letter, and so would swap those of a ligature.
        let would_be_swapped = run.is_leftward && source.chars().count() > 1;
        self.get(glyph.id).1.text == source && !would_be_swapped
    }

    /// The face's name, in characters that are safe in a PDF.
    pub fn postscript_name(&self) -> String {
        let names = self.face.tables().names().into_iter();
        let name = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME).find_map(|name| name.to_string());
        let mut name = name.unwrap_or("Font".into());
        name.retain(|character| character.is_ascii_alphanumeric() || character == '-');
        name.truncate(60);
        // A variable font is named after its default weight, which may be another.
        match self.face.variation {
            Some(weight) => format!("{}-wght{weight:.0}", name.split('-').next().unwrap_or_default()),
            None => name,
        }
    }

    /// A font file of just these glyphs, each under its code.
    pub fn font_file(&self) -> Option<Vec<u8>> {
        let ids: Vec<u16> = self.glyphs.iter().map(|glyph| glyph.id).collect();
        let variation = self.face.variation.map(|weight| (Tag::new(b"wght"), weight));
        let codes = GlyphRemapper::new_from_glyphs(&ids);
        subsetter::subset_with_variations(self.face.bytes(), self.face.index, variation.as_slice(), &codes).ok()
    }
}
