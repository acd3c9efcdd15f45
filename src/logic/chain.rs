//! Suppose and refute: assume something, follow simple steps, and see whether a rule breaks.

use super::step::Finding;
use super::technique::{Technique, Techniques};

/// A position on which a guess can be tried out.
pub(crate) trait Suppose: Clone {
    type Guess: Copy;
    type Technique: Technique;
    /// The rule that broke, and where.
    type Fault;

    fn assume(&mut self, guess: Self::Guess);

    /// Reports a broken rule if there is one; otherwise takes one simple step.
    fn follow(&mut self, allowed: Techniques) -> Follow<Self::Technique, Self::Fault>;
}

pub(crate) enum Follow<T, F> {
    /// A step was taken with this technique.
    Link(T),
    /// This technique found the position impossible.
    Broken(T, F),
    Stalled,
}

pub(crate) struct Chain<P: Suppose> {
    pub guess: P::Guess,
    /// The steps between the guess and the end.
    pub links: u32,
    pub used: Techniques,
    /// `None` when the guess survived.
    pub fault: Option<P::Fault>,
}

impl<P: Suppose> Chain<P> {
    /// What follows if the guess broke a rule.
    pub fn into_finding<M>(self, to_move: impl FnOnce(P::Guess, P::Fault) -> M) -> Option<Finding<M>> {
        let fault = self.fault?;
        Some(Finding { inner: self.used, work: self.links, found: to_move(self.guess, fault) })
    }
}

/// Follows a guess for at most `max_links` steps, leaving `position` where the chain ends.
pub(crate) fn suppose<P: Suppose>(position: &mut P, guess: P::Guess, allowed: Techniques, max_links: u32) -> Chain<P> {
    let mut chain = Chain { guess, links: 0, used: Techniques::NONE, fault: None };
    position.assume(guess);
    loop {
        match position.follow(allowed) {
            Follow::Broken(technique, fault) => {
                return Chain { used: chain.used.with(technique), fault: Some(fault), ..chain };
            }
            Follow::Link(technique) if chain.links < max_links => {
                chain.links += 1;
                chain.used = chain.used.with(technique);
            }
            Follow::Link(_) | Follow::Stalled => return chain,
        }
    }
}

/// The guess that breaks a rule in the fewest links; of equals, the first.
pub(crate) fn shortest_refutation<P: Suppose>(
    position: &P,
    guesses: impl IntoIterator<Item = P::Guess>,
    allowed: Techniques,
    mut max_links: u32,
) -> Option<Chain<P>> {
    let mut shortest = None;
    let mut scratch = position.clone();
    for guess in guesses {
        scratch.clone_from(position);
        let chain = suppose(&mut scratch, guess, allowed, max_links);
        if chain.fault.is_none() {
            continue;
        }
        if chain.links == 0 {
            return Some(chain);
        }
        // From here on only a shorter chain is of interest.
        max_links = chain.links - 1;
        shortest = Some(chain);
    }
    shortest
}
