//! What every kind of puzzle offers: requests, boards and drawings. Grading is [`Grader`](super::Grader)'s part.

use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Footprint, Grade, Illustration, Info, Item, Model, Options, Sketch, View};
use crate::base::{Cell, Diagnostic, Language, Level, Result, Scores, Seed, Wording, text};
use crate::draw::{Ink, Pen};
use crate::search::Attempt;

/// What a section of the spec asks for, at one level.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Ask {
    /// One of the kind's own levels. Without one a kind makes easy boards, unless its options imply another.
    pub level: Option<Level>,
    /// Within the band of `level`, which is then given too. The search checks it; a kind may aim at it.
    pub score: Option<Scores>,
    pub language: Language,
    pub options: Options,
}

impl Ask {
    pub fn level_or_easy(&self) -> Level {
        self.level.unwrap_or(Level::Easy)
    }

    /// The part of a level's band to aim at, from 0 to 1.
    pub fn place_in(&self, level: Level) -> (f64, f64) {
        let (low, high) = level.band().into_inner();
        let place = |score: &u8| f64::from(score.saturating_sub(low)) / f64::from(high - low);
        self.score.as_ref().map_or((0.0, 1.0), |scores| (place(scores.start()), place(scores.end())))
    }
}

/// How a board falls short of a request.
pub(crate) struct Miss {
    /// From 1 to 999: the lower, the closer.
    pub distance: u32,
    /// What was missed and what to change.
    pub sentence: String,
}

/// A board read from text, or the cause of its fault, with the number of its first line.
pub(crate) type ReadBoard<B> = (usize, Result<B, String>);

