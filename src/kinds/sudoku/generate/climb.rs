//! Finds the 6×6 grids that need a rare technique.
//!
//! Of fresh grids, one in many thousands can be eased into such a one. But a grid where the technique does any good has
//! neighbours, one swapped clue away, where it does so too. So the climb keeps each swap that loses no promise.

use super::draft::Draft;
use super::ease::Promise;
use super::goal::Goal;
use crate::search::Attempt;

const STEPS: usize = 1000;
/// How many of a step's swaps are tried.
const TRIED: usize = 4;

impl Draft {
    /// Swaps clues until the grid can be eased to the goal, and gives the eased grid. Fails if the steps run out.
    pub(super) fn climbed(mut self, goal: &Goal, attempt: &mut Attempt<'_>) -> Option<Self> {
        let (mut solutions, mut swaps) = (Vec::new(), Vec::new());
        let mut promise = self.promise(goal);
        for _ in 0..STEPS {
            if attempt.is_beaten() {
                break;
            }
            let Some(loose) = self.loosened(&mut solutions, &mut swaps, &mut attempt.rng) else { continue };
            let neighbours = swaps.iter().take(TRIED).map(|swap| loose.swapped(*swap, &solutions));
            let mut weighed = neighbours.map(|next| (next, next.promise(goal)));
            let Some(next) = weighed.find(|(_, its_promise)| *its_promise >= promise) else { continue };
            (self, promise) = next;
            let mut eased = self;
            if promise >= Promise::Leads && eased.ease(goal, &mut attempt.rng) {
                return Some(eased);
            }
        }
        None
    }
}
