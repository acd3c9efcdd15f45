//! What a request means in terms of techniques.

use super::super::cells::Cells;
use super::super::position::{HIDDEN_SINGLE, Marks, NAKED_SINGLE, X_WING};
use super::super::request::Request;
use super::super::techniques::{singles, subsets};
use super::Draft;
use crate::base::Level;
use crate::logic::{Position, Techniques, finishes, next_step};

#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// These finish the grid.
    pub enough: Techniques,
    /// These do not: the ladder a tier lower, and the ladder without the technique to practise.
    pub too_few: [Option<Techniques>; 2],
    /// The size of the fish that the grid must need.
    pub fish: Option<usize>,
}

impl Goal {
    pub fn of(request: &Request) -> Self {
        let enough = request.level.map_or(Techniques::ALL, Techniques::up_to::<Marks>);
        let lower = request.level.and_then(tier_below).map(Techniques::up_to::<Marks>);
        // A grid that needs a technique of the top tier is of that tier.
        let implied = request.needs.is_some_and(|row| Some(Marks::LADDER[row].tier) == request.level);
        let fish = match (request.level, request.needs) {
            (Some(Level::Expert), _) => Some(3),
            (_, Some(X_WING)) => Some(2),
            _ => None,
        };
        Self { enough, fish, too_few: [lower.filter(|_| !implied), request.needs.map(|row| enough.without(row))] }
    }

    /// A goal that every attempt reaches.
    pub fn eased(self) -> Self {
        Self { too_few: [None; 2], ..self }
    }

    /// Whether the techniques fill `cells`. If those were clues of a grid that they finish, they finish this one too.
    pub fn recovers(&self, mut marks: Marks, cells: Cells) -> bool {
        loop {
            singles::place_all(&mut marks, true, true);
            if (marks.open & cells).is_empty() {
                return true;
            }
            let Some(step) = next_step(&marks, self.enough.without(NAKED_SINGLE).without(HIDDEN_SINGLE)) else {
                return false;
            };
            marks.apply(&step.found);
        }
    }

    pub fn bars_short_cuts(&self, draft: &Draft) -> bool {
        self.too_few.iter().flatten().all(|too_few| !finishes(&draft.marks(), *too_few))
    }

    pub fn is_met(&self, draft: &Draft) -> bool {
        self.bars_short_cuts(draft) && finishes(&draft.marks(), self.enough)
    }

    /// Whether the grid keeps its level, whichever that is, for a solver who takes triples and quads as medium.
    pub fn survives_subsets(&self, draft: &Draft) -> bool {
        let mut marks = draft.marks();
        let mut stalled = None;
        for tier in [Level::Medium, Level::Hard].map(Techniques::up_to::<Marks>) {
            marks.settle(tier);
            if !marks.is_solved() {
                stalled = Some((marks, tier));
            }
        }
        stalled.is_none_or(|(marks, tier)| !subsets::finish(marks, tier, &draft.solution))
    }
}

fn tier_below(level: Level) -> Option<Level> {
    Marks::LADDER.iter().map(|technique| technique.tier).rfind(|tier| *tier < level)
}
