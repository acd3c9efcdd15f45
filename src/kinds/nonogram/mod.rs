//! Nonograms: a picture to be found from the runs of filled cells in each row and column.

mod board;
mod counter;
mod draw;
mod evidence;
mod explain;
mod generate;
mod ladder;
mod line;
mod measures;
mod position;
mod shape;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod what_if;

use self::board::{Board, MAX_SIDE, Picture};
use self::ladder::{LADDER, Step, Trace};
use self::measures::{Measures, filled_cells};
use self::position::Position;
use self::techniques::Technique;
use crate::base::text::counted;
use crate::base::{Error, Level, Phrasebook, Result, Size, Wording};
use crate::draw::Pen;
use crate::logic::{Ladder, Needs};
use crate::pictures;
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grader, Hint, Illustration, Info, Key, Kind, Measured, Miniature, ReadBoard,
    Sizing, Solutions, Verdict, View,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Nonogram;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=20, "Width x height in cells, or one number.").or_sides(&[8, 10, 15, 15]);
const PICTURE: Key<Option<pictures::Picture>> = Key::picture(
    "picture",
    "Your picture",
    "Rows of # and dots, or a file of them, or a PNG with dark shapes. Its level is measured.",
);

struct Nonogram;

enum Request {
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
        miniature: Miniature { options: &[("size", "5")], keeps: &[] },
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
        let (fault, note) = match Self::grade(&board) {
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

    fn upright(board: &Board) -> Option<Board> {
        Some(board.upright())
    }

    fn read(source: &str) -> Vec<ReadBoard<Board>> {
        text::read(source)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn footprint(board: &Board, view: &View<'_, Picture>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Picture>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn example(wording: Wording<'_>) -> Option<Illustration> {
        Some(draw::example(wording))
    }

    fn evidence(boards: usize) -> String {
        evidence::evidence(boards, &SIZE)
    }
}

impl Deduced for Nonogram {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::of(board)
    }

    fn solutions(board: &Board) -> Solutions<Picture> {
        counter::count(board)
    }

    fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
        measures::measure(board, trace, needs)
    }

    fn needs(measures: &Measures) -> &Needs {
        &measures.needs
    }

    fn word_step(board: &Board, _: &Position, step: &Step) -> String {
        explain::step(board, step)
    }

    fn word_hint(board: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(board, &trace.steps[index], index == 0, wording)
    }

    fn obvious_fault(board: &Board) -> Option<String> {
        let (across, down) = (filled_cells(&board.rows), filled_cells(&board.columns));
        (across != down).then(|| format!("The rows fill {}, and the columns {down}.", counted(across, "cell")))
    }

    fn note_on_ambiguity(board: &Board) -> Option<String> {
        Some(format!("In doubt: {}.", explain::named(&counter::cells_in_doubt(board))))
    }

    fn note_on_stall(stall: &Position, _: &Picture) -> Option<String> {
        let undecided = stall.undecided();
        let cells: Vec<_> = stall.board.size().cells().filter(|cell| undecided.is_filled(*cell)).collect();
        Some(format!("The ladder cannot decide {}.", explain::named(&cells)))
    }

    fn has_steps(board: &Board) -> bool {
        matches!(counter::count(board), Solutions::One(_) | Solutions::Several)
    }
}
