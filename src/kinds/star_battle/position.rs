//! A board part-way through its solve, and the ladder.

use std::ops::Range;
use std::rc::Rc;

use super::board::{MAX_SIDE, Plan};
use super::techniques::{self, Threat};
use crate::base::{Cell, Level};
use crate::logic::{CellSet, Position, Steer, Step, Technique, Trace};

pub(super) const ONLY_PLACE: usize = 0;

const SECONDS_A_LINK: u32 = 12;

#[derive(Debug, Clone)]
pub(super) enum Move {
    /// The unit's stars fit no other way.
    Star {
        square: Cell,
        unit: usize,
    },
    Clear {
        squares: CellSet,
        reason: Reason,
    },
}

#[derive(Debug, Clone)]
pub(super) enum Reason {
    /// The regions lie within the lines, and lack as many stars as they do.
    RegionsWithin { lines: Range<usize>, regions: CellSet },
    /// The lines lie within the regions, and lack as many stars as they do.
    LinesWithin { lines: Range<usize>, regions: CellSet },
    /// A star there would leave the unit no room.
    Threatens { unit: usize, threat: Threat },
    /// A star there would force others, until the unit had no room.
    Refuted { unit: usize },
}

#[derive(Clone)]
pub(super) struct Sky {
    pub plan: Rc<Plan>,
    /// Neither starred nor ruled out.
    pub open: CellSet,
    pub stars: CellSet,
    /// The stars that each unit has yet to get.
    pub lacking: [u8; 3 * MAX_SIDE],
}

impl Sky {
    pub fn new(plan: Rc<Plan>) -> Self {
        let mut lacking = [0; 3 * MAX_SIDE];
        lacking[..plan.units.len()].fill(plan.stars);
        Self { open: CellSet::all(plan.size()), stars: CellSet::EMPTY, lacking, plan }
    }

    /// Each unit that lacks stars, with its open squares and their number.
    pub fn wanting(&self) -> impl Iterator<Item = (usize, CellSet, u8)> {
        let units = self.plan.units.iter().zip(&self.lacking).enumerate();
        units.filter(|(_, (_, lacking))| **lacking > 0).map(|(unit, (all, lacking))| (unit, *all & self.open, *lacking))
    }

    /// The squares that a star would rule out, its own among them.
    pub fn shadow(&self, square: Cell) -> CellSet {
        let filled = self.plan.units_of(square).into_iter().filter(|unit| self.lacking[*unit] == 1);
        filled.fold(CellSet::of(square).with_surroundings(), |shadow, unit| shadow | self.plan.units[unit])
    }

    pub fn place(&mut self, square: Cell) {
        self.open -= self.shadow(square);
        self.stars |= CellSet::of(square);
        self.plan.units_of(square).into_iter().for_each(|unit| self.lacking[unit] -= 1);
    }
}

/// One way to put so many stars on these squares with none touching.
pub(super) fn fit(mut squares: CellSet, stars: u8) -> Option<CellSet> {
    if stars == 0 {
        return Some(CellSet::EMPTY);
    }
    loop {
        let star = CellSet::of(squares.first()?);
        if stars == 1 {
            return Some(star);
        } else if let Some(others) = fit(squares - star.with_surroundings(), stars - 1) {
            return Some(others | star);
        }
        squares -= star;
    }
}

impl Position for Sky {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        Technique {
            name: "only-place",
            tier: Level::Easy,
            seconds: 8,
            find: Some(|sky, _| techniques::only_place(sky)),
        },
        Technique {
            name: "confinement",
            tier: Level::Easy,
            seconds: 15,
            find: Some(|sky, _| techniques::band(sky, 1..2)),
        },
        Technique {
            name: "crowding",
            tier: Level::Medium,
            seconds: 22,
            find: Some(|sky, _| techniques::threat(sky, Threat::Touch)),
        },
        Technique {
            name: "blocking",
            tier: Level::Medium,
            seconds: 35,
            find: Some(|sky, _| techniques::threat(sky, Threat::Shadow)),
        },
        Technique {
            name: "band",
            tier: Level::Hard,
            seconds: 55,
            find: Some(|sky, _| techniques::band(sky, 2..sky.plan.side)),
        },
        Technique { name: "chain", tier: Level::Expert, seconds: 60, find: Some(techniques::chain) },
    ];

    fn is_solved(&self) -> bool {
        self.lacking == [0; 3 * MAX_SIDE]
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Star { square, .. } => self.place(square),
            Move::Clear { squares, .. } => self.open -= squares,
        }
    }

    fn seconds(step: &Step<Move>) -> u32 {
        Self::LADDER[step.technique].seconds + SECONDS_A_LINK * step.work
    }
}

impl Steer for Sky {
    fn undecided(&self) -> usize {
        self.open.len()
    }

    /// By the time for each row, so that the dial turns at any size.
    fn score(trace: &Trace<Self>) -> u8 {
        let level = trace.tier();
        let (least, most) = [(10.0, 25.0), (15.0, 44.0), (25.0, 68.0), (55.0, 250.0)][level.rank() - 1];
        level.score(f64::from(trace.seconds()) / trace.end.plan.side as f64, least, most)
    }
}
