//! Word searches, levelled by the directions that their words run in.

mod board;
mod directions;
mod draw;
mod field;
mod find;
mod generate;
mod grade;
mod message;
mod options;
mod outline;
mod pack;
mod place;
mod plan;
mod printed;
mod request;
mod scale;
mod shape;
mod target;
#[cfg(test)]
mod tests;
mod time;
mod trial;
mod weave;

use serde_json::value::RawValue;

use crate::base::{Diagnostic, Direction, Level, Phrasebook, Result, Seed, Wording, text};
use crate::draw::Pen;
use crate::puzzle::as_record;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miniature, Miss, Model, Options, ReadBoard, Sketch,
    Value, Verdict, View, from_json, json, word_list,
};
use crate::search::Attempt;
use crate::words::Placed;
use crate::words::with_length;
use board::Board;
use generate::Approach;
use grade::{Measures, Tier};
use options::{BANK, Bank};
use printed::Printed;
use trial::{GROWTHS, Tried};

pub(super) const KIND: &dyn AnyKind = &WordSearch;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

pub(crate) struct WordSearch;

impl Kind for WordSearch {
    const INFO: &'static Info = &Info {
        name: "word-search",
        levels: &[
            (Level::Easy, "Words run across and down, and cover 30% of the grid."),
            (Level::Medium, "Also the two diagonals that read left to right; words cover 39% of the grid."),
            (Level::Hard, "Also backwards and upwards; words cover 49% of the grid."),
            (Level::Expert, "All eight directions; words cover 58% of the grid."),
        ],
        remarks: "The directions fix the level, and each is used when there are words enough. The grid is sized to come \
                  within 3 points of the density, unless `size`, `shape`, `density` or `message` chooses another. \
                  No word is dropped or can be read twice.",
        options: options::ALL,
        material: word_list::MATERIAL,
        scale: scale::SCALE,
        sample: &[("theme", "animals")],
        miniature: Miniature {
            options: &[("word_count", "2"), ("size", "4")],
            keeps: &["case", "theme_language", "pictures", "bank"],
        },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Tried;
    type Board = Board;
    type Solution = Vec<Placed>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Tried> {
        Tried::new(ask)
    }

    fn requested_level(tried: &Tried) -> Option<Level> {
        Some(tried.request.target.tier.level)
    }

    fn request_notes(tried: &Tried) -> Vec<Diagnostic> {
        tried.notes.clone()
    }

    fn deck(tried: &Tried) -> Option<Seed> {
        tried.request.list.deck
    }

    fn budget(tried: &Tried) -> u32 {
        tried.budget
    }

    fn attempt(tried: &Tried, attempt: &mut Attempt<'_>) -> Option<Board> {
        let mut approach = tried.approach;
        // A grid that is too roomy is better than none.
        if attempt.wants_near_miss() {
            approach = Approach::grown(approach.growth + attempt.number as usize % GROWTHS);
        }
        generate::generate(&tried.request, approach, attempt.deal(), &mut attempt.rng)
    }

