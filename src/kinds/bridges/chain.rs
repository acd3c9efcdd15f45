//! Chains: suppose a bridge or its absence, count on, and reach an impossibility.
//!
//! A link is one round, in which every island is counted at once or every crossed route is closed.
//! So a chain's length does not depend on the order in which islands are looked at.

use super::position::{COUNTING, Claim, ISOLATION, Move, NO_CROSSING, SATURATION, Sea, most_spare};
use crate::logic::{Follow, Step, Suppose, Techniques, shortest_refutation, suppose};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    TooMany { island: usize },
    TooFew { island: usize },
    Crossing { route: usize },
    ClosedOff { island: usize, group: usize },
}

/// The shortest chain. Of equals, one that fills both its islands at once; then the one on the first route.
pub(super) fn shortest(sea: &Sea, allowed: Techniques) -> Option<Step<Move>> {
    let trial = Trial::new(sea);
    let guesses = || sea.open_routes().flat_map(|route| guesses(sea, route));
    // Most stalls give way to a guess that closes off a group at once. Looking for one first saves following the rest.
    let fills_both = |guess: &Claim| match *guess {
        Claim::AtLeast { route, count } => {
            sea.map.routes[route].ends.iter().all(|end| sea.lacking[*end] as u8 == count - sea.spans[route].built)
        }
        Claim::AtMost { .. } => false,
    };
    let chain = shortest_refutation(&trial, guesses().filter(fills_both), allowed, 0)
        .or_else(|| shortest_refutation(&trial, guesses(), allowed, u32::MAX))?;
    chain.into_step(|guess, fault| Move::Refute { guess, fault })
}

/// Takes every chain that one pass over the routes meets, however long, and says whether there was one.
pub(super) fn sweep(sea: &mut Sea, allowed: Techniques) -> bool {
    let mut trial = Trial::new(sea);
    let mut progress = false;
    for route in 0..sea.spans.len() {
        let refuted = guesses(sea, route).find(|guess| {
            trial.sea.clone_from(sea);
            suppose(&mut trial, *guess, allowed, u32::MAX).fault.is_some()
        });
        if let Some(guess) = refuted {
            sea.accept(guess.opposite());
            sea.count_on(allowed);
            progress = true;
        }
    }
    progress
}

/// One more bridge, then none; then two more, then at most one.
fn guesses(sea: &Sea, route: usize) -> impl Iterator<Item = Claim> + use<> {
    let built = sea.spans[route].built;
    let more = (built + 1..built + 1 + sea.room(route)).map(move |count| Claim::AtLeast { route, count });
    more.flat_map(|claim| [claim, claim.opposite()])
}

/// A position under a supposition. Only the islands near a change are looked at again.
struct Trial {
    sea: Sea,
    /// What the last round found.
    news: Vec<Claim>,
    /// The islands to count in the next round of counting, perhaps with repeats.
    watched: Vec<usize>,
    group: Vec<usize>,
}

impl Clone for Trial {
    fn clone(&self) -> Self {
        Self::new(&self.sea)
    }

    fn clone_from(&mut self, source: &Self) {
        self.sea.clone_from(&source.sea);
    }
}

impl Trial {
    fn new(sea: &Sea) -> Self {
        let [watched, group] = [64, 32].map(Vec::with_capacity);
        Self { sea: sea.clone(), news: Vec::with_capacity(16), watched, group }
    }

    fn accept_news(&mut self) {
        self.news.iter().for_each(|claim| self.sea.accept(*claim));
        let Sea { map, lacking, .. } = &self.sea;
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
        let crosses =
            |route: &usize| self.sea.map.crossing(*route).iter().any(|other| self.sea.spans[*other].built > 0);
        self.new_bridges().find(crosses).map(|route| Fault::Crossing { route })
    }

    /// A group of full islands, joined by a new bridge, that leaves others out.
    fn closed_group(&mut self) -> Option<Fault> {
        let (Sea { map, spans, lacking }, group) = (&self.sea, &mut self.group);
        self.news.iter().filter(|claim| matches!(claim, Claim::AtLeast { .. })).find_map(|claim| {
            let ends @ [island, _] = map.routes[claim.route()].ends;
            if ends.iter().any(|end| lacking[*end] != 0) {
                return None;
            }
            group.clear();
            group.extend(ends);
            let mut next = 0;
            while let Some(&member) = group.get(next) {
                for exit in map.exits(member).iter().filter(|exit| spans[exit.route].built > 0) {
                    if lacking[exit.to] != 0 {
                        return None;
                    } else if !group.contains(&exit.to) {
                        group.push(exit.to);
                    }
                }
                next += 1;
            }
            (group.len() < lacking.len()).then_some(Fault::ClosedOff { island, group: group.len() })
        })
    }
}

impl Suppose for Trial {
    type Guess = Claim;
    type Fault = Fault;

    fn assume(&mut self, guess: Claim) {
        self.watched.clear();
        self.news.clear();
        self.news.push(guess);
        self.accept_news();
    }

    fn follow(&mut self, allowed: Techniques) -> Follow<Fault> {
        let arithmetic = if allowed.has(COUNTING) { COUNTING } else { SATURATION };
        // The next round's findings queue up behind the last round's.
        let (old, most_spare) = (self.news.len(), most_spare(allowed));
        if allowed.has(NO_CROSSING)
            && let Some(fault) = self.crossing()
        {
            return Follow::Broken(NO_CROSSING, fault);
        }
        let mut builds = false;
        for &island in &self.watched {
            match self.sea.lacking[island] {
                ..0 => return Follow::Broken(arithmetic, Fault::TooMany { island }),
                0 => {}
                _ => match self.sea.spare_and_widest(island) {
                    (..0, _) => return Follow::Broken(arithmetic, Fault::TooFew { island }),
                    (spare, widest) => builds |= spare < widest && spare <= most_spare,
                },
            }
        }
        if allowed.has(ISOLATION)
            && let Some(fault) = self.closed_group()
        {
            return Follow::Broken(ISOLATION, fault);
        }

        for index in 0..old {
            if let Claim::AtLeast { route, .. } = self.news[index]
                && allowed.has(NO_CROSSING)
            {
                self.news.extend(self.sea.blocked_by(route).map(|route| Claim::AtMost { route, count: 0 }));
            }
        }
        let technique = if self.news.len() > old {
            NO_CROSSING
        } else if builds {
            for island in self.watched.drain(..).filter(|island| self.sea.lacking[*island] > 0) {
                let (spare, widest) = self.sea.spare_and_widest(island);
                if spare < widest && spare <= most_spare {
                    for claim in self.sea.forced(island, spare as u8).into_iter().flatten() {
                        if !self.news[old..].contains(&claim) {
                            self.news.push(claim);
                        }
                    }
                }
            }
            arithmetic
        } else {
            return Follow::Stalled;
        };
        self.news.drain(..old);
        self.accept_news();
        Follow::Link(technique)
    }
}
