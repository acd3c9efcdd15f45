//! The ladder and its times.

use super::digits::Layers;
use super::position::{Move, Position};
use super::techniques::{Technique, fish, intersections, pairs, singles, subsets, xy_wing};
use super::time;
use crate::base::Level;
use crate::logic::{Finding, Ladder, Rung, Solvable, Techniques};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

/// The time for singles is all in looking and writing, which the time model adds.
pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::NakedSingle, Level::Easy, 0, |position, _| singles::naked(position).map(Finding::new)),
        Rung::new(Technique::HiddenSingle, Level::Easy, 0, |position, _| singles::hidden(position).map(Finding::new)),
        Rung::new(Technique::NakedPair, Level::Medium, 40, |position, _| pairs::naked(position).map(Finding::new)),
        Rung::new(Technique::HiddenPair, Level::Medium, 60, |position, _| pairs::hidden(position).map(Finding::new)),
        Rung::new(Technique::PointingPair, Level::Medium, 40, |position, _| {
            intersections::pointing(position).map(Finding::new)
        }),
        Rung::new(Technique::BoxLineReduction, Level::Medium, 50, |position, _| {
            intersections::box_line(position).map(Finding::new)
        }),
        Rung::new(Technique::XWing, Level::Hard, 150, |position, _| fish::x_wing(position).map(Finding::new)),
        Rung::new(Technique::XyWing, Level::Hard, 180, |position, _| xy_wing::find(position).map(Finding::new)),
        Rung::new(Technique::Swordfish, Level::Expert, 360, |position, _| fish::swordfish(position).map(Finding::new)),
    ],
)
.with_quick_settle(settle);

fn settle(ladder: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    let harder = allowed.without(Technique::NakedSingle).without(Technique::HiddenSingle);
    loop {
        singles::place_all(position, allowed.has(Technique::NakedSingle), allowed.has(Technique::HiddenSingle));
        if position.is_solved() {
            return;
        }
        let Some(step) = ladder.next_step(position, harder) else { return };
        position.apply(&step.found);
    }
}

/// Whether the techniques, which include singles and pairs, finish the grid with the help of triples and quads.
pub(super) fn finishes_with_subsets(mut position: Position, allowed: Techniques, solution: &Layers) -> bool {
    loop {
        LADDER.settle(&mut position, allowed);
        if position.is_solved() {
            return true;
        }
        if !subsets::strike(&mut position, solution) {
            return false;
        }
    }
}
