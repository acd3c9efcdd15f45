//! Mazes, levelled by how much of the board the path covers and how often it forks.

mod board;
mod carve;
mod draw;
mod generate;
mod grade;
mod measures;
mod route;
#[cfg(test)]
mod tests;
mod text;

use self::board::{Board, MAX_SIDE};
use self::generate::Request;
use self::measures::{FLOORS, Measures};
use crate::base::{Cell, Level, Phrasebook, Result};
use crate::draw::Pen;
use crate::puzzle::{AnyKind, Ask, Footprint, Info, Key, Kind, Miniature, ReadBoard, Sizing, View, read_blocks};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Maze;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 4..=MAX_SIDE, "Width x height in cells, or one number.").or_sides(&[10, 16, 22, 28]);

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
        options: &[SIZE.spec],
        sample: &[],
        miniature: Miniature { options: &[("size", "4")], keeps: &["start", "goal"] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<Cell>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        let floors = FLOORS.into_iter().find(|floors| Some(floors.level) == ask.level).unwrap_or(FLOORS[0]);
        Ok(Request { floors, size: ask.options.get(&SIZE).at(floors.level), place: ask.place_in(floors.level) })
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.floors.level)
    }

    fn budget(request: &Request) -> u32 {
        (400_000 / request.size.area()).clamp(40, 2000) as u32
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

    fn footprint(board: &Board, view: &View<'_, Vec<Cell>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Cell>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }
}
