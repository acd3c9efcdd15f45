//! One face of a font file, at one weight.

use std::sync::{Arc, OnceLock};

use harfrust::{Feature, FontRef, GlyphBuffer, ShapeOptions, ShaperData, ShaperInstance, UnicodeBuffer, Variation};
use ttf_parser::{Face, GlyphId, Permissions, Tag};

use crate::draw::outline::trace;
use crate::draw::{Path, Rect};

const WEIGHT_AXIS: &[u8; 4] = b"wght";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// As fonts number it.
    pub const fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 700,
        }
    }
}

pub(super) type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

self_cell::self_cell!(
    struct Parsed {
        owner: FontBytes,
        #[covariant]
        dependent: Face,
    }
);

pub(crate) struct Typeface {
    parsed: Parsed,
    /// Its place in a collection.
    pub index: u32,
    /// For a variable font, the weight that it is set to.
    pub variation: Option<f32>,
    /// Whether it is one of the built-in faces for text, whose letters are neither kerned nor joined.
    pub is_plain: bool,
    shaper: OnceLock<(ShaperData, ShaperInstance)>,
}

impl Typeface {
    /// `None` unless it has outlines and a map of its letters.
    pub(super) fn new(bytes: FontBytes, index: u32, weight: Weight) -> Option<Self> {
        let mut parsed = Parsed::try_new(bytes, |bytes| Face::parse((**bytes).as_ref(), index)).ok()?;
        let variation = parsed.with_dependent_mut(|_, face| {
            let axis = face.variation_axes().into_iter().find(|axis| axis.tag == Tag::from_bytes(WEIGHT_AXIS))?;
            let value = f32::from(weight.number()).max(axis.min_value).min(axis.max_value);
            face.set_variation(axis.tag, value).map(|()| value)
        });
        let tables = parsed.borrow_dependent().tables();
        let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
        let is_printable = has_outlines && tables.cmap.is_some();
        is_printable.then(|| Self { parsed, index, variation, is_plain: false, shaper: OnceLock::new() })
    }

    pub fn tables(&self) -> &Face<'_> {
        self.parsed.borrow_dependent()
    }

    pub fn bytes(&self) -> &[u8] {
        self.tables().raw_face().data
    }

    /// Whether its `fsType` lets some of its outlines go into a PDF.
    pub(super) fn may_be_embedded(&self) -> bool {
        let Some(os2) = self.tables().tables().os2 else { return true };
        os2.permissions() != Some(Permissions::Restricted)
            && os2.is_subsetting_allowed()
            && os2.is_outline_embedding_allowed()
    }

    pub fn glyph(&self, letter: char) -> Option<u16> {
        glyph_in(self.tables(), letter)
    }

    pub(super) fn has(&self, letters: &str) -> bool {
        letters.chars().all(|letter| self.glyph(letter).is_some())
    }

    /// A length in the font's units, in ems.
    pub(super) fn in_ems(&self, units: i32) -> f32 {
        units as f32 / f32::from(self.tables().units_per_em())
    }

    /// In ems, before any kerning.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.in_ems(self.tables().glyph_hor_advance(GlyphId(glyph)).unwrap_or(0).into())
    }

    /// The box around a glyph's ink, in ems from the left end of its baseline.
    pub(super) fn bounds(&self, glyph: u16) -> Option<Rect> {
        let ink = self.tables().glyph_bounding_box(GlyphId(glyph))?;
        let [left, right, bottom, top] =
            [ink.x_min, ink.x_max, ink.y_min, ink.y_max].map(|units| self.in_ems(units.into()));
        Some(Rect::new(left, -top, right - left, top - bottom))
    }

    /// At a size, from the left end of its baseline.
    pub fn outline(&self, glyph: u16, size: f32) -> Path {
        trace(self.tables(), GlyphId(glyph), size)
    }

    pub(super) fn shape(&self, buffer: UnicodeBuffer) -> Option<GlyphBuffer> {
        let font = FontRef::from_index(self.bytes(), self.index).ok()?;
        let (data, instance) = self.shaper.get_or_init(|| {
            let variation = self.variation.map(|value| Variation { tag: harfrust::Tag::new(WEIGHT_AXIS), value });
            (ShaperData::new(&font), ShaperInstance::from_variations(&font, variation))
        });
        let plainly = [b"kern", b"liga"].map(|feature| Feature::new(harfrust::Tag::new(feature), 0, ..));
        let options = ShapeOptions::new().features(if self.is_plain { &plainly } else { &[] });
        Some(data.shaper(&font).instance(Some(instance)).build().shape(buffer, options))
    }
}

/// Glyph 0 is the box that stands for a missing letter.
pub(super) fn glyph_in(face: &Face<'_>, letter: char) -> Option<u16> {
    face.glyph_index(letter).map(|glyph| glyph.0).filter(|glyph| *glyph != 0)
}
