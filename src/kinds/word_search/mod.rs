//! Word searches, levelled by the directions that their words run in.

mod board;
mod draw;
mod field;
mod find;
mod generate;
mod grade;
mod options;
mod plan;
mod request;
#[cfg(test)]
mod tests;
mod trial;
mod weave;

use crate::base::{Direction, Level, Phrasebook, Result, Wording, text};
use crate::draw::Pen;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miss, Options, ReadBoard, Verdict, View,
};
use crate::search::Attempt;
use crate::words::{Casing, with_lengths};
use board::Board;
use grade::{Measures, Placed};
use options::{BANK, Bank};
use trial::Tried;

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
                  within 3 points of the density. No word is dropped or can be read twice.",
        options: options::ALL,
        sample: &[("theme", "animals")],
        phrasebook: &PHRASEBOOK,
    };

    /// With a bank of clues, or none, the sheet does not show the words.
    const SECRET_FIELDS: &'static [&'static str] = &["words"];

    type Request = Tried;
    type Board = Board;
    type Solution = Vec<Placed>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Tried> {
        Tried::new(ask)
    }

    fn requested_level(tried: &Tried) -> Option<Level> {
        Some(tried.request.tier.level)
    }

    fn budget(tried: &Tried) -> u32 {
        tried.budget
    }

    fn attempt(tried: &Tried, attempt: &mut Attempt<'_>) -> Option<Board> {
        // A grid that is too roomy is better than none.
        let growth = if attempt.wants_near_miss() { attempt.number as usize % 6 } else { 0 };
        generate::generate(&tried.request, growth, &mut attempt.rng)
    }

    fn miss(tried: &Tried, board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Option<Miss> {
        let (tier, cells, covered) = (tried.request.tier, board.grid.size().area(), grade.measures.word_cells);
        let (used, all) = (grade.measures.directions.len(), tier.directions().len());
        let density = (100 * covered + cells / 2) / cells;
        let mut misses = Vec::new();
        if used < all && board.words.len() >= all {
            misses.push((100 * (all - used), wording.fill("miss.directions", &[("used", &used), ("all", &all)])));
        }
        if !tier.is_dense_enough(covered, cells) {
            let key = if density < tier.density { "miss.sparse" } else { "miss.crowded" };
            let sentence = wording.fill(key, &[("density", &density), ("target", &tier.density)]);
            misses.push((density.abs_diff(tier.density), sentence));
        }
        let (distance, sentence) = misses.into_iter().reduce(|a, b| (a.0 + b.0, format!("{} {}", a.1, b.1)))?;
        Some(Miss { distance: distance as u32, sentence })
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        board::read(text)
    }

    fn write(board: &Board) -> String {
        board.write()
    }

    fn instructions(board: &Board, grade: &Grade<Self>, options: &Options, wording: Wording<'_>) -> String {
        let task = match options.get(&BANK) {
            Bank::None => wording.fill("instructions.none", &[("count", &board.words.len())]),
            _ => wording.get(if board.clues.is_empty() { "instructions" } else { "instructions.clues" }).to_owned(),
        };
        format!("{task} {}", wording.get(&format!("ways.{}", grade.level)))
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Placed>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Placed>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn bank_is_answer(board: &Board) -> bool {
        !board.clues.is_empty()
    }

    fn bank(board: &Board, view: &View<'_, Vec<Placed>>, _wording: Wording<'_>) -> Vec<Item> {
        let numbered = board.words.iter().zip(&board.clues).zip(1..);
        let casing = Casing::of_grid(&board.letters);
        let clue = |((word, clue), number): ((&String, &String), usize)| match view {
            View::Sheet(_) => {
                Item::Clue { number, text: with_lengths(clue, &casing.lengths(word)), blank: casing.spell(word).len() }
            }
            View::Key(_) => Item::Clue { number, text: word.clone(), blank: 0 },
        };
        match view {
            View::Sheet(options) if options.get(&BANK) == Bank::None => Vec::new(),
            _ if board.clues.is_empty() => board.words.iter().cloned().map(Item::Word).collect(),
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
            format!("{} starts at {} and runs {}.", text::quote(&placed.word), placed.start, way(placed.direction))
        };
        grade.solution.iter().map(step).collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        let density = (100.0 * measures.density).round();
        wording.fill("measures", &[("directions", &measures.directions.len()), ("density", &density)])
    }

    fn hint(_board: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        Hint { text: wording.get("hint").to_owned(), cells: grade.solution.iter().map(|placed| placed.start).collect() }
    }
}

const fn way(direction: Direction) -> &'static str {
    match direction {
        Direction::E => "to the right",
        Direction::S => "down",
        Direction::Se => "down and to the right",
        Direction::Ne => "up and to the right",
        Direction::W => "to the left",
        Direction::N => "up",
        Direction::Nw => "up and to the left",
        Direction::Sw => "down and to the left",
    }
}
