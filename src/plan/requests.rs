//! The requests of a plan, each checked once.

use std::sync::Arc;

use crate::base::{Age, Language, Level, Result, Scores};
use crate::puzzle::{AnyKind, AnyRequest, Ask, Options};
use crate::search::Watch;

/// All that a board is made from, but for its seed.
#[derive(Clone)]
pub(crate) struct Request {
    pub kind: &'static dyn AnyKind,
    pub ask: Ask,
    pub checked: Arc<dyn AnyRequest>,
}

pub(super) struct Requests<'a> {
    pub all: Vec<Request>,
    /// Each with the name of its kind, and what came of it.
    asked: Vec<(&'static str, Ask, Result<usize>)>,
    language: Language,
    watch: Watch<'a>,
}

impl<'a> Requests<'a> {
    pub fn new(language: Language, watch: Watch<'a>) -> Self {
        Self { all: Vec::new(), asked: Vec::new(), language, watch }
    }

    /// With the options that the teacher gave, and no others yet.
    pub fn ask(&self, level: Option<Level>, score: Option<Scores>, given: &Options) -> Ask {
        Ask { level, score, language: self.language, options: given.clone() }
    }

    /// The index of the request that an age makes of it.
    pub fn at_age(&mut self, kind: &'static dyn AnyKind, ask: &Ask, age: Option<Age>) -> Result<usize> {
        let size = age.map(|age| (kind.info().scale.size_at)(ask, age)).unwrap_or_default();
        self.add(kind, filled_in(kind, ask, &size, age))
    }

    /// Equal requests have one index, whether their level was given or implied.
    pub fn add(&mut self, kind: &'static dyn AnyKind, ask: Ask) -> Result<usize> {
        let name = kind.info().name;
        if let Some((.., outcome)) = self.asked.iter().find(|(of, earlier, _)| *of == name && *earlier == ask) {
            return outcome.clone();
        }
        self.watch.refuse_if_cancelled()?;
        let outcome = kind.check(&ask).map(|checked| {
            let ask = Ask { level: ask.level.or(checked.level()), ..ask.clone() };
            let equal = self.all.iter().position(|earlier| earlier.kind.info().name == name && earlier.ask == ask);
            equal.unwrap_or_else(|| {
                self.all.push(Request { kind, ask, checked });
                self.all.len() - 1
            })
        });
        self.asked.push((name, ask, outcome.clone()));
        outcome
    }
}

/// With a size, and with the look that suits the age, as far as the teacher left those open.
pub(super) fn filled_in(kind: &dyn AnyKind, ask: &Ask, size: &Options, age: Option<Age>) -> Ask {
    let look = age.map(|age| (kind.info().scale.look_at)(ask, age)).unwrap_or_default();
    Ask { options: ask.options.clone().or(size).or(&look), ..ask.clone() }
}
