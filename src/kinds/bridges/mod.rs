//! Bridges: join numbered islands with straight bridges that never cross, into one connected whole.

mod board;
mod chain;
mod counter;
mod draw;
mod evidence;
mod explain;
mod generate;
mod ladder;
mod measures;
mod network;
mod position;
mod scale;
mod techniques;
#[cfg(test)]
mod tests;
mod time;

use self::board::{Board, Bridge};
use self::counter::Joined;
use self::generate::Request;
use self::ladder::{LADDER, Step, Trace};
use self::measures::{MOST_CELLS_AT_EASY, Measures};
use self::network::Network;
use self::position::Position;
use self::techniques::Technique;
use crate::base::{Error, Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::logic::{Ladder, Needs};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grade, Hint, Info, Key, Kind, Measured, Miniature, Options, ReadBoard, Sizing,
    Solutions, View, read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Bridges;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=25, "Width x height, or one number.").or_sides(&[7, 10, 12, 15]);

struct Bridges;

impl Kind for Bridges {
    const INFO: &'static Info = &Info {
        name: "bridges",
        levels: &[
            (Level::Easy, "Counting alone solves it (each island's arithmetic, and no crossing), on at most 64 cells."),
            (Level::Medium, "The same counting on a larger board: a bigger easy, not a harder one."),
            (
                Level::Hard,
                "Needs one or two chains: suppose a bridge or its absence, and count on to an impossibility.",
            ),
            (Level::Expert, "Needs three or more chains."),
        ],
        remarks: "Easy and medium differ only in size. From hard up, meeting every number may not be enough to connect \
                  the islands, and the sheet says so.",
        options: &[SIZE.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "5")], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<Bridge>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        let sizing = ask.options.get(&SIZE);
        let is_large = sizing.given.is_some_and(|size| size.area() > MOST_CELLS_AT_EASY);
        let level = ask.level.unwrap_or(if is_large { Level::Medium } else { Level::Easy });
        let size = sizing.at(level);
        let (rule, hint) = match level {
            Level::Easy if is_large => {
                ("an easy bridges board has at most 64 cells", "use 8x8 or less, or ask for medium: a bigger easy")
            }
            Level::Medium if size.area() <= MOST_CELLS_AT_EASY => {
                ("a medium bridges board is an easy one of more than 64 cells", "use 9x9 or more, or ask for easy")
            }
            _ => return Ok(Request { level, size }),
        };
        Err(Error::new(format!("{rule}, and {size} has {}", size.area())).with_hint(hint).about("size"))
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.level)
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn upright(board: &Board) -> Option<Board> {
        Some(Board(board.0.upright(|image| image)))
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, |rows| Board::read(rows))
    }

    fn write(board: &Board) -> String {
        board.rows().join("\n")
    }

    fn instructions(_: &Board, grade: &Grade<Self>, _: &Options, wording: Wording<'_>) -> String {
        let rules = wording.get("instructions");
        if grade.level < Level::Hard { rules.to_owned() } else { format!("{rules} {}", wording.get("warning")) }
    }

    /// Some islands share one bridge, and some two.
    fn shows_its_rules(_board: &Board, bridges: &Vec<Bridge>) -> bool {
        [1, 2].iter().all(|count| bridges.iter().any(|bridge| bridge.count == *count))
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Bridge>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Bridge>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn evidence(boards: usize) -> String {
        evidence::evidence(boards, &SIZE)
    }
}

impl Deduced for Bridges {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::of(board)
    }

    fn solutions(board: &Board) -> Solutions<Vec<Bridge>> {
        let network = Network::of(board);
        counter::solutions(&network, &board.numbers(), Joined::Required).map(|counts| network.bridges(&counts))
    }

    fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
        measures::measure(trace, board.0.size(), needs)
    }

    fn needs(measures: &Measures) -> &Needs {
        &measures.needs
    }

    fn word_step(board: &Board, before: &Position, step: &Step) -> String {
        explain::step(board, before, step)
    }

    fn word_hint(_: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(&trace.start.map, &trace.steps[index], wording)
    }

    fn word_measures(measures: &Measures, needs: String, wording: Wording<'_>) -> String {
        match measures.chains {
            0 => wording.get("describe.counting").to_owned(),
            chains => format!("{needs} · {}", wording.fill("describe.chains", &[("chains", &chains)])),
        }
    }
}
