//! Word scrambles, levelled by the help that the sheet gives.

mod arrangement;
mod board;
mod draw;
mod generate;
mod grade;
mod mixer;
mod order;
mod printed;
mod request;
mod scale;
#[cfg(test)]
mod tests;
mod text;

use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miniature, Model, Options, ReadBoard, Sketch,
    Value, Verdict, View, from_json, json, read_blocks, word_list,
};
use crate::search::Attempt;
use board::Board;
use grade::Measures;
use printed::Printed;
use request::Request;

pub(super) const KIND: &dyn AnyKind = &Scramble;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

pub(crate) struct Scramble;

impl Kind for Scramble {
    const INFO: &'static Info = &Info {
        name: "scramble",
        levels: &[
            (Level::Easy, "A word bank, and each word's first letter in place."),
            (Level::Medium, "A word bank."),
            (Level::Hard, "No bank, but each word's first letter in place."),
            (Level::Expert, "No bank, and hardly a pair of neighbouring letters kept."),
        ],
        remarks: "The level is the help on the sheet. How well a pupil knows a word, or how much a clue tells, cannot \
                  be measured: a list's clues are printed at every level, make each easier, and change none. \
                  `clues: no` leaves them out.",
        options: request::OPTIONS,
        material: word_list::MATERIAL,
        scale: scale::SCALE,
        sample: &[("theme", "animals")],
        miniature: Miniature { options: &[("word_count", "1")], keeps: &["case", "theme_language"] },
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
        Some(request.level)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.notes.clone()
    }

    fn deck(request: &Request) -> Option<Seed> {
        request.list.deck
    }

    fn budget(_request: &Request) -> u32 {
        60
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::generate(request, attempt.deal(), &mut attempt.rng)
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

    fn instructions(board: &Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        let mut sentences = vec![wording.get("instructions")];
        if board.bank.is_some() {
            sentences.push(wording.get("instructions.bank"));
        }
        if board.entries.iter().any(|entry| entry.clue.is_some()) {
            sentences.push(wording.get("instructions.clues"));
        }
        sentences.join(" ")
    }

    fn words(board: &Board) -> Vec<String> {
        board.entries.iter().map(|entry| entry.word.clone()).collect()
    }

    /// With the same help.
    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        let Verdict::Graded(grade) = grade::grade(boards[0]) else { return Model::None };
        let mut ask = Ask { level: Some(grade.level), ..sketch.with_words() };
        ask.options.set(&word_list::CLUES, Value::Flag(boards[0].entries.iter().any(|entry| entry.clue.is_some())));
        Model::Asked(ask)
    }

    fn answer_list(board: &Board, _solution: &Vec<String>, _wording: Wording<'_>) -> Vec<Item> {
        Item::numbered(board.entries.iter().map(|entry| Some(entry.word.clone()))).collect()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Option<String> {
        let mut lines = Vec::new();
        for (entry, number) in board.entries.iter().zip(1..) {
            let shown = if matches!(view, View::Key(_)) { entry.word.clone() } else { entry.letters.join(" ") };
            lines.push(format!("{number}: {shown}"));
        }
        Some(lines.join("; "))
    }

    fn bank(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Vec<Item> {
        if matches!(view, View::Key(_)) {
            return Vec::new();
        }
        let clues = Item::numbered(board.entries.iter().map(|entry| entry.clue.clone()));
        board.bank.iter().flatten().cloned().map(Item::Word).chain(clues).collect()
    }
}

impl Grader for Scramble {
    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        let mut steps = Vec::new();
        for (entry, number) in board.entries.iter().zip(1..) {
            steps.push(format!("Number {number}: {} makes {}.", entry.letters.concat(), quote(&entry.word)));
        }
        steps
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        let mut parts = vec![wording.get(if measures.bank { "measures.bank" } else { "measures.no-bank" }).to_owned()];
        if measures.first_letters {
            parts.push(wording.get("measures.first-letters").to_owned());
        }
        parts.push(wording.fill("measures.pairs", &[("kept", &measures.pairs_kept), ("pairs", &measures.pairs)]));
        parts.join(" · ")
    }

    /// The first letters, or the last where the sheet has the first.
    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let has_first = grade.measures.first_letters;
        let mut letters = Vec::new();
        for (entry, number) in board.entries.iter().zip(1..) {
            let place = if has_first { entry.answer.len() - 1 } else { 0 };
            letters.push(format!("{number}\u{a0}{}", entry.answer[place]));
        }
        let key = if has_first { "hint.last" } else { "hint.first" };
        Hint { text: wording.fill(key, &[("letters", &letters.join(", "))]), cells: Vec::new() }
    }
}
