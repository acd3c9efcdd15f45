//! Fonts that are not built in, and the order in which they are asked for letters.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use fontdb::{Database, FaceInfo, ID, Source, Stretch, Style};
use serde::{Deserialize, Serialize};
use ttf_parser::{Face, RawFace, Tag, cmap};
use unicode_script::{Script, UnicodeScript};

use super::archive::unzipped;
use super::face::{FontBytes, glyph_in};
use super::shaping::script_of;
use super::{Typeface, Weight};
use crate::base::text::quote;
use crate::base::{Error, Result};

/// How the names of plain, legible families begin on Linux, Windows and macOS. Any other comes after these.
const PREFERRED: [&str; 11] = [
    "Noto Sans",
    "Noto Naskh",
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
    "Geeza Pro",
    "Kohinoor",
    "Thonburi",
    "Arial",
    "DejaVu Sans",
    "Noto",
];

/// Whose forms Chinese characters take. Many are written a little differently in each country.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Han {
    Korean,
    #[default]
    Chinese,
    Japanese,
}

impl Han {
    /// Hangul and kana give their language away. Where several meet, the greatest serves the most text.
    pub fn of(text: &str) -> Option<Self> {
        let of_letter = |letter: char| match letter.script() {
            Script::Hangul => Some(Self::Korean),
            Script::Hiragana | Script::Katakana => Some(Self::Japanese),
            Script::Han => Some(Self::Chinese),
            _ => None,
        };
        if text.is_ascii() { None } else { text.chars().filter_map(of_letter).max() }
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Parts of the names of its families.
    fn marks(self) -> &'static [&'static str] {
        match self {
            Self::Korean => &[" KR", "Malgun Gothic", "Apple SD Gothic"],
            Self::Chinese => &[" SC", "Microsoft YaHei"],
            Self::Japanese => &[" JP", "Yu Gothic", "Hiragino Kaku Gothic"],
        }
    }
}

/// Fonts to take letters from. A door may offer one for the letters that the built-in fonts lack.
pub struct FontShelf {
    contents: LazyLock<Contents, Box<dyn FnOnce() -> Contents + Send>>,
    /// Whether they are the computer's, which gets more by having them installed.
    pub(super) is_installed: bool,
}

struct Contents {
    database: Database,
    families: Vec<Family>,
}

struct Family {
    name: String,
    /// For each weight.
    ids: [ID; 2],
    /// Its table of letters, so that its file is not opened again for each letter that it lacks.
    cmap: OnceLock<Vec<u8>>,
    faces: OnceLock<Option<[Arc<Typeface>; 2]>>,
}

impl FontShelf {
    /// The computer's fonts. `list` is called only once a letter is missing.
    pub fn installed(list: fn() -> Database) -> Self {
        Self { contents: LazyLock::new(Box::new(move || Contents::of(list()))), is_installed: true }
    }

    /// Refuses a file that is no font, or that has nothing to print with.
    pub fn of_files(files: Vec<(String, Vec<u8>)>) -> Result<Self> {
        let mut database = Database::new();
        for (name, bytes) in unzipped(files)? {
            let refuse = |cause: &str, hint: &str| Err(Error::new(format!("{} {cause}", quote(&name))).with_hint(hint));
            let bytes: FontBytes = Arc::new(bytes);
            if database.load_font_source(Source::Binary(bytes.clone())).is_empty() {
                return refuse("is not a TrueType or OpenType font", "use a file that ends in .ttf, .otf or .ttc");
            }
            if Typeface::new(bytes, 0, Weight::Regular).is_none() {
                return refuse("has no outlines that can be printed", "use a plain font, not one of coloured pictures");
            }
        }
        Ok(Self { contents: LazyLock::new(Box::new(move || Contents::of(database))), is_installed: false })
    }

