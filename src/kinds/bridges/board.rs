//! The board, and the map of the routes that bridges could take on it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::{Cell, Grid};

/// The largest board that is read.
const MAX_SIDE: usize = 30;

/// An island's number, or 0 for water.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Rows", into = "Rows")]
pub(super) struct Board(pub Grid<u8>);

#[derive(Serialize, Deserialize)]
struct Rows {
    rows: Vec<String>,
}

/// An entry of the solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Bridge {
    pub from: Cell,
    pub to: Cell,
    pub count: u8,
}

impl Board {
    pub fn read(rows: &[impl AsRef<str>]) -> Result<Self, String> {
        let read = |sign| if sign == '.' { Some(0) } else { char::to_digit(sign, 9).map(|number| number as u8) };
        let board = Self(Grid::from_text(rows, MAX_SIDE, "a dot or a number from 1 to 8", read)?);
        if board.islands().next().is_none() { Err("the board has no islands".into()) } else { Ok(board) }
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.to_text(|&number| if number == 0 { '.' } else { char::from(b'0' + number) })
    }

    /// Each island with its number, in reading order.
    pub fn islands(&self) -> impl Iterator<Item = (Cell, u8)> {
        self.0.iter().filter(|(_, number)| **number > 0).map(|(cell, number)| (cell, *number))
    }

    pub fn numbers(&self) -> Vec<u8> {
        self.0.values().iter().copied().filter(|number| *number > 0).collect()
    }

    pub fn map(&self) -> Map {
        Map::new(&self.0, |number| *number > 0)
    }
}

impl TryFrom<Rows> for Board {
    type Error = String;

    fn try_from(Rows { rows }: Rows) -> Result<Self, String> {
        Self::read(&rows)
    }
}

impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self { rows: board.rows() }
    }
}

/// Islands in reading order, and routes by their first island, east before south.
pub(super) struct Map {
    pub islands: Vec<Island>,
    pub routes: Vec<Route>,
    crossings: Vec<usize>,
}

pub(super) struct Island {
    pub cell: Cell,
    exits: [Exit; 4],
    exit_count: usize,
}

/// A route as one of its islands sees it.
#[derive(Clone, Copy, Default)]
pub(super) struct Exit {
    pub route: usize,
    pub to: usize,
}

/// The open water between two islands that face each other.
pub(super) struct Route {
    pub ends: [usize; 2],
    crossings: Range<usize>,
}

impl Map {
    pub fn new<T>(grid: &Grid<T>, is_island: impl Fn(&T) -> bool) -> Self {
        const NONE: usize = usize::MAX;
        let size = grid.size();
        let mut islands = Vec::with_capacity(size.area() / 3);
        let mut facing: Vec<[usize; 2]> = Vec::with_capacity(size.area() / 3);
        let mut above = [NONE; MAX_SIDE];
        for (row, values) in grid.rows().enumerate() {
            let mut before = NONE;
            for (column, _) in values.iter().enumerate().filter(|(_, value)| is_island(value)) {
                for (way, last) in [&mut before, &mut above[column]].into_iter().enumerate() {
                    if let Some(faces) = facing.get_mut(std::mem::replace(last, islands.len())) {
                        faces[way] = islands.len();
                    }
                }
                islands.push(Island { cell: Cell::new(row, column), exits: Default::default(), exit_count: 0 });
                facing.push([NONE; 2]);
            }
        }

        let mut routes = Vec::with_capacity(2 * islands.len());
        // The routes that pass over each cell, across and down.
        let mut over = vec![[u16::MAX; 2]; size.area()];
        let water = |islands: &[Island], [from, to]: [usize; 2]| {
            let (from, to) = (islands[from].cell, islands[to].cell);
            let (way, stride) = if from.row == to.row { (0, 1) } else { (1, size.width) };
            (way, (size.index(from) + stride..size.index(to)).step_by(stride))
        };
        for (from, faces) in facing.into_iter().enumerate() {
            for to in faces.into_iter().filter(|to| *to != NONE) {
                let (way, cells) = water(&islands, [from, to]);
                cells.for_each(|cell| over[cell][way] = routes.len() as u16);
                for (own, to) in [(from, to), (to, from)] {
                    let island = &mut islands[own];
                    island.exits[island.exit_count] = Exit { route: routes.len(), to };
                    island.exit_count += 1;
                }
                routes.push(Route { ends: [from, to], crossings: 0..0 });
            }
        }

        let mut crossings = Vec::with_capacity(routes.len());
        for route in &mut routes {
            let (first, (way, cells)) = (crossings.len(), water(&islands, route.ends));
            crossings.extend(cells.map(|cell| over[cell][1 - way]).filter(|other| *other != u16::MAX).map(usize::from));
            route.crossings = first..crossings.len();
        }
        Self { islands, routes, crossings }
    }

    pub fn exits(&self, island: usize) -> &[Exit] {
        let island = &self.islands[island];
        &island.exits[..island.exit_count]
    }

    /// The routes that cross this one.
    pub fn crossing(&self, route: usize) -> &[usize] {
        &self.crossings[self.routes[route].crossings.clone()]
    }

    pub fn ends(&self, route: usize) -> [Cell; 2] {
        self.routes[route].ends.map(|island| self.islands[island].cell)
    }

    /// The solution's form of a count for each route.
    pub fn bridges(&self, counts: &[u8]) -> Vec<Bridge> {
        let bridge = |(route, &count)| {
            let [from, to] = self.ends(route);
            Bridge { from, to, count }
        };
        counts.iter().enumerate().filter(|(_, count)| **count > 0).map(bridge).collect()
    }
}
