//! The ladder, its times and the score.

use super::position::{Move, Position};
use super::techniques;
use super::techniques::Technique;
use crate::base::Level;
use crate::logic::{Gauge, Ladder, Rung};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(&[
    Rung::new(Technique::OnlyFit, Level::Easy, 8, |position, _| techniques::only_fit(position)),
    Rung::new(Technique::Core, Level::Medium, 20, |position, _| techniques::core(position)),
    Rung::new(Technique::OnlyReach, Level::Hard, 35, |position, _| techniques::only_reach(position)),
    Rung::new(Technique::Chain, Level::Expert, 60, techniques::chain).per_work(12),
]);

pub(super) static GAUGE: Gauge<Position, Technique> =
    Gauge { ladder: &LADDER, undecided: |position| position.choices.len().min(9_999), score };

/// By the time for each number, and at easy by the rectangles to weigh for each.
pub(super) fn score(trace: &Trace) -> u8 {
    let (level, clues) = (trace.tier(), trace.start.waiting.len() as f64);
    let beyond_drawing = f64::from(trace.seconds_from(Level::Medium)) / clues;
    match level {
        Level::Easy => level.score(trace.start.choices.len() as f64 / clues, 1.9, 4.2),
        Level::Medium => level.score(beyond_drawing, 1.2, 12.0),
        Level::Hard => level.score(beyond_drawing, 4.0, 28.0),
        _ => level.score(beyond_drawing, 16.0, 75.0),
    }
}