    fn miss(tried: &Tried, board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Option<Miss> {
        let (target, cells, covered) = (&tried.request.target, board.area(), grade.measures.word_cells);
        let used =
            board.turn(&grade.measures.directions).iter().filter(|used| target.directions.contains(used)).count();
        let all = target.directions.len();
        let density = (100 * covered + cells / 2) / cells;
        let mut misses = Vec::new();
        if used < all && board.words.len() >= all {
            misses.push((100 * (all - used), wording.fill("miss.directions", &[("used", &used), ("all", &all)])));
        }
        if !tried.request.has_own_density() && !target.is_dense_enough(covered, cells) {
            let key = if density < target.density { "miss.sparse" } else { "miss.crowded" };
            let sentence = wording.fill(key, &[("density", &density), ("target", &target.density)]);
            misses.push((density.abs_diff(target.density), sentence));
        }
        let (distance, sentence) = misses.into_iter().reduce(|a, b| (a.0 + b.0, format!("{} {}", a.1, b.1)))?;
        Some(Miss { distance: distance as u32, sentence })
    }

    fn to_printed(board: &Board, options: &Options) -> Option<Box<RawValue>> {
        Some(json(&Printed::of(board, options)?))
    }

    fn from_printed(printed: &RawValue) -> Option<Board> {
        from_json::<Printed>(printed)?.solved()
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        board::read(text)
    }

    fn write(board: &Board) -> String {
        if board.extras.spelling.is_usual() { board.write() } else { as_record(board) }
    }

    fn instructions(board: &Board, grade: &Grade<Self>, options: &Options, wording: Wording<'_>) -> String {
        let task = match options.get(&BANK) {
            Bank::None => wording.fill("instructions.none", &[("count", &board.words.len())]),
            _ if board.extras.clues.is_empty() => wording.get("instructions").to_owned(),
            _ => wording.get("instructions.clues").to_owned(),
        };
        let used = &grade.measures.directions;
        let ways = match used.last() {
            _ if board.is_leftward() && used.len() < Direction::ALL.len() => directions::sentence(used, true, wording),
            _ if board.is_leftward() => wording.get("ways.expert").to_owned(),
            Some(hardest) if used == Tier::of(*hardest).directions() => {
                wording.get(&format!("ways.{}", grade.level)).to_owned()
            }
            _ => directions::sentence(used, false, wording),
        };
        let leftover = board.area() - grade.measures.word_cells;
        match board.message_letters().len() {
            0 => format!("{task} {ways}"),
            letters if letters == leftover => format!("{task} {ways} {}", wording.get("message")),
            _ => format!("{task} {ways} {}", wording.get("message.first")),
        }
    }

    fn words(board: &Board) -> Vec<String> {
        board.words.clone()
    }

    fn message(board: &Board) -> Option<String> {
        board.extras.message.clone()
    }

    /// One word runs in the easiest of the puzzle's directions, and one in the hardest.
    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        let Verdict::Graded(grade) = grade::grade(boards[0]) else { return Model::None };
        let used = &grade.measures.directions;
        let ends = [used.first(), used.last()].into_iter().flatten();
        let mut ask = Ask { level: None, ..sketch.with_words() };
        ask.options.set(&options::DIRECTIONS, Value::Texts(ends.map(|way| directions::compass(*way).into()).collect()));
        // Its clues are pictures already.
        if ask.options.get(&BANK) != Bank::Words {
            ask.options.remove(&options::PICTURES);
        }
        Model::Asked(ask)
    }

    fn answer_list(board: &Board, solution: &Vec<Placed>, wording: Wording<'_>) -> Vec<Item> {
        let line = |Placed { word, start, .. }: &Placed| {
            wording.fill("starts", &[("word", word), ("row", &(start.row + 1)), ("column", &(start.column + 1))])
        };
        solution.iter().map(line).chain(Self::message(board)).map(Item::Word).collect()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Placed>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Placed>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Vec<Placed>>, _wording: Wording<'_>) -> Option<String> {
        let View::Sheet(_) = view else { return None };
        Some(board.rows_as_text().join("; "))
    }

    fn bank_is_answer(board: &Board) -> bool {
        !board.extras.clues.is_empty()
    }

    fn bank(board: &Board, view: &View<'_, Vec<Placed>>, wording: Wording<'_>) -> Vec<Item> {
        let numbered = board.clues().zip(1..);
        let casing = board.casing();
        let clue = |((clue, index), number): ((&String, usize), usize)| {
            let word = &board.words[index];
            let (text, blank) = match view {
                View::Sheet(_) => (with_length(clue, word, casing, wording), casing.squares(word).len()),
                View::Key(_) => (word.clone(), 0),
            };
            Item::Clue { number, text: board.with_picture(index, &text), blank }
        };
        let word = |(index, word): (usize, &String)| match board.extras.translations.get(index) {
            Some(translation) if !translation.is_empty() => {
                Item::Word(board.with_picture(index, &format!("{word} – {translation}")))
            }
            _ => Item::Word(board.with_picture(index, word)),
        };
        match view {
            View::Sheet(options) if options.get(&BANK) == Bank::None => Vec::new(),
            _ if board.extras.clues.is_empty() => board.words.iter().enumerate().map(word).collect(),
            _ => numbered.map(clue).collect(),
        }
    }
}

impl Grader for WordSearch {
    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        let Verdict::Graded(grade) = grade::grade(board) else { return Vec::new() };
        let step = |placed: &Placed| {
            let way = directions::in_english(placed.direction);
            format!("{} starts at {} and runs {way}.", text::quote(&placed.word), placed.start)
        };
        let message = |message: &String| format!("The leftover letters spell {}.", text::quote(message));
        grade.solution.iter().map(step).chain(board.extras.message.as_ref().map(message)).collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        let density = (100.0 * measures.density).round();
        wording.fill("measures", &[("directions", &measures.directions.len()), ("density", &density)])
    }

    fn hint(_board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        Hint { text: wording.get("hint").to_owned(), cells: grade.solution.iter().map(|placed| placed.start).collect() }
    }
}
