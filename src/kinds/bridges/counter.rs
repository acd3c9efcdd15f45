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
    /// How often each route's islands ended a branch. Branching there keeps the search in one trouble spot.
    failures: Vec<u32>,
    /// The islands to look at again, since one of their routes changed.
    pending: Vec<usize>,
    /// For each island, whether [`Self::reach_all`] has got there.
    reached: Vec<bool>,
    found: Vec<Vec<u8>>,
    work: usize,
}

impl<'a> Search<'a> {
    fn run(network: &'a Network, numbers: &'a [u8], joined: Joined) -> Self {
        let mut search = Self {
            network,
            numbers,
            joined,
            failures: vec![0; network.ends.len()],
            pending: Vec::with_capacity(4 * numbers.len()),
            reached: vec![false; numbers.len()],
            found: Vec::new(),
            work: 0,
        };
        // Every bridge has two ends. The search would take for ever to find that out.
        let total: usize = numbers.iter().map(|number| usize::from(*number)).sum();
        if total % 2 == 1 {
            return search;
        }
        let most = |ends: [usize; 2]| match ends.map(|end| numbers[end]) {
            [one @ (1 | 2), other] if one == other && joined == Joined::PairsOnly => one - 1,
            _ => 2,
        };
        search.pending.extend(0..numbers.len());
        search.explore(network.ends.iter().map(|ends| [0, most(*ends)]).collect());
        search
    }

    fn explore(&mut self, mut bounds: Bounds) {
        while self.found.len() < 2 && self.work <= BUDGET {
            self.work += bounds.len();
            if let Err(island) = self.tighten(&mut bounds).and_then(|()| self.reach_all(&bounds)) {
                for &route in self.network.routes_at(island) {
                    self.failures[route] += 1;
                }
                break;
            }
            let open = (0..bounds.len()).rev().filter(|route| bounds[*route][0] < bounds[*route][1]);
            let Some(route) = open.max_by_key(|route| self.failures[*route]) else {
                self.found.push(bounds.iter().map(|[count, _]| *count).collect());
                break;
            };
            // First with one more bridge on the route. The loop then goes on without it.
            let [low, high] = bounds[route];
            let mut with_more = bounds.clone();
            self.narrow(&mut with_more, route, [low + 1, high]);
            self.explore(with_more);
            self.narrow(&mut bounds, route, [low, low]);
        }
        self.pending.clear();
    }

    /// Gives a route new bounds. Its first bridge closes the routes that cross it.
    #[inline(always)]
    fn narrow(&mut self, bounds: &mut [[u8; 2]], route: usize, to: [u8; 2]) {
        let is_first_bridge = bounds[route][0] == 0 && to[0] > 0;
        bounds[route] = to;
        self.pending.extend(self.network.ends[route]);
        if !is_first_bridge {
            return;
        }
        for &other in &self.network.crossings[route] {
            if bounds[other][1] > 0 {
                bounds[other][1] = 0;
                self.pending.extend(self.network.ends[other]);
            }
        }
    }

    /// Narrows each route to what its islands' numbers allow. Fails with an island whose number is out of reach.
    fn tighten(&mut self, bounds: &mut [[u8; 2]]) -> Result<(), usize> {
        while let Some(island) = self.pending.pop() {
            self.work += 1;
            let (routes, number) = (self.network.routes_at(island), self.numbers[island]);
            let (mut fewest, mut most) = (0, 0);
            for &route in routes {
                fewest += bounds[route][0];
                most += bounds[route][1];
            }
            if number < fewest || number > most {
                return Err(island);
            }
            let (lacking, spare) = (number - fewest, most - number);
            // No route spans more than two bridges, and where all are decided there is nothing to narrow.
            if fewest == most || lacking.min(spare) >= 2 {
                continue;
            }
            for &route in routes {
                let [low, high] = bounds[route];
                let tight = [low.max(high.saturating_sub(spare)), high.min(low + lacking)];
                if tight != [low, high] {
                    self.narrow(bounds, route, tight);
                }
            }
        }
        Ok(())
    }

    /// Fails with an island of a part that can no longer be joined to the rest.
    fn reach_all(&mut self, bounds: &[[u8; 2]]) -> Result<(), usize> {
        if self.joined != Joined::Required {
            return Ok(());
        }
        // Tightening has just emptied `pending`, so it can serve as the frontier.
        let (reached, frontier) = (&mut self.reached, &mut self.pending);
        reached.fill(false);
        reached[0] = true;
        frontier.push(0);
        while let Some(island) = frontier.pop() {
            for &route in self.network.routes_at(island) {
                if bounds[route][1] == 0 {
                    continue;
                }
                let [first, second] = self.network.ends[route];
                let to = if first == island { second } else { first };
                if !reached[to] {
                    reached[to] = true;
                    frontier.push(to);
                }
            }
        }
        reached.iter().position(|reached| !reached).map_or(Ok(()), Err)
    }
}
