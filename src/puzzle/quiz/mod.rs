//! The options that every kind made of questions shares, and the questions that they give each board.

mod own;
mod scale;
mod words;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) use own::own_questions;
pub(crate) use scale::{HARDEST, count_at, counts, effort, quiz_scale, skill_at, wider_skill_at};
pub(crate) use words::{PICTURES, Pairing, WORD_MATERIAL, look_at};

use super::asked::{Basis, seconds_for};
use super::word_list::{WORD_COUNT, WordList, refusal};
use super::{Ask, Key};
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Language, Level, Result, Rng, Seed};
use crate::draw::Label;
use crate::questions::{Form, Question, Sums, Typed, pool};

pub(crate) const MOST_QUESTIONS: usize = 500;
/// An easy board draws from this share of a skill's plain sums, the easiest.
const EASY_SHARE: f64 = 0.7;

pub(crate) const MATERIAL: &[&str] = &[QUESTIONS.spec.name, SUMS.spec.name];

pub(crate) const SUMS: Key<Option<Sums>> = Key::sums(
    "sums",
    "Sums",
    "A skill, such as `bonds 10`, `within 20`, `tables 6, 7` or `fractions`, or several to mix. Default: by `age`.",
);
pub(crate) const QUESTIONS: Key<Vec<Typed>> = Key::questions(
    "questions",
    "Questions",
    "Your own sums, or any questions with their answers. Every one is used, unless `question_count` asks for fewer.",
);
pub(crate) const QUESTION_COUNT: Key<Option<u32>> = Key::number(
    "question_count",
    "Questions on each",
    1..=100,
    "How many questions each puzzle draws, within its kind's own range. By default it has all of your own, or as many sums as suit its level.",
);

/// What a kind asks of its questions.
pub(crate) struct Rules {
    /// What messages call one: `a sheet of sums`.
    pub puzzle: &'static str,
    /// How many a skill gives at each level. An easy board has no more than the first.
    pub usual: [usize; 4],
    pub counts: RangeInclusive<usize>,
    /// Whether no two may have one answer.
    pub has_distinct_answers: bool,
    /// What the puzzle adds to the time of each.
    pub seconds: f64,
    /// The share of them that a pupil has to answer.
    pub answered: f64,
    /// How it pairs words, if it takes any.
    pub pairing: Option<Pairing>,
}

impl Rules {
    /// For a board with so many questions of each form. One that is no sum cannot be measured.
    pub fn level(&self, [plain, hard, expert]: [usize; 3], has_only_sums: bool) -> Level {
        match plain + hard + expert {
            all if has_only_sums && 3 * expert >= all => Level::Expert,
            all if has_only_sums && 3 * (hard + expert) >= all => Level::Hard,
            all if all > self.usual[0] || all > plain => Level::Medium,
            _ => Level::Easy,
        }
    }

    /// The counts that a board of this level can have.
    fn counts_at(&self, level: Level) -> RangeInclusive<usize> {
        match level {
            Level::Easy => *self.counts.start()..=self.usual[0],
            Level::Medium => self.usual[0] + 1..=*self.counts.end(),
            _ => self.counts.clone(),
        }
    }
}

/// Questions of one form, the easiest first.
#[derive(Clone)]
struct Pool {
    all: Arc<[Question]>,
    /// How many of them are drawn from, until those run out.
    preferred: usize,
}

/// The questions that a section's puzzles are made from.
#[derive(Clone)]
pub(crate) struct Quiz {
    /// What its boards will measure.
    pub level: Level,
    /// `None` for the teacher's own.
    pub skill: Option<Sums>,
    pub language: Language,
    pub notes: Vec<Diagnostic>,
    /// For each form, a pool for each skill.
    pools: [Vec<Pool>; 3],
    /// Where the questions are words: their list, in the order of the one pool.
    words: Option<Arc<WordList>>,
    /// How many of each form a board has.
    shares: [usize; 3],
    rules: &'static Rules,
}

impl Quiz {
    pub fn of(ask: &Ask, rules: &'static Rules) -> Result<Self> {
        let count = ask.options.get(&QUESTION_COUNT).map(|count| count as usize);
        for key in [&QUESTION_COUNT, &WORD_COUNT] {
            if let Some(count) = ask.options.get(key).filter(|count| !rules.counts.contains(&(*count as usize))) {
                let (name, least, most) = (key.spec.name, rules.counts.start(), rules.counts.end());
                let message = format!("`{name}` is {count}, and {} takes {least} to {most}", rules.puzzle);
                return refusal(name, message, "choose a number between them");
            }
        }
        refuse_two_sorts(ask, rules.puzzle)?;
        let has_words = ["words", "theme"].iter().any(|name| ask.options.named(name).is_some());
        let mut quiz = match (own_questions(ask)?, ask.options.get(&SUMS)) {
            _ if has_words => Self::of_words(ask, rules, count)?,
            (Some((own, notes)), _) => Self { notes, ..Self::of_own(ask, rules, own, count)? },
            (None, skill) => Self::of_skill(ask, rules, skill.unwrap_or_else(|| Sums::for_age(None)), count)?,
        };
        quiz.level = rules.level(quiz.shares, quiz.has_only_sums());
        quiz.notes.extend(ask.level.filter(|asked| *asked != quiz.level).map(|asked| quiz.other_level(asked)));
        Ok(quiz)
    }

