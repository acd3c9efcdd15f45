//! Grow a connected layout, read the numbers off, and reject it unless the ladder gives it the level.

use std::cell::OnceCell;
use std::rc::Rc;

use super::board::{Board, Map};
use super::ladder::LADDER;
use super::measures::MOST_CHAINS_AT_HARD;
use super::network::Network;
use super::position::Position;
use super::techniques::count_on;
use super::{chain, counter};
use crate::base::{Cell, Direction, Grid, Level, Rng, Size};
use crate::logic::{Solvable, Techniques};
use crate::search::Attempt;

const DOUBLE_CHANCE: f64 = 0.45;
/// The chance that a route which would close a loop gets a bridge.
const LOOP_CHANCE: f64 = 0.4;
const LONGEST_BRIDGE: usize = 5;
/// A board has an island for at most this many cells.
const MOST_CELLS_AN_ISLAND: usize = 5;
/// No square of open water is this wide.
const HOLE: usize = 4;

pub(super) struct Request {
    pub level: Level,
    pub size: Size,
}

impl Request {
    /// An attempt costs about the square of the area, and three times as much where it looks for chains.
    pub fn budget(&self) -> u32 {
        let work = if self.level < Level::Hard { 210_000_000 } else { 70_000_000 };
        (work / self.size.area().pow(2)).min(20_000) as u32
    }
}

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let mut layout = Layout::grow(request.size, &mut attempt.rng)?;
    // Mending moves no island, so the counter's routes are found once, and only if it is asked.
    let network = OnceCell::new();
    // A large board nearly always has some spot that is too hard. Mending it is cheaper than starting again.
    for _ in 0..layout.map.islands.len() / 2 {
        match fit(&layout.map, &network, &layout.numbers(), request.level) {
            Fit::Exact => return Some(layout.board()),
            Fit::TooEasy => return attempt.wants_near_miss().then(|| layout.board()),
            Fit::Open(routes) => layout.mend(routes, &mut attempt.rng)?,
        }
    }
    None
}

pub(super) enum Fit {
    TooEasy,
    Exact,
    /// With the routes that the level leaves undecided.
    Open(Vec<usize>),
}

