//! A sheet's questions, its bank, and its worked example.

use super::RULES;
use super::board::{self, Board};
use crate::base::{Result, Rng};
use crate::puzzle::asked::{Asking, Basis};
use crate::puzzle::quiz::{QUESTION_COUNT, Quiz, own_questions};
use crate::puzzle::word_list::refusal;
use crate::puzzle::{Ask, Key};
use crate::questions::{Question, Sums, pool, sort_answers};

pub(super) const BANK: Key<bool> =
    Key::flag("bank", "Bank of answers", "Prints the answers and a spare, so that a pupil can check their own.")
        .on_by_default();
pub(super) const IN_ORDER: Key<bool> = Key::flag(
    "in_order",
    "Keep my order",
    "Prints your own questions in the order in which you gave them, so that all pupils have the same sheet.",
);

/// So many of a sum's slips are likely ones.
const LIKELY_SLIPS: usize = 5;

pub(crate) struct Request {
    pub(super) quiz: Quiz,
    pub(super) in_order: Option<Vec<Question>>,
    has_bank: bool,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let quiz = Quiz::of(ask, &RULES)?;
        let in_order = ask.options.get(&IN_ORDER);
        if in_order && (quiz.skill.is_some() || ask.options.has(&QUESTION_COUNT.spec)) {
            return refusal("in_order", "`in_order` is for a whole list of your own `questions`", "remove it");
        }
        let in_order = own_questions(ask)?.filter(|_| in_order).map(|(own, _)| own);
        Ok(Self { quiz, in_order, has_bank: ask.options.get(&BANK) })
    }
}

pub(super) fn board(Request { quiz, in_order, has_bank }: &Request, rng: &mut Rng) -> Option<Board> {
    let questions = in_order.clone().or_else(|| quiz.draw(rng))?;
    let bank = has_bank.then(|| {
        let mut bank: Vec<_> = questions.iter().map(|question| question.answer.clone()).collect();
        bank.extend(spare(quiz, &questions, rng));
        sort_answers(&mut bank);
        bank
    });
    board::of(quiz.basis(&questions), &questions, bank).ok()
}

/// An answer like the others that is no likely slip, since a child who found their slip in the bank would trust it.
fn spare(quiz: &Quiz, questions: &[Question], rng: &mut Rng) -> Option<String> {
    let slips: Vec<_> = questions.iter().map(Question::slips).collect();
    let others: Vec<_> = quiz.questions().map(|question| &question.answer).collect();
    let mut candidates: Vec<_> = (0..40).filter_map(|_| rng.pick(&others).copied()).collect();
    candidates.extend(slips.iter().flatten());
    candidates.retain(|answer| questions.iter().all(|question| question.answer != **answer));
    let made_by =
        |answer: &&String| slips.iter().filter(|own| own.iter().take(LIKELY_SLIPS).any(|slip| slip == *answer)).count();
    candidates.into_iter().min_by_key(made_by).cloned()
}

/// One easy sum like the pupil's first, which is none of theirs.
pub(super) fn example(boards: &[&Board]) -> Option<Board> {
    let (basis, first) = (boards[0].basis(), boards[0].questions.iter().find(|question| question.is_sum())?);
    let own = basis.skill.clone().unwrap_or_else(|| Sums::named("within 10").expect("that is a skill"));
    let asked: Vec<_> = boards.iter().flat_map(|board| &board.questions).collect();
    let skills = own.0.iter().cloned().chain(Sums::named("bonds 4, add 5").ok()?.0);
    let mut pools = skills.map(|skill| pool(&skill, first.form(&own.bonds())));
    let is_spare = |question: &&Question| {
        !asked.contains(question)
            && question.difficulty > Some(1.2)
            && question.text.split(' ').chain([&*question.answer]).all(|word| word != "0")
    };
    let question = [pools.find_map(|pool| pool.iter().find(is_spare).cloned())?];
    board::of(Basis::of(None, basis.language, &question), &question, None).ok()
}
