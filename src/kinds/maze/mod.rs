//! Mazes, levelled by how much of the board the path covers and how often it forks.

mod board;
mod carve;
mod doors;
mod draw;
mod ends;
mod generate;
mod grade;
mod json;
mod lattice;
mod listing;
mod markers;
mod measures;
mod outline;
mod request;
mod rings;
mod route;
mod scale;
#[cfg(test)]
mod tests;
mod text;
mod tiles;

use self::board::Board;
use self::generate::Request;
use self::json::Solution;
use self::measures::Measures;
use self::request::{GOAL, SHAPE, SIZE, START};
use crate::base::{Cell, Level, Phrasebook, Result, Wording};
use crate::draw::{Ink, Pen};
use crate::puzzle::{AnyKind, Ask, Footprint, Grade, Info, Kind, Miniature, Options, ReadBoard, View, read_blocks};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Maze;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

pub(crate) struct Maze;

impl Kind for Maze {
    const INFO: &'static Info = &Info {
        name: "maze",
        levels: &[
            (Level::Easy, "The path covers at least 25% of the cells, and 2% of its cells are junctions. 10×10."),
            (Level::Medium, "The path covers at least 35% of the cells, and 4% of its cells are junctions. 16×16."),
            (Level::Hard, "The path covers at least 45% of the cells, and 6% of its cells are junctions. 22×22."),
            (Level::Expert, "The path covers at least 55% of the cells, and 8% of its cells are junctions. 28×28."),
        ],
        remarks: "The sizes are defaults: each level's floors hold at any size from 4×4 to 200×200. In a generated \
                  maze, only wrong turns at least three cells deep count towards the floor.",
        options: &[SIZE.spec, SHAPE.spec, START.spec, GOAL.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "4")], keeps: &["start", "goal"] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Solution;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        request::request(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.floors.level)
    }

    fn budget(request: &Request) -> u32 {
        request::budget(request)
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::generate(request, &mut attempt.rng)
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, text::read)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn instructions(board: &Board, _: &Grade<Self>, _: &Options, wording: Wording<'_>) -> String {
        let goal = board.pictures.goal.map_or('⭐', |goal| goal.emoji());
        match (board.pictures.start, board.pictures.goal) {
            (None, None) => wording.get("instructions").to_owned(),
            (None, Some(_)) => wording.fill("instructions.goal", &[("goal", &goal)]),
            (Some(start), _) => wording.fill("instructions.pictures", &[("start", &start.emoji()), ("goal", &goal)]),
        }
    }

    fn shade(board: &Board, cells: &[Cell], pen: &mut Pen<'_>) {
        let lattice = &board.lattice;
        let numbers = cells.iter().filter_map(|address| lattice.addresses.binary_search(address).ok());
        pen.fill(numbers.map(|cell| lattice.floor(cell)).collect(), Ink::Highlight);
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    /// Not every maze is a grid of squares.
    fn read_aloud(_board: &Board, _view: &View<'_, Solution>, wording: Wording<'_>) -> Option<String> {
        Some(wording.get("described").to_owned())
    }
}