/// How the numbers on a map stand to a level.
pub(super) fn fit(map: &Rc<Map>, network: &OnceCell<Network>, numbers: &[u8], level: Level) -> Fit {
    if level >= Level::Hard {
        // Most layouts have two solutions, and techniques take far longer than the counter to get nowhere on them.
        let network = network.get_or_init(|| Network::new(map.islands.iter().map(|island| island.cell).collect()));
        if let Some(routes) = counter::routes_in_doubt(network, numbers) {
            return Fit::Open(routes);
        }
    }
    let mut position = Position::new(map.clone(), numbers);
    count_on(&mut position, LADDER.up_to(Level::Easy));
    if level >= Level::Hard {
        if position.is_solved() {
            return Fit::TooEasy;
        }
        for _ in 0..MOST_CHAINS_AT_HARD {
            let Some(step) = chain::shortest(&position, Techniques::ALL) else { break };
            position.apply(&step.found);
            count_on(&mut position, LADDER.up_to(Level::Easy));
        }
    }
    match (level == Level::Expert, position.is_solved()) {
        (false, true) | (true, false) => Fit::Exact,
        (false, false) => Fit::Open(position.open_routes().collect()),
        (true, true) => Fit::TooEasy,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Water,
    /// Water beside an island: another island here would leave no room to draw a bridge.
    Shore,
    Island,
    Across,
    Down,
}

/// Islands and the bridges that join them all.
pub(super) struct Layout {
    size: Size,
    map: Rc<Map>,
    counts: Vec<u8>,
}

impl Layout {
    /// `None` if it came out too thin to fill its frame.
    pub fn grow(size: Size, rng: &mut Rng) -> Option<Self> {
        let sites = grow_tree(size, rng);
        if !fills_frame(&sites) {
            return None;
        }
        let map = Rc::new(Map::new(&sites, |site| *site == Site::Island));
        let in_tree = |route| match map.ends(route) {
            [from, to] if from.row == to.row => sites[Cell::new(from.row, from.column + 1)] == Site::Across,
            [from, _] => sites[Cell::new(from.row + 1, from.column)] == Site::Down,
        };
        let counts = (0..map.routes.len()).map(|route| u8::from(in_tree(route))).collect();
        let mut layout = Self { size, map, counts };
        for route in 0..layout.counts.len() {
            if layout.counts[route] > 0 || (layout.is_clear(route) && rng.chance(LOOP_CHANCE)) {
                layout.counts[route] = 1 + u8::from(rng.chance(DOUBLE_CHANCE));
            }
        }
        Some(layout)
    }

    fn is_clear(&self, route: usize) -> bool {
        self.map.crossing(route).iter().all(|other| self.counts[*other] == 0)
    }

    /// Changes the bridges on one undecided route. None is taken away, so all stays joined.
    fn mend(&mut self, mut open: Vec<usize>, rng: &mut Rng) -> Option<()> {
        open.retain(|route| self.is_clear(*route));
        let count = &mut self.counts[*rng.pick(&open)?];
        *count = if *count == 2 { 1 } else { 2 };
        Some(())
    }

    fn numbers(&self) -> Vec<u8> {
        let number = |island| self.map.exits(island).iter().map(|exit| self.counts[exit.route]).sum();
        (0..self.map.islands.len()).map(number).collect()
    }

    pub fn board(&self) -> Board {
        let mut grid = Grid::filled(self.size, 0);
        self.map.islands.iter().zip(self.numbers()).for_each(|(island, number)| grid[island.cell] = number);
        Board(grid)
    }
}

/// Throws a bridge to a new island from each side of each island, in random order, wherever one fits.
fn grow_tree(size: Size, rng: &mut Rng) -> Grid<Site> {
    let mut sites = Grid::filled(size, Site::Water);
    let mut sides = Vec::with_capacity(size.area());
    let raise = |sites: &mut Grid<Site>, sides: &mut Vec<_>, island: Cell| {
        sites[island] = Site::Island;
        for direction in Direction::STRAIGHT {
            if let Some(shore) = size.step(island, direction)
                && matches!(sites[shore], Site::Water | Site::Shore)
            {
                sites[shore] = Site::Shore;
                sides.push((shore, direction));
            }
        }
    };
    raise(&mut sites, &mut sides, size.cell(rng.below(size.area())));
    while !sides.is_empty() {
        let (shore, direction) = sides.swap_remove(rng.below(sides.len()));
        let ray = || std::iter::successors(Some(shore), move |cell| size.step(*cell, direction));
        let (mut landings, mut found) = ([shore; LONGEST_BRIDGE], 0);
        for cell in ray().take(LONGEST_BRIDGE) {
            match sites[cell] {
                Site::Water => {
                    landings[found] = cell;
                    found += 1;
                }
                Site::Shore => {}
                _ => break,
            }
        }
        if found > 0 {
            // The nearer of two draws: short bridges leave room for more islands.
            let landing = landings[rng.below(found).min(rng.below(found))];
            let bridge = if landing.row == shore.row { Site::Across } else { Site::Down };
            ray().take_while(|cell| *cell != landing).for_each(|cell| sites[cell] = bridge);
            raise(&mut sites, &mut sides, landing);
        }
    }
    sites
}

/// Enough islands, some on each of the four edges, and no wide hole.
fn fills_frame(sites: &Grid<Site>) -> bool {
    let size = sites.size();
    let bits = |row: &[Site]| row.iter().fold(0u32, |bits, site| bits << 1 | u32::from(*site == Site::Island));
    let rows: Vec<_> = sites.rows().map(bits).collect();
    let union = |rows: &[u32]| rows.iter().fold(0, |all, row| all | row);
    let has_hole = |band: &[u32]| {
        let water = !union(band) & ((1 << size.width) - 1);
        (1..HOLE).fold(water, |run, shift| run & water >> shift) != 0
    };
    let edges = [rows[0], rows[size.height - 1], union(&rows) & 1, union(&rows) >> (size.width - 1)];
    rows.iter().map(|row| row.count_ones() as usize).sum::<usize>() * MOST_CELLS_AN_ISLAND >= size.area()
        && !edges.contains(&0)
        && !rows.windows(HOLE).any(has_hole)
}
