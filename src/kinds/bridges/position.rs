//! A board part-way through its solve, and the counting techniques.

use std::rc::Rc;

use super::board::{Board, Exit, Map};
use super::chain::{self, Fault};
use crate::base::Level;
use crate::logic::{Position, Step, Technique, Techniques};

pub(super) const NO_CROSSING: usize = 0;
pub(super) const SATURATION: usize = 1;
pub(super) const COUNTING: usize = 2;
pub(super) const ISOLATION: usize = 3;
pub(super) const CHAIN: usize = 4;

/// The ladder of easy and medium boards.
pub(super) const COUNTING_ALONE: Techniques = Techniques::NONE.with(NO_CROSSING).with(SATURATION).with(COUNTING);

const SECONDS_A_LINK: u32 = 8;

/// What is known of a route.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub built: u8,
    pub most: u8,
}

/// A statement about the bridges on a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    AtLeast { route: usize, count: u8 },
    AtMost { route: usize, count: u8 },
}

impl Claim {
    pub fn route(self) -> usize {
        let (Self::AtLeast { route, .. } | Self::AtMost { route, .. }) = self;
        route
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast { route, count } => Self::AtMost { route, count: count - 1 },
            Self::AtMost { route, count } => Self::AtLeast { route, count: count + 1 },
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    /// A bridge closes the routes that cross it.
    Block {
        route: usize,
    },
    /// An island's routes have room for only `spare` bridges more than it lacks.
    Build {
        island: usize,
        spare: u8,
    },
    Refute {
        guess: Claim,
        fault: Fault,
    },
}

pub(super) struct Sea {
    pub map: Rc<Map>,
    pub spans: Vec<Span>,
    /// The bridges that each island still lacks.
    pub lacking: Vec<i8>,
}

impl Clone for Sea {
    fn clone(&self) -> Self {
        Self { map: self.map.clone(), spans: self.spans.clone(), lacking: self.lacking.clone() }
    }

    /// Chains start afresh hundreds of times at a stall, so this keeps its buffers.
    fn clone_from(&mut self, source: &Self) {
        self.map.clone_from(&source.map);
        self.spans.clone_from(&source.spans);
        self.lacking.clone_from(&source.lacking);
    }
}

impl Sea {
    pub fn of(board: &Board) -> Self {
        Self::new(Rc::new(board.map()), &board.numbers())
    }

    pub fn new(map: Rc<Map>, numbers: &[u8]) -> Self {
        let spans = vec![Span { built: 0, most: 2 }; map.routes.len()];
        Self { map, spans, lacking: numbers.iter().map(|number| *number as i8).collect() }
    }

    /// How many more bridges a route could take.
    pub fn room(&self, route: usize) -> u8 {
        let [island, to] = self.map.routes[route].ends;
        self.room_at(island, Exit { route, to })
    }

    fn room_at(&self, island: usize, exit: Exit) -> u8 {
        let Span { built, most } = self.spans[exit.route];
        (most as i8 - built as i8).min(self.lacking[island]).min(self.lacking[exit.to]).max(0) as u8
    }

    pub fn open_routes(&self) -> impl Iterator<Item = usize> {
        (0..self.spans.len()).filter(|route| self.room(*route) > 0)
    }

    /// The room on an island's routes less what it lacks, and the room on its widest route.
    /// A route with more room than is spare must be built on.
    pub fn spare_and_widest(&self, island: usize) -> (i8, i8) {
        let rooms = self.map.exits(island).iter().map(|exit| self.room_at(island, *exit) as i8);
        rooms.fold((-self.lacking[island], 0), |(spare, widest), room| (spare + room, widest.max(room)))
    }

    /// The bridges that follow when an island has only so much room to spare.
    pub fn forced(&self, island: usize, spare: u8) -> [Option<Claim>; 4] {
        let mut claims = [None; 4];
        for (claim, &exit) in claims.iter_mut().zip(self.map.exits(island)) {
            let (route, room) = (exit.route, self.room_at(island, exit));
            *claim = (room > spare).then(|| Claim::AtLeast { route, count: self.spans[route].built + room - spare });
        }
        claims
    }

