//! Sums and other questions: exact numbers, reading and answering a typed sum, its difficulty and its likely slips, and
//! the skills that make sums.

mod difficulty;
mod line;
mod number;
mod parse;
mod pools;
mod signs;
mod skill;
mod slips;
mod sum;
#[cfg(test)]
mod tests;
mod tokens;
mod working;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) use line::parted;
use number::Number;
pub(crate) use parse::is_sum;
pub(crate) use pools::pool;
pub(crate) use skill::{Skill, Sums};
pub(crate) use sum::Form;
use sum::Sum;

use crate::base::text::quote;
use crate::base::{Error, Language, Result};
use crate::draw::GAP;

/// A question as the teacher gave it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Typed {
    pub question: String,
    pub answer: Option<String>,
}

impl Typed {
    pub fn of_line(line: &str) -> Self {
        let (question, answer) = parted(line);
        Self { question: question.into(), answer: answer.map(String::from) }
    }
}

/// A sum, a word with its clue, or any other question.
#[derive(Debug, Clone)]
pub(crate) struct Question {
    /// A sum is as records write it: `6 × 7`, `7 + _ = 10`.
    pub text: String,
    pub answer: String,
    /// Only a sum's can be measured.
    pub difficulty: Option<f64>,
    sum: Option<Arc<Sum>>,
}

impl Question {
    /// Works a sum out, and checks any answer that came with it. `language` settles what a comma or a colon means.
    pub fn read(Typed { question, answer }: &Typed, language: Language) -> Result<Self> {
        let Some((sum, stated)) = parse::typed(question, language)? else {
            let hint =
                "write the answer after it, as in `Which planet is red? Mars`; a sum is like `7 × 8` or `7 + ? = 10`";
            let error = || Error::new(format!("{} is no sum, and has no answer", quote(question))).with_hint(hint);
            return Ok(Self::of_text(question, answer.as_ref().ok_or_else(error)?));
        };
        let given = answer.as_ref().map(|answer| parse::number(answer, language)).transpose()?;
        if let (Some(answer), Some(None)) = (answer, given) {
            // The answer is a word, or has a remainder or a unit.
            return Ok(Self::of_text(question, answer));
        }
        if let Some(answer) = answer.as_ref().filter(|answer| is_number(question) && answer.contains(['%', ' '])) {
            // It asks for another form of one number.
            return Ok(Self::of_text(question, answer));
        }
        let (right, solved) = (sum.answer, Self::of_sum(sum));
        match stated.into_iter().chain(given.flatten()).find(|given| *given != right) {
            None => Ok(solved),
            Some(wrong) => {
                let (wrong, right) = (number::written(wrong, solved.answer.contains('/')), &solved.answer);
                let error = Error::new(format!("the answer to {} is {right}, not {wrong}", quote(&solved.text)));
                Err(error.with_hint("mend the question or its answer, or leave the answer out"))
            }
        }
    }

    /// A sum as records write it. A lone number is its own answer.
    pub fn of_record(text: &str) -> Result<Self> {
        let unread = || Error::new(format!("{} is not a sum such as `6 × 7` or `7 + _ = 10`", quote(text)));
        parse::recorded(text)?.map(Self::of_sum).ok_or_else(unread)
    }

    pub fn of_text(text: &str, answer: &str) -> Self {
        Self { text: text.into(), answer: answer.into(), difficulty: None, sum: None }
    }

    fn of_sum(sum: Sum) -> Self {
        let (text, answer) = (sum.to_string(), number::written(sum.answer, sum.has_fraction()));
        Self { text, answer, difficulty: Some(difficulty::of(&sum)), sum: Some(Arc::new(sum)) }
    }

    pub fn is_sum(&self) -> bool {
        self.sum.is_some()
    }

    /// The same for `1/2` and `0.5`.
    pub fn answer_key(&self) -> Cow<'_, str> {
        match &self.sum {
            Some(sum) if self.answer.contains('/') => number::written(sum.answer, false).into(),
            _ => self.answer.as_str().into(),
        }
    }

    /// The easiest first. One that is no sum comes before all.
    pub fn by_difficulty(&self, other: &Self) -> Ordering {
        self.difficulty.unwrap_or(0.0).total_cmp(&other.difficulty.unwrap_or(0.0))
    }

    /// `bonds` are the totals whose number bonds are practised.
    pub fn form(&self, bonds: &[u32]) -> Form {
        self.sum.as_ref().map_or(Form::Plain, |sum| sum.form(bonds))
    }

    /// The total of a sum such as `7 + _ = 10`.
    pub fn bond(&self) -> Option<u32> {
        self.sum.as_ref()?.bond()
    }

    /// The letter to solve for, in an equation.
    fn letter(&self) -> Option<char> {
        self.sum.as_ref()?.letter()
    }

    /// Whether it has no gap and no letter, so that its answer would follow an `=`.
    pub fn is_bare(&self) -> bool {
        self.is_sum() && !self.text.contains('=')
    }

    /// Whether its answer is written into the sum itself.
    pub fn has_gap(&self) -> bool {
        self.is_sum() && self.text.contains('_')
    }

    /// The wrong answers that children give, the likeliest first.
    pub fn slips(&self) -> Vec<String> {
        let written =
            |sum: &Arc<Sum>| slips::of(sum).into_iter().map(|slip| number::written(slip, sum.has_fraction())).collect();
        self.sum.as_ref().map(written).unwrap_or_default()
    }

    /// The single steps that lead to a sum's answer, each as a sum.
    pub fn working(&self, language: Language) -> Vec<String> {
        let steps = self.sum.iter().flat_map(|sum| working::of(sum));
        steps.map(|step| signs::shown(&step.to_string(), language)).collect()
    }

    /// In a language's signs, as [`crate::draw::Label`] sets it.
    pub fn shown(&self, language: Language) -> String {
        if self.is_sum() { signs::shown(&self.text, language) } else { self.text.clone() }
    }

    /// A sum with a box for its answer, which is so many gaps wide.
    pub fn with_box(&self, language: Language, gaps: usize) -> String {
        let (shown, room) = (self.shown(language), GAP.to_string().repeat(gaps));
        match self.letter() {
            Some(letter) => format!("{shown}\u{a0}\u{a0}\u{a0}\u{a0}{letter} = {room}"),
            None if self.has_gap() => shown.replace(GAP, &room),
            None => format!("{shown} = {room}"),
        }
    }

    pub fn shown_answer(&self, language: Language) -> String {
        if self.is_sum() { signs::shown(&self.answer, language) } else { self.answer.clone() }
    }
}

/// The rest follows from these two.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.answer) == (&other.text, &other.answer)
    }
}

impl Eq for Question {}

impl Hash for Question {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.text, &self.answer).hash(state);
    }
}

/// An answer in a language's signs, if it is a number and no question has it as a text.
pub(crate) fn shown_answer(answer: &str, questions: &[Question], language: Language) -> String {
    let is_text = questions.iter().any(|question| !question.is_sum() && question.answer == answer);
    if is_text || value(answer).is_none() { answer.to_owned() } else { signs::shown(answer, language) }
}

/// Numbers by their size, and then texts by their letters.
fn answer_order(answer: &str) -> impl Ord + use<> {
    (value(answer).is_none(), value(answer), answer.to_lowercase(), answer.to_owned())
}

pub(crate) fn is_number(text: &str) -> bool {
    value(text).is_some()
}

pub(crate) fn sort_answers(answers: &mut [String]) {
    answers.sort_by_cached_key(|answer| answer_order(answer));
}

fn value(answer: &str) -> Option<Number> {
    parse::number(answer, Language::En).ok().flatten()
}
