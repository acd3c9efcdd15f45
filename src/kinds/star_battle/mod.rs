//! Star battle: so many stars in every row, column and region, and no two touching.

mod board;
mod counter;
mod draw;
mod explain;
mod generate;
mod ladder;
mod position;
mod scale;
mod techniques;
#[cfg(test)]
mod tests;
mod time;

use self::board::{Board, Solution, usual_stars};
use self::generate::{Draft, Request};
use self::ladder::{LADDER, Step, Trace};
use self::position::Position;
use self::techniques::Technique;
use crate::base::{Error, Level, Phrasebook, Result, Seed, Size, Wording, text};
use crate::draw::Pen;
use crate::logic::{Aim, Ladder, Needs, survey};
use crate::puzzle::{
    AnyKind, Ask, Deduced, Footprint, Grade, Hint, Info, Key, Kind, Measured, Miniature, Model, Options, ReadBoard,
    Sizing, Sketch, Solutions, Value, View, read_blocks,
};
use crate::search::Attempt;

pub(super) const KIND: &dyn AnyKind = &StarBattle;

const TWO_STAR_SIDE: usize = 10;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

const SIZE: Key<Sizing> =
    Key::size("size", "Size", 5..=TWO_STAR_SIDE, "The side of the square board.").or_sides(&[6, 7, 8, TWO_STAR_SIDE]);
const STARS: Key<Option<u32>> = Key::number(
    "stars",
    "Stars",
    1..=2,
    "The stars in each row, column and region. Default: 2 at 10x10, and 1 below it.",
);

struct StarBattle;

/// Boards with one solution that no ladder had a hand in: borders move at random until the counter finds one.
fn unpicked(side: usize) -> impl Iterator<Item = Draft> {
    let seed = Seed::new("star-battle").child(side);
    (0..).filter_map(move |number| {
        let rng = &mut seed.stream(number);
        let drafts = std::iter::successors(Draft::new(side, 1, rng), |draft| draft.moved(None, rng));
        drafts
            .step_by(side)
            .take(100)
            .find(|draft| matches!(counter::solutions(&draft.plan.board()), Solutions::One(_)))
    })
}

fn size_of(ask: &Ask) -> Size {
    let sizing = ask.options.get(&SIZE);
    match ask.options.get(&STARS) {
        Some(2) => sizing.given.unwrap_or(Size::square(TWO_STAR_SIDE)),
        _ => sizing.at(ask.level_or_easy()),
    }
}

impl Kind for StarBattle {
    const INFO: &'static Info = &Info {
        name: "star-battle",
        levels: &[
            (Level::Easy, "A star has only one place left, or a region is confined to one row or column."),
            (Level::Medium, "Needs ruling out a square whose star would leave some row, column or region no room."),
            (Level::Hard, "Needs a band: several rows or columns that hold exactly the stars of as many regions."),
            (Level::Expert, "Needs a chain: suppose a star, and place those it forces until something has no room."),
        ],
        remarks: "Boards have one star in each row, column and region, and two at 10×10.",
        options: &[SIZE.spec, STARS.spec],
        material: &[],
        scale: scale::SCALE,
        sample: &[],
        miniature: Miniature { options: &[("size", "5")], keeps: &[] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Solution;
    type Measures = Needs;

    fn request(ask: &Ask) -> Result<Request> {
        let level = ask.level_or_easy();
        let stars = ask.options.get(&STARS).map(|stars| stars as u8);
        let size = size_of(ask);
        let (side, stars) = (size.width, stars.unwrap_or(usual_stars(size.width)));
        if size.width != size.height {
            Err(Error::new(format!("a star battle board is square, and {size} is not"))
                .with_hint(format!("give one number, such as `size: {side}`"))
                .about("size"))
        } else if stars == 2 && side < TWO_STAR_SIDE {
            Err(Error::new(format!("{size} leaves two stars a row too few ways to lie, or none"))
                .with_hint("use `size: 10`, or one star")
                .about("stars"))
        } else {
            Ok(Request { aim: Aim { level, score: ask.score.clone() }, side, stars })
        }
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

    fn instructions(board: &Board, _: &Grade<Self>, _: &Options, wording: Wording<'_>) -> String {
        match board.stars {
            1 => wording.get("instructions").to_owned(),
            stars => wording.fill("instructions.several", &[("stars", &stars)]),
        }
    }

    /// Two stars need the full board.
    fn model(boards: &[&Board], Sketch { mut ask, .. }: Sketch<'_>) -> Model<Board> {
        if boards[0].stars == 2 {
            ask.options.set(&SIZE, Value::Size(Size::square(TWO_STAR_SIDE)));
        }
        Model::Asked(ask)
    }

    fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn evidence(boards: usize) -> String {
        format!(
            "{} one-star 7×7 boards, whose borders moved at random until they had one solution:\n\n{}",
            text::grouped(boards),
            survey(&LADDER, unpicked(7).take(boards).map(|draft| draft.start()))
        )
    }
}

impl Deduced for StarBattle {
    type Position = Position;
    type Technique = Technique;

    const LADDER: &'static Ladder<Position, Technique> = &LADDER;

    fn start(board: &Board) -> Position {
        Position::new(board.plan().into())
    }

    fn solutions(board: &Board) -> Solutions<Solution> {
        counter::solutions(board).map(|stars| Solution { size: board.letters.size(), stars })
    }

    fn measure(_: &Board, trace: &Trace, needs: Needs) -> Measured<Needs> {
        Measured { level: trace.tier(), score: time::score(trace), measures: needs }
    }

    fn needs(measures: &Needs) -> &Needs {
        measures
    }

    fn word_step(board: &Board, before: &Position, step: &Step) -> String {
        explain::step(board, before, step)
    }

    fn word_hint(_: &Board, trace: &Trace, index: usize, wording: Wording<'_>) -> Hint {
        explain::hint(&trace.start, &trace.steps[index], wording)
    }
}
