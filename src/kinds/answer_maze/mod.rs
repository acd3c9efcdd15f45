//! Boxes with questions and doors with answers. Right answers lead from start to finish.

mod board;
mod draw;
mod generate;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::puzzle::quiz::{self, QUESTION_COUNT, QUESTIONS, Quiz, Rules, SUMS};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Kind, Miniature, Model, Options, Scale, Sketch, Verdict, View,
    asked,
};
use crate::search::Attempt;
use board::{Board, Stop};

pub(super) const KIND: &dyn AnyKind = &AnswerMaze;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

static RULES: Rules = Rules {
    puzzle: "an answer maze",
    usual: [11, 19, 19, 19],
    counts: 7..=29,
    has_distinct_answers: false,
    seconds: 2.0,
    answered: 0.62,
    pairing: None,
};

/// The least share of the boxes that the route takes in, in percent.
const ROUTE_SHARE: usize = 60;

pub(crate) struct AnswerMaze;

#[derive(Serialize)]
pub(crate) struct Measures {
    /// For each box but the finish.
    difficulty: Vec<Option<f64>>,
    route_share: f64,
}

impl Kind for AnswerMaze {
    const INFO: &'static Info = &Info {
        name: "answer-maze",
        levels: &[
            (Level::Easy, "Up to 11 questions, all plain, such as `6 × 7`."),
            (Level::Medium, "More plain questions, with the skill's harder facts."),
            (Level::Hard, "At least a third have a gap or a second step."),
            (Level::Expert, "At least a third have the skill's hardest form."),
        ],
        remarks: "The route takes in at least 60% of the boxes. Wrong doors carry children's slips, and lead to dead ends. It \
                  takes no words, since a wrong word is no slip: match and bingo do.",
        options: &[QUESTIONS.spec, SUMS.spec, QUESTION_COUNT.spec],
        material: quiz::MATERIAL,
        scale: Scale { suits_from: 5, look_at: quiz::wider_skill_at, ..quiz::quiz_scale!(RULES) },
        sample: &[],
        miniature: Miniature { options: &[], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Quiz;
    type Board = Board;
    type Solution = Vec<usize>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Quiz> {
        let quiz = Quiz::of(ask, &RULES)?;
        quiz.refuse_long(draw::QUESTION_WIDTH, draw::ANSWER_WIDTH, 5.0)?;
        generate::refuse_too_few_answers(&quiz)?;
        Ok(quiz)
    }

    fn requested_level(quiz: &Quiz) -> Option<Level> {
        Some(quiz.level)
    }

    fn request_notes(quiz: &Quiz) -> Vec<Diagnostic> {
        quiz.notes.clone()
    }

    fn budget(_quiz: &Quiz) -> u32 {
        200
    }

    fn attempt(quiz: &Quiz, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::board(quiz, &mut attempt.rng)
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
        let of_box = |index: usize| {
            let question = board::question(board, index)?;
            let labels: Vec<_> = match view {
                View::Key(_) => vec![question.shown_answer(board.language())],
                View::Sheet(_) => board.doors_of(index).map(|(_, label)| board.shown(label)).collect(),
            };
            Some(format!("{}: {}", question.shown(board.language()), labels.join(", ")))
        };
        let boxes = if let View::Key(route) = view { route.to_vec() } else { (0..board.boxes.len()).collect() };
        Some(boxes.into_iter().filter_map(of_box).collect::<Vec<_>>().join("; "))
    }

    fn model(boards: &[&Board], _sketch: Sketch<'_>) -> Model<Board> {
        generate::example(boards[0].language()).map_or(Model::None, Model::Built)
    }
}

impl Grader for AnswerMaze {
    fn grade(board: &Board) -> Verdict<Self> {
        let (route, stop) = board::follow(board, board.start);
        let name = |index: usize| quote(board.boxes[index].question.as_deref().unwrap_or_default());
        let last = name(route[route.len() - 1]);
        match stop {
            Stop::Finish => {}
            Stop::DeadEnd => return Verdict::Unsolvable { note: Some(format!("The right answers end at {last}.")) },
            Stop::Fork => return Verdict::Ambiguous { note: Some(format!("Two doors have the answer to {last}.")) },
        }
        for (place, from) in route.iter().enumerate().filter(|(_, from)| **from != board.finish) {
            let mut wrong =
                board.doors_of(*from).filter(|(to, _)| !route[place.saturating_sub(1)..=place + 1].contains(to));
            if wrong.any(|(to, _)| board::follow(board, to).1 != Stop::DeadEnd) {
                return Verdict::Ambiguous {
                    note: Some(format!("A wrong door of {} leads to the finish.", name(*from))),
                };
            }
        }
        if 100 * route.len() < ROUTE_SHARE * board.boxes.len() {
            return Verdict::Beyond {
                solution: route,
                note: Some("The route takes in under 60% of the boxes.".into()),
            };
        }
        let answered: Vec<_> = route.iter().filter_map(|index| board::question(board, *index).cloned()).collect();
        let measures =
            Measures { difficulty: board.difficulty(), route_share: route.len() as f64 / board.boxes.len() as f64 };
        Verdict::Graded(board.grade(&RULES, &answered, route, measures))
    }

    fn steps(board: &Board) -> Vec<String> {
        let questions =
            board::follow(board, board.start).0.into_iter().filter_map(|index| board::question(board, index));
        questions.map(|question| format!("{}: take the door {}.", quote(&question.text), question.answer)).collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        asked::describe(&measures.difficulty, wording)
    }

    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let halfway = board::question(board, grade.solution[(grade.solution.len() - 1) / 2]);
        let question = halfway.map(|question| question.shown(board.language())).unwrap_or_default();
        Hint { text: wording.fill("hint", &[("question", &question)]), cells: Vec::new() }
    }
}
