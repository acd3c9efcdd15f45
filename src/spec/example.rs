//! The tiny board that is printed beside a section's rules, unsolved and solved.

use std::sync::Arc;

use super::options;
use super::section::Setting;
use crate::base::{Diagnostic, Error, Language, Level, Result, Seed};
use crate::puzzle::{Ask, Options, Solved};
use crate::search::Attempt;

#[derive(Clone)]
pub(crate) struct Example {
    pub solved: Arc<dyn Solved>,
    pub options: Options,
}

impl Example {
    /// It is the same in every run, so that a class that has seen it once knows it again.
    /// `options` are those of the pupil's own boards.
    pub(super) fn of(setting: &Setting, options: &Options, language: Language) -> Result<Self> {
        let miniature = &setting.kind.info().miniature;
        let plain = options::of_texts(setting.kind.info(), miniature.options)?;
        let mut alike = plain.clone();
        alike.0.extend(options.0.iter().filter(|(name, _)| miniature.keeps.contains(name)).cloned());
        // Six symbols, for one, do not suit a grid of four.
        make(setting, alike, language).or_else(|_| make(setting, plain, language))
    }
}

fn make(setting: &Setting, options: Options, language: Language) -> Result<Example> {
    const CHOICES: usize = 8;
    let recipe =
        setting.kind.recipe(&Ask { level: Some(Level::Easy), score: None, language, options: options.clone() })?;
    let attempt = |number| recipe.attempt(&mut Attempt::alone(Seed::new("example"), number), language.into());
    let hits = (0..recipe.budget()).filter_map(attempt).filter(|(_, shortfall)| shortfall.is_none());
    let quickest = hits.take(CHOICES).map(|(solved, _)| solved).min_by_key(|solved| solved.seconds());
    let solved = quickest.ok_or_else(|| Error::failure("no board was found for the worked example"))?;
    Ok(Example { solved, options })
}

/// For a section whose words are read from the right.
pub(super) fn no_example() -> Diagnostic {
    Diagnostic::new("no worked example is printed, since its words would run the other way than yours")
}
