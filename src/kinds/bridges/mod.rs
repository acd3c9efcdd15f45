//! Bridges: join numbered islands with straight bridges that never cross, into one connected whole.

mod board;
mod chain;
mod counter;
mod draw;
mod evidence;
mod explain;
mod generate;
mod position;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::Serialize;

use self::board::{Board, Bridge};
use self::counter::Joined;
use self::position::{CHAIN, Sea};
use crate::base::{Error, Level, Phrasebook, Result, Size, Wording};
use crate::draw::Pen;
use crate::logic::{Needs, Trace};
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Hint, Info, Key, Kind, Options, ReadBoard, Sizing, Verdict, View, read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Bridges;

const MOST_CELLS_AT_EASY: usize = 64;
const MOST_CHAINS_AT_HARD: usize = 2;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=25, "Width x height, or one number.").or_sides(&[7, 10, 12, 15]);

struct Bridges;

struct Request {
    level: Level,
    size: Size,
}

#[derive(Serialize)]
struct Measures {
    islands: usize,
    chains: usize,
    /// The links of the longest chain.
    longest_chain: u32,
    #[serde(flatten)]
    needs: Needs,
}

fn measure(trace: &Trace<Sea>, size: Size) -> (Level, u8, Measures) {
    let chains = trace.uses(CHAIN);
    let level = match chains {
        0 if size.area() <= MOST_CELLS_AT_EASY => Level::Easy,
        0 => Level::Medium,
        1..=MOST_CHAINS_AT_HARD => Level::Hard,
        _ => Level::Expert,
    };
    let longest_chain = trace.steps.iter().map(|step| step.work).max().unwrap_or(0);
    let measures = Measures { islands: trace.start.lacking.len(), chains, longest_chain, needs: Needs::of(trace) };
    (level, score(level, trace, size), measures)
}

/// Counting is measured by the cell, so that the dial turns at any size. Chains count in full.
fn score(level: Level, trace: &Trace<Sea>, size: Size) -> u8 {
    let in_chains = trace.seconds_from(Level::Hard);
    let work = 30.0 * f64::from(trace.seconds() - in_chains) / size.area() as f64 + f64::from(in_chains);
    let (least, most) = [(38.0, 100.0), (41.0, 100.0), (92.0, 195.0), (185.0, 440.0)][level.rank() - 1];
    level.score(work, least, most)
}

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
        sample: &[],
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

    fn budget(_: &Request) -> u32 {
        20_000
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn grade(board: &Board) -> Verdict<Self> {
        let (map, numbers, size) = (Rc::new(board.map()), board.numbers(), board.0.size());
        counter::solutions(&map, &numbers, Joined::Required).verdict(|counts| {
            Verdict::by_ladder(Sea::new(map.clone(), &numbers), map.bridges(&counts), |trace| measure(trace, size))
        })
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

    fn steps(board: &Board) -> Vec<String> {
        explain::steps(board)
    }

    fn describe(measures: &Measures, wording: Wording) -> String {
        match measures.chains {
            0 => wording.get("describe.counting").to_owned(),
            chains => format!(
                "{} · {}",
                measures.needs.describe(wording),
                wording.fill("describe.chains", &[("chains", &chains)])
            ),
        }
    }

    fn hint(board: &Board, _: &Grade<Self>, wording: Wording) -> Hint {
        explain::hint(board, wording)
    }

    fn instructions(_: &Board, grade: &Grade<Self>, _: &Options, wording: Wording) -> String {
        let rules = wording.get("instructions");
        if grade.level < Level::Hard { rules.to_owned() } else { format!("{rules} {}", wording.get("warning")) }
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Bridge>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Bridge>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn evidence(boards: usize) -> String {
        evidence::evidence(boards)
    }
}
