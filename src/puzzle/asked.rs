//! A board of questions: its record, the questions that are read from that, and their level, score and time.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::quiz::{MOST_QUESTIONS, Rules};
use super::{Grade, Kind, json};
use crate::base::text::quote;
use crate::base::{Language, Level, Wording, limits};
use crate::questions::{self, Question, Sums};

/// For a question that is no sum.
const SECONDS_A_TEXT: f64 = 8.0;
/// A board of its level's usual count lies in the middle of the band, if each question takes so long.
const MIDDLING_SECONDS: [f64; 4] = [4.5, 5.0, 5.5, 6.5];

/// What a record needs beside the texts of its questions.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Basis {
    #[serde(default)]
    pub skill: Option<Sums>,
    /// Whose signs the sums are printed in.
    #[serde(default)]
    pub language: Language,
    /// For the questions that are no sums.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: BTreeMap<String, String>,
}

impl Basis {
    pub fn of(skill: Option<Sums>, language: Language, questions: &[Question]) -> Self {
        let others = questions.iter().filter(|question| !question.is_sum());
        Self {
            skill,
            language,
            answers: others.map(|question| (question.text.clone(), question.answer.clone())).collect(),
        }
    }

    pub fn question(&self, text: &str) -> Result<Question, String> {
        match self.answers.get(text) {
            Some(answer) => check_text(text).and(check_text(answer)).map(|()| Question::of_text(text, answer)),
            None => Question::of_record(text).map_err(|error| error.message().to_owned()),
        }
    }
}

/// Refuses what could not be printed on a board.
pub(crate) fn check_text(text: &str) -> Result<(), String> {
    let is_line = (1..=limits::CLUE_CHARACTERS).contains(&text.chars().count()) && !text.contains(char::is_control);
    if is_line {
        Ok(())
    } else {
        Err(format!("{} is not one line of 1 to {} characters", quote(text), limits::CLUE_CHARACTERS))
    }
}

/// The record of a kind's board.
pub(crate) trait Asking {
    fn basis(&self) -> &Basis;

    /// Those of its questions, in the order of the record.
    fn texts(&self) -> Vec<&str>;

    /// Refuses whatever `grade` or `draw` could not take.
    fn check(&self) -> Result<(), String>;
}

/// A record that was checked, with its questions.
#[derive(Debug, Clone)]
pub(crate) struct Asked<R> {
    record: R,
    pub questions: Vec<Question>,
}

impl<R: Asking> Asked<R> {
    pub fn new(record: R) -> Result<Self, String> {
        let texts = record.texts();
        if !(1..=MOST_QUESTIONS).contains(&texts.len()) {
            return Err(format!("the board has {} questions, and needs 1 to {MOST_QUESTIONS}", texts.len()));
        }
        record.check()?;
        let questions = texts.into_iter().map(|text| record.basis().question(text)).collect::<Result<_, _>>()?;
        Ok(Self { record, questions })
    }

    pub fn language(&self) -> Language {
        self.basis().language
    }

    /// Whether every answer can be worked out from the sheet.
    pub fn has_only_sums(&self) -> bool {
        self.basis().answers.is_empty()
    }

    /// For the pupils' PDF, which cannot carry an answer that is not worked out.
    pub fn printed(&self) -> Option<Box<RawValue>>
    where
        R: Serialize,
    {
        self.has_only_sums().then(|| json(self))
    }

    /// The answers that are words.
    pub fn words(&self) -> Vec<String> {
        self.basis().answers.values().cloned().collect()
    }

    /// An answer, right or wrong, in the language's signs.
    pub fn shown(&self, answer: &str) -> String {
        questions::shown_answer(answer, &self.questions, self.language())
    }

    /// The level is that of all its questions, and the time that of those which a pupil has to answer.
    pub fn grade<K: Kind>(
        &self,
        rules: &Rules,
        answered: &[Question],
        solution: K::Solution,
        measures: K::Measures,
    ) -> Grade<K> {
        let level = rules.level_of(&self.questions, self.basis().skill.as_ref());
        let seconds: f64 = answered.iter().map(|question| seconds_for(question) + rules.seconds).sum();
        Grade { level, score: rules.score(level, seconds), seconds: seconds.round() as u32, solution, measures }
    }

    /// Null for a question that is no sum.
    pub fn difficulty(&self) -> Vec<Option<f64>> {
        self.questions.iter().map(|question| question.difficulty).collect()
    }
}

impl Rules {
    pub(super) fn level_of(&self, questions: &[Question], skill: Option<&Sums>) -> Level {
        let mut bonds = bonds_among(questions);
        bonds.extend(skill.into_iter().flat_map(Sums::bonds));
        let mut shares = [0; 3];
        for question in questions {
            shares[question.form(&bonds) as usize] += 1;
        }
        self.level(shares, questions.iter().all(Question::is_sum))
    }

    pub(super) fn score(&self, level: Level, seconds: f64) -> u8 {
        let rank = level.rank() - 1;
        let ratio = seconds / (self.answered * self.usual[rank] as f64 * (MIDDLING_SECONDS[rank] + self.seconds));
        level.score(ratio * ratio / (1.0 + ratio * ratio), 0.0, 1.0)
    }
}

/// An adult's, to find the answer and write it.
pub(crate) fn seconds_for(question: &Question) -> f64 {
    question.difficulty.map_or(SECONDS_A_TEXT, |difficulty| 1.5 + 0.9 * difficulty)
}

/// The totals whose bonds these questions practise. Gaps with many totals are missing numbers, and no bonds.
pub(crate) fn bonds_among(questions: &[Question]) -> Vec<u32> {
    let totals: Vec<_> = questions.iter().filter_map(Question::bond).collect();
    let different: BTreeSet<_> = totals.iter().copied().collect();
    let are_bonds = different.len() == 1 || (different.len() == 2 && totals.len() >= 6);
    // `38 + _ = 64` among `38 + 26` is a missing number too.
    let has_plain_addition = questions.iter().any(|question| {
        question.is_bare() && question.text.matches('+').count() == 1 && !question.text.contains(['×', '÷'])
    });
    if are_bonds && !has_plain_addition { different.into_iter().collect() } else { Vec::new() }
}

/// For the key: how many questions there are, and how hard.
pub(crate) fn describe(difficulty: &[Option<f64>], wording: Wording<'_>) -> String {
    let measured: Vec<_> = difficulty.iter().flatten().collect();
    let count = wording.fill("key.questions", &[("count", &difficulty.len())]);
    if measured.is_empty() {
        return count;
    }
    let mean = format!("{:.1}", measured.iter().copied().sum::<f64>() / measured.len() as f64);
    let mean = questions::shown_answer(&mean, &[], wording.language);
    format!("{count} · {}", wording.fill("key.difficulty", &[("mean", &mean)]))
}

impl<R> Deref for Asked<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.record
    }
}

impl<R: Hash> Hash for Asked<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.record.hash(state);
    }
}

impl<R: Serialize> Serialize for Asked<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl<'de, R: Asking + Deserialize<'de>> Deserialize<'de> for Asked<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(R::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
