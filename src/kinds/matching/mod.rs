//! A line from each question to its answer. The letters that no line crosses spell a message.

mod board;
mod draw;
mod generate;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::puzzle::quiz::{self, PICTURES, Pairing, QUESTION_COUNT, QUESTIONS, Rules, SUMS};
use crate::puzzle::word_list::{CASE, LONGEST_WORD, THEME, THEME_LANGUAGE, WORD_AGE, WORD_COUNT, WORDS};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Kind, Miniature, Model, Options, Scale, Sketch, Verdict, View,
    asked, word_scale,
};
use crate::search::Attempt;
use board::Board;
use generate::{MESSAGE, Request};

pub(super) const KIND: &dyn AnyKind = &Match;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

static RULES: Rules = Rules {
    puzzle: "a match",
    usual: [6, 10, 10, 10],
    counts: 3..=15,
    has_distinct_answers: true,
    seconds: 6.0,
    answered: 1.0,
    pairing: Some(Pairing::Printed),
};

pub(crate) struct Match;

#[derive(Serialize)]
pub(crate) struct Measures {
    difficulty: Vec<Option<f64>>,
    message: String,
}

impl Kind for Match {
    const INFO: &'static Info = &Info {
        name: "match",
        levels: &[
            (Level::Easy, "Up to 6 pairs, all plain, such as `6 × 7`."),
            (Level::Medium, "More plain pairs, with the skill's harder facts."),
            (Level::Hard, "At least a third have a gap or a second step."),
            (Level::Expert, "At least a third have the skill's hardest form."),
        ],
        remarks: "It needs a ruler. Two answers that are swapped always spoil the message. Words and other questions that are \
                  no sums cannot be measured, and are medium at most.",
        options: &[
            QUESTIONS.spec,
            WORDS.spec,
            THEME.spec,
            SUMS.spec,
            QUESTION_COUNT.spec,
            MESSAGE.spec,
            PICTURES.spec,
            THEME_LANGUAGE.spec,
            WORD_COUNT.spec,
            LONGEST_WORD.spec,
            WORD_AGE.spec,
            CASE.spec,
        ],
        material: quiz::WORD_MATERIAL,
        scale: Scale {
            suits_from: 6,
            look_at: |ask, age| quiz::look_at(ask, age).or(&word_scale::case_at(age)),
            ..quiz::quiz_scale!(RULES)
        },
        sample: &[],
        miniature: Miniature { options: &[], keeps: &["case", "theme_language"] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<usize>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.quiz.level)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.quiz.notes.clone()
    }

    fn deck(request: &Request) -> Option<Seed> {
        request.quiz.deck()
    }

    fn budget(_request: &Request) -> u32 {
        60
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::board(request, attempt)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        board.printed()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<usize>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<usize>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Vec<usize>>, _wording: Wording<'_>) -> Option<String> {
        let questions = board.questions.iter().map(|question| match view {
            View::Key(_) => {
                format!("{}: {}", question.shown(board.language()), question.shown_answer(board.language()))
            }
            View::Sheet(_) => question.shown(board.language()),
        });
        Some(questions.chain(board.right.iter().map(|answer| board.shown(answer))).collect::<Vec<_>>().join("; "))
    }

    fn words(board: &Board) -> Vec<String> {
        board.words()
    }

    fn message(board: &Board) -> Option<String> {
        board.message(&board::partners(board).ok()?)
    }

    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        generate::example(boards[0], &sketch).map_or(Model::None, Model::Built)
    }
}

impl Grader for Match {
    fn grade(board: &Board) -> Verdict<Self> {
        let partners = match board::partners(board) {
            Ok(partners) => partners,
            Err((question, 0)) => {
                return Verdict::Unsolvable { note: Some(format!("{} has no partner.", quote(&question.text))) };
            }
            Err((question, _)) => {
                return Verdict::Ambiguous { note: Some(format!("{} has two partners.", quote(&question.text))) };
            }
        };
        let Some(message) = board.message(&partners) else {
            return Verdict::Unsolvable { note: Some("The letters that are left do not fill the blanks.".into()) };
        };
        Verdict::Graded(board.grade(
            &RULES,
            &board.questions,
            partners,
            Measures { difficulty: board.difficulty(), message },
        ))
    }

    fn steps(board: &Board) -> Vec<String> {
        board
            .questions
            .iter()
            .map(|question| format!("Join {} to {}.", quote(&question.text), question.answer))
            .collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        asked::describe(&measures.difficulty, wording)
    }

    fn hint(_board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let letter = grade.measures.message.chars().find(|sign| sign.is_alphanumeric()).unwrap_or(' ');
        Hint { text: wording.fill("hint", &[("letter", &letter)]), cells: Vec::new() }
    }
}
