//! Kakuro: fill each run of squares with different digits that make its sum.

mod board;
mod counter;
mod digits;
mod draw;
mod evidence;
mod explain;
mod generate;
mod ladder;
mod pattern;
mod position;
mod scale;
mod settle;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod time;

use serde::Serialize;

use self::board::{Board, Solution};
use self::generate::Request;
use self::ladder::{LADDER, Step, Trace};
use self::position::Position;
use self::techniques::Technique;
use crate::base::text::counted;
use crate::base::{Level, Phrasebook, Result, Wording};
use crate::draw::Pen;
use crate::logic::{Aim, Ladder, Needs};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Hint, Illustration, Info, Key, Kind, Measured, Miniature, ReadBoard, Sizing,
    Solutions, View, read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Kakuro;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=12, "Width x height, or one number, with the row and column of sums.")
        .or_sides(&[7, 8, 9, 10]);

struct Kakuro;

#[derive(Serialize)]
struct Measures {
    squares: usize,
    #[serde(flatten)]
    needs: Needs,
}

impl Kind for Kakuro {
    const INFO: &'static Info = &Info {
        name: "kakuro",
        levels: &[
            (Level::Easy, "At every turn some square has only one digit that suits both its sums. No sum is over 20."),
            (
                Level::Medium,
                "Needs pencil marks: a digit's partner, a digit that a sum requires, or highest and lowest.",
            ),
            (
                Level::Hard,
                "Needs a run's combinations weighed against its marks, a naked pair, or a difference of sums.",
            ),
            (Level::Expert, "Needs a chain: suppose a digit, and write those it forces until a square has none left."),
        ],
        remarks: "The size counts the top row and the left column, which hold only sums. Runs have at most 4 squares \
                  at easy and 6 at medium.",
        options: &[SIZE.spec],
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
        let level = ask.level_or_easy();
        let size = ask.options.get(&SIZE).at(level);
        Ok(Request { aim: Aim { level, score: ask.score.clone() }, size })
    }

    fn requested_level(request: &Request) -> Option<Level> {
        Some(request.aim.level)
    }

    fn budget(request: &Request) -> u32 {
        request.budget()
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::attempt(request, attempt)
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, text::read)
    }

    fn write(board: &Board) -> String {
        text::write(board)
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
        evidence::evidence(boards)
    }
}

impl Deduced for Kakuro {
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
        let measures = Measures { squares: board.squares().count(), needs };
        Measured { level: trace.tier(), score: time::score(trace), measures }
    }

    fn needs(measures: &Measures) -> &Needs {
        &measures.needs
    }

    fn word_step(board: &Board, before: &Position, step: &Step) -> String {
        explain::step(board, before, step)
    }

    fn word_hint(board: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(board, &trace.start, &trace.steps[index], wording)
    }

    /// A sum that its run cannot make, or totals across and down that differ, which a search would be slow to find.
    fn obvious_fault(board: &Board) -> Option<String> {
        let possible = |length: usize| length * (length + 1) / 2..=length * (19 - length) / 2;
        if let Some(run) = board.runs.iter().find(|run| !possible(run.length).contains(&run.sum)) {
            let digits = counted(run.length, "different digit");
            return Some(format!("The {} {} from {} cannot be made of {digits}.", run.sum, run.way(), run.start));
        }
        let total =
            |is_across| board.runs.iter().filter(|run| run.is_across() == is_across).map(|run| run.sum).sum::<usize>();
        let [across, down] = [true, false].map(total);
        (across != down).then(|| format!("The sums across add up to {across}, and the sums down to {down}."))
    }

    fn is_broken(position: &Position) -> bool {
        position.dead_square().is_some()
    }
}
