//! A picture in pieces, a question in each, and a key from answers to crayons.

mod board;
mod crayon;
mod draw;
mod generate;
mod key;
mod pictures;
mod pieces;
mod scene;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::puzzle::quiz::{self, QUESTION_COUNT, QUESTIONS, Rules, SUMS};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Info, Item, Kind, Miniature, Model, Options, Scale, Sketch, Verdict, View,
    asked,
};
use crate::search::Attempt;
use board::Board;
use crayon::Crayon;
use generate::{COUNTING, PICTURE, Request, SEASON};

pub(super) const KIND: &dyn AnyKind = &Colouring;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

static RULES: Rules = Rules {
    puzzle: "a colouring",
    usual: [20, 32, 32, 32],
    counts: 8..=48,
    has_distinct_answers: false,
    seconds: 10.0,
    answered: 1.0,
    pairing: None,
};

const CREDIT: &str = "Twemoji, CC BY 4.0";

pub(crate) struct Colouring;

#[derive(Serialize)]
pub(crate) struct Measures {
    /// For each piece that has a question.
    difficulty: Vec<Option<f64>>,
    picture: String,
    /// The share of likely slips that give another colour, or none.
    slips_shown: f64,
}

impl Kind for Colouring {
    const INFO: &'static Info = &Info {
        name: "colouring",
        levels: &[
            (Level::Easy, "Up to 20 questions, all plain, such as `6 × 7`."),
            (Level::Medium, "More plain questions, with the skill's harder facts."),
            (Level::Hard, "At least a third have a gap or a second step."),
            (Level::Expert, "At least a third have the skill's hardest form."),
        ],
        remarks: "A likely slip gives the wrong colour or none, as far as the skill has answers enough. It takes no words, since \
                  a clue does not fit a piece: match and bingo do.",
        options: &[QUESTIONS.spec, SUMS.spec, QUESTION_COUNT.spec, PICTURE.spec, SEASON.spec, COUNTING.spec],
        material: quiz::MATERIAL,
        scale: Scale { look_at: generate::look_at, ..quiz::quiz_scale!(RULES) },
        sample: &[],
        miniature: Miniature { options: &[], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<Crayon>;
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

    fn deck(_request: &Request) -> Option<Seed> {
        Some(Seed::new("pictures to colour"))
    }

    fn budget(_request: &Request) -> u32 {
        80
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::board(request, attempt)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        board.printed()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Crayon>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Crayon>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn instructions(board: &Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        wording
            .get(match (board.dots, board::is_counting(board)) {
                (true, _) => "instructions.dots",
                (_, true) => "instructions.numerals",
                _ => "instructions",
            })
            .into()
    }

    fn read_aloud(board: &Board, _view: &View<'_, Vec<Crayon>>, _wording: Wording<'_>) -> Option<String> {
        Some(board.questions.iter().map(|question| question.shown(board.language())).collect::<Vec<_>>().join("; "))
    }

    fn bank(board: &Board, view: &View<'_, Vec<Crayon>>, wording: Wording<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        for line in board.key.iter().filter(|_| matches!(view, View::Sheet(_))) {
            let answers: Vec<_> = line.answers.iter().map(|answer| board.shown(answer)).collect();
            let between = if answers.iter().any(|answer| answer.contains(',')) { "; " } else { ", " };
            let colour = wording.get(&format!("crayon.{}", line.colour.name()));
            items.push(Item::Word(
                wording.fill("key.line", &[("colour", &colour), ("answers", &answers.join(between))]),
            ));
        }
        items.push(Item::Credit(CREDIT.into()));
        items
    }

    fn bank_is_answer(_board: &Board) -> bool {
        true
    }

    /// Pictures are dealt as words are.
    fn words(board: &Board) -> Vec<String> {
        vec![board.picture.clone()]
    }

    fn model(boards: &[&Board], _sketch: Sketch<'_>) -> Model<Board> {
        generate::example(boards[0]).map_or(Model::None, Model::Built)
    }
}

impl Grader for Colouring {
    fn grade(board: &Board) -> Verdict<Self> {
        let mut questions = board.questions.iter();
        let mut colours = Vec::new();
        for piece in &board.pieces {
            let Some(question) = piece.question.as_ref().and_then(|_| questions.next()) else {
                colours.push(board.scene().printed_at(piece.centre));
                continue;
            };
            let note = |how_often| Some(format!("The key has the answer to {} {how_often}.", quote(&question.text)));
            match board.colours_of(&question.answer)[..] {
                [colour] => colours.push(colour),
                [] => return Verdict::Unsolvable { note: note("nowhere") },
                _ => return Verdict::Ambiguous { note: note("twice") },
            }
        }
        let measures = Measures {
            difficulty: board.difficulty(),
            picture: board.picture.clone(),
            slips_shown: key::slips_shown(board),
        };
        Verdict::Graded(board.grade(&RULES, &board.questions, colours, measures))
    }

    fn steps(board: &Board) -> Vec<String> {
        let step = |question: &crate::questions::Question| {
            Some(format!(
                "{} gives {}: {}.",
                quote(&question.text),
                question.answer,
                board.colours_of(&question.answer).first()?.name()
            ))
        };
        board.questions.iter().filter_map(step).collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        asked::describe(&measures.difficulty, wording)
    }
}
