//! What a section asks of its worked example.

use super::options;
use super::section::Section;
use crate::base::{Diagnostic, Language, Level, Result};
use crate::puzzle::Ask;

impl Section {
    /// Its kind's miniature, in the look of the boards of one recipe.
    pub fn example_ask(&self, recipe: usize, language: Language) -> Result<Ask> {
        let info = self.setting.kind.info();
        let mut options = options::of_texts(info, info.miniature.options)?;
        let kept = self.options[recipe].0.iter().filter(|(name, _)| info.miniature.keeps.contains(name));
        options.0.extend(kept.cloned());
        Ok(Ask { level: Some(Level::Easy), score: None, language, options })
    }
}

/// For a section whose words are read from the right.
pub(super) fn no_example() -> Diagnostic {
    Diagnostic::new("no worked example is printed, since its words would run the other way than yours")
}
