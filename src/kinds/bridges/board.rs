//! The board, and the map of the routes that bridges could take on it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::{Cell, Grid, Size};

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
        let read = |character| {
            if character == '.' { Some(0) } else { char::to_digit(character, 9).map(|number| number as u8) }
        };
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

    /// The islands' numbers, in reading order.
    pub fn numbers(&self) -> Vec<u8> {
        let mut numbers = self.0.values().to_vec();
        numbers.retain(|number| *number > 0);
        numbers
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

impl Island {
    fn add_exit(&mut self, exit: Exit) {
        self.exits[self.exit_count] = exit;
        self.exit_count += 1;
    }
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
        let area = grid.size().area();
        let mut islands = Vec::with_capacity(area / 3);
        // For each island, the next one to its east and the next one to its south.
        let mut facing: Vec<[Option<usize>; 2]> = Vec::with_capacity(area / 3);
        let mut last_in_column = [None::<usize>; MAX_SIDE];
        for (row, values) in grid.rows().enumerate() {
            let mut last_in_row = None::<usize>;
            for (column, _) in values.iter().enumerate().filter(|(_, value)| is_island(value)) {
                let island = islands.len();
                if let Some(west) = last_in_row.replace(island) {
                    facing[west][0] = Some(island);
                }
                if let Some(north) = last_in_column[column].replace(island) {
                    facing[north][1] = Some(island);
                }
                islands.push(Island { cell: Cell::new(row, column), exits: Default::default(), exit_count: 0 });
                facing.push([None; 2]);
            }
        }

        let mut routes = Vec::with_capacity(2 * islands.len());
        for (from, faces) in facing.into_iter().enumerate() {
            for to in faces.into_iter().flatten() {
                islands[from].add_exit(Exit { route: routes.len(), to });
                islands[to].add_exit(Exit { route: routes.len(), to: from });
                routes.push(Route { ends: [from, to], crossings: 0..0 });
            }
        }
        let mut map = Self { islands, crossings: Vec::with_capacity(routes.len()), routes };
        map.find_crossings(grid.size());
        map
    }

    /// Two routes cross where they pass over the same cell.
    fn find_crossings(&mut self, size: Size) {
        const NO_ROUTE: u16 = u16::MAX;
        // For each cell, the route across and the route down.
        let mut over = vec![[NO_ROUTE; 2]; size.area()];
        for route in 0..self.routes.len() {
            let (way, cells) = water(self.ends(route), size);
            for cell in cells {
                over[cell][way] = route as u16;
            }
        }
        for route in 0..self.routes.len() {
            let first = self.crossings.len();
            let (way, cells) = water(self.ends(route), size);
            let others = cells.map(|cell| over[cell][1 - way]).filter(|other| *other != NO_ROUTE);
            self.crossings.extend(others.map(usize::from));
            self.routes[route].crossings = first..self.crossings.len();
        }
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
}

/// Which way a route runs, 0 across and 1 down, and the indices of the cells between its islands.
fn water([from, to]: [Cell; 2], size: Size) -> (usize, impl Iterator<Item = usize>) {
    let (way, stride) = if from.row == to.row { (0, 1) } else { (1, size.width) };
    (way, (size.index(from) + stride..size.index(to)).step_by(stride))
}