    fn empty(ask: &Ask, rules: &'static Rules, skill: Option<Sums>) -> Self {
        let (level, language) = (ask.level_or_easy(), ask.language);
        Self {
            level,
            skill,
            language,
            notes: Vec::new(),
            pools: Default::default(),
            words: None,
            shares: [0; 3],
            rules,
        }
    }

    pub fn of_skill(ask: &Ask, rules: &'static Rules, sums: Sums, count: Option<usize>) -> Result<Self> {
        let mut quiz = Self::empty(ask, rules, Some(sums.clone()));
        let level = quiz.level;
        for form in Form::ALL.into_iter().filter(|form| shares(level, 10)[*form as usize] > 0) {
            for all in sums.0.iter().map(|skill| pool(skill, form)).filter(|all| !all.is_empty()) {
                let share = if level == Level::Easy { EASY_SHARE } else { 1.0 };
                quiz.pools[form as usize].push(Pool { preferred: (share * all.len() as f64).ceil() as usize, all });
            }
        }
        let (counts, different) = (rules.counts_at(level), quiz.different());
        // Until the skill runs out, a board would rather be short than repeat itself.
        let usual =
            quiz.count_for_score(ask).unwrap_or(rules.usual[level.rank() - 1]).min(different).max(*counts.start());
        let least = count.unwrap_or(*counts.start());
        // A form has fewer answers than its skill: those of `6 × _ = 42` end at 12.
        for tried in (least..=count.unwrap_or(usual)).rev() {
            quiz.shares = shares(level, tried);
            if !rules.has_distinct_answers
                || (tried <= different && quiz.draw(&mut Seed::new("trial").stream(0)).is_some())
            {
                return Ok(quiz);
            }
        }
        let lack = if least > different {
            counted(different, "different answer")
        } else {
            format!("too few different answers at {level}")
        };
        let message = format!("`{sums}` has {lack}, and {} needs {least}", rules.puzzle);
        refusal("sums", message, "add another skill, or choose an easier level or a lower `question_count`")
    }

    /// How many questions a board can have without a repeat.
    fn different(&self) -> usize {
        const ENOUGH: usize = 120;
        let mut seen = HashSet::new();
        let keys = self
            .questions()
            .map(|question| if self.rules.has_distinct_answers { &question.answer } else { &question.text });
        keys.filter(|key| seen.insert(*key)).take(ENOUGH).count()
    }

