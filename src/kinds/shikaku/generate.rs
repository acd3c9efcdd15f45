//! Cut the board into rectangles, and move each number within its own until the ladder gives the level.

use std::rc::Rc;

use super::board::{Board, Clue, Rectangle};
use super::ladder::GAUGE;
use super::position::Position;
use crate::base::{Cell, Rng, Size};
use crate::logic::{Aim, CellSet};
use crate::search::Attempt;

/// Moves in one attempt, for each number. A level alone is found sooner by starting afresh.
const MOVES_FOR_A_LEVEL: usize = 4;
const MOVES_FOR_A_SCORE: usize = 12;
const LONGEST_SIDE: usize = 8;

pub(super) struct Request {
    pub aim: Aim,
    pub size: Size,
}

impl Request {
    /// With a score, each move is timed by a whole solve. Both the moves and the solve grow with the area.
    pub fn budget(&self) -> u32 {
        match self.aim.score {
            Some(_) => (500_000 / self.size.area().pow(2)).clamp(8, 300) as u32,
            None => 900,
        }
    }
}

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let draft = Draft::new(request.size, &mut attempt.rng)?;
    let moves = draft.clues.len() * if request.aim.score.is_some() { MOVES_FOR_A_SCORE } else { MOVES_FOR_A_LEVEL };
    let moved =
        |draft: &Draft, stall: Option<&Position>| draft.moved(stall, &mut attempt.rng).filter(|_| !attempt.is_beaten());
    let (draft, distance) = request.aim.steer(&GAUGE, draft, moves, Draft::start, moved)?;
    (distance == 0 || request.aim.score.is_some() || attempt.wants_near_miss()).then(|| draft.board())
}

/// Rectangles, and a clue in each.
#[derive(Clone)]
pub(super) struct Draft {
    size: Size,
    pub rectangles: Rc<[CellSet]>,
    pub clues: Vec<Clue>,
}

impl Draft {
    pub fn new(size: Size, rng: &mut Rng) -> Option<Self> {
        let cuts = (0..20).find_map(|_| cut(size, rng).filter(|cuts| is_good_mix(size, cuts)))?;
        // Cutting starts at the top left, and no corner should be the odd one.
        let (upturned, mirrored) = (rng.chance(0.5), rng.chance(0.5));
        let turn = |cut: Rectangle| {
            let row = if upturned { size.height - cut.height - cut.start.row } else { cut.start.row };
            let column = if mirrored { size.width - cut.width - cut.start.column } else { cut.start.column };
            Rectangle { start: Cell::new(row, column), ..cut }.squares()
        };
        let rectangles: Rc<[_]> = cuts.into_iter().map(turn).collect();
        let clues = rectangles.iter().map(|squares| Some(Clue { cell: squares.pick(rng)?, area: squares.len() }));
        Some(Self { size, clues: clues.collect::<Option<_>>()?, rectangles })
    }

    pub fn start(&self) -> Position {
        Position::new(self.size, &self.clues)
    }

    pub fn board(&self) -> Board {
        Board::new(self.size, self.clues.clone())
    }

    /// With one number moved that is still undecided, if the ladder stalls. Otherwise with up to three of any.
    fn moved(&self, stall: Option<&Position>, rng: &mut Rng) -> Option<Self> {
        let mut draft = self.clone();
        if let Some(stall) = stall {
            draft.move_number(*rng.pick(&stall.waiting)?, rng)?;
        } else {
            for _ in 0..rng.between(1, 3) {
                draft.move_number(rng.below(self.clues.len()), rng)?;
            }
        }
        Some(draft)
    }

    fn move_number(&mut self, clue: usize, rng: &mut Rng) -> Option<()> {
        self.clues[clue].cell = (self.rectangles[clue] - CellSet::of(self.clues[clue].cell)).pick(rng)?;
        Some(())
    }
}

/// Lays a rectangle on the first bare square, again and again. `None` if a single square is left over.
fn cut(size: Size, rng: &mut Rng) -> Option<Vec<Rectangle>> {
    let largest = (size.area() / 4).clamp(8, 24);
    let (mut bare, mut cuts, mut shapes) = (CellSet::all(size), Vec::new(), Vec::new());
    while let Some(start) = bare.first() {
        let across = (start.column..size.width).take_while(|column| bare.has(Cell::new(start.row, *column))).count();
        let down = size.height - start.row;
        let mut total = 0;
        shapes.clear();
        for width in 1..=across.min(LONGEST_SIDE) {
            for height in (1..=down.min(LONGEST_SIDE).min(largest / width)).filter(|height| width * height > 1) {
                // Strips come of their own accord in the gaps, so they are seldom chosen, nor gaps left for them.
                let weight = if width.min(height) == 1 { 2 } else { 5 } * 600 / (width * height + 2);
                total += weight >> (usize::from(across - width == 1) + usize::from(down - height == 1));
                shapes.push((total, Rectangle { start, width, height }));
            }
        }
        let draw = rng.below(total.max(1));
        let (_, rectangle) = *shapes.iter().find(|(up_to, _)| draw < *up_to)?;
        bare -= rectangle.squares();
        cuts.push(rectangle);
    }
    Some(cuts)
}

/// At least four different areas, at most a third of them 2s, and most of the board in rectangles that are no mere strips.
fn is_good_mix(size: Size, cuts: &[Rectangle]) -> bool {
    let area = |cut: &Rectangle| cut.width * cut.height;
    let in_strips: usize = cuts.iter().filter(|cut| cut.width.min(cut.height) == 1).map(area).sum();
    2 * in_strips < size.area()
        && 3 * cuts.iter().filter(|cut| area(cut) == 2).count() <= cuts.len()
        && cuts.iter().fold(0u32, |areas, cut| areas | 1 << area(cut)).count_ones() >= 4
}
