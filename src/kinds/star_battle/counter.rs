//! Counts solutions by exhaustive search, with no help from the techniques.

use super::board::Plan;
use crate::logic::CellSet;
use crate::puzzle::Solutions;

/// Squares tried: a second or two.
const BUDGET: u32 = 4_000_000;

pub(super) fn solutions(plan: &Plan) -> Solutions<CellSet> {
    let units = plan.units.len();
    let mut search =
        Search { plan, left: vec![plan.stars; units], failures: vec![1; units], found: Vec::new(), work: 0 };
    search.explore(CellSet::all(plan.size()), CellSet::EMPTY);
    Solutions::among(search.found, search.work > BUDGET)
}

struct Search<'a> {
    plan: &'a Plan,
    left: Vec<u8>,
    /// How often each unit ended a branch. Branching there keeps the search in one trouble spot.
    failures: Vec<u64>,
    found: Vec<CellSet>,
    work: u32,
}

impl Search<'_> {
    fn explore(&mut self, free: CellSet, stars: CellSet) {
        self.work += 1;
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        let mut tightest = (0, CellSet::EMPTY);
        for (unit, all) in self.plan.units.iter().enumerate().filter(|(unit, _)| self.left[*unit] > 0) {
            let Some(slack) = (*all & free).len().checked_sub(self.left[unit].into()) else {
                self.failures[unit] += 1;
                return;
            };
            let urgency = (self.failures[unit] << 16).checked_div((slack * slack) as u64).unwrap_or(u64::MAX);
            if urgency > tightest.0 {
                tightest = (urgency, *all & free);
            }
        }
        let Some(square) = tightest.1.first() else { return self.found.push(stars) };
        let (star, units) = (CellSet::of(square), self.plan.units_of(square));
        let mut rest = free - CellSet::near(square);
        for unit in units {
            self.left[unit] -= 1;
            if self.left[unit] == 0 {
                rest -= self.plan.units[unit];
            }
        }
        self.explore(rest, stars | star);
        units.into_iter().for_each(|unit| self.left[unit] += 1);
        self.explore(free - star, stars);
    }
}
