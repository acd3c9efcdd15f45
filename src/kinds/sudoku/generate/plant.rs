//! Lays out a fish before any other clue is chosen. Left to chance, few grids have one that matters.

use super::draft::{Draft, in_random_order};
use crate::base::Rng;
use crate::kinds::sudoku::cells::{Cells, House};
use crate::kinds::sudoku::digits::Digit;

/// Of so many layouts, the one that fixes the fewest clues is taken.
const PLANS: usize = 12;

impl Draft {
    /// Fixes clues that confine a digit, on `size` lines, to as many crossing lines, and bars clues from the pattern.
    pub(super) fn plant_fish(&mut self, size: usize, rng: &mut Rng) {
        let plans = (0..PLANS).filter_map(|_| self.plan_fish(size, rng));
        if let Some(plan) = plans.min_by_key(|plan| plan.clues.len()) {
            self.clues |= plan.clues;
            self.leaders -= plan.clues | plan.barred;
        }
    }

    fn plan_fish(&self, size: usize, rng: &mut Rng) -> Option<Plan> {
        let digit = Digit::all().nth(rng.below(self.shape.side()))?;
        let (house, homes) = (House::LINES[rng.below(2)], self.solution[digit]);
        // Lines of one band or stack would make a mere pointing pair.
        let (mut corners, mut taken) = (Cells::NONE, Cells::NONE);
        for home in in_random_order(homes, rng).map(Cells::of) {
            if corners.len() < size && (home & taken).is_empty() {
                corners |= home;
                let block = home.units(House::Box);
                taken |= block.units(House::Row) | block.units(House::Column);
            }
        }
        if corners.len() < size {
            return None;
        }
        let (base, cover) = (corners.units(house), corners.units(house.crossing()));
        let given = rng.between(1, 3);
        let shown: Cells = in_random_order(homes - corners, rng).take(given).collect();
        let places = self.shape.cells() - shown - shown.seen();
        let clues = self.with_partners(shown | ((places & base) - cover));
        let pattern = (places & base & cover) - clues;
        let barred = self.with_partners(pattern | (homes - shown));
        let is_loose = (corners - (pattern.seen_in(House::Row) & pattern.seen_in(House::Column))).is_empty();
        (is_loose && (clues & barred).is_empty()).then_some(Plan { clues, barred })
    }

    fn with_partners(&self, cells: Cells) -> Cells {
        if self.symmetric { cells | cells.spots().map(|spot| self.partner(spot)).collect() } else { cells }
    }
}

struct Plan {
    clues: Cells,
    barred: Cells,
}
