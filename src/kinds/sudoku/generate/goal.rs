//! What a request means in terms of techniques.

use crate::base::Level;
use crate::kinds::sudoku::board::Board;
use crate::kinds::sudoku::cells::Cells;
use crate::kinds::sudoku::digits::Layers;
use crate::kinds::sudoku::ladder::{LADDER, finishes_with_subsets};
use crate::kinds::sudoku::position::Position;
use crate::kinds::sudoku::request::Request;
use crate::kinds::sudoku::techniques::{Technique, singles};
use crate::logic::{Solvable, Techniques};

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// All of the level's techniques.
    pub ladder: Techniques,
    /// These finish the grid. On a practice sheet, only the technique to practise stands for its level.
    pub enough: Techniques,
    /// These do not: the ladder a tier lower, and the ladder without the technique to practise.
    pub too_few: [Option<Techniques>; 2],
    /// The size of the fish that the grid must need.
    pub fish: Option<usize>,
}

impl Goal {
    pub fn of(request: &Request) -> Self {
        let ladder = request.level.map_or(Techniques::ALL, |tier| LADDER.up_to(tier));
        let lower = request.level.and_then(tier_below).map(|tier| LADDER.up_to(tier));
        // A grid that needs a technique of the top tier is of that tier.
        let implied = request.needs.is_some_and(|technique| Some(LADDER.rung(technique).tier) == request.level);
        let fish = match (request.level, request.needs) {
            (Some(Level::Expert), _) => Some(3),
            (_, Some(Technique::XWing)) => Some(2),
            _ => None,
        };
        Self {
            ladder,
            enough: request.rivals().filter(|_| implied).fold(ladder, Techniques::without),
            fish,
            too_few: [lower.filter(|_| !implied), request.needs.map(|technique| ladder.without(technique))],
        }
    }

    /// A goal that every attempt reaches.
    pub fn eased(self) -> Self {
        Self { enough: self.ladder, too_few: [None; 2], ..self }
    }

    pub fn may_be_easy(&self) -> bool {
        self.too_few == [None; 2]
    }

    /// Whether the techniques fill `cells`. If those were clues of a grid that they finish, they finish this one too.
    pub fn recovers(&self, mut position: Position, cells: Cells) -> bool {
        let harder = self.enough.without(Technique::NakedSingle).without(Technique::HiddenSingle);
        loop {
            singles::place_all(
                &mut position,
                self.enough.has(Technique::NakedSingle),
                self.enough.has(Technique::HiddenSingle),
            );
            if (position.open & cells).is_empty() {
                return true;
            }
            let Some(step) = LADDER.next_step(&position, harder) else { return false };
            position.apply(&step.found);
        }
    }

    pub fn bars_short_cuts(&self, board: &Board) -> bool {
        self.too_few.iter().flatten().all(|too_few| !LADDER.finishes(&Position::of(board), *too_few))
    }

    pub fn is_met(&self, board: &Board) -> bool {
        self.bars_short_cuts(board) && LADDER.finishes(&Position::of(board), self.enough)
    }

    /// Whether the grid keeps its level, whichever that is, for a solver who takes triples and quads as medium.
    pub fn survives_subsets(&self, board: &Board, solution: &Layers) -> bool {
        let mut position = Position::of(board);
        let mut stalled = None;
        for tier in [Level::Medium, Level::Hard].map(|tier| LADDER.up_to(tier)) {
            LADDER.settle(&mut position, tier);
            if !position.is_solved() {
                stalled = Some((position, tier));
            }
        }
        stalled.is_none_or(|(position, tier)| !finishes_with_subsets(position, tier, solution))
    }
}

fn tier_below(level: Level) -> Option<Level> {
    LADDER.rungs.iter().map(|rung| rung.tier).rfind(|tier| *tier < level)
}
