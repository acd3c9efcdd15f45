//! A ladder of techniques, and the choice of the next step.

use crate::base::Level;

/// A board part-way through its solve.
pub(crate) trait Position: Clone + 'static {
    /// What one step finds: enough to apply it and to explain it.
    type Move;

    /// The techniques, cheapest first. Tiers never fall along the table.
    const LADDER: &'static [Technique<Self>];

    /// Whether all techniques of a tier compete on their work, instead of the first one winning.
    const LEAST_WORK_WITHIN_TIER: bool = false;

    fn is_solved(&self) -> bool;

    /// Must change the position, or the solve would never end.
    fn apply(&mut self, found: &Self::Move);

    /// An estimate of a person's time for a step.
    fn seconds(step: &Step<Self::Move>) -> u32 {
        Self::LADDER[step.technique].seconds
    }

    /// Applies techniques until none is left, with no trace. A kind may know a quicker way to the same end.
    fn settle(&mut self, allowed: Techniques) {
        while !self.is_solved()
            && let Some(step) = next_step(self, allowed)
        {
            self.apply(&step.found);
        }
    }
}

/// Looks for one step. Techniques that reason with others may use only the allowed ones.
type Find<P> = fn(&P, Techniques) -> Option<Step<<P as Position>::Move>>;

pub(crate) struct Technique<P: Position> {
    /// As records and `needs:` spell it. The wording has it as `technique.NAME`.
    pub name: &'static str,
    pub tier: Level,
    pub seconds: u32,
    /// `None` for a technique that only works inside chains.
    pub find: Option<Find<P>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Step<M> {
    /// Its row in the ladder, filled in by the solver.
    pub technique: usize,
    /// The techniques used inside it, if it is a chain.
    pub inner: Techniques,
    /// Its size, such as a chain's links.
    pub work: u32,
    pub found: M,
}

impl<M> Step<M> {
    pub fn new(found: M) -> Self {
        Self { technique: 0, inner: Techniques::NONE, work: 0, found }
    }

    pub fn uses(&self) -> Techniques {
        self.inner.with(self.technique)
    }
}

/// A set of rows of a ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Techniques(u32);

impl Techniques {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    pub fn up_to<P: Position>(tier: Level) -> Self {
        Self((1 << P::LADDER.iter().take_while(|technique| technique.tier <= tier).count()) - 1)
    }

    pub const fn has(self, technique: usize) -> bool {
        self.0 & (1 << technique) != 0
    }

    pub const fn with(self, technique: usize) -> Self {
        Self(self.0 | (1 << technique))
    }

    pub const fn without(self, technique: usize) -> Self {
        Self(self.0 & !(1 << technique))
    }
}

/// The cheapest step that the allowed techniques offer.
pub(crate) fn next_step<P: Position>(position: &P, allowed: Techniques) -> Option<Step<P::Move>> {
    let mut best: Option<Step<P::Move>> = None;
    for (row, technique) in P::LADDER.iter().enumerate().filter(|(row, _)| allowed.has(*row)) {
        if let Some(best) = &best
            && !(P::LEAST_WORK_WITHIN_TIER && P::LADDER[best.technique].tier == technique.tier)
        {
            break;
        }
        if let Some(step) = technique.find.and_then(|find| find(position, allowed))
            && best.as_ref().is_none_or(|best| step.work < best.work)
        {
            best = Some(Step { technique: row, ..step });
        }
    }
    best
}

/// Whether the allowed techniques alone solve the position.
pub(crate) fn finishes<P: Position>(position: &P, allowed: Techniques) -> bool {
    let mut position = position.clone();
    position.settle(allowed);
    position.is_solved()
}
