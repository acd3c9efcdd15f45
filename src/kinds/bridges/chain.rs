//! Chains: suppose a bridge or its absence, count on, and reach an impossibility.
//!
//! A link is one round, in which every island is counted at once or every crossed route is closed.
//! So a chain's length does not depend on the order in which islands are looked at.

use super::position::{Claim, Fault, Move, Position, Span};
use super::techniques::{Technique, count_on, most_spare};
use crate::logic::{Finding, Follow, Suppose, Techniques, shortest_refutation, suppose};

/// The shortest chain. Of equals, one that fills both its islands at once; then the one on the first route.
pub(super) fn shortest(position: &Position, allowed: Techniques) -> Option<Finding<Move>> {
    let trial = Trial::new(position);
    let guesses = || position.open_routes().flat_map(|route| guesses(position, route));
    // Most stalls give way to a guess that closes off a group at once. Looking for one first saves following the rest.
    let fills_both = |guess: &Claim| match *guess {
        Claim::AtLeast { route, count } => position.map.routes[route]
            .ends
            .iter()
            .all(|end| position.lacking[*end] as u8 == count - position.spans[route].built),
        Claim::AtMost { .. } => false,
    };
    let chain = shortest_refutation(&trial, guesses().filter(fills_both), allowed, 0)
        .or_else(|| shortest_refutation(&trial, guesses(), allowed, u32::MAX))?;
    chain.into_finding(|guess, fault| Move::Refute { guess, fault })
}

/// Takes every chain that one pass over the routes meets, however long, and says whether there was one.
pub(super) fn sweep(position: &mut Position, allowed: Techniques) -> bool {
    let mut trial = Trial::new(position);
    let mut progress = false;
    // What follows from a harmless guess is harmless too. These are the furthest bounds that any has led to.
    let mut harmless = vec![Span { built: 0, most: 2 }; position.spans.len()];
    let open: Vec<_> = position.open_routes().collect();
    for (index, &route) in open.iter().enumerate() {
        for guess in guesses(position, route) {
            if harmless[route].implies(guess) {
                continue;
            }
            trial.position.clone_from(position);
            if suppose(&mut trial, guess, allowed, u32::MAX).fault.is_some() {
                position.accept(guess.opposite());
                count_on(position, allowed);
                progress = true;
                break;
            }
            for &later in &open[index..] {
                let (built, bounds) = (trial.position.spans[later].built, &mut harmless[later]);
                bounds.built = bounds.built.max(built);
                bounds.most = bounds.most.min(built + trial.position.room(later));
            }
        }
    }
    progress
}

/// One more bridge, then none; then two more, then at most one.
fn guesses(position: &Position, route: usize) -> impl Iterator<Item = Claim> + use<> {
    let built = position.spans[route].built;
    let more = (built + 1..built + 1 + position.room(route)).map(move |count| Claim::AtLeast { route, count });
    more.flat_map(|claim| [claim, claim.opposite()])
}

/// A position under a supposition. Only the islands near a change are looked at again.
struct Trial {
    position: Position,
    /// What the last round found.
    news: Vec<Claim>,
    /// The islands to count in the next round of counting, perhaps with repeats.
    watched: Vec<usize>,
    /// Room to list a closed group in, kept to save allocating.
    group: Vec<usize>,
}

impl Clone for Trial {
    fn clone(&self) -> Self {
        Self::new(&self.position)
    }

    fn clone_from(&mut self, source: &Self) {
        self.position.clone_from(&source.position);
    }
}

impl Trial {
    fn new(position: &Position) -> Self {
        let [watched, group] = [64, 32].map(Vec::with_capacity);
        Self { position: position.clone(), news: Vec::with_capacity(16), watched, group }
    }

    fn accept_news(&mut self) {
        self.news.iter().for_each(|claim| self.position.accept(*claim));
        let Position { map, lacking, .. } = &self.position;
        for claim in &self.news {
            for end in map.routes[claim.route()].ends {
                self.watched.push(end);
                // An island that lacks two or more narrows none of its neighbours' routes.
                if lacking[end] < 2 && matches!(claim, Claim::AtLeast { .. }) {
                    self.watched.extend(map.exits(end).iter().map(|exit| exit.to).filter(|to| lacking[*to] > 0));
                }
            }
        }
    }

    fn new_bridges(&self) -> impl Iterator<Item = usize> {
        self.news.iter().filter(|claim| matches!(claim, Claim::AtLeast { .. })).map(|claim| claim.route())
    }

