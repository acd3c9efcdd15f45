//! Mazes, levelled by how much of the board the path covers and how often it forks.

mod board;
mod carve;
mod draw;
mod generate;
mod grade;
mod route;
#[cfg(test)]
mod tests;
mod text;

use crate::base::{Cell, Level, Phrasebook, Result, Size, Wording, text::counted};
use crate::draw::Pen;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Hint, Info, Key, Kind, ReadBoard, Sizing, Verdict, View, read_blocks,
};
use crate::search::Attempt;
use board::{Board, MAX_SIDE, heading, way};
use grade::{FLOORS, Floors, Measures};
use route::Route;

pub(super) const KIND: &dyn AnyKind = &Maze;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 4..=MAX_SIDE, "Width x height in cells, or one number.").or_sides(&[10, 16, 22, 28]);

pub(crate) struct Maze;

pub(crate) struct Request {
    floors: Floors,
    size: Size,
    /// The part of the level's band to aim at, from 0 to 1.
    place: (f64, f64),
}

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

    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, text::read)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        let Some(route) = Route::of(board).filter(|route| route.second_way(board).is_none()) else { return Vec::new() };
        let mut steps = vec![format!("Start at {}.", board.start)];
        for turn in route.wrong_turns.iter().filter(|turn| turn.is_real()) {
            if let Some(&[fork, next]) = route.path[turn.root..].first_chunk() {
                let (right, wrong, depth) =
                    (way(heading(fork, next)), way(turn.direction), counted(turn.depth, "cell"));
                steps.push(format!("At {fork}, go {right}: the way {wrong} ends within {depth}."));
            }
        }
        steps.push(format!("Reach the goal at {}, after {}.", board.goal, counted(route.path.len(), "cell")));
        steps
    }

    fn describe(measures: &Measures, wording: Wording) -> String {
        // Rounded down, so that a path just under the next floor is not shown as meeting it.
        let percent = |share: f64| (100.0 * share + 1e-9) as u32;
        let (path, junctions) = (percent(measures.path_share), percent(measures.junction_share));
        wording.fill("measures", &[("path", &path), ("junctions", &junctions)])
    }

    fn hint(board: &Board, grade: &Grade<Self>, wording: Wording) -> Hint {
        let path = &grade.solution;
        let first_real = Route::of(board).and_then(|route| route.wrong_turns.into_iter().find(|turn| turn.is_real()));
        match first_real {
            Some(turn) => Hint {
                text: wording.fill("hint.fork", &[("way", &wording.get(&format!("way.{}", way(turn.direction))))]),
                cells: vec![path[turn.root]],
            },
            None => Hint { text: wording.get("hint.halfway").to_owned(), cells: vec![path[path.len() / 2]] },
        }
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Cell>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Cell>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }
}