    /// The routes that a bridge on this one would close.
    pub fn blocked_by(&self, route: usize) -> impl Iterator<Item = usize> {
        self.map.crossing(route).iter().copied().filter(|other| self.room(*other) > 0)
    }

    pub fn accept(&mut self, claim: Claim) {
        let span = &mut self.spans[claim.route()];
        match claim {
            Claim::AtMost { count, .. } => span.most = span.most.min(count),
            Claim::AtLeast { route, count } => {
                let added = count.saturating_sub(span.built);
                span.built += added;
                self.map.routes[route].ends.into_iter().for_each(|island| self.lacking[island] -= added as i8);
            }
        }
    }

    fn block(&mut self, route: usize) {
        for &other in self.map.crossing(route) {
            self.spans[other].most = self.spans[other].built;
        }
    }

    fn spare_if_forced(&self, island: usize, most_spare: i8) -> Option<u8> {
        let (spare, widest) = (self.lacking[island] > 0).then(|| self.spare_and_widest(island))?;
        (0 <= spare && spare < widest && spare <= most_spare).then_some(spare as u8)
    }

    fn find_build(&self, most_spare: i8) -> Option<Step<Move>> {
        let build = |island| Some(Move::Build { island, spare: self.spare_if_forced(island, most_spare)? });
        (0..self.lacking.len()).find_map(build).map(Step::new)
    }

    fn find_block(&self) -> Option<Step<Move>> {
        let blocks = |route: &usize| self.spans[*route].built > 0 && self.blocked_by(*route).next().is_some();
        (0..self.spans.len()).find(blocks).map(|route| Step::new(Move::Block { route }))
    }

    /// Sweeps the islands until counting finds nothing more.
    pub fn count_on(&mut self, allowed: Techniques) {
        let most_spare = most_spare(allowed);
        let blocks = allowed.has(NO_CROSSING);
        for route in 0..self.spans.len() {
            if blocks && self.spans[route].built > 0 {
                self.block(route);
            }
        }
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for island in 0..self.lacking.len() {
                let Some(spare) = self.spare_if_forced(island, most_spare) else { continue };
                progress = true;
                for claim in self.forced(island, spare).into_iter().flatten() {
                    self.accept(claim);
                    if blocks {
                        self.block(claim.route());
                    }
                }
            }
        }
    }
}

/// The most spare room at which the allowed techniques still build. No route has room for more than two.
pub(super) fn most_spare(allowed: Techniques) -> i8 {
    if allowed.has(COUNTING) { 1 } else { i8::from(allowed.has(SATURATION)) - 1 }
}

impl Position for Sea {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        Technique { name: "no-crossing", tier: Level::Easy, seconds: 3, find: Some(|sea, _| sea.find_block()) },
        Technique { name: "saturation", tier: Level::Easy, seconds: 7, find: Some(|sea, _| sea.find_build(0)) },
        Technique { name: "counting", tier: Level::Easy, seconds: 18, find: Some(|sea, _| sea.find_build(1)) },
        Technique { name: "isolation", tier: Level::Hard, seconds: 0, find: None },
        Technique { name: "chain", tier: Level::Hard, seconds: 40, find: Some(chain::shortest) },
    ];

    fn is_solved(&self) -> bool {
        self.lacking.iter().all(|lacking| *lacking == 0)
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Block { route } => self.block(route),
            Move::Build { island, spare } => {
                self.forced(island, spare).into_iter().flatten().for_each(|claim| self.accept(claim));
            }
            Move::Refute { guess, .. } => self.accept(guess.opposite()),
        }
    }

    fn seconds(step: &Step<Move>) -> u32 {
        Self::LADDER[step.technique].seconds + SECONDS_A_LINK * step.work
    }

    fn settle(&mut self, allowed: Techniques) {
        self.count_on(allowed);
        while allowed.has(CHAIN) && !self.is_solved() && chain::sweep(self, allowed) {}
    }
}
