//! The ladder and its times.

use super::position::{Move, Position, Threat};
use super::techniques;
use super::techniques::Technique;
use super::time;
use crate::base::Level;
use crate::logic::{CellSet, Gauge, Ladder, Rung, Solvable, Techniques};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::OnlyPlace, Level::Easy, 8, |position, _| techniques::only_place(position)),
        Rung::new(Technique::Confinement, Level::Easy, 15, |position, _| techniques::band(position, 1..2)),
        Rung::new(Technique::Crowding, Level::Medium, 22, |position, _| techniques::threat(position, Threat::Touch)),
        Rung::new(Technique::Blocking, Level::Medium, 35, |position, _| techniques::threat(position, Threat::Shadow)),
        Rung::new(Technique::Band, Level::Hard, 55, |position: &Position, _| {
            techniques::band(position, 2..position.plan.side)
        }),
        Rung::new(Technique::Chain, Level::Expert, 60, techniques::chain).per_work(12),
    ],
)
.with_quick_settle(settle);

pub(super) static GAUGE: Gauge<Position, Technique> =
    Gauge { ladder: &LADDER, undecided: |position| position.open.len(), score: time::score };

/// Sweeps the units with the techniques that look at one, and turns to the others only when those are spent.
fn settle(ladder: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    let others = allowed.without(Technique::Crowding).without(Technique::Blocking).without(Technique::Chain);
    let everywhere = CellSet::all(position.plan.size());
    let mut changed = everywhere;
    while !position.is_solved() {
        let (open, stars) = (position.open, position.stars);
        sweep(position, allowed, changed);
        if position.open == open {
            if let Some(step) = ladder.next_step(position, others) {
                position.apply(&step.found);
            } else if !(allowed.has(Technique::Chain) && clear_refuted(position, allowed)) {
                return;
            }
        }
        // A unit has nothing new to say until it loses a square, or a star is placed and lengthens the shadows.
        changed = if position.stars == stars { open - position.open } else { everywhere };
    }
}

/// Rules out the squares that chains of any length refute, in one pass. False if there is none.
fn clear_refuted(position: &mut Position, allowed: Techniques) -> bool {
    let (open, mut untried) = (position.open, position.open);
    while let Some(square) = untried.first() {
        untried -= CellSet::of(square);
        let mut supposed = position.clone();
        supposed.place(square);
        if techniques::survives(&mut supposed, position.open, allowed) {
            // What follows from a harmless supposition is harmless too.
            untried -= supposed.stars;
        } else {
            position.open -= CellSet::of(square);
        }
    }
    position.open != open
}

/// Looks once at each unit that has a changed square.
fn sweep(position: &mut Position, allowed: Techniques, changed: CellSet) {
    // Blocking rules out all that crowding does.
    let threat = if allowed.has(Technique::Blocking) {
        Some(Threat::Shadow)
    } else {
        allowed.has(Technique::Crowding).then_some(Threat::Touch)
    };
    for unit in 0..position.plan.units.len() {
        if position.lacking[unit] == 0 || !changed.meets(position.plan.units[unit]) {
            continue;
        }
        if allowed.has(Technique::OnlyPlace) {
            while let Some(square) = techniques::only_place_in(position, unit) {
                position.place(square);
            }
        }
        if let Some(threat) = threat {
            position.open -= techniques::threats_to(position, unit, threat);
        }
    }
}
