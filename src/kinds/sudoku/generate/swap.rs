//! Gets below the number of clues at which digging ends, by swapping one clue for another until one can go.
//!
//! A grid without one of its clues has a few solutions. Any digit that only one of them has can stand in for the clue.
//! Of those the walk takes the one that strikes the most marks, since strong clues make others spare.

use std::ops::ControlFlow;

use super::draft::Draft;
use super::goal::Goal;
use crate::base::Rng;
use crate::kinds::sudoku::cells::{Cells, Spot};
use crate::kinds::sudoku::counter;
use crate::kinds::sudoku::digits::{Digit, Layers};
use crate::search::Attempt;

const STEPS: usize = 600;
/// How many swaps are weighed in a step, and how many of the best are then tried against the goal.
const WEIGHED: usize = 40;
const TRIED: usize = 6;

/// The leader of an orbit, and the number of the solution whose digits go there.
type Swap = (Spot, usize);

impl Draft {
    /// Walks among grids that meet the goal, until one has at most `wanted` clues or the steps run out.
    pub(super) fn swap_down(&mut self, goal: &Goal, wanted: usize, attempt: &mut Attempt<'_>) {
        let (mut solutions, mut swaps, mut ranked) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..STEPS {
            if self.clues.len() <= wanted || attempt.is_beaten() {
                return;
            }
            let Some(loose) = self.loosened(&mut solutions, &mut swaps, &mut attempt.rng) else { continue };
            let swapped = |swap| loose.swapped(swap, &solutions);
            let marks_left = |swap| swapped(swap).start().candidates.0.iter().map(|places| places.len()).sum::<usize>();
            ranked.clear();
            ranked.extend(swaps.iter().take(WEIGHED).map(|swap| marks_left(*swap)).zip(0..));
            ranked.sort_unstable();
            let mut best = ranked.iter().take(TRIED).map(|(_, index)| swapped(swaps[*index]));
            if let Some(next) = best.find(|next| goal.is_met(&next.board())) {
                *self = next;
                self.dig(goal, wanted, &mut attempt.rng);
            }
        }
    }

    /// The draft without one of its orbits. Lists that grid's solutions, and in random order the swaps that leave one.
    pub(super) fn loosened(&self, solutions: &mut Vec<Layers>, swaps: &mut Vec<Swap>, rng: &mut Rng) -> Option<Self> {
        let out = self.orbits(self.clues, rng).next()?;
        let loose = self.without(out);
        if !loose.list_solutions(solutions) {
            return None;
        }
        swaps.clear();
        if self.symmetric {
            loose.list_paired_swaps(solutions, swaps);
        } else {
            loose.list_single_swaps(solutions, swaps);
        }
        swaps.retain(|(leader, index)| !out.has(*leader) || solutions[*index] != self.solution);
        rng.shuffle(swaps);
        Some(loose)
    }

    pub(super) fn swapped(&self, (leader, index): Swap, solutions: &[Layers]) -> Self {
        Self { solution: solutions[index], ..self.with(self.orbit(leader)) }
    }

    /// Fails if there are so many that another clue is cheaper to try.
    fn list_solutions(&self, solutions: &mut Vec<Layers>) -> bool {
        let most = if self.symmetric { 256 } else { 96 };
        solutions.clear();
        counter::each_solution(&self.board(), |solution| {
            solutions.push(solution);
            if solutions.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    fn list_single_swaps(&self, solutions: &[Layers], swaps: &mut Vec<Swap>) {
        let (mut once, mut twice) = (Layers::default(), Layers::default());
        for solution in solutions {
            for digit in Digit::all() {
                twice[digit] |= once[digit] & solution[digit];
                once[digit] |= solution[digit];
            }
        }
        for (index, solution) in solutions.iter().enumerate() {
            let own = Digit::all().fold(Cells::NONE, |own, digit| own | (solution[digit] - twice[digit]));
            swaps.extend((own - self.clues).spots().map(|spot| (spot, index)));
        }
    }

    fn list_paired_swaps(&self, solutions: &[Layers], swaps: &mut Vec<Swap>) {
        let digits: Vec<_> = solutions.iter().map(Layers::by_spot).collect();
        for leader in (self.leaders - self.clues).spots() {
            let partner = self.partner(leader);
            let pair = |index: usize| {
                let digit = |spot: Spot| digits[index][spot.index()].map_or(0, Digit::index);
                9 * digit(leader) + digit(partner)
            };
            let mut counts = [0_u16; 81];
            (0..solutions.len()).for_each(|index| counts[pair(index)] += 1);
            swaps.extend((0..solutions.len()).filter(|index| counts[pair(*index)] == 1).map(|index| (leader, index)));
        }
    }
}
