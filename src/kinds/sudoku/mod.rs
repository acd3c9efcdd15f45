//! Sudoku: each digit once in every row, column and box.

mod board;
mod cells;
mod counter;
mod digits;
mod draw;
mod evidence;
mod explain;
mod fit;
mod generate;
mod guide;
mod ladder;
mod lettering;
mod measures;
mod position;
mod request;
mod scale;
mod strip;
mod symbols;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod time;

use self::board::{Board, CLUE_BOUND, FEWEST_CLUES, Shape, Solution};
use self::ladder::{LADDER, Step, Trace};
use self::measures::Measures;
use self::position::Position;
use self::request::Request;
use self::strip::Below;
use self::symbols::Sort;
use self::techniques::Technique;
use crate::base::text::counted;
use crate::base::{Level, Phrasebook, Result, Seed, Wording};
use crate::draw::Pen;
use crate::logic::{Ladder, Needs, Techniques};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grade, Hint, Illustration, Info, Kind, Measured, Miniature, Miss, Model, Options,
    ReadBoard, Sketch, Solutions, Value, View,
};
use crate::search::Attempt;

pub(crate) use fit::fit_times;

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
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "4"), ("removed", "3"), ("strip", "no")], keeps: &[] },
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
        let board = generate::attempt(request, attempt)?;
        lettering::with_symbols(board, request.symbols, request.asks_for_strip, &mut attempt.rng)
    }

    fn miss(request: &Request, _: &Board, grade: &Grade<Self>, wording: Wording<'_>) -> Option<Miss> {
        let Measures { clues, needs } = &grade.measures;
        let (mut distance, mut sentences) = (0, Vec::new());
        if let Some(technique) = request.needs
            && !needs.needed.contains(&technique.name())
        {
            distance += 100;
            sentences.push(wording.fill("miss.needs", &[("technique", &wording.technique(technique.name()))]));
        }
        for rival in request.rivals().filter(|rival| needs.needed.contains(&rival.name())) {
            distance += 20;
            sentences.push(wording.fill("miss.also", &[("technique", &wording.technique(rival.name()))]));
        }
        let wanted = *clues.clamp(request.clues.start(), request.clues.end());
        if wanted != *clues {
            distance += wanted.abs_diff(*clues) as u32;
            sentences.push(wording.fill("miss.clues", &[("clues", clues), ("wanted", &wanted)]));
        }
        (distance > 0).then(|| Miss { distance, sentence: sentences.join(" ") })
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        text::read(text)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    fn show(board: &Board) -> String {
        text::show(board)
    }

    fn instructions(board: &Board, _: &Grade<Self>, options: &Options, wording: Wording<'_>) -> String {
        let mut rules = match board.symbols.sort() {
            Sort::Digits => wording.fill("instructions", &[("last", &board.shape.side())]),
            Sort::Letters => {
                wording.fill("instructions.letters", &[("letters", &board.symbols.texts(board.shape).join(", "))])
            }
            Sort::Pictures => wording.get("instructions.pictures").to_owned(),
        };
        match Below::of(board, options) {
            Below::Strip => rules = format!("{rules} {}", wording.get("instructions.strip")),
            Below::Legend => rules = format!("{rules} {}", wording.get("instructions.draw")),
            Below::Nothing => {}
        }
        if options.get(&request::PENCIL_MARKS) {
            format!("{rules} {}", board.symbols.phrase("instructions.marks", wording))
        } else {
            rules
        }
    }

    /// With the first four of the puzzle's letters or pictures.
    fn model(boards: &[&Board], Sketch { mut ask, .. }: Sketch<'_>) -> Model<Board> {
        if boards[0].symbols.sort() != Sort::Digits {
            ask.options.set(&request::SYMBOLS, Value::Texts(boards[0].symbols.texts(board::Shape::Four)));
        }
        Model::Asked(ask)
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Solution>, wording: Wording<'_>) -> Option<String> {
        Some(draw::read_aloud(board, view, wording.get("empty")))
    }

    fn guides(request: &Request, seed: Seed, wording: Wording<'_>) -> Vec<Illustration> {
        guide::guides(request, seed, wording)
    }

    fn evidence(boards: usize) -> String {
        evidence::evidence(boards)
    }
}

impl Deduced for Sudoku {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::of(board)
    }

    fn solutions(board: &Board) -> Solutions<Solution> {
        counter::count(board).map(|givens| Solution(Board { givens, ..*board }))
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
        explain::hint(board, &trace.steps[index], wording)
    }

    fn word_measures(measures: &Measures, needs: String, wording: Wording<'_>) -> String {
        format!("{} · {needs}", wording.fill("clues", &[("clues", &measures.clues)]))
    }

    /// The first step of the hardest tier is the one that holds a solver of that level up.
    fn sticking_point(trace: &Trace) -> Option<usize> {
        let tier = trace.tier();
        trace.steps.iter().position(|step| step.tier == tier)
    }

    fn obvious_fault(board: &Board) -> Option<String> {
        explain::clash(board)
    }

    fn note_on_ambiguity(board: &Board) -> Option<String> {
        let clues = board.clues().len();
        let has_too_few = board.shape == Shape::Nine && clues < FEWEST_CLUES;
        has_too_few.then(|| format!("It has {}, and {CLUE_BOUND}.", counted(clues, "clue")))
    }

    fn note_on_stall(stall: &Position, Solution(solved): &Solution) -> Option<String> {
        ladder::finishes_with_subsets(*stall, Techniques::ALL, &solved.givens)
            .then(|| "Triples or quads, which are not on the ladder, would finish it.".to_owned())
    }
}
