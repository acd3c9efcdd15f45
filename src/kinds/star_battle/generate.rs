//! Scatter the stars, grow regions round them, and move the borders until the ladder gives the level.

use std::rc::Rc;

use super::board::{Board, Plan};
use super::ladder::GAUGE;
use super::position::{Position, fit};
use crate::base::{Cell, Level, Rng, Size};
use crate::logic::{Aim, CellSet};
use crate::search::Attempt;

/// Tries at a first draft with shapely regions. They cost little beside the moves.
const DRAFTS: usize = 50;
/// Border moves in one attempt, for each square of the board. A level alone is found sooner by starting afresh.
const MOVES_FOR_A_LEVEL: usize = 3;
const MOVES_FOR_A_SCORE: usize = 12;
/// The chance that a move takes a square which the ladder leaves undecided.
const FAVOUR: f64 = 0.6;

pub(super) struct Request {
    pub aim: Aim,
    pub side: usize,
    pub stars: u8,
}

impl Request {
    /// With a score, each move is timed by a whole solve. Both the moves and the solve grow with the area.
    pub fn budget(&self) -> u32 {
        match self.aim.score {
            Some(_) => (120_000 / self.side.pow(4)).min(80) as u32,
            None => 320,
        }
    }
}

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let mut draft = (0..DRAFTS).find_map(|_| Draft::new(request.side, request.stars, &mut attempt.rng))?;
    let moves = request.side.pow(2) * if request.aim.score.is_some() { MOVES_FOR_A_SCORE } else { MOVES_FOR_A_LEVEL };
    let mut steer = |aim: &Aim, draft| {
        aim.steer(&GAUGE, draft, moves, Draft::start, |draft, stall| {
            draft.moved(stall, &mut attempt.rng).filter(|_| !attempt.is_beaten())
        })
    };
    if request.aim.level == Level::Expert {
        // Chains are dear on a board that is still wide open.
        (draft, _) = steer(&Aim { level: Level::Hard, score: None }, draft)?;
    }
    let (draft, distance) = steer(&request.aim, draft)?;
    (distance == 0 || request.aim.score.is_some() || attempt.wants_near_miss()).then(|| draft.plan.board())
}

/// Regions, and the stars that solve them.
pub(super) struct Draft {
    pub plan: Rc<Plan>,
    pub stars: CellSet,
    /// The length of all borders between regions.
    borders: usize,
}

impl Draft {
    pub fn new(side: usize, stars_each: u8, rng: &mut Rng) -> Option<Self> {
        let size = Size::square(side);
        let stars = Scatter { side, stars_each, budget: 2000, rng }.fill(CellSet::all(size), CellSet::EMPTY)?;
        let mut regions = grow(size, stars, rng)?;
        if stars_each == 2 {
            regions = pair_up(regions)?;
        }
        let plan = Plan::new(regions, stars_each);
        let sides = size.cells().flat_map(|square| size.beside(square).map(move |other| (square, other)));
        let borders = sides.filter(|(square, other)| plan.region_of(*square) < plan.region_of(*other)).count();
        Some(Self { plan: Rc::new(plan), stars, borders }).filter(Self::is_shapely)
    }

    pub fn start(&self) -> Position {
        Position::new(self.plan.clone())
    }

    /// No region gives its stars away or swamps the board, and no border wriggles.
    fn is_shapely(&self) -> bool {
        let Plan { side, stars, ref units, .. } = *self.plan;
        let areas = usize::from(stars) + 1..=side * 5 / 2;
        self.borders <= side * side * 5 / 8 + side
            && units[2 * side..].iter().all(|region| areas.contains(&region.len()))
    }

    /// With one starless square handed to the region beside it.
    pub fn moved(&self, stall: Option<&Position>, rng: &mut Rng) -> Option<Self> {
        let (plan, size) = (&self.plan, self.plan.size());
        for _ in 0..size.area() {
            let square = self.square_to_move(stall, rng);
            let Some(neighbour) = size.beside(square).nth(rng.below(4)) else { continue };
            let (from, to) = (plan.region_of(square), plan.region_of(neighbour));
            if from == to || self.stars.has(square) || !(plan.units[from] - CellSet::of(square)).is_connected() {
                continue;
            }
            let sides_with = |region| size.beside(square).filter(|other| plan.region_of(*other) == region).count();
            let borders = self.borders + sides_with(from) - sides_with(to);
            let mut plan = Plan::clone(plan);
            plan.hand_over(square, to);
            let moved = Self { plan: Rc::new(plan), stars: self.stars, borders };
            if moved.is_shapely() {
                return Some(moved);
            }
        }
        None
    }

