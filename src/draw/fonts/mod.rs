//! The fonts of a run, and text set in them.
//!
//! A text is shaped once, into a [`TextLine`]. The layout measures that line, and every exporter draws its glyphs.

mod archive;
mod built_in;
mod face;
mod formula;
mod line;
mod missing;
mod shaping;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use unicode_segmentation::UnicodeSegmentation;

pub use built_in::title_font;
pub(crate) use face::{Typeface, Weight};
pub(crate) use formula::{FRACTION_BAR, GAP, formula_height};
pub(crate) use line::{Glyph, Run, SharedLine, TextLine};
pub use shelf::FontShelf;
pub(crate) use shelf::Han;

use crate::base::text::{quote, reads_leftwards};
use crate::base::{Diagnostic, Result};

/// Where a run's letters come from: the teacher's own font, the built-in ones, and then the spare ones.
#[derive(Clone)]
pub(crate) struct Fonts {
    own: Option<Arc<FontShelf>>,
    spare: Option<Arc<FontShelf>>,
    /// Whether the own font stands before the built-in ones, or behind them.
    own_leads: bool,
    han: Han,
    cap_height: f32,
    memory: Arc<Mutex<Memory>>,
}

#[derive(Default)]
struct Memory {
    lines: HashMap<Manner, HashMap<String, SharedLine>>,
    /// The names of the spare fonts that were used.
    borrowed: BTreeSet<String>,
    /// The names of the fonts that had the letters, but may not be embedded.
    passed_over: BTreeSet<String>,
}

/// All that a line depends on besides its text.
#[derive(PartialEq, Eq, Hash)]
struct Manner {
    weight: Weight,
    is_leftward: bool,
    own_leads: bool,
}

/// The built-in fonts alone.
impl Default for Fonts {
    fn default() -> Self {
        Self::new(None, None, Han::default())
    }
}

/// In ems, for a board that must know its size before its fonts: exact for the built-in letters, and a guess for others.
pub(super) fn rough_width(text: &str) -> f32 {
    let guess = |letter: &str| match letter.starts_with(|first| first >= '\u{2300}') {
        true => 1.25,
        false => 0.62 + 0.2 * (letter.chars().count() - 1) as f32,
    };
    let of_letter = |letter: &str| built_in::plain_width(letter, Weight::Regular).unwrap_or_else(|| guess(letter));
    let of_text = |text: &str| {
        built_in::plain_width(text, Weight::Regular).unwrap_or_else(|| text.graphemes(true).map(of_letter).sum())
    };
    formula::width(text, &of_text)
}

impl Fonts {
    pub fn new(own: Option<Arc<FontShelf>>, spare: Option<Arc<FontShelf>>, han: Han) -> Self {
        Self { own_leads: own.is_some(), own, spare, han, cap_height: 0.0, memory: Arc::default() }.measured()
    }

    /// The same fonts, with no note so far.
    pub fn in_forms_of(&self, han: Han) -> Self {
        Self::new(self.own.clone(), self.spare.clone(), han)
    }

    /// With the own font only for letters that the built-in ones lack.
    pub fn built_in_first(&self) -> Self {
        Self { own_leads: false, ..self.clone() }.measured()
    }

    fn measured(mut self) -> Self {
        let top = self.line("H", Weight::Regular, false).ink().next().map_or(0.0, |ink| -ink.y);
        self.cap_height = if top > 0.0 { top } else { 0.7 };
        self
    }

    /// The height of a capital letter, in ems.
    pub fn cap_height(&self) -> f32 {
        self.cap_height
    }

    /// `is_leftward` is the direction of the paragraph that it is part of.
    pub fn line(&self, text: &str, weight: Weight, is_leftward: bool) -> SharedLine {
        self.plain_line(text, weight, is_leftward).unwrap_or_else(|| self.remembered_line(text, weight, is_leftward))
    }

    /// The same line, for text that is kept with its page. All pages that have it then share it.
    pub fn remembered_line(&self, text: &str, weight: Weight, is_leftward: bool) -> SharedLine {
        let manner = Manner { weight, is_leftward, own_leads: self.own_leads };
        if let Some(line) = self.memory().lines.get(&manner).and_then(|lines| lines.get(text)) {
            return line.clone();
        }
        let plain = self.plain_line(text, weight, is_leftward);
        let line = plain.unwrap_or_else(|| self.shape(text, weight, is_leftward).into());
        self.memory().lines.entry(manner).or_default().insert(text.to_owned(), line.clone());
        line
    }

    fn plain_line(&self, text: &str, weight: Weight, is_leftward: bool) -> Option<SharedLine> {
        if self.own_leads || is_leftward { None } else { built_in::plain_line(text, weight) }
    }

    /// The width of a line of text, in ems.
    pub fn width(&self, text: &str, weight: Weight) -> f32 {
        let plain = if self.own_leads { None } else { built_in::plain_width(text, weight) };
        plain.unwrap_or_else(|| self.line(text, weight, reads_leftwards(text)).width)
    }

    /// Refuses a text that has a letter which no font has.
    pub fn check(&self, text: &str) -> Result<()> {
        if built_in::plain_width(text, Weight::Regular).is_some() {
            return Ok(());
        }
        self.check_line(&self.line(text, Weight::Regular, false))
    }

    pub fn check_line(&self, line: &TextLine) -> Result<()> {
        line.missing.map_or(Ok(()), |letter| Err(self.refusal(letter, &line.text)))
    }

    /// Names the spare fonts that have been used so far, and the fonts that were passed over.
    pub fn notes(&self) -> Vec<Diagnostic> {
        let memory = self.memory();
        let mut notes = Vec::new();
        for name in &memory.passed_over {
            let message = format!("the font {} was passed over: its licence flags forbid embedding it", quote(name));
            notes.push(Diagnostic::new(message));
        }
        if !memory.borrowed.is_empty() {
            let names: Vec<_> = memory.borrowed.iter().map(|name| quote(name)).collect();
            let message = format!("letters that the built-in fonts lack are printed in {}", names.join(", "));
            notes.push(Diagnostic::new(message));
        }
        notes.into_iter().map(|note| note.about("font")).collect()
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