    /// All that it may draw.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.pools.iter().flatten().flat_map(|pool| pool.all.iter())
    }

    fn has_only_sums(&self) -> bool {
        self.skill.is_some() || self.questions().all(Question::is_sum)
    }

    /// Whether a board of these questions will measure as it should.
    pub fn has_its_level(&self, questions: &[Question]) -> bool {
        self.rules.level_of(questions, self.skill.as_ref()) == self.level
    }

    pub fn count(&self) -> usize {
        self.shares.iter().sum()
    }

    /// The option that gave its questions.
    pub fn option(&self) -> &'static str {
        match (&self.skill, &self.words) {
            (Some(_), _) => "sums",
            (_, Some(_)) => "words",
            _ => "questions",
        }
    }

    /// Refuses a question or an answer that would be wider than so many ems, however it were wrapped.
    pub fn refuse_long(&self, question_width: f32, answer_width: f32, lines: f32) -> Result<()> {
        let is_long = |text: &str, width: f32| {
            let label = Label::wrapped(text, width);
            label.width > width || label.height > 1.25 * lines + 0.1
        };
        for question in self.questions().filter(|_| self.skill.is_none()) {
            let texts =
                [(question.shown(self.language), question_width), (question.shown_answer(self.language), answer_width)];
            if let Some((text, width)) = texts.iter().find(|(text, width)| is_long(text, *width)) {
                let message = format!("{} is too long for its place in {}", quote(text), self.rules.puzzle);
                let most = (1.7 * width * (lines - 0.5).max(1.0)).floor();
                return refusal(
                    self.option(),
                    message,
                    format!("shorten it to about {most} characters, or choose `type: sums`"),
                );
            }
        }
        Ok(())
    }

    pub fn basis(&self, questions: &[Question]) -> Basis {
        Basis::of(self.skill.clone(), self.language, questions)
    }

    /// The mean time for one question of a board.
    fn seconds_each(&self, shares: [usize; 3]) -> f64 {
        let of_pool =
            |pool: &Pool| pool.all[..pool.preferred].iter().map(seconds_for).sum::<f64>() / pool.preferred as f64;
        let of_form = |pools: &Vec<Pool>| pools.iter().map(of_pool).sum::<f64>() / pools.len().max(1) as f64;
        let all: f64 = self.pools.iter().zip(shares).map(|(pools, share)| of_form(pools) * share as f64).sum();
        let count: usize = shares.iter().sum();
        self.rules.answered * (self.rules.seconds + all / count.max(1) as f64)
    }

    fn count_for_score(&self, ask: &Ask) -> Option<usize> {
        let (scores, each) = (ask.score.as_ref()?, self.seconds_each(shares(self.level, 10)));
        let score = |count: &usize| self.rules.score(self.level, each * *count as f64);
        self.rules.counts_at(self.level).min_by_key(|count| (2 * score(count)).abs_diff(scores.start() + scores.end()))
    }

    fn other_level(&self, asked: Level) -> Diagnostic {
        let (count, few) = (counted(self.count(), "question"), self.rules.usual[0]);
        let (cause, hint) = match (self.level, asked) {
            (Level::Easy, Level::Medium) => (format!("it has only {count}"), format!("medium has more than {few}")),
            (Level::Medium, Level::Easy) if self.count() > few => {
                (format!("it has {count}"), format!("easy has {few} at most, and `question_count` draws fewer"))
            }
            (level, _) if level < asked && !self.has_only_sums() => {
                ("only sums can be measured".into(), "choose easy or medium".into())
            }
            (level, _) if level < asked => (
                "too few of your questions have that form".into(),
                "hard sums are like `6 × _ = 42`, and expert ones like `6 × 7 + 9`".into(),
            ),
            _ => (
                "some of your sums have a gap, or two steps".into(),
                "`question_count` draws fewer, the plain ones first".into(),
            ),
        };
        let message = format!("{} is {} in place of {asked}, since {cause}", self.rules.puzzle, self.level);
        Diagnostic::new(message).with_hint(hint).about("level")
    }

    /// One board's questions, in any order. Each comes from its own stretch of a pool, so all boards are about as hard.
    pub fn draw(&self, rng: &mut Rng) -> Option<Vec<Question>> {
        self.draw_where(rng, |_, _| true)
    }

    /// `suits` is asked about a question and those before it. `None` where too few suit.
    pub fn draw_where(&self, rng: &mut Rng, suits: impl Fn(&Question, &[Question]) -> bool) -> Option<Vec<Question>> {
        let mut drawn: Vec<Question> = Vec::new();
        // The harder forms have fewer answers to choose from.
        for (pools, share) in self.pools.iter().zip(self.shares).rev().filter(|(_, share)| *share > 0) {
            let first = rng.below(pools.len());
            for number in 0..share {
                let (turn, turns) = (number / pools.len(), (share - number % pools.len()).div_ceil(pools.len()));
                let place = (turn as f64 + rng.fraction()) / turns as f64;
                let in_turn = pools.iter().cycle().skip(first + number).take(pools.len());
                let candidates = in_turn.flat_map(|pool| pool.from(place)).filter(|question| suits(question, &drawn));
                drawn.push(self.least_used(candidates, &drawn)?.clone());
            }
        }
        rng.shuffle(&mut drawn);
        Some(drawn)
    }

    fn least_used<'a>(
        &self,
        candidates: impl Iterator<Item = &'a Question>,
        drawn: &[Question],
    ) -> Option<&'a Question> {
        let mut repeat: Option<(usize, &Question)> = None;
        for question in candidates {
            let is_twin = |other: &&Question| match self.rules.has_distinct_answers {
                true => other.answer_key() == question.answer_key(),
                false => *other == question,
            };
            match drawn.iter().filter(is_twin).count() {
                0 => return Some(question),
                uses if repeat.is_none_or(|(fewest, _)| uses < fewest) => repeat = Some((uses, question)),
                _ => {}
            }
        }
        repeat.filter(|_| !self.rules.has_distinct_answers).map(|(_, question)| question)
    }
}

impl Pool {
    /// All its questions, the nearest to a place among the preferred ones first.
    fn from(&self, place: f64) -> impl Iterator<Item = &Question> {
        let start = (place * self.preferred as f64) as usize;
        let around = (0..2 * self.all.len()).filter_map(move |step| match step % 2 {
            0 => Some(start + step / 2),
            _ => start.checked_sub(step / 2 + 1),
        });
        around.filter_map(|index| self.all.get(index))
    }
}

/// A section has one sort of material.
pub(crate) fn refuse_two_sorts(ask: &Ask, puzzle: &str) -> Result<()> {
    let is_given = |name: &&str| ask.options.named(name).is_some_and(|value| !value.is_empty());
    match ["words", "theme", "questions", "sums"].into_iter().filter(is_given).collect::<Vec<_>>()[..] {
        [first, .., last] if last != "theme" => {
            refusal(last, format!("{puzzle} takes `{first}` or `{last}`, not both"), "remove one of them")
        }
        _ => Ok(()),
    }
}

/// How many questions of each form a level has.
fn shares(level: Level, count: usize) -> [usize; 3] {
    let (hard, expert) = match level {
        Level::Easy | Level::Medium => (0, 0),
        Level::Hard => (count.div_ceil(2), 0),
        _ => (count / 5, (2 * count).div_ceil(5)),
    };
    [count - hard - expert, hard, expert]
}
