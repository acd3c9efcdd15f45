//! Sudoku: each digit once in every row, column and box.

mod board;
mod cells;
mod counter;
mod digits;
mod draw;
mod evidence;
mod explain;
mod generate;
mod grade;
mod guide;
mod lanes;
mod position;
mod request;
mod techniques;
#[cfg(test)]
mod tests;
mod text;

use crate::base::{Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::puzzle::{
    AnyKind, Ask, Footprint, Grade, Hint, Illustration, Info, Kind, Miss, Options, ReadBoard, Verdict, View,
};
use crate::search::Attempt;
use board::{Board, Solution};
use grade::Measures;
use position::NAMES;
use request::Request;

pub(super) const KIND: &dyn AnyKind = &Sudoku;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

struct Sudoku;

impl Kind for Sudoku {
    const INFO: &'static Info = &Info {
        name: "sudoku",
        levels: &[
            (Level::Easy, "Naked and hidden singles finish it, so it needs no pencil marks. A 9×9 has 36–45 clues."),
            (Level::Medium, "Needs a naked, hidden or pointing pair, or a box-line reduction. A 9×9 has 30–35 clues."),
            (Level::Hard, "Needs an X-Wing or an XY-Wing. A 9×9 has 26–30 clues."),
            (Level::Expert, "Needs a swordfish. A 9×9 has 22–26 clues."),
        ],
        remarks: "Every 4×4 is easy. Hard and expert grids keep their level for a solver who knows triples and quads.",
        options: request::OPTIONS,
        sample: &[],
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
        request.level
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn grade(board: &Board) -> Verdict<Self> {
        grade::grade(board)
    }

    fn miss(request: &Request, _: &Board, grade: &Grade<Self>, wording: Wording) -> Option<Miss> {
        let Measures { clues, needs } = &grade.measures;
        let wanted = *clues.clamp(request.clues.start(), request.clues.end());
        let wrong_clues = (wanted != *clues).then(|| Miss {
            distance: wanted.abs_diff(*clues) as u32,
            sentence: wording.fill("miss.clues", &[("clues", clues), ("wanted", &wanted)]),
        });
        let unneeded = request.needs.map(|row| NAMES[row]).filter(|name| !needs.needed.contains(name)).map(|name| {
            Miss { distance: 100, sentence: wording.fill("miss.needs", &[("technique", &wording.technique(name))]) }
        });
        [unneeded, wrong_clues].into_iter().flatten().reduce(|first, next| Miss {
            distance: first.distance + next.distance,
            sentence: format!("{} {}", first.sentence, next.sentence),
        })
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        text::read(text)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn steps(board: &Board) -> Vec<String> {
        explain::steps(board)
    }

    fn describe(measures: &Measures, wording: Wording) -> String {
        format!("{} · {}", wording.fill("clues", &[("clues", &measures.clues)]), measures.needs.describe(wording))
    }

    fn hint(board: &Board, _: &Grade<Self>, wording: Wording) -> Hint {
        explain::hint(board, wording)
    }

    fn instructions(board: &Board, _: &Grade<Self>, options: &Options, wording: Wording) -> String {
        let rules = wording.fill("instructions", &[("last", &board.shape.side())]);
        if options.get(&request::PENCIL_MARKS) {
            format!("{rules} {}", wording.get("instructions.marks"))
        } else {
            rules
        }
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn guides(request: &Request, seed: Seed, wording: Wording) -> Vec<Illustration> {
        guide::guides(request, seed, wording)
    }

    fn evidence(boards: usize) -> String {
        evidence::evidence(boards)
    }
}
