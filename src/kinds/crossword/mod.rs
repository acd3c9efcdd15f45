//! Crosswords from a list of words, levelled by the help that a pupil gets.

mod arrange;
mod board;
mod canvas;
mod draw;
mod fill;
mod generate;
mod grade;
mod help;
mod message;
mod numbers;
mod request;
mod scale;
#[cfg(test)]
mod tests;
mod text;

use serde_json::value::RawValue;

use crate::base::text::{counted, quote};
use crate::base::{Diagnostic, Direction, Level, Phrasebook, Result, Seed, Wording};
use crate::draw::{Pen, is_emoji};
use crate::puzzle::word_list::WORDS;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miniature, Model, Options, ReadBoard, Sketch,
    Value, Verdict, View, json, read_blocks,
};
use crate::search::Attempt;
use crate::words::{Placed, Word, with_length};
use board::Board;
use grade::Measures;
use request::Request;

pub(super) const KIND: &dyn AnyKind = &Crossword;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

pub(crate) struct Crossword;

impl Kind for Crossword {
    const INFO: &'static Info = &Info {
        name: "crossword",
        levels: &[
            (
                Level::Easy,
                "A word bank, with the clues or a word written in. At every turn some entry has one word that fits.",
            ),
            (
                Level::Medium,
                "Clues, and half of each entry's letters. Without clues, a bank and the fewest letters that leave one fill.",
            ),
            (Level::Hard, "Clues, and each entry's first letter."),
            (Level::Expert, "Clues alone."),
        ],
        remarks: "How hard a clue is cannot be read from a board, so the level is the help that a pupil gets. Words \
                  without clues get a bank, and are medium at most. No word is dropped: one that can cross nothing \
                  stands apart.",
        options: request::OPTIONS,
        material: &["words", "theme", "questions", "sums"],
        scale: scale::SCALE,
        sample: &[("theme", "animals")],
        miniature: Miniature { options: &[("word_count", "2"), ("size", "4")], keeps: &["case", "theme_language"] },
        phrasebook: &PHRASEBOOK,
    };

    /// A short list has few layouts that are good.
    const IS_SCARCE: bool = true;

    type Request = Request;
    type Board = Board;
    type Solution = Vec<Placed>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        let request = numbers::request(ask)?;
        generate::check_fit(&request)?;
        Ok(request)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.level)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.notes.clone()
    }

    fn board_note(board: &Board) -> Option<Diagnostic> {
        // Short numbers seldom all join, and no one expects them to.
        let pieces = Some(board.pieces()).filter(|_| !board.has_only_numbers())?;
        let Verdict::Graded(grade) = grade::grade(pieces.get(1).map(|_| board)?) else { return None };
        let apart: Vec<_> = pieces[1..].concat().iter().map(|entry| quote(&grade.solution[*entry].word)).collect();
        let named = match apart.len() {
            ..=4 => apart.join(", "),
            count => format!("{} and {} more", apart[..3].join(", "), count - 3),
        };
        let message = format!(
            "the crossword is in {}: no way was found to join {named} to the rest",
            counted(pieces.len(), "piece")
        );
        Some(Diagnostic::new(message).with_hint("it can be solved as it is; a longer word or two would join it up"))
    }

    fn deck(request: &Request) -> Option<Seed> {
        request.list.deck
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        board.answers.is_empty().then(|| json(board))
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, text::read)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn instructions(board: &Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        let key = match (&board.bank, board.has_clues()) {
            (Some(_), false) if board.has_only_numbers() => "instructions.bank.numbers",
            _ if board.has_only_numbers() => "instructions.numbers",
            (None, _) => "instructions",
            (Some(_), true) if !board.has_all_clues() => "instructions.some",
            (Some(_), true) => "instructions.both",
            (Some(_), false) => "instructions.bank",
        };
        let more = [(board.signs, "instructions.signs"), (!board.message.is_empty(), "instructions.message")];
        let keys = [key].into_iter().chain(more.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| key));
        keys.map(|key| wording.get(key)).collect::<Vec<_>>().join(" ")
    }

    fn words(board: &Board) -> Vec<String> {
        board.words().to_vec()
    }

    /// With the same help: a bank, clues, or both.
    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        let mut ask = sketch.with_words();
        if boards[0].has_only_numbers() {
            let word = |(text, clue): (&str, &str)| Word { text: text.into(), clue: Some(clue.into()) };
            ask.options.set(&WORDS, Value::Words([("12", "10 + 2"), ("23", "20 + 3")].map(word).into()));
        }
        ask.options.set(&request::CLUES, Value::Flag(boards[0].has_clues()));
        if let (None, Verdict::Graded(grade)) = (&boards[0].bank, grade::grade(boards[0])) {
            ask.level = Some(grade.level);
        }
        Model::Asked(ask)
    }

    /// Without clues its squares have no numbers to list the words by.
    fn answer_list(board: &Board, solution: &Vec<Placed>, wording: Wording<'_>) -> Vec<Item> {
        let mut items = Vec::new();
        for (direction, heading) in
            [(Direction::E, "across"), (Direction::S, "down")].into_iter().filter(|_| board.has_clues())
        {
            items.push(Item::Heading(wording.get(heading).trim_end_matches([' ', '→', '↓']).into()));
            for (entry, placed) in board.entries.iter().zip(solution).filter(|(entry, _)| entry.direction == direction)
            {
                items.push(Item::Clue { number: entry.number, text: placed.word.clone(), blank: 0 });
            }
        }
        items
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Placed>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Placed>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn bank(board: &Board, view: &View<'_, Vec<Placed>>, wording: Wording<'_>) -> Vec<Item> {
        if matches!(view, View::Key(_)) {
            return Vec::new();
        }
        let mut items: Vec<_> = board.bank.iter().flatten().cloned().map(Item::Word).collect();
        if board.has_clues()
            && let Verdict::Graded(grade) = grade::grade(board)
        {
            let across = wording.get("across").replace('→', if board.is_leftward() { "←" } else { "→" });
            items.extend(clues(board, &grade.solution, Direction::E, &across, wording));
            items.extend(clues(board, &grade.solution, Direction::S, wording.get("down"), wording));
        }
        items
    }
}

/// The clues of one direction under their heading, if it has any.
fn clues(board: &Board, solution: &[Placed], direction: Direction, heading: &str, wording: Wording<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for (entry, placed) in board.entries.iter().zip(solution).filter(|(entry, _)| entry.direction == direction) {
        let Some(clue) = &entry.clue else { continue };
        if items.is_empty() {
            items.push(Item::Heading(heading.to_owned()));
        }
        let is_picture = clue.parse().is_ok_and(is_emoji);
        let text = if is_picture { clue.clone() } else { with_length(clue, &placed.word, board.casing(), wording) };
        items.push(Item::Clue { number: entry.number, text, blank: 0 });
    }
    items
}

impl Grader for Crossword {
    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        grade::explain(board)
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        wording.fill("measures", &[("crossings", &measures.crossings), ("given", &measures.given)])
    }

    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let opening = grade::opening(board);
        let letters = &grade.solution[opening].letters;
        let key = if board.has_only_numbers() { "hint.numbers" } else { "hint" };
        let text = wording.fill(key, &[("count", &letters.len()), ("letter", &letters[letters.len() - 1])]);
        Hint { text, cells: (0..letters.len()).map(|offset| grade.solution[opening].cell(offset)).collect() }
    }
}
