//! Gives clues back to a grid that is too hard, until the goal's techniques finish it and the lesser sets still stall.
//!
//! Each clue that could be added makes another grid with one solution, and solving it resumes where the last solve
//! stalled. So one dig yields dozens of grids for little more than the price of one.

use super::draft::Draft;
use super::goal::Goal;
use crate::base::Rng;
use crate::kinds::sudoku::cells::Cells;
use crate::kinds::sudoku::digits::Layers;
use crate::kinds::sudoku::ladder::LADDER;
use crate::kinds::sudoku::position::Position;
use crate::logic::Solvable;

/// How far each set of techniques gets with the clues so far.
#[derive(Clone, Copy)]
struct Race {
    /// With the techniques that must finish the grid.
    leader: Position,
    /// One for each of the goal's sets that must stall.
    trailers: [Position; 2],
    /// How far the leader is ahead of each trailer.
    leads: [Lead; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    None,
    /// Marks were struck. Most such leads come to nothing.
    Marks,
    /// Cells were filled.
    Cells,
}

/// How likely a grid is to be eased to the goal, from the least up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Promise {
    /// A set that must stall finishes it.
    TooEasy,
    /// Those sets stall, but one of them gets as far as the leader.
    Stalls,
    Leads,
    LeadsByCells,
}

impl Race {
    fn on(draft: &Draft, goal: &Goal) -> Self {
        let start = draft.start();
        Self { leader: start, trailers: [start; 2], leads: [Lead::None; 2] }.after(Cells::NONE, &draft.solution, goal)
    }

    fn after(mut self, clues: Cells, solution: &Layers, goal: &Goal) -> Self {
        self.leader.give(clues, solution);
        for (trailer, too_few) in self.trailers.iter_mut().zip(goal.too_few) {
            if let Some(too_few) = too_few {
                trailer.give(clues, solution);
                LADDER.settle(trailer, too_few);
                // The leader would find all the same steps.
                self.leader.open &= trailer.open;
                self.leader.candidates.0.iter_mut().zip(trailer.candidates.0).for_each(|(own, its)| *own &= its);
            }
        }
        LADDER.settle(&mut self.leader, goal.ladder);
        let lead = |index: usize| match &self.trailers[index] {
            trailer if goal.too_few[index].is_none() || trailer.open != self.leader.open => Lead::Cells,
            trailer if *trailer != self.leader => Lead::Marks,
            _ => Lead::None,
        };
        Self { leads: [lead(0), lead(1)], ..self }
    }

    fn leads_all(&self) -> bool {
        self.leads == [Lead::Cells; 2]
    }
}

impl Draft {
    pub(super) fn promise(&self, goal: &Goal) -> Promise {
        let race = Race::on(self, goal);
        match race.leads[0].min(race.leads[1]) {
            _ if race.trailers.iter().any(Position::is_solved) => Promise::TooEasy,
            Lead::None => Promise::Stalls,
            Lead::Marks => Promise::Leads,
            Lead::Cells => Promise::LeadsByCells,
        }
    }

    /// Fails if no lead turns up, or if none lasts to the end.
    pub(super) fn ease(&mut self, goal: &Goal, rng: &mut Rng) -> bool {
        let mut race = Race::on(self, goal);
        loop {
            let before = self.clues;
            if race.leader.is_solved() {
                return race.leads_all() && (goal.enough == goal.ladder || self.narrow(goal, rng));
            }
            for orbit in self.orbits(race.leader.open, rng) {
                if (orbit & race.leader.open).is_empty() {
                    continue;
                }
                let next = race.after(orbit, &self.solution, goal);
                let holds = next.leads[0] >= race.leads[0] && next.leads[1] >= race.leads[1];
                if holds && (next.leads_all() || next.leads != race.leads) {
                    (race, self.clues) = (next, self.clues | orbit);
                }
            }
            if self.clues == before {
                return false;
            }
        }
    }

    /// Gives a clue wherever the grid calls for a rival of the technique to practise, if that opens no short cut.
    fn narrow(&mut self, goal: &Goal, rng: &mut Rng) -> bool {
        let mut position = self.start();
        LADDER.settle(&mut position, goal.enough);
        for orbit in self.orbits(position.open, rng) {
            if !(orbit & position.open).is_empty() && goal.bars_short_cuts(&self.with(orbit).board()) {
                self.clues |= orbit;
                position.give(orbit, &self.solution);
                LADDER.settle(&mut position, goal.enough);
            }
        }
        position.is_solved()
    }
}
