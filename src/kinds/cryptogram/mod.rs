//! A text in a code of numbers or answers, levelled by how much of the code the sheet gives.

mod arrangement;
mod board;
mod code;
mod draw;
mod example;
mod generate;
mod grade;
mod message;
mod printed;
mod request;
mod reveal;
mod scale;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;

use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Kind, Miniature, Model, Options, ReadBoard, Sketch, Verdict,
    View, from_json, json, read_blocks,
};
use crate::search::Attempt;
use board::Board;
use grade::Measures;
use printed::Printed;
use request::Request;

pub(super) const KIND: &dyn AnyKind = &Cryptogram;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

pub(crate) struct Cryptogram;

impl Kind for Cryptogram {
    const INFO: &'static Info = &Info {
        name: "cryptogram",
        levels: &[
            (Level::Easy, "Every letter of the text is given, or has a sum."),
            (Level::Medium, "Three quarters of the text's different letters are given, or have a sum."),
            (Level::Hard, "Half of them."),
            (Level::Expert, "A quarter of them."),
        ],
        remarks: "The other letters are guessed from the words. How easy that is cannot be \
                  measured: a longer text in familiar words gives more to go on. A text with fewer than four \
                  different letters is always easy.",
        options: request::OPTIONS,
        material: &[],
        scale: scale::SCALE,
        sample: &[("text", "Bees dance to tell each other where the best flowers are.")],
        miniature: Miniature { options: &[], keeps: &["sums", "case"] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = String;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.level)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.notes.clone()
    }

    fn budget(_request: &Request) -> u32 {
        20
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::generate(request, &mut attempt.rng)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        Some(json(&Printed::of(board)?))
    }

    fn from_printed(printed: &RawValue) -> Option<Board> {
        from_json::<Printed>(printed)?.solved()
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, text::read)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn instructions(board: &Board, grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        let task = wording.get(match &board.sums {
            Some(_) if board.questions().all(|question| question.is_sum()) => "instructions.sums",
            Some(_) => "instructions.questions",
            None => "instructions",
        });
        match grade.level {
            Level::Easy => task.to_owned(),
            _ => format!("{task} {}", wording.get("instructions.guess")),
        }
    }

    fn message(board: &Board) -> Option<String> {
        Some(board.message.text.clone())
    }

    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        example::example(boards, &sketch).map_or(Model::None, Model::Built)
    }

    fn answer_list(_board: &Board, text: &String, _wording: Wording<'_>) -> Vec<crate::puzzle::Item> {
        vec![crate::puzzle::Item::Word(text.clone())]
    }

    fn footprint(board: &Board, view: &View<'_, String>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, String>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, String>, _wording: Wording<'_>) -> Option<String> {
        if let View::Key(text) = view {
            return Some(text.to_string());
        }
        let mut parts = Vec::new();
        parts.extend(board.given.iter().map(|given| format!("{} = {}", given.letter, given.code)));
        parts.extend(
            board.sums.iter().flatten().map(|clue| format!("{} = {}", clue.letter, clue.sum.shown(board.language))),
        );
        for word in &board.words {
            parts.push(word.iter().map(|code| board.shown(code)).collect::<Vec<_>>().join(" "));
        }
        Some(parts.join("; "))
    }
}

impl Grader for Cryptogram {
    const BEYOND_IS_HARDER: bool = true;

    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    /// What the table tells, and then each other letter from the word that lacks the least.
    fn steps(board: &Board) -> Vec<String> {
        let (letters, codes) = (&board.message.letters, board.codes());
        let mut steps: Vec<_> =
            board.given.iter().map(|it| format!("The table gives {} as {}.", it.code, it.letter)).collect();
        for clue in board.sums.iter().flatten() {
            steps.push(format!("{} is {}, which stands for {}.", clue.sum.text, clue.sum.answer, clue.letter));
        }
        let mut known = board.revealed();
        loop {
            let lacking = |word: &Vec<usize>| word.iter().filter(|letter| !known[**letter]).count();
            let open = board.message.words.iter().filter(|word| lacking(word) > 0);
            let Some(word) = open.min_by_key(|word| 100 * lacking(word) / word.len()) else { return steps };
            let seen: String = word.iter().map(|&letter| if known[letter] { &letters[letter] } else { "_" }).collect();
            let whole: String = word.iter().map(|&letter| letters[letter].as_str()).collect();
            let mut found = Vec::new();
            for &letter in word {
                if !std::mem::replace(&mut known[letter], true) {
                    found.push(format!("{} is {}", codes[letter], letters[letter]));
                }
            }
            steps.push(format!("Guess that {} is {}: then {}.", quote(&seen), quote(&whole), found.join(", ")));
        }
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        let key = if measures.sums > 0 { "measures.sums" } else { "measures" };
        wording.fill(key, &[("revealed", &measures.revealed_letters), ("letters", &measures.letters)])
    }

    /// The commonest letter that the sheet does not give, or the commonest of all.
    fn hint(board: &Board, _grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let (message, revealed) = (&board.message, board.revealed());
        let uses = |letter: usize| message.words.iter().flatten().filter(|used| **used == letter).count();
        let letters = 0..message.letters.len();
        let letter = letters.min_by_key(|&letter| (revealed[letter], Reverse(uses(letter)))).unwrap_or(0);
        let text = wording
            .fill("hint", &[("code", &board.shown(&board.codes()[letter])), ("letter", &message.letters[letter])]);
        Hint { text, cells: Vec::new() }
    }
}
