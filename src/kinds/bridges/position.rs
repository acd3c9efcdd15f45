//! A board part-way through its solve.

use std::rc::Rc;

use super::board::{Board, Exit, Map};
use crate::logic::Solvable;

/// What is known of a route.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub built: u8,
    pub most: u8,
}

impl Span {
    pub fn implies(self, claim: Claim) -> bool {
        match claim {
            Claim::AtLeast { count, .. } => self.built >= count,
            Claim::AtMost { count, .. } => self.most <= count,
        }
    }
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

/// The impossibility at the end of a chain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    TooMany { island: usize },
    TooFew { island: usize },
    Crossing { route: usize },
    ClosedOff { island: usize, group: usize },
}

pub(super) struct Position {
    pub map: Rc<Map>,
    pub spans: Vec<Span>,
    /// The bridges that each island still lacks.
    pub lacking: Vec<i8>,
}

impl Clone for Position {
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

impl Position {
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

    /// Closes the routes that cross this one.
    pub fn block(&mut self, route: usize) {
        for &other in self.map.crossing(route) {
            self.spans[other].most = self.spans[other].built;
        }
    }
}

impl Solvable for Position {
    type Move = Move;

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
}
