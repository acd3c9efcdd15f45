//! The glyphs that a document uses, as small fonts of their own.
//!
//! A font goes with any page that is cut out, and lists its glyphs in the order in which they were met. So that this spells
//! no one's name, the class's plain letters come first, in the alphabet's order, and a name's other letters stand in a font
//! that only its own pages have.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use subsetter::{GlyphRemapper, Tag};
use ttf_parser::name_id;

use crate::draw::{Drawing, Glyph, Run, Shape, TextLine, Typeface};

pub(super) struct Subsets<'a> {
    all: Vec<Subset>,
    /// The indexes of those that any page may use, one for each face.
    shared: Vec<usize>,
    /// The same for each reader's own.
    own: HashMap<usize, Vec<usize>>,
    names: &'a [&'a str],
    /// The space, and the plain letters of the names.
    first_letters: BTreeSet<char>,
}

pub(super) struct Subset {
    /// What the pages call it.
    pub name: String,
    /// The one whose pages alone use it.
    pub reader: Option<usize>,
    /// In the order of their codes, from 1.
    pub glyphs: Vec<KnownGlyph>,
    face: Arc<Typeface>,
    pub space: Option<u16>,
    /// For each glyph of the face, up to the last that is used, its code in the subset, or 0.
    codes: Vec<u16>,
}

pub(super) struct KnownGlyph {
    id: u16,
    /// What a viewer takes it for, wherever the page does not say otherwise.
    pub text: String,
    /// In ems: how far a viewer moves on after it.
    pub advance: f32,
}

impl<'a> Subsets<'a> {
    pub fn new(names: &'a [&'a str]) -> Self {
        let plain = names.iter().flat_map(|name| name.chars()).filter(char::is_ascii);
        let first_letters = plain.filter(|_| names.len() > 1).chain([' ']).collect();
        Self { all: Vec::new(), shared: Vec::new(), own: HashMap::new(), names, first_letters }
    }

    pub fn all(&self) -> &[Subset] {
        &self.all
    }

    pub fn add(&mut self, drawing: &Drawing, reader: Option<usize>) {
        for shape in &drawing.shapes {
            let Shape::Text(text) = shape else { continue };
            for run in &text.line.runs {
                let subset = self.subset(&run.face, self.owner(&text.line, run, reader));
                let mut are_all_evident = true;
                for cluster in run.clusters() {
                    let source = text.line.source_of(&cluster[0]);
                    for glyph in cluster {
                        subset.add(glyph.id, || meaning(run, cluster, glyph, source));
                    }
                    are_all_evident &= subset.tells(run, cluster, source);
                }
                if !are_all_evident {
                    let (face, blanks) = Typeface::blanks();
                    for blank in blanks {
                        self.subset(face, None).add(blank, || "\u{200b}".into());
                    }
                }
            }
        }
    }

    /// The index of the subset for a run that was added, on a page of this reader.
    pub fn index_of(&self, line: &TextLine, run: &Run, reader: Option<usize>) -> usize {
        self.find(&run.face, self.owner(line, run, reader)).expect("every drawing is added before it is written")
    }

    /// The index of the subset with the [blank glyphs](Typeface::blanks), and those glyphs.
    pub fn blanks(&self) -> (usize, [u16; 2]) {
        let (face, blanks) = Typeface::blanks();
        (self.find(face, None).expect("they are added with any cluster that needs them"), blanks)
    }

    /// The reader, if the run has one of the letters of their name that are not plain.
    fn owner(&self, line: &TextLine, run: &Run, reader: Option<usize>) -> Option<usize> {
        let name = self.names[reader?];
        if self.names.len() == 1 || name.is_ascii() {
            return None;
        }
        let mut letters = run.glyphs.iter().flat_map(|glyph| line.source_of(glyph).chars());
        reader.filter(|_| letters.any(|letter| !letter.is_ascii() && name.contains(letter)))
    }

    fn find(&self, face: &Arc<Typeface>, owner: Option<usize>) -> Option<usize> {
        let indexes = match owner {
            Some(reader) => self.own.get(&reader)?,
            None => &self.shared,
        };
        indexes.iter().copied().find(|index| Arc::ptr_eq(&self.all[*index].face, face))
    }

    fn subset(&mut self, face: &Arc<Typeface>, owner: Option<usize>) -> &mut Subset {
        if let Some(index) = self.find(face, owner) {
            return &mut self.all[index];
        }
        match owner {
            Some(reader) => self.own.entry(reader).or_default().push(self.all.len()),
            None => self.shared.push(self.all.len()),
        }
        let name = format!("F{}", self.all.len());
        let space = face.glyph(' ');
        let subset = Subset { name, reader: owner, glyphs: Vec::new(), face: face.clone(), space, codes: Vec::new() };
        let subset = self.all.push_mut(subset);
        for &letter in self.first_letters.iter().filter(|letter| owner.is_none() || **letter == ' ') {
            if let Some(glyph) = face.glyph(letter) {
                subset.add(glyph, || letter.into());
            }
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
        if self.codes.len() <= usize::from(id) {
            self.codes.resize(usize::from(id) + 1, 0);
        }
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