    fn crossing(&self) -> Option<Fault> {
        let crosses = |route: &usize| {
            self.position.map.crossing(*route).iter().any(|other| self.position.spans[*other].built > 0)
        };
        self.new_bridges().find(crosses).map(|route| Fault::Crossing { route })
    }

    /// Whether some watched island has to build. Fails at the first whose number is out of reach.
    fn count_watched(&self, most_spare: i8) -> Result<bool, Fault> {
        let mut can_build = false;
        for &island in &self.watched {
            let lacking = self.position.lacking[island];
            if lacking < 0 {
                return Err(Fault::TooMany { island });
            }
            if lacking > 0 {
                let (spare, widest) = self.position.spare_and_widest(island);
                if spare < 0 {
                    return Err(Fault::TooFew { island });
                }
                can_build |= spare < widest && spare <= most_spare;
            }
        }
        Ok(can_build)
    }

    /// Adds to the news that the routes which a new bridge crosses stay empty.
    fn queue_closures(&mut self) {
        for index in 0..self.news.len() {
            if let Claim::AtLeast { route, .. } = self.news[index] {
                self.news.extend(self.position.blocked_by(route).map(|route| Claim::AtMost { route, count: 0 }));
            }
        }
    }

    /// Adds to the news the bridges that the watched islands have to build.
    fn queue_bridges(&mut self, most_spare: i8) {
        let old = self.news.len();
        for island in self.watched.drain(..).filter(|island| self.position.lacking[*island] > 0) {
            let (spare, widest) = self.position.spare_and_widest(island);
            if spare >= widest || spare > most_spare {
                continue;
            }
            for claim in self.position.forced(island, spare as u8).into_iter().flatten() {
                if !self.news[old..].contains(&claim) {
                    self.news.push(claim);
                }
            }
        }
    }

    /// A group of full islands, joined by a new bridge, that leaves others out.
    fn closed_group(&mut self) -> Option<Fault> {
        for claim in &self.news {
            let Claim::AtLeast { route, .. } = *claim else { continue };
            let ends = self.position.map.routes[route].ends;
            let is_full = gather_if_full(&self.position, ends, &mut self.group);
            if is_full && self.group.len() < self.position.lacking.len() {
                return Some(Fault::ClosedOff { island: ends[0], group: self.group.len() });
            }
        }
        None
    }
}

/// Lists in `group` the islands that bridges join to these two. Gives up, with false, at one that is not full.
fn gather_if_full(position: &Position, ends: [usize; 2], group: &mut Vec<usize>) -> bool {
    let Position { map, spans, lacking } = position;
    if ends.iter().any(|end| lacking[*end] != 0) {
        return false;
    }
    group.clear();
    group.extend(ends);
    let mut next = 0;
    while let Some(&member) = group.get(next) {
        for exit in map.exits(member).iter().filter(|exit| spans[exit.route].built > 0) {
            if lacking[exit.to] != 0 {
                return false;
            }
            if !group.contains(&exit.to) {
                group.push(exit.to);
            }
        }
        next += 1;
    }
    true
}

impl Suppose for Trial {
    type Guess = Claim;
    type Technique = Technique;
    type Fault = Fault;

    fn assume(&mut self, guess: Claim) {
        self.watched.clear();
        self.news.clear();
        self.news.push(guess);
        self.accept_news();
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Technique, Fault> {
        let arithmetic = if allowed.has(Technique::Counting) { Technique::Counting } else { Technique::Saturation };
        let most_spare = most_spare(allowed);
        if allowed.has(Technique::NoCrossing)
            && let Some(fault) = self.crossing()
        {
            return Follow::Broken(Technique::NoCrossing, fault);
        }
        let can_build = match self.count_watched(most_spare) {
            Ok(can_build) => can_build,
            Err(fault) => return Follow::Broken(arithmetic, fault),
        };
        if allowed.has(Technique::Isolation)
            && let Some(fault) = self.closed_group()
        {
            return Follow::Broken(Technique::Isolation, fault);
        }

        // The next round's findings queue up behind the last round's.
        let old = self.news.len();
        if allowed.has(Technique::NoCrossing) {
            self.queue_closures();
        }
        let technique = if self.news.len() > old {
            Technique::NoCrossing
        } else if can_build {
            self.queue_bridges(most_spare);
            arithmetic
        } else {
            return Follow::Stalled;
        };
        self.news.drain(..old);
        self.accept_news();
        Follow::Link(technique)
    }
}
