//! The ladder and its times.

use super::position::{Move, Position};
use super::techniques::{Technique, cages, chain, singles, subsets};
use super::time;
use crate::base::Level::{Easy, Expert, Hard, Medium};
use crate::logic::{Finding, Gauge, Ladder, Rung};

pub(super) type Step = crate::logic::Step<Move, Technique>;
pub(super) type Trace = crate::logic::Trace<Position, Technique>;

pub(super) static LADDER: Ladder<Position, Technique> = Ladder::new(
    time::seconds,
    &[
        Rung::new(Technique::OnlyNumber, Easy, 3, |position, _| singles::only_number(position).map(Finding::new)),
        Rung::new(Technique::CageFit, Easy, 6, |position, _| singles::cage_fit(position).map(Finding::new)),
        Rung::new(Technique::OnlyPlace, Easy, 6, |position, _| singles::only_place(position).map(Finding::new)),
        Rung::new(Technique::CageMarks, Medium, 8, |position, _| cages::marks(position).map(Finding::new)),
        Rung::new(Technique::NakedPair, Medium, 10, |position, _| subsets::naked(position, 2).map(Finding::new)),
        Rung::new(Technique::CageLine, Hard, 25, |position, _| cages::line(position).map(Finding::new)),
        Rung::new(Technique::HiddenPair, Hard, 30, |position, _| subsets::hidden_pair(position).map(Finding::new)),
        Rung::new(Technique::NakedTriple, Hard, 35, |position, _| subsets::naked(position, 3).map(Finding::new)),
        Rung::new(Technique::LineTotal, Hard, 40, |position, _| cages::total(position).map(Finding::new)),
        Rung::new(Technique::XWing, Expert, 60, |position, _| subsets::x_wing(position).map(Finding::new)),
        Rung::new(Technique::Chain, Expert, 60, chain::shortest).per_work(8),
    ],
);

pub(super) static GAUGE: Gauge<Position, Technique> =
    Gauge { ladder: &LADDER, undecided: Position::marks_left, score: time::score };
