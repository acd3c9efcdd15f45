//! Counts solutions by exhaustive search, with no help from the techniques.

use super::network::Network;
use crate::puzzle::Solutions;

/// Routes and islands looked at: a second or two.
const BUDGET: usize = 100_000_000;

/// The fewest and the most bridges on each route.
type Bounds = Vec<[u8; 2]>;

/// Whether a layout has to join all islands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joined {
    Required,
    Ignored,
    /// Ignored, except that two 1s or two 2s may not close each other off.
    PairsOnly,
}

/// A solution is a count for each route.
pub(super) fn solutions(network: &Network, numbers: &[u8], joined: Joined) -> Solutions<Vec<u8>> {
    let search = Search::run(network, numbers, joined);
    Solutions::among(search.found, search.work > BUDGET)
}

/// Where two solutions differ, if there are two.
pub(super) fn routes_in_doubt(network: &Network, numbers: &[u8]) -> Option<Vec<usize>> {
    let [first, second] = &Search::run(network, numbers, Joined::Required).found[..] else { return None };
    Some((0..first.len()).filter(|route| first[*route] != second[*route]).collect())
}

struct Search<'a> {
    network: &'a Network,
    numbers: &'a [u8],
    joined: Joined,
    /// How often each island ended a branch. Branching there keeps the search in one trouble spot.
    failures: Vec<u32>,
    found: Vec<Vec<u8>>,
    work: usize,
}

impl<'a> Search<'a> {
    fn run(network: &'a Network, numbers: &'a [u8], joined: Joined) -> Self {
        let failures = vec![0; numbers.len()];
        let mut search = Self { network, numbers, joined, failures, found: Vec::new(), work: 0 };
        // Every bridge has two ends. The search would take for ever to find that out.
        let total: usize = numbers.iter().map(|number| usize::from(*number)).sum();
        if total % 2 == 1 {
            return search;
        }
        let most = |ends: [usize; 2]| match ends.map(|end| numbers[end]) {
            [one @ (1 | 2), other] if one == other && joined == Joined::PairsOnly => one - 1,
            _ => 2,
        };
        let bounds = network.ends.iter().map(|ends| [0, most(*ends)]).collect();
        search.explore(bounds, (0..numbers.len()).collect());
        search
    }

    fn explore(&mut self, mut bounds: Bounds, pending: Vec<usize>) {
        if self.found.len() > 1 || self.work > BUDGET {
            return;
        }
        self.work += bounds.len();
        if let Err(island) = self.tighten(&mut bounds, pending).and_then(|()| self.reach_all(&bounds)) {
            self.failures[island] += 1;
            return;
        }
        let trouble = |route: &usize| self.network.ends[*route].iter().map(|end| self.failures[*end]).sum::<u32>();
        let open = (0..bounds.len()).rev().filter(|route| bounds[*route][0] < bounds[*route][1]);
        let Some(route) = open.max_by_key(trouble) else {
            return self.found.push(bounds.iter().map(|[count, _]| *count).collect());
        };
        let [low, high] = bounds[route];
        for half in [[low + 1, high], [low, low]] {
            let (mut bounds, mut pending) = (bounds.clone(), Vec::with_capacity(16));
            self.narrow(&mut bounds, route, half, &mut pending);
            self.explore(bounds, pending);
        }
    }

    fn narrow(&self, bounds: &mut Bounds, route: usize, to: [u8; 2], pending: &mut Vec<usize>) {
        let [was_low, _] = std::mem::replace(&mut bounds[route], to);
        pending.extend(self.network.ends[route]);
        if was_low == 0 && to[0] > 0 {
            for &other in &self.network.crossings[route] {
                if bounds[other][1] > 0 {
                    bounds[other][1] = 0;
                    pending.extend(self.network.ends[other]);
                }
            }
        }
    }

    /// Fails with an island whose number is out of reach.
    fn tighten(&mut self, bounds: &mut Bounds, mut pending: Vec<usize>) -> Result<(), usize> {
        while let Some(island) = pending.pop() {
            self.work += 1;
            let (routes, number) = (self.network.routes_at(island), self.numbers[island]);
            let total = |side: usize| routes.iter().map(|route| bounds[*route][side]).sum::<u8>();
            let (Some(up), Some(down)) = (number.checked_sub(total(0)), total(1).checked_sub(number)) else {
                return Err(island);
            };
            for &route in routes {
                let [low, high] = bounds[route];
                let tight = [low.max(high.saturating_sub(down)), high.min(low + up)];
                if tight != [low, high] {
                    self.narrow(bounds, route, tight, &mut pending);
                }
            }
        }
        Ok(())
    }

    /// Fails with an island on the edge of a part that can no longer be joined to the rest.
    fn reach_all(&self, bounds: &Bounds) -> Result<(), usize> {
        if self.joined != Joined::Required {
            return Ok(());
        }
        let mut reached = vec![false; self.numbers.len()];
        let mut frontier = Vec::with_capacity(reached.len());
        frontier.push(0);
        reached[0] = true;
        while let Some(island) = frontier.pop() {
            for &route in self.network.routes_at(island) {
                let [first, second] = self.network.ends[route];
                let to = if first == island { second } else { first };
                if bounds[route][1] > 0 && !reached[to] {
                    reached[to] = true;
                    frontier.push(to);
                }
            }
        }
        reached.iter().position(|reached| !reached).map_or(Ok(()), Err)
    }
}