pub(crate) trait Kind: Sized + Sync + 'static {
    const INFO: &'static Info;

    /// Whether its good boards are so few that classmates must be kept from drawing the same one.
    const IS_SCARCE: bool = false;

    /// Whether pupils play against each other with its boards. Each attempt then has a [seat](Attempt::seat), and the key
    /// shows only the winning board.
    const IS_GAME: bool = false;

    /// A checked [`Ask`].
    type Request: Send + Sync;
    /// The record's `board`. It holds all that the key needs.
    /// Deserializing must refuse whatever `grade` or `draw` could not take, since boards come from strangers.
    type Board: Serialize + DeserializeOwned + Hash + Send + Sync;
    type Solution: Serialize + Send + Sync;
    type Measures: Serialize + Send + Sync;

    /// Refuses what is impossible at once, with the reason and the option at fault.
    fn request(ask: &Ask) -> Result<Self::Request>;

    /// The level that boards must measure at, unless the request leaves that open.
    fn requested_level(request: &Self::Request) -> Option<Level>;

    /// What leaves only one board to make, as a message names it. Every pupil then gets that board.
    fn fixed_by(_request: &Self::Request) -> Option<&'static str> {
        None
    }

    /// What the teacher should know of how the request was taken, though nothing is at fault.
    fn request_notes(_request: &Self::Request) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// What the teacher should know of a board, though it is no miss. Each section says the first that it meets.
    fn board_note(_board: &Self::Board) -> Option<Diagnostic> {
        None
    }

    /// Names the list that each puzzle draws some [words](Self::words) from, so that one pupil's are dealt different ones.
    fn deck(_request: &Self::Request) -> Option<Seed> {
        None
    }

    /// The most attempts for one puzzle.
    fn budget(request: &Self::Request) -> u32;

    /// One bounded try. Whatever it returns is graded, so it returns only a likely hit, until
    /// the attempt [wants a near miss](Attempt::wants_near_miss).
    fn attempt(request: &Self::Request, attempt: &mut Attempt<'_>) -> Option<Self::Board>;

    /// Checks what the request asks beyond its level and score.
    fn miss(
        _request: &Self::Request,
        _board: &Self::Board,
        _grade: &Grade<Self>,
        _wording: Wording<'_>,
    ) -> Option<Miss> {
        None
    }

    /// The same board for all its turned and mirrored images, if the kind has so few that a run would meet them.
    fn upright(_board: &Self::Board) -> Option<Self::Board> {
        None
    }

    /// For the pupils' PDF: the board as far as its sheet shows it, or `None` if the answer does not follow from that.
    /// A kind whose board holds more than it prints, such as the words behind clues, must leave that out here.
    fn to_printed(board: &Self::Board, _options: &Options) -> Option<Box<RawValue>> {
        Some(json(board))
    }

    /// The whole board, from what `to_printed` gave.
    fn from_printed(printed: &RawValue) -> Option<Self::Board> {
        from_json(printed)
    }

    /// Reads the kind's usual text forms, among them what `write` gives. Without any, it reads only records.
    fn read(_text: &str) -> Vec<ReadBoard<Self::Board>> {
        vec![(1, Err("this kind is graded from its JSON record, and this is none".into()))]
    }

    /// The board as lines of text, without an empty line or a final line break.
    fn write(board: &Self::Board) -> String {
        as_record(board)
    }

    /// The board for a person to hold against the one that they copied. `read` takes this too.
    fn show(board: &Self::Board) -> String {
        Self::write(board)
    }

    /// The rules, for the pupil. They never name the level.
    fn instructions(_board: &Self::Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        wording.get("instructions").to_owned()
    }

    fn footprint(board: &Self::Board, view: &View<'_, Self::Solution>) -> Footprint;

    /// Leaves open cells unpainted, so that a hint's shading shows through.
    fn draw(board: &Self::Board, view: &View<'_, Self::Solution>, pen: &mut Pen<'_>);

    /// What the board shows, for a screen reader. Without it, the reader is told the size of the grid.
    fn read_aloud(_board: &Self::Board, _view: &View<'_, Self::Solution>, _wording: Wording<'_>) -> Option<String> {
        None
    }

    /// Paints a hint's cells. A kind whose cells are not the grid's squares says here where they lie.
    fn shade(_board: &Self::Board, cells: &[Cell], pen: &mut Pen<'_>) {
        pen.shade(cells.iter().copied(), Ink::Highlight);
    }

    /// A list to print with the board, such as the words to find.
    fn bank(_board: &Self::Board, _view: &View<'_, Self::Solution>, _wording: Wording<'_>) -> Vec<Item> {
        Vec::new()
    }

    /// The answer without its board, for a key in large print. Empty where a list will not do.
    fn answer_list(_board: &Self::Board, _solution: &Self::Solution, _wording: Wording<'_>) -> Vec<Item> {
        Vec::new()
    }

    /// Whether the key's list tells the teacher something that the key's board does not.
    fn bank_is_answer(_board: &Self::Board) -> bool {
        false
    }

    /// The words to find or work out, as they were typed. A colouring gives its picture's name, so that pictures are dealt.
    fn words(_board: &Self::Board) -> Vec<String> {
        Vec::new()
    }

    /// The text that the solved board spells, beside its words.
    fn message(_board: &Self::Board) -> Option<String> {
        None
    }

    /// For a game's board: what it shares with the others, and the turn at which it wins.
    fn finish(_board: &Self::Board, _solution: &Self::Solution) -> Option<(Seed, usize)> {
        None
    }

    /// Fits the worked example to the rules of a pupil's boards. It stands beside the first of them.
    fn model(_boards: &[&Self::Board], sketch: Sketch<'_>) -> Model<Self::Board> {
        Model::Asked(sketch.ask)
    }

    /// Whether a board calls for all the rules that a worked example must show.
    fn shows_its_rules(_board: &Self::Board, _solution: &Self::Solution) -> bool {
        true
    }

    /// A small example to print beside the instructions.
    fn example(_wording: Wording<'_>) -> Option<Illustration> {
        None
    }

    /// Worked examples to print before the section.
    fn guides(_request: &Self::Request, _seed: Seed, _wording: Wording<'_>) -> Vec<Illustration> {
        Vec::new()
    }

    /// Markdown with evidence on the ladder that records cannot give, from this many boards.
    fn evidence(_boards: usize) -> String {
        String::new()
    }
}

/// For kinds whose boards stand between empty lines.
pub(crate) fn read_blocks<B>(source: &str, read: impl Fn(&[&str]) -> Result<B, String>) -> Vec<ReadBoard<B>> {
    text::blocks(source).into_iter().map(|block| (block.line, read(&block.rows))).collect()
}

/// For a board that has no other form as text.
pub(crate) fn as_record(board: &impl Serialize) -> String {
    serde_json::json!({ "board": board }).to_string()
}

pub(crate) fn json(value: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("boards, solutions and measures are plain data")
}

pub(crate) fn from_json<T: DeserializeOwned>(json: &RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}
