//! A board part-way through its solve, and the ladder.

use std::ops::Range;
use std::rc::Rc;

use super::board::{MAX_SIDE, Plan};
use super::techniques::{self, Threat};
use crate::base::{Cell, Level};
use crate::logic::{CellSet, Position, Steer, Step, Technique, Techniques, Trace, next_step};

pub(super) const ONLY_PLACE: usize = 0;
const CROWDING: usize = 2;
const BLOCKING: usize = 3;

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
        filled.fold(CellSet::near(square), |shadow, unit| shadow | self.plan.units[unit])
    }

    pub fn place(&mut self, square: Cell) {
        self.open -= self.shadow(square);
        self.stars |= CellSet::of(square);
        self.plan.units_of(square).into_iter().for_each(|unit| self.lacking[unit] -= 1);
    }
}

/// One way to put so many stars on these squares with none touching.
#[inline]
pub(super) fn fit(squares: CellSet, stars: u8) -> Option<CellSet> {
    match stars {
        0 => Some(CellSet::EMPTY),
        1 => squares.first().map(CellSet::of),
        _ => fit_several(squares, stars),
    }
}

fn fit_several(mut squares: CellSet, stars: u8) -> Option<CellSet> {
    loop {
        let square = squares.first()?;
        if let Some(others) = fit(squares - CellSet::near(square), stars - 1) {
            return Some(others | CellSet::of(square));
        }
        squares -= CellSet::of(square);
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

    /// Sweeps the units with the techniques that look at one, and turns to the others only when those are spent.
    fn settle(&mut self, allowed: Techniques) {
        let threats = [(BLOCKING, Threat::Shadow), (CROWDING, Threat::Touch)];
        let threat = threats.into_iter().find_map(|(row, threat)| allowed.has(row).then_some(threat));
        let others = allowed.without(CROWDING).without(BLOCKING);
        let mut last_start = None;
        while !self.is_solved() {
            let before = self.open;
            // A unit has nothing new to say until it loses a square, or a star is placed and lengthens the shadows.
            let lost = last_start
                .replace((before, self.stars))
                .filter(|(_, stars)| *stars == self.stars)
                .map(|(open, _)| open - before);
            for unit in 0..self.plan.units.len() {
                if self.lacking[unit] == 0 || lost.is_some_and(|lost| !lost.meets(self.plan.units[unit])) {
                    continue;
                }
                while allowed.has(ONLY_PLACE)
                    && let Some(square) = techniques::only_place_in(self, unit)
                {
                    self.place(square);
                }
                self.open -= threat.map_or(CellSet::EMPTY, |threat| techniques::threats_to(self, unit, threat));
            }
            if self.open == before {
                let Some(step) = next_step(self, others) else { return };
                self.apply(&step.found);
            }
        }
    }
}

impl Steer for Sky {
    fn undecided(&self) -> usize {
        self.open.len()
    }

    /// By the time for each row, so that the dial turns at any size. A step weighs more the more squares are open.
    fn score(trace: &Trace<Self>) -> u8 {
        let (level, side) = (trace.tier(), trace.end.plan.side as f64);
        let weigh =
            |sky: &Self, step: &_| f64::from(Self::seconds(step)) * (0.5 + sky.open.len() as f64 / (side * side));
        let (least, most) = [(9.5, 22.0), (15.0, 44.0), (25.0, 68.0), (55.0, 250.0)][level.rank() - 1];
        level.score(trace.replay(weigh).into_iter().sum::<f64>() / side, least, most)
    }
}
