//! The recipes of one section: for its own aims, and for the levels that its pupils bring.

use std::sync::Arc;

use super::dial::{Aim, Dial};
use super::section::Setting;
use super::{Age, options};
use crate::base::{Error, Language, Level, Result};
use crate::puzzle::{Ask, Options, Recipe};

type Wish = (Aim, Option<Age>);

pub(super) struct Recipes<'a> {
    setting: &'a Setting,
    language: Language,
    /// A long list of levels asks for the same few aims again and again.
    tried: Vec<(Wish, Result<usize>)>,
    pub made: Vec<Arc<dyn Recipe>>,
    /// For each recipe, the options that it came from.
    pub options: Vec<Options>,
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
        Self { setting, language, tried: Vec::new(), made: Vec::new(), options: Vec::new() }
    }

    /// An index into `made`.
    pub fn of(&mut self, aim: &Aim, age: Option<Age>) -> Result<usize> {
        let key = (aim.clone(), age);
        if let Some((_, outcome)) = self.tried.iter().find(|(tried, _)| *tried == key) {
            return outcome.clone();
        }
        // What was given outright wins. Where an age's defaults do not go with it, an older age's may, or else none.
        let mut ages = age.into_iter().flat_map(Age::and_older);
        let suited = ages.find_map(|age| self.make(aim, Some(age)).ok());
        let outcome = suited.map_or_else(|| self.make(aim, None), Ok);
        self.tried.push((key, outcome.clone()));
        outcome
    }

    fn make(&mut self, aim: &Aim, age: Option<Age>) -> Result<usize> {
        let (info, mut options) = (self.setting.kind.info(), Options::clone(&self.setting.options));
        if let Some(age) = age {
            options.0.extend(options::of_texts(info, &age.defaults(info, &options, aim))?.0);
        }
        let ask = Ask { level: aim.level, score: aim.score.clone(), language: self.language, options };
        self.made.push(self.setting.kind.recipe(&ask)?);
        self.options.push(ask.options);
        Ok(self.made.len() - 1)
    }

    /// The level closest to the wanted one that the section can make. Of two as close, the easier.
    ///
    /// A level beyond an age's reach is held back, and gets the boards of a year older for each level that it lost.
    pub fn nearest(&mut self, wanted: Level, dial: &Dial, age: Option<Age>) -> Nearest {
        let info = self.setting.kind.info();
        if let Some(age) = age
            && let Some(hardest) = age.hardest_level(info).filter(|hardest| *hardest < wanted)
        {
            let older = age.older(wanted.rank() - hardest.rank());
            let held_back = Error::new(format!("at age {}, {} goes up to {hardest}", age.years(), info.name));
            return Nearest { obstacle: Some(held_back), ..self.nearest_at(hardest, dial, Some(older)) };
        }
        self.nearest_at(wanted, dial, age)
    }

    fn nearest_at(&mut self, wanted: Level, dial: &Dial, age: Option<Age>) -> Nearest {
        let info = self.setting.kind.info();
        let mut levels: Vec<_> = info.levels.iter().map(|(level, _)| *level).collect();
        levels.sort_by_key(|level| (level.rank().abs_diff(wanted.rank()), level.rank()));
        let mut obstacle = None;
        if info.own_level(wanted).is_none() {
            obstacle = Some(Error::new(format!("{} goes up to {}", info.name, info.hardest())));
        }
        for level in levels {
            match self.of(&dial.aim_at(level), age) {
                Ok(recipe) => return Nearest { served: Some((level, recipe)), obstacle },
                Err(error) => obstacle = obstacle.or(Some(error)),
            }
        }
        Nearest { served: None, obstacle }
    }
}
