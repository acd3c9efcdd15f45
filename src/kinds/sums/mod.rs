//! A practice sheet of sums or questions, with a bank of the answers to check them against.

mod board;
mod draw;
mod generate;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Language, Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::puzzle::quiz::{self, QUESTION_COUNT, QUESTIONS, Rules, SUMS};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miniature, Model, Options, ReadBoard, Sketch,
    Verdict, View, asked, read_blocks,
};
use crate::search::Attempt;
use board::Board;
use generate::{BANK, IN_ORDER, Request};

pub(super) const KIND: &dyn AnyKind = &Practice;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

static RULES: Rules = Rules {
    puzzle: "a sheet of sums",
    usual: [12, 20, 20, 20],
    counts: 1..=60,
    has_distinct_answers: false,
    seconds: 1.0,
    answered: 1.0,
    pairing: None,
};

pub(crate) struct Practice;

#[derive(Serialize)]
pub(crate) struct Measures {
    difficulty: Vec<Option<f64>>,
}

impl Kind for Practice {
    const INFO: &'static Info = &Info {
        name: "sums",
        levels: &[
            (Level::Easy, "Up to 12 plain questions, such as `6 × 7`."),
            (Level::Medium, "More plain questions, with the skill's harder facts: a bigger easy."),
            (Level::Hard, "At least a third have a gap or a second step, such as `6 × _ = 42`."),
            (Level::Expert, "At least a third have the skill's hardest form, such as `6 × 7 + 9`."),
        ],
        remarks: "The level is the form of the sums, within their skill. Each sum also has a difficulty, which gives the \
                  score and the minutes. Questions that are no sums cannot be measured, and are medium at most.",
        options: &[QUESTIONS.spec, SUMS.spec, QUESTION_COUNT.spec, BANK.spec, IN_ORDER.spec],
        material: quiz::MATERIAL,
        scale: quiz::quiz_scale!(RULES),
        sample: &[],
        miniature: Miniature { options: &[], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<String>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.quiz.level)
    }

    fn fixed_by(request: &Request) -> Option<&'static str> {
        request.in_order.as_ref().map(|_| "list that is kept in order")
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.quiz.notes.clone()
    }

    fn budget(_request: &Request) -> u32 {
        40
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::board(request, &mut attempt.rng)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        board.printed()
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, board::read)
    }

    fn write(board: &Board) -> String {
        board::write(board)
    }

    fn instructions(board: &Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        let task = wording.get(if board.has_only_sums() { "instructions" } else { "instructions.questions" });
        match &board.bank {
            Some(bank) if bank.len() > board.questions.len() => {
                format!("{task} {} {}", wording.get("instructions.bank"), wording.get("instructions.spare"))
            }
            Some(_) => format!("{task} {}", wording.get("instructions.bank")),
            None => task.to_owned(),
        }
    }

    fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Option<String> {
        let mut parts = Vec::new();
        for (index, question) in board.questions.iter().enumerate() {
            let answer = if let View::Key(_) = view {
                format!(": {}", question.shown_answer(board.language()))
            } else {
                String::new()
            };
            parts.push(format!("{} {}{answer}", draw::name(index), question.shown(board.language())));
        }
        Some(parts.join("; "))
    }

    fn bank(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Vec<Item> {
        let answers = board.bank.iter().flatten().filter(|_| matches!(view, View::Sheet(_)));
        answers.map(|answer| Item::Word(board.shown(answer))).collect()
    }

    fn model(boards: &[&Board], _sketch: Sketch<'_>) -> Model<Board> {
        generate::example(boards).map_or(Model::None, Model::Built)
    }
}

impl Grader for Practice {
    fn grade(board: &Board) -> Verdict<Self> {
        let answers: Vec<_> = board.questions.iter().map(|question| question.answer.clone()).collect();
        if let Some(lacking) = board.bank.as_ref().and_then(|bank| answers.iter().find(|answer| !bank.contains(answer)))
        {
            return Verdict::Unsolvable { note: Some(format!("The bank lacks the answer {}.", quote(lacking))) };
        }
        Verdict::Graded(board.grade(&RULES, &board.questions, answers, Measures { difficulty: board.difficulty() }))
    }

    fn steps(board: &Board) -> Vec<String> {
        let mut steps = Vec::new();
        for question in &board.questions {
            let difficulty =
                question.difficulty.map_or(String::new(), |difficulty| format!(" Difficulty {difficulty:.1}."));
            steps.push(format!("{} gives {}.{difficulty}", quote(&question.text), question.answer));
        }
        steps
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        asked::describe(&measures.difficulty, wording)
    }

    /// The way into the hardest sum that has one, or else the easiest question.
    fn hint(board: &Board, _grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let language: Language = board.language();
        let mut order: Vec<_> = board.questions.iter().enumerate().collect();
        order.sort_by(|(_, one), (_, other)| one.by_difficulty(other));
        let way_in = order.iter().rev().find_map(|(index, question)| {
            let working = question.working(language);
            (working.len() > 1 || !question.is_bare()).then_some((index, working.into_iter().next()?))
        });
        let text = match way_in {
            Some((index, step)) => wording.fill("hint.step", &[("question", &draw::name(*index)), ("step", &step)]),
            None => wording.fill("hint", &[("question", &draw::name(order[0].0))]),
        };
        Hint { text, cells: Vec::new() }
    }
}
