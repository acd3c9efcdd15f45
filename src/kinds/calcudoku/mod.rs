//! Calcudoku: a Latin square whose cages each make a target by one operation.

mod board;
mod counter;
mod draw;
mod explain;
mod generate;
mod ladder;
mod marks;
mod operation;
mod position;
mod request;
mod scale;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod ways;

use serde::Serialize;

use self::board::{Board, Solution};
use self::generate::Draft;
use self::ladder::{LADDER, Step, Trace};
use self::operation::Operation;
use self::position::Position;
use self::request::{OPERATIONS, Request, SIZE};
use self::techniques::Technique;
use crate::base::text::grouped;
use crate::base::{Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::logic::{Aim, Ladder, Needs, survey};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grade, Hint, Info, Kind, Measured, Miniature, Options, ReadBoard, Solutions, View,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Calcudoku;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

struct Calcudoku;

#[derive(Serialize)]
struct Measures {
    cages: usize,
    #[serde(flatten)]
    needs: Needs,
}

/// Boards with one solution that no ladder had a hand in: their cages, of up to four squares, lie as they were first cut.
fn unpicked(side: usize) -> impl Iterator<Item = Board> {
    let request = Request { aim: Aim { level: Level::Hard, score: None }, side, operations: Operation::ALL.to_vec() };
    let seed = Seed::new("calcudoku").child(side);
    let boards = (0..).filter_map(move |number| Some(Draft::new(&request, &mut seed.stream(number))?.board()));
    boards.filter(|board| matches!(counter::solutions(board), Solutions::One(_)))
}

impl Kind for Calcudoku {
    const INFO: &'static Info = &Info {
        name: "calcudoku",
        levels: &[
            (Level::Easy, "No pencil marks: at every turn one cage, row or column gives a number."),
            (Level::Medium, "Needs pencil marks: the numbers that each cage allows, and pairs of them in a line."),
            (
                Level::Hard,
                "Needs a whole line: a number that a cage must put in it, a hidden pair, a triple or its total.",
            ),
            (
                Level::Expert,
                "Needs an X-Wing or a chain: suppose a number, and follow it until a cage or a line fails.",
            ),
        ],
        remarks: "A 3×3 goes up to medium. Boards that only divide are easy.",
        options: &[SIZE.spec, OPERATIONS.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "3")], keeps: &["operations"] },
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
        Some(request.aim.level)
    }

    fn budget(request: &Request) -> u32 {
        generate::budget(request)
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn upright(board: &Board) -> Option<Board> {
        // Larger boards are too many for a run to meet one twice.
        (board.size <= 4).then(|| board.upright())
    }

    fn read(source: &str) -> Vec<ReadBoard<Board>> {
        text::read(source)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn instructions(board: &Board, _: &Grade<Self>, _: &Options, wording: Wording<'_>) -> String {
        let mut sentences = vec![wording.fill("instructions", &[("last", &board.size)])];
        for operation in Operation::ALL.into_iter().filter(|operation| board.uses(*operation)) {
            sentences.push(wording.get(&format!("instructions.{}", operation.name())).to_owned());
        }
        sentences.push(wording.get("instructions.single").to_owned());
        sentences.join(" ")
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn evidence(boards: usize) -> String {
        let table = survey(&LADDER, unpicked(6).take(boards).map(|board| Position::of(&board)));
        format!("{} 6×6 boards with one solution, their cages cut at random:\n\n{table}", grouped(boards))
    }
}

impl Deduced for Calcudoku {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::of(board)
    }

    fn solutions(board: &Board) -> Solutions<Solution> {
        counter::solutions(board)
    }

    fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
        let measures = Measures { cages: board.cages.len(), needs };
        Measured { level: trace.tier(), score: time::score(trace), measures }
    }

    fn needs(measures: &Measures) -> &Needs {
        &measures.needs
    }

    fn word_step(_: &Board, before: &Position, step: &Step) -> String {
        explain::step(before, step)
    }

    fn word_hint(_: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(&trace.before(index), &trace.steps[index], wording)
    }

    /// The first step of the board's own level, since every harder board starts with pencil marks.
    fn sticking_point(trace: &Trace) -> Option<usize> {
        let tier = trace.tier();
        trace.steps.iter().position(|step| step.tier == tier)
    }

    fn obvious_fault(board: &Board) -> Option<String> {
        let cage = board.cages.iter().find(|cage| ways::Ways::new((*cage).clone(), board.size).all.is_empty())?;
        Some(format!("No numbers from 1 to {} fit the {} cage at {}.", board.size, cage.clue(), cage.cells[0]))
    }

    fn is_broken(position: &Position) -> bool {
        position.cage_without_way().or_else(|| position.digit_without_place()).is_some()
    }
}
