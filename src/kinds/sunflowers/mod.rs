//! Sunflowers: each clue counts the flowers in the eight squares around it.

mod board;
mod chain;
mod counter;
mod draw;
mod explain;
mod generate;
mod ladder;
mod measures;
mod position;
mod request;
mod scale;
mod techniques;
#[cfg(test)]
mod tests;
mod time;

use self::board::{Board, Solution};
use self::generate::Draft;
use self::ladder::{LADDER, Step, Trace};
use self::measures::{Measures, Tally};
use self::position::Position;
use self::request::{DEFAULT_SIZE, Request};
use self::techniques::Technique;
use crate::base::{Level, Phrasebook, Result, Seed, Wording, text};
use crate::draw::Pen;
use crate::logic::{Ladder, Needs, Techniques, percent, survey};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grade, Hint, Illustration, Info, Kind, Measured, Miniature, Miss, ReadBoard,
    Solutions, View, read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Sunflowers;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

struct Sunflowers;

/// Boards pruned once for a level, with none picked out.
fn pruned(level: Level) -> impl Iterator<Item = Board> {
    let seed = Seed::new("sunflowers").child(level);
    let drafts = (0..).filter_map(move |number| Draft::pruned(level, DEFAULT_SIZE, &mut seed.stream(number)));
    drafts.map(|(draft, clues)| draft.board(clues))
}

impl Kind for Sunflowers {
    const INFO: &'static Info = &Info {
        name: "sunflowers",
        levels: &[
            (Level::Easy, "One clue at a time is enough: it is full, or needs all its open squares."),
            (Level::Medium, "Needs a subset: one clue's open squares lie within another's."),
            (Level::Hard, "Needs an overlap: bounds on the squares that two clues share. Subsets occur too."),
            (Level::Extreme, "Needs a what-if: a supposed flower or blank breaks a clue within 4 basic steps."),
            (Level::Insane, "Needs a what-if of 5 to 12 steps, or both suppositions forcing the same square."),
        ],
        remarks: "`expert` means extreme. Easy and medium boards show one or two zeros, hard boards one, and the rest \
                  none.",
        options: request::OPTIONS,
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "5")], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Solution;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.level)
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    /// Every candidate is returned, so that a miss serves the closest of them all.
    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn miss(request: &Request, _: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Option<Miss> {
        request.miss(&grade.measures.tally, wording)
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

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn example(wording: Wording<'_>) -> Option<Illustration> {
        draw::example(wording)
    }

    fn evidence(boards: usize) -> String {
        let starts = |level| pruned(level).take(boards).map(|board| Position::of(&board));
        let landing = |&(level, _): &(Level, _)| {
            let landed = starts(level).filter(|start| LADDER.solve(start.clone(), Techniques::ALL).tier() == level);
            format!("{level} {}", percent(landed.count(), boards))
        };
        format!(
            "{} {DEFAULT_SIZE} boards, pruned once with the whole ladder:\n\n{}\n\
             Boards that land on a level when pruned once with its ladder: {}.\n",
            text::grouped(boards),
            survey(&LADDER, starts(Level::Insane)),
            Self::INFO.levels.iter().map(landing).collect::<Vec<_>>().join(", ")
        )
    }
}

impl Deduced for Sunflowers {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::of(board)
    }

    fn solutions(board: &Board) -> Solutions<Solution> {
        counter::solutions(board).map(|flowers| Solution { board: board.clone(), flowers })
    }

    fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
        let (level, tally) = (trace.tier(), Tally::of(trace));
        let (clues, zeros) = (board.clues().count(), board.clues().filter(|(_, clue)| *clue == 0).count());
        Measured { level, score: time::score(trace), measures: Measures { clues, zeros, tally, needs } }
    }

    fn needs(measures: &Measures) -> &Needs {
        &measures.needs
    }

    fn word_step(_: &Board, before: &Position, step: &Step) -> String {
        explain::step(before, step)
    }

    fn word_hint(_: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(&trace.steps[index], wording)
    }
}
