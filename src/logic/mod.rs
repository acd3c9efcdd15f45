//! Solving as a careful person does: the cheapest step, then back to the top of the ladder.
//!
//! A kind supplies a position that is [`Solvable`], techniques that look at it, and a [`Ladder`] that lists them. The
//! trace, the level, the techniques that are needed and the time all follow from that.

mod cells;
mod chain;
mod ladder;
mod latin;
mod needs;
mod steer;
mod step;
mod survey;
mod technique;
#[cfg(test)]
pub(crate) mod testing;
mod time;
mod trace;

pub(crate) use cells::CellSet;
pub(crate) use chain::{Follow, Suppose, shortest_refutation, suppose};
pub(crate) use ladder::{Ladder, Rung};
pub(crate) use latin::{LockedSet, locked_set};
pub(crate) use needs::Needs;
pub(crate) use steer::{Aim, Gauge, outside};
pub(crate) use step::{Finding, Solvable, Step};
pub(crate) use survey::{percent, survey};
pub(crate) use technique::{Technique, Techniques, name_techniques};
pub(crate) use time::{Outlook, SECONDS_A_GLANCE};
pub(crate) use trace::Trace;
