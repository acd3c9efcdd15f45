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
mod own;
mod portrait;
mod position;
mod repair;
mod request;
mod scale;
mod shape;
mod subject;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod what_if;

use serde_json::value::RawValue;

use self::board::{Board, Picture};
use self::ladder::{LADDER, Step, Trace};
use self::measures::{Measures, filled_cells};
pub(crate) use self::own::OwnPicture;
use self::position::Position;
use self::request::{PICTURE, PICTURES, Request, SIZE};
use self::techniques::Technique;
use crate::base::text::counted;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::logic::{Ladder, Needs};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Hint, Illustration, Info, Item, Kind, Measured, Miniature, Options, ReadBoard,
    Solutions, View, json,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Nonogram;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

struct Nonogram;

impl Kind for Nonogram {
    const INFO: &'static Info = &Info {
        name: "nonogram",
        levels: &[
            (Level::Easy, "Counting, the overlap of long runs, and runs that start at an end. 12×12."),
            (Level::Medium, "Needs a run pinned near an end, or a block that matches the longest run. 15×15."),
            (Level::Hard, "Needs runs squeezed between marked cells, or cells that no run can reach. 15×15."),
            (Level::Expert, "Needs every arrangement of a line, or a what-if that looks two steps ahead. 15×15."),
        ],
        remarks: "The sizes are defaults: every level exists from 5×5 to 20×20, with pictures from 10×10. Up to hard, \
                  each step looks at one row or column. No level needs a guess.",
        options: &[SIZE.spec, PICTURE.spec, PICTURES.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "5"), ("pictures", "no")], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    const IS_SCARCE: bool = true;

    type Request = Request;
    type Board = Board;
    type Solution = Picture;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        request.level()
    }

    fn fixed_by(request: &Request) -> Option<&'static str> {
        matches!(request, Request::Own { .. }).then_some(PICTURE.spec.name)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.note().into_iter().collect()
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        request.attempt(attempt)
    }

    fn upright(board: &Board) -> Option<Board> {
        Some(board.upright())
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        Some(json(&Board { picture: None, ..board.clone() }))
    }

    fn read(source: &str) -> Vec<ReadBoard<Board>> {
        text::read(source)
    }

    fn write(board: &Board) -> String {
        text::write(board)
    }

    /// A row and a column each have a gap between two runs.
    fn shows_its_rules(board: &Board, _solution: &Picture) -> bool {
        [&board.rows, &board.columns].iter().all(|lines| lines.iter().any(|runs| runs.len() > 1))
    }

    fn footprint(board: &Board, view: &View<'_, Picture>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Picture>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn bank(board: &Board, view: &View<'_, Picture>, wording: Wording<'_>) -> Vec<Item> {
        let named = board.picture.filter(|icon| matches!(view, View::Key(_)) && icon.name().is_some());
        named
            .map(|icon| Item::Word(wording.fill("picture", &[("name", &icon.title(wording.language))])))
            .into_iter()
            .collect()
    }

    fn bank_is_answer(_: &Board) -> bool {
        true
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
