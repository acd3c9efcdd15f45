//! A position, and the steps that take it to its solution.

use super::technique::{Technique, Techniques};
use crate::base::Level;

/// A kind's position: a board part-way through its solve. It knows nothing of techniques.
pub(crate) trait Solvable: Clone + 'static {
    /// What one step finds: enough to apply it and to explain it.
    type Move;

    fn is_solved(&self) -> bool;

    /// Must change the position, or the solve would never end.
    fn apply(&mut self, found: &Self::Move);

    /// How many cells a person marks or counts one by one to make a move, where that adds to its time.
    fn cells_to_mark(_found: &Self::Move) -> u32 {
        0
    }
}

/// What a technique returns.
#[derive(Debug, Clone)]
pub(crate) struct Finding<M> {
    /// The techniques used inside it, if it is a chain.
    pub inner: Techniques,
    /// Its size, such as a chain's links.
    pub work: u32,
    pub found: M,
}

impl<M> Finding<M> {
    pub fn new(found: M) -> Self {
        Self::with_work(found, 0)
    }

    pub fn with_work(found: M, work: u32) -> Self {
        Self { inner: Techniques::NONE, work, found }
    }
}

/// A [`Finding`] that the ladder took, with the technique that made it.
#[derive(Debug, Clone)]
pub(crate) struct Step<M, T> {
    pub technique: T,
    pub tier: Level,
    pub inner: Techniques,
    pub work: u32,
    pub found: M,
}

impl<M, T: Technique> Step<M, T> {
    /// Its own technique, and those inside it.
    pub fn uses(&self) -> Techniques {
        self.inner.with(self.technique)
    }
}
