//! The recipes of one section: for its own aims, and for the levels that its pupils bring.

use std::sync::Arc;

use super::dial::{Aim, Dial};
use super::section::Setting;
use crate::base::{Error, Language, Level, Result};
use crate::puzzle::{Ask, Options, Recipe};

pub(super) struct Recipes<'a> {
    setting: &'a Setting,
    language: Language,
    /// A long list of levels asks for the same few aims again and again.
    tried: Vec<(Aim, Result<usize>)>,
    pub made: Vec<Arc<dyn Recipe>>,
}

/// What a section makes of a pupil's level.
pub(super) struct Nearest {
    /// The level with its recipe. `None` where the options allow no level to be named.
    pub served: Option<(Level, usize)>,
    /// Why it is not the level that was wanted.
    pub obstacle: Option<Error>,
}

impl<'a> Recipes<'a> {
    pub fn new(setting: &'a Setting, language: Language) -> Self {
        Self { setting, language, tried: Vec::new(), made: Vec::new() }
    }

    /// An index into `made`.
    pub fn of(&mut self, aim: &Aim) -> Result<usize> {
        if let Some((_, outcome)) = self.tried.iter().find(|(tried, _)| tried == aim) {
            return outcome.clone();
        }
        let options = Options::clone(&self.setting.options);
        let ask = Ask { level: aim.level, score: aim.score.clone(), language: self.language, options };
        let outcome = self.setting.kind.recipe(&ask).map(|recipe| {
            self.made.push(recipe);
            self.made.len() - 1
        });
        self.tried.push((aim.clone(), outcome.clone()));
        outcome
    }

    /// The level closest to the wanted one that the section can make. Of two as close, the easier.
    pub fn nearest(&mut self, wanted: Level, dial: &Dial) -> Nearest {
        let info = self.setting.kind.info();
        let mut levels: Vec<_> = info.levels.iter().map(|(level, _)| *level).collect();
        levels.sort_by_key(|level| (level.rank().abs_diff(wanted.rank()), level.rank()));
        let mut obstacle = None;
        if info.own_level(wanted).is_none() {
            obstacle = Some(Error::new(format!("{} goes up to {}", info.name, info.hardest())));
        }
        for level in levels {
            match self.of(&dial.aim_at(level)) {
                Ok(recipe) => return Nearest { served: Some((level, recipe)), obstacle },
                Err(error) => obstacle = obstacle.or(Some(error)),
            }
        }
        Nearest { served: None, obstacle }
    }
}
