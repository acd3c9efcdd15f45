//! Solving as a careful person does: the cheapest step, then back to the top of the ladder.
//!
//! A kind supplies a [`Position`] and its table of techniques. The trace, the level, the techniques
//! that are needed and the time all follow from that.

mod cells;
mod chain;
mod ladder;
mod needs;
mod steer;
mod survey;
#[cfg(test)]
pub(crate) mod testing;
mod trace;

pub(crate) use cells::CellSet;
pub(crate) use chain::{Follow, Suppose, shortest_refutation, suppose};
pub(crate) use ladder::{Position, Step, Technique, Techniques, finishes, next_step};
pub(crate) use needs::Needs;
pub(crate) use steer::{Aim, Steer, outside};
pub(crate) use survey::{percent, survey};
pub(crate) use trace::Trace;
