//! How a kind's puzzles grow: what suits each age, and what lies a step away.

use super::{Ask, Key, Options, Sizing, Value};
use crate::base::Level::{self, Easy, Hard, Medium};
use crate::base::{Age, Size, UsualTimes};

/// Its functions give defaults. An option that the teacher gave always stands before them.
pub(crate) struct Scale {
    /// In years.
    pub suits_from: u8,
    /// How far a pupil's own level reaches, for each year from the youngest.
    pub hardest: &'static [Level],
    /// What an age chooses beside the size, such as lower case.
    pub look_at: fn(&Ask, Age) -> Options,
    /// The size at which an age starts.
    pub size_at: fn(&Ask, Age) -> Options,
    /// The sizes that steps may choose at the asked level. With none, steps pass over that level.
    pub sizes: fn(&Ask) -> Vec<Options>,
    pub effort: fn(&Ask) -> Effort,
}

/// What a request's boards are like, as far as can be told without making one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// In cells, words or questions.
    pub size: usize,
    /// The median, for an adult.
    pub seconds: f64,
}

impl Scale {
    /// For a kind to fill in.
    pub const PLAIN: Self = Self {
        suits_from: Age::YOUNGEST,
        hardest: &[Easy, Easy, Easy, Medium, Medium, Medium, Hard, Hard],
        look_at: |_, _| Options::default(),
        size_at: |_, _| Options::default(),
        sizes: |_| vec![Options::default()],
        effort: |_| Effort { size: 0, seconds: 1.0 },
    };
}

impl Effort {
    /// Of a board with so many cells.
    pub fn usual(times: &UsualTimes, ask: &Ask, cells: usize) -> Self {
        Self { size: cells, seconds: times.median(ask.level_or_easy(), cells, ask.score.as_ref()) }
    }
}

impl Key<Sizing> {
    /// A square of this side, if there is one.
    pub fn square(&self, side: Option<usize>) -> Options {
        Options::default().with(self, side.map(|side| Value::Size(Size::square(side))))
    }

    /// Each square from the least up to the level's own, unless a size was given.
    pub fn squares_from(&self, least: usize, ask: &Ask) -> Vec<Options> {
        let sizing = ask.options.get(self);
        let largest = if sizing.given.is_some() { least } else { sizing.at(ask.level_or_easy()).width };
        (least..largest).map(Some).chain([None]).map(|side| self.square(side)).collect()
    }

    pub fn cells(&self, ask: &Ask) -> usize {
        ask.options.get(self).at(ask.level_or_easy()).area()
    }
}
