//! The teacher's own questions: each is read, none comes twice, and all are used unless a count asks for fewer.

use std::collections::HashMap;

use super::{Pool, QUESTIONS, Quiz, Rules, shares};
use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Result};
use crate::puzzle::Ask;
use crate::puzzle::asked::bonds_among;
use crate::puzzle::word_list::refusal;
use crate::questions::Question;

/// In the order in which they were typed, with a note for any that was typed twice. `None` if there are none.
pub(crate) fn own_questions(ask: &Ask) -> Result<Option<(Vec<Question>, Vec<Diagnostic>)>> {
    let (mut questions, mut notes) = (Vec::new(), Vec::new());
    let mut answers = HashMap::new();
    for typed in ask.options.get(&QUESTIONS) {
        let question = Question::read(&typed, ask.language).map_err(|error| error.about(QUESTIONS.spec.name))?;
        let text = quote(&question.text);
        match answers.insert(question.text.clone(), question.answer.clone()) {
            None => questions.push(question),
            Some(answer) if answer == question.answer => {
                notes.push(Diagnostic::new(format!("{text} is there twice, and is asked once")).about("questions"));
            }
            Some(answer) => {
                let message = format!("{text} has two answers, {} and {}", quote(&answer), quote(&question.answer));
                return refusal("questions", message, "keep one of them, or word the questions differently");
            }
        }
    }
    notes.truncate(3);
    Ok((!questions.is_empty()).then_some((questions, notes)))
}

impl Quiz {
    pub fn of_own(ask: &Ask, rules: &'static Rules, own: Vec<Question>, count: Option<usize>) -> Result<Self> {
        let wanted = count.unwrap_or(own.len());
        check_count(rules, own.len(), count)?;
        let mut quiz = Self::empty(ask, rules, None);
        let bonds = bonds_among(&own);
        let mut by_form: [Vec<Question>; 3] = Default::default();
        for question in own {
            by_form[question.form(&bonds) as usize].push(question);
        }
        // As near to the level as the list allows, and the rest from its plainest questions.
        quiz.shares = shares(quiz.level, wanted);
        for (share, questions) in quiz.shares.iter_mut().zip(&by_form) {
            *share = questions.len().min(*share);
        }
        for (form, mut questions) in by_form.into_iter().enumerate().filter(|(_, all)| !all.is_empty()) {
            quiz.shares[form] = questions.len().min(quiz.shares[form] + wanted - quiz.count());
            questions.sort_by(Question::by_difficulty);
            quiz.pools[form].push(Pool { preferred: questions.len(), all: questions.into() });
        }
        quiz.refuse_twins(wanted)?;
        Ok(quiz)
    }

    pub(super) fn refuse_twins(&self, wanted: usize) -> Result<()> {
        let mut firsts = HashMap::new();
        let twins =
            self.questions().filter_map(|question| Some((firsts.insert(question.answer_key(), question)?, question)));
        let twins: Vec<_> = twins.collect();
        let Some((one, other)) = twins.first().filter(|_| self.rules.has_distinct_answers && firsts.len() < wanted)
        else {
            return Ok(());
        };
        let message = format!(
            "{} and {} both have the answer {}, and in {} no two may",
            quote(&one.text),
            quote(&other.text),
            quote(&one.answer),
            self.rules.puzzle
        );
        refusal(self.option(), message, format!("change one of them, or draw {} with `question_count`", firsts.len()))
    }
}

pub(super) fn check_count(rules: &Rules, listed: usize, count: Option<usize>) -> Result<()> {
    let (has, puzzle) = (format!("the list has {}", counted(listed, "question")), rules.puzzle);
    let (least, most) = (*rules.counts.start(), *rules.counts.end());
    match count {
        Some(count) if count > listed => {
            refusal("question_count", format!("{has}, and `question_count` is {count}"), "ask for fewer questions")
        }
        None if listed < least => refusal("questions", format!("{has}, and {puzzle} needs {least}"), "add some"),
        None if listed > most => refusal(
            "questions",
            format!("{has}, and {puzzle} holds {most}"),
            "split it, or draw some with `question_count`",
        ),
        _ => Ok(()),
    }
}
