//! Nonograms: a picture to be found from the runs of filled cells in each row and column.

mod board;
mod counter;
mod draw;
mod generate;
mod grade;
mod ladder;
mod line;
mod shape;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod what_if;

use crate::base::{Error, Level, Phrasebook, Result, Size, Wording, text::blocks};
use crate::draw::Pen;
use crate::logic::Position;
use crate::pictures;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Hint, Illustration, Info, Key, Kind, ReadBoard, Sizing, Verdict, View,
};
use crate::search::Attempt;
use board::{Board, MAX_SIDE, Picture};
use grade::Measures;
use ladder::Canvas;

pub(super) const KIND: &dyn AnyKind = &Nonogram;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=20, "Width x height in cells, or one number.").or_sides(&[8, 10, 15, 15]);
const PICTURE: Key<Option<pictures::Picture>> = Key::picture(
    "picture",
    "Your picture",
    "Rows of # and dots, or a file of them, or a PNG with dark shapes. Its level is measured.",
);

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

pub(crate) struct Nonogram;

pub(crate) enum Request {
    Random {
        level: Level,
        size: Size,
    },
    /// A teacher's picture has whatever level it measures at.
    Picture {
        level: Option<Level>,
        board: Board,
    },
}

impl Kind for Nonogram {
    const INFO: &'static Info = &Info {
        name: "nonogram",
        levels: &[
            (Level::Easy, "Counting, the overlap of long runs, and runs that start at an end. 8×8."),
            (Level::Medium, "Needs a run pinned near an end, or a block that matches the longest run. 10×10."),
            (Level::Hard, "Needs runs squeezed between marked cells, or cells that no run can reach. 15×15."),
            (Level::Expert, "Needs every arrangement of a line, or a what-if that looks two steps ahead. 15×15."),
        ],
        remarks: "The sizes are defaults: every level exists from 5×5 to 20×20. Up to hard, each step looks at one row \
                  or column. No level needs a guess.",
        options: &[SIZE.spec, PICTURE.spec],
        sample: &[],
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Picture;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        let sizing = ask.options.get(&SIZE);
        let Some(picture) = ask.options.get(&PICTURE) else {
            let level = ask.level.unwrap_or(Level::Easy);
            return Ok(Request::Random { level, size: sizing.at(level) });
        };
        let mask = picture.mask(sizing.given, MAX_SIDE).map_err(|error| error.about("picture"))?;
        let board = Picture::from_mask(&mask).clues();
        let (fault, note) = match grade::grade(&board) {
            Verdict::Graded(_) => return Ok(Request::Picture { level: ask.level, board }),
            Verdict::Ambiguous { note } => ("have more than one solution", note),
            Verdict::Beyond { note, .. } => ("cannot be solved without guessing", note),
            _ => ("are too open to solve", None),
        };
        let note = note.map(|note| format!(". {}", note.trim_end_matches('.'))).unwrap_or_default();
        Err(Error::new(format!("the clues of this {} picture {fault}{note}", board.size()))
            .with_hint("fill or clear a cell there, thicken thin diagonal lines, or for a PNG try another `size`")
            .about("picture"))
    }

    fn requested_level(request: &Request) -> Option<Level> {
        match request {
            Request::Random { level, .. } => Some(*level),
            Request::Picture { level, .. } => *level,
        }
    }

    fn fixed_by(request: &Request) -> Option<&'static str> {
        matches!(request, Request::Picture { .. }).then_some(PICTURE.spec.name)
    }

    fn budget(request: &Request) -> u32 {
        match request {
            Request::Random { size, .. } => (4_000_000 / size.area()).min(40_000) as u32,
            Request::Picture { .. } => 1,
        }
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        match request {
            Request::Random { level, size } => generate::generate(*level, *size, attempt),
            Request::Picture { board, .. } => Some(board.clone()),
        }
    }

    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn upright(board: &Board) -> Option<Board> {
        Some(board.upright())
    }

    fn read(source: &str) -> Vec<ReadBoard<Board>> {
        let mut boards = Vec::new();
        for block in blocks(source) {
            if text::is_game_id(block.rows[0]) {
                boards.extend((block.line..).zip(block.rows.into_iter().map(text::read_game_id)));
            } else {
                boards.push((block.line, text::read(&block.rows)));
            }
        }
        boards
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        text::steps(board)
    }

    fn describe(measures: &Measures, wording: Wording) -> String {
        measures.needs.describe(wording)
    }

    fn hint(board: &Board, _grade: &Grade<Self>, wording: Wording) -> Hint {
        let trace = grade::solve(board);
        let Some(at) = trace.sticking_point() else { return Hint::default() };
        let step = &trace.steps[at];
        let (noun, number) = board.name(step.found.line);
        let line = wording.fill(noun, &[("number", &number)]);
        let lead = wording.fill(if at == 0 { "hint.start" } else { "hint.stuck" }, &[("line", &line)]);
        let advice = wording.get(&format!("advice.{}", Canvas::LADDER[step.technique].name));
        Hint { text: format!("{lead} {advice}"), cells: board.cells(step.found.line) }
    }

    fn footprint(board: &Board, view: &View<'_, Picture>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Picture>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn example(wording: Wording) -> Option<Illustration> {
        Some(draw::example(wording))
    }

    fn evidence(boards: usize) -> String {
        generate::evidence(boards)
    }
}
