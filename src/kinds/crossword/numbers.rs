//! A crossword whose clues are questions: the teacher's own, or a fresh draw of a skill's sums for each board.

use super::request::Request;
use crate::base::text::counted;
use crate::base::{Error, Language, Level, Result, Rng};
use crate::puzzle::quiz::{QUESTION_COUNT, Quiz, Rules, SUMS, own_questions, refuse_two_sorts};
use crate::puzzle::word_list::{WORD_COUNT, WORDS, refusal};
use crate::puzzle::{Ask, Value};
use crate::questions::Question;
use crate::words::Word;

/// How many sums a skill gives, by level.
pub(super) const SUMS_AT: [usize; 4] = [8, 10, 12, 14];

/// A crossword's level is its help, so its sums are plain at every level.
static RULES: Rules = Rules {
    puzzle: "a crossword",
    usual: [1; 4],
    counts: 2..=100,
    has_distinct_answers: true,
    seconds: 0.0,
    answered: 1.0,
    pairing: None,
};

/// What makes the words of each board.
pub(super) struct Numbers {
    quiz: Quiz,
    /// With no material.
    ask: Ask,
}

/// A section's request, whatever its material.
pub(super) fn request(ask: &Ask) -> Result<Request> {
    refuse_two_sorts(ask, "a crossword")?;
    let mut ask = ask.clone();
    if let Some(count) = ask.options.get(&QUESTION_COUNT) {
        ask.options.set(&WORD_COUNT, Value::Number(count));
    }
    if let Some((own, notes)) = own_questions(&ask)? {
        let about_questions =
            |error: Error| if error.option() == Some("words") { error.about("questions") } else { error };
        let mut request = with_questions(&ask, &own).map_err(about_questions)?;
        request.notes.extend(notes);
        return Ok(request);
    }
    let Some(sums) = ask.options.get(&SUMS) else { return Request::new(&ask) };
    let plain = Ask { level: Some(Level::Medium), score: None, ..ask.clone() };
    let all = Quiz::of_skill(&plain, &RULES, sums.clone(), Some(2))?;
    let mut answers: Vec<_> =
        all.questions().filter(|question| fills_squares(question)).map(|question| &question.answer).collect();
    answers.sort_unstable();
    answers.dedup();
    let given_count = ask.options.get(&WORD_COUNT).map(|count| count as usize);
    let count = given_count.unwrap_or(SUMS_AT[ask.level_or_easy().rank() - 1].min(answers.len())).max(2);
    if answers.len() < count {
        let cause = format!(
            "`{sums}` has {} of two digits or more, and the crossword needs {count}",
            counted(answers.len(), "answer")
        );
        return refusal("sums", cause, "choose a skill with larger answers, such as `within 100` or `tables 6, 7`");
    }
    let quiz = Quiz::of_skill(&plain, &RULES, sums, Some(count))?;
    ask.options.remove(&WORD_COUNT);
    let numbers = Numbers { quiz, ask };
    let first = numbers.drawn(&mut crate::base::Seed::new("numbers").stream(0));
    Ok(Request { numbers: Some(numbers), ..first? })
}

fn fills_squares(question: &Question) -> bool {
    question.answer.chars().count() >= 2
}

fn as_word(question: &Question, language: Language) -> Word {
    Word { text: question.shown_answer(language).replace('⁄', "/"), clue: Some(question.shown(language)) }
}

fn with_questions(ask: &Ask, questions: &[Question]) -> Result<Request> {
    let mut ask = ask.clone();
    ask.options.set(&WORDS, Value::Words(questions.iter().map(|question| as_word(question, ask.language)).collect()));
    Request::new(&ask)
}

impl Numbers {
    /// Short numbers cross only where they are chosen to, so each shares a digit with one before it if it can.
    pub fn drawn(&self, rng: &mut Rng) -> Result<Request> {
        let crosses = |question: &Question, before: &[Question]| {
            let uses = |digit: char| before.iter().map(|other| other.answer.matches(digit).count()).sum::<usize>();
            fills_squares(question) && (before.is_empty() || question.answer.chars().any(|digit| uses(digit) % 2 == 1))
        };
        let questions = self
            .quiz
            .draw_where(rng, crosses)
            .or_else(|| self.quiz.draw_where(rng, |question, _| fills_squares(question)));
        with_questions(&self.ask, &questions.unwrap_or_default())
    }
}
