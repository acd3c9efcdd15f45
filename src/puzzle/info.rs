//! The facts about a kind that need no board.

use super::{Miniature, OptionSpec, Scale};
use crate::base::{Level, Phrasebook, Scores, Wording};

pub(crate) struct Info {
    /// As specs and records spell it: `word-search`.
    pub name: &'static str,
    /// Each level, easiest first, with what it promises in one sentence for teachers.
    pub levels: &'static [(Level, &'static str)],
    /// What else `levels` should say, such as the levels that small boards lack.
    pub remarks: &'static str,
    /// The spec, the flags, the form, the schema and the reference all follow from these.
    pub options: &'static [OptionSpec],
    /// The options that it inherits from a pupil, a group or the sheet, in the order in which it prefers them.
    pub material: &'static [&'static str],
    pub scale: Scale,
    /// Options that make a good sample where the kind has no usable default.
    pub sample: &'static [(&'static str, &'static str)],
    pub miniature: Miniature,
    /// Has at least `[title]` and `[instructions]`.
    pub phrasebook: &'static Phrasebook,
}

impl Info {
    /// Takes a language, or the run's wording with the teacher's own words.
    pub fn wording<'a>(&self, base: impl Into<Wording<'a>>) -> Wording<'a> {
        base.into().of_kind(self.name, self.phrasebook)
    }

    /// This kind's name for a level, if it goes that far: Sunflowers calls expert extreme.
    pub fn own_level(&self, level: Level) -> Option<Level> {
        self.levels.iter().map(|(own, _)| *own).find(|own| own.rank() == level.rank())
    }

    /// What makes its boards smaller, as advice names it.
    pub fn smaller(&self) -> &'static str {
        self.resized(["fewer words", "a shorter `text`", "fewer questions", "a smaller `size`"])
    }

    pub fn larger(&self) -> &'static str {
        self.resized(["more words", "a longer `text`", "more questions", "a larger `size`"])
    }

    fn resized(&self, [by_words, by_text, by_questions, by_size]: [&'static str; 4]) -> &'static str {
        let has = |name| self.options.iter().any(|option| option.name == name);
        if has("words") {
            by_words
        } else if has("text") {
            by_text
        } else if has("question_count") {
            by_questions
        } else {
            by_size
        }
    }

    pub fn hardest(&self) -> Level {
        self.levels.last().map_or(Level::Easy, |(level, _)| *level)
    }

    /// The stretch of the scale that its levels cover.
    pub fn scores(&self) -> Scores {
        *Level::Easy.band().start()..=*self.hardest().band().end()
    }
}