    /// The name and the faces of each family that has all the letters, the most suitable first.
    pub(super) fn with_letters<'a, 'l>(
        &'a self,
        letters: &'l str,
        han: Han,
    ) -> impl Iterator<Item = (&'a str, &'a [Arc<Typeface>; 2])> + use<'a, 'l> {
        const FIRST_EAST_ASIAN: char = '\u{2e80}';
        let Contents { database, families } = &*self.contents;
        let script = script_of(letters);
        let is_east_asian = letters.starts_with(|letter| letter >= FIRST_EAST_ASIAN);
        let marks = if script == Script::Hangul { Han::Korean.marks() } else { han.marks() };
        let mut ranked: Vec<_> = families.iter().collect();
        ranked.sort_by_cached_key(|Family { name, .. }| {
            let is_of_country = is_east_asian && marks.iter().any(|mark| name.contains(mark));
            let preference = PREFERRED.iter().position(|start| name.starts_with(start)).unwrap_or(PREFERRED.len());
            let names_script = name.split(' ').any(|word| word == script.full_name());
            (!is_of_country, preference, !names_script)
        });
        let suitable = ranked.into_iter().filter(move |family| family.has(letters, database));
        suitable.filter_map(|family| Some((family.name.as_str(), family.load(database)?)))
    }
}

impl Contents {
    fn of(database: Database) -> Self {
        let mut by_name = BTreeMap::<&str, Vec<&FaceInfo>>::new();
        for face in database.faces() {
            by_name.entry(face.families.first().map_or("", |(name, _)| name)).or_default().push(face);
        }
        // The fonts that macOS hides start with a dot. One of them shows every letter as a box.
        by_name.retain(|name, _| !name.starts_with('.'));
        let mut families = Vec::new();
        for (name, faces) in by_name {
            let ids = Weight::ALL.map(|weight| nearest(&faces, weight));
            families.push(Family { name: name.to_owned(), ids, cmap: OnceLock::new(), faces: OnceLock::new() });
        }
        Self { database, families }
    }
}

/// Upright and of normal width if there is one. The name decides a tie, so that the order on the disk never does.
fn nearest(faces: &[&FaceInfo], weight: Weight) -> ID {
    let best = faces.iter().min_by_key(|face| {
        let off_weight = face.weight.0.abs_diff(weight.number());
        (face.style != Style::Normal, face.stretch != Stretch::Normal, off_weight, &face.post_script_name)
    });
    best.expect("a family has a face").id
}

impl Family {
    /// It is not loaded just to be asked.
    fn has(&self, letters: &str, database: &Database) -> bool {
        if let Some(loaded) = self.faces.get() {
            return loaded.as_ref().is_some_and(|[regular, _]| regular.has(letters));
        }
        let has_them = |bytes: &[u8], index| {
            Face::parse(bytes, index).is_ok_and(|face| letters.chars().all(|letter| glyph_in(&face, letter).is_some()))
        };
        letters.chars().all(|letter| self.lists(letter, database))
            && database.with_face_data(self.ids[0], has_them).unwrap_or(false)
    }

    fn lists(&self, letter: char, database: &Database) -> bool {
        let copy =
            |bytes: &[u8], index| Some(RawFace::parse(bytes, index).ok()?.table(Tag::from_bytes(b"cmap"))?.to_vec());
        let bytes = self.cmap.get_or_init(|| database.with_face_data(self.ids[0], copy).flatten().unwrap_or_default());
        let mut subtables = cmap::Table::parse(bytes).into_iter().flat_map(|table| table.subtables);
        subtables.any(|subtable| subtable.glyph_index(letter.into()).is_some())
    }

    fn load(&self, database: &Database) -> Option<&[Arc<Typeface>; 2]> {
        let face = |weight: Weight| {
            let id = self.ids[weight as usize];
            let (source, index) = database.face_source(id)?;
            let bytes = match source {
                Source::Binary(bytes) => bytes,
                #[allow(unreachable_patterns, reason = "only a door's fonts can be files")]
                _ => database.with_face_data(id, |bytes, _| Arc::new(bytes.to_vec()))?,
            };
            Typeface::new(bytes, index, weight).map(Arc::new)
        };
        let loaded = self.faces.get_or_init(|| {
            let regular = face(Weight::Regular)?;
            let has_bold = self.ids[0] != self.ids[1] || regular.variation.is_some();
            let bold = if has_bold { face(Weight::Bold) } else { None };
            Some([regular.clone(), bold.unwrap_or(regular)])
        });
        loaded.as_ref()
    }
}
