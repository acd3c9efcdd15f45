//! The ladder and its times.

use super::position::{Move, Position};
use super::techniques::Technique;
use super::time;
use super::{chain, techniques};
use crate::base::Level;
use crate::logic::{Ladder, Rung, Solvable, Techniques};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

/// Its easy tier is counting alone, which is all that medium boards need too.
pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::NoCrossing, Level::Easy, 3, |position, _| techniques::block(position)),
        Rung::new(Technique::Saturation, Level::Easy, 7, |position, _| techniques::build(position, 0)),
        Rung::new(Technique::Counting, Level::Easy, 18, |position, _| techniques::build(position, 1)),
        Rung::inside_chains(Technique::Isolation, Level::Hard),
        Rung::new(Technique::Chain, Level::Hard, 40, chain::shortest).per_work(8),
    ],
)
.with_quick_settle(settle);

fn settle(_: &Ladder<Position, Technique>, position: &mut Position, allowed: Techniques) {
    techniques::count_on(position, allowed);
    while allowed.has(Technique::Chain) && !position.is_solved() {
        if !chain::sweep(position, allowed) {
            return;
        }
    }
}