    /// Where the ladder stalls, an undecided square is favoured, since moving it spoils each rival solution that has a
    /// star there. Of three such, it is the one whose region is nearest to being decided.
    fn square_to_move(&self, stall: Option<&Position>, rng: &mut Rng) -> Cell {
        if let Some(stall) = stall.filter(|_| rng.chance(FAVOUR)) {
            let open_in_region = |square: &Cell| (self.plan.units[self.plan.region_of(*square)] & stall.open).len();
            let undecided = (0..3).filter_map(|_| (stall.open - self.stars).pick(rng));
            if let Some(square) = undecided.min_by_key(open_in_region) {
                return square;
            }
        }
        let size = self.plan.size();
        size.cell(rng.below(size.area()))
    }
}

/// A search for stars that fill every row and column.
struct Scatter<'a> {
    side: usize,
    stars_each: u8,
    budget: u32,
    rng: &'a mut Rng,
}

impl Scatter<'_> {
    fn fill(&mut self, mut free: CellSet, stars: CellSet) -> Option<CellSet> {
        self.budget = self.budget.checked_sub(1)?;
        for column in (0..self.side).map(|column| CellSet::block(Cell::new(0, column), Size::new(1, self.side))) {
            let lacking = self.stars_each - (stars & column).len() as u8;
            if lacking == 0 {
                free -= column;
            } else if fit(free & column, lacking).is_none() {
                return None;
            }
        }
        let row = stars.len() / usize::from(self.stars_each);
        if row == self.side {
            return Some(stars);
        }
        free -= CellSet::all(Size::new(self.side, row));
        let squares = (free & CellSet::all(Size::new(self.side, row + 1))).shuffled(self.rng);
        for star in squares.into_iter().map(CellSet::of) {
            free -= star;
            if let Some(all) = self.fill(free - star.with_surroundings(), stars | star) {
                return Some(all);
            }
        }
        None
    }
}

/// A patch round each star. They grow at different rates, since small ones are where a solver starts.
fn grow(size: Size, stars: CellSet, rng: &mut Rng) -> Option<Vec<CellSet>> {
    let mut patches: Vec<_> = stars.iter().map(CellSet::of).collect();
    let mut free = CellSet::all(size) - stars;
    let mut turns: Vec<_> = (0..patches.len()).flat_map(|patch| vec![patch; rng.between(1, 4)]).collect();
    let mut first_turns = 0..patches.len();
    while !free.is_empty() {
        let patch = first_turns.next().or_else(|| rng.pick(&turns).copied())?;
        // Of two squares, the one that is more snugly held.
        let shore = patches[patch].with_sides() & free;
        let choices = [shore.pick(rng), shore.pick(rng)].into_iter().flatten();
        match choices.max_by_key(|square| patches[patch].count_near(*square)).map(CellSet::of) {
            Some(square) => (patches[patch], free) = (patches[patch] | square, free - square),
            None => turns.retain(|other| *other != patch),
        }
    }
    Some(patches)
}

/// Joins neighbouring patches two by two, those with the least choice first.
fn pair_up(mut patches: Vec<CellSet>) -> Option<Vec<CellSet>> {
    let anywhere = CellSet::all(Size::square(CellSet::MAX_SIDE));
    let mut regions = Vec::new();
    while !patches.is_empty() {
        let first = take_loneliest(&mut patches, anywhere)?;
        let second = take_loneliest(&mut patches, first.with_sides())?;
        regions.push(first | second);
    }
    Some(regions)
}

/// Of the patches that meet these squares, removes the one with the fewest neighbours.
fn take_loneliest(patches: &mut Vec<CellSet>, squares: CellSet) -> Option<CellSet> {
    let neighbours = |patch: CellSet| patches.iter().filter(|other| other.meets(patch.with_sides())).count();
    let meeting = (0..patches.len()).filter(|index| patches[*index].meets(squares));
    let index = meeting.min_by_key(|index| neighbours(patches[*index]))?;
    Some(patches.swap_remove(index))
}
