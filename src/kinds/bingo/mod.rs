//! A card of answers for each player, and one list of calls. One card wins first.

mod board;
mod draw;
mod generate;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::puzzle::quiz::{self, PICTURES, Pairing, QUESTION_COUNT, QUESTIONS, Rules, SUMS};
use crate::puzzle::word_list::{LONGEST_WORD, THEME, THEME_LANGUAGE, WORD_AGE, WORD_COUNT, WORDS};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grader, Info, Item, Kind, Miniature, Model, Options, Scale, Sketch, Verdict, View, asked,
};
use crate::search::Attempt;
use board::Board;
use generate::{Request, SIZE};

pub(super) const KIND: &dyn AnyKind = &Bingo;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

static RULES: Rules = Rules {
    puzzle: "a game of bingo",
    usual: [15, 24, 24, 24],
    counts: 9..=75,
    has_distinct_answers: true,
    seconds: 4.0,
    answered: 1.0,
    pairing: Some(Pairing::Called),
};

pub(crate) struct Bingo;

#[derive(Serialize)]
pub(crate) struct Solution {
    calls: Vec<Call>,
    /// From 1.
    wins_at: usize,
}

#[derive(Serialize)]
struct Call {
    question: String,
    answer: String,
}

#[derive(Serialize)]
pub(crate) struct Measures {
    difficulty: Vec<Option<f64>>,
}

impl Kind for Bingo {
    const INFO: &'static Info = &Info {
        name: "bingo",
        levels: &[
            (Level::Easy, "Up to 15 calls, all plain, such as `6 × 7`."),
            (Level::Medium, "More plain calls, with the skill's harder facts."),
            (Level::Hard, "At least a third have a gap or a second step."),
            (Level::Expert, "At least a third have the skill's hardest form."),
        ],
        remarks: "Pupils with the same material play one game, at the section's level. The key has the calls, and says whose card \
                  wins first. Words and other questions that are no sums cannot be measured, and are medium at most.",
        options: &[
            QUESTIONS.spec,
            WORDS.spec,
            THEME.spec,
            SUMS.spec,
            QUESTION_COUNT.spec,
            SIZE.spec,
            PICTURES.spec,
            THEME_LANGUAGE.spec,
            WORD_COUNT.spec,
            LONGEST_WORD.spec,
            WORD_AGE.spec,
        ],
        material: quiz::WORD_MATERIAL,
        scale: Scale { look_at: quiz::look_at, ..quiz::quiz_scale!(RULES) },
        sample: &[],
        miniature: Miniature { options: &[], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    const IS_GAME: bool = true;

    type Request = Request;
    type Board = Board;
    type Solution = Solution;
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

    fn budget(_request: &Request) -> u32 {
        8
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::card(request, attempt)
    }

    /// A card does not show the calls.
    fn to_printed(_board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        None
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, _view: &View<'_, Solution>, _wording: Wording<'_>) -> Option<String> {
        let row = |row: &Vec<String>| row.iter().map(|answer| board.shown(answer)).collect::<Vec<_>>().join(", ");
        Some(board.rows.iter().map(row).collect::<Vec<_>>().join("; "))
    }

    fn bank(board: &Board, view: &View<'_, Solution>, wording: Wording<'_>) -> Vec<Item> {
        if matches!(view, View::Sheet(_)) {
            return Vec::new();
        }
        let mut items = vec![Item::Heading(wording.get("key.calls").into())];
        for (call, number) in board.questions.iter().zip(1..) {
            let (question, answer) = (call.shown(board.language()), call.shown_answer(board.language()));
            let text = if question == answer { question } else { format!("{question} →\u{a0}{answer}") };
            items.push(Item::Clue { number, text, blank: 0 });
        }
        items
    }

    fn finish(board: &Board, solution: &Solution) -> Option<(Seed, usize)> {
        Some((Seed::new(&board.calls.join("\n")), solution.wins_at))
    }

    fn model(boards: &[&Board], _sketch: Sketch<'_>) -> Model<Board> {
        generate::example(boards[0].language()).map_or(Model::None, Model::Built)
    }
}

impl Grader for Bingo {
    fn grade(board: &Board) -> Verdict<Self> {
        let turns = match board::turns(board) {
            Ok(turns) => turns,
            Err(answer) => {
                return Verdict::Unsolvable { note: Some(format!("{} is not called just once.", quote(answer))) };
            }
        };
        let calls = board
            .questions
            .iter()
            .map(|call| Call { question: call.text.clone(), answer: call.answer.clone() })
            .collect();
        let solution = Solution { calls, wins_at: board::first_line(&turns, board.rows.len()).0 };
        Verdict::Graded(board.grade(&RULES, &board.questions, solution, Measures { difficulty: board.difficulty() }))
    }

    fn steps(board: &Board) -> Vec<String> {
        let own =
            board.questions.iter().zip(1..).filter(|(call, _)| board.rows.iter().any(|row| row.contains(&call.answer)));
        own.map(|(call, number)| format!("Call {number}, {}: cross out {}.", quote(&call.text), call.answer)).collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        asked::describe(&measures.difficulty, wording)
    }
}
