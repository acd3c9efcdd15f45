//! Shikaku: cut the board into rectangles, each holding one number, which is its area.

mod board;
mod counter;
mod draw;
mod explain;
mod generate;
mod ladder;
mod position;
mod scale;
mod settle;
mod techniques;
#[cfg(test)]
mod tests;
mod time;

use serde::Serialize;

use self::board::{Board, Rectangle};
use self::generate::{Draft, Request};
use self::ladder::{LADDER, Step, Trace};
use self::position::Position;
use self::techniques::Technique;
use crate::base::{Level, Phrasebook, Result, Seed, Size, Wording, text};
use crate::draw::Pen;
use crate::logic::{Aim, Ladder, Needs, survey};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Hint, Info, Key, Kind, Measured, Miniature, ReadBoard, Sizing, Solutions, View,
    read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &Shikaku;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> = Key::size("size", "Size", 5..=15, "Width x height, or one number.").or_sides(&[7, 9, 10, 12]);

struct Shikaku;

#[derive(Serialize)]
struct Measures {
    rectangles: usize,
    #[serde(flatten)]
    needs: Needs,
}

/// Boards with one solution that no ladder had a hand in: their numbers lie where they first fell.
fn unpicked(size: Size) -> impl Iterator<Item = Draft> {
    let seed = Seed::new("shikaku").child(size);
    let drafts = (0..).filter_map(move |number| Draft::new(size, &mut seed.stream(number)));
    drafts.filter(move |draft| matches!(counter::solutions(size, &draft.clues), Solutions::One(_)))
}

impl Kind for Shikaku {
    const INFO: &'static Info = &Info {
        name: "shikaku",
        levels: &[
            (Level::Easy, "At every turn some number has only one rectangle that fits."),
            (Level::Medium, "Needs a core: squares that a number covers whichever rectangle it takes."),
            (Level::Hard, "Needs a square that only one number can reach."),
            (Level::Expert, "Needs a chain: suppose a rectangle, and draw those it forces until something fails."),
        ],
        remarks: "Areas run from 2 to 24, and to no more than 12 on the default easy board.",
        options: &[SIZE.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "5")], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<Rectangle>;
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

    fn upright(board: &Board) -> Option<Board> {
        Some(board.upright())
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, Board::read)
    }

    fn write(board: &Board) -> String {
        board.write()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<Rectangle>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<Rectangle>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn evidence(boards: usize) -> String {
        let size = Size::square(12);
        let table = survey(&LADDER, unpicked(size).take(boards).map(|draft| draft.start()));
        format!("{} {size} boards with one solution, their numbers placed at random:\n\n{table}", text::grouped(boards))
    }
}

impl Deduced for Shikaku {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::new(board.size(), &board.clues)
    }

    fn solutions(board: &Board) -> Solutions<Vec<Rectangle>> {
        counter::solutions(board.size(), &board.clues).map(|laid| laid.into_iter().map(Rectangle::of).collect())
    }

    fn measure(board: &Board, trace: &Trace, needs: Needs) -> Measured<Measures> {
        let measures = Measures { rectangles: board.clues.len(), needs };
        Measured { level: trace.tier(), score: time::score(trace), measures }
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

    fn obvious_fault(board: &Board) -> Option<String> {
        let total: usize = board.clues.iter().map(|clue| clue.area).sum();
        let area = board.size().area();
        if total == area {
            return None;
        }
        Some(format!("The numbers add up to {total}, and the board has {}.", text::counted(area, "square")))
    }
}
