//! The board, and the rows, columns and regions that must each hold its stars.

use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Cell, Grid, Size, text};
use crate::logic::CellSet;

/// The largest board that is read.
pub(super) const MAX_SIDE: usize = 14;
const MOST_STARS: u8 = 3;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Rows", into = "Rows")]
pub(super) struct Board {
    /// A letter for each region.
    pub letters: Grid<char>,
    pub stars: u8,
}

#[derive(Serialize, Deserialize)]
struct Rows {
    rows: Vec<String>,
    stars: Option<u8>,
}

pub(super) fn usual_stars(side: usize) -> u8 {
    match side {
        ..10 => 1,
        10..14 => 2,
        _ => 3,
    }
}

impl Board {
    fn new(rows: &[impl AsRef<str>], stars: Option<u8>) -> Result<Self, String> {
        let read = |character: char| character.is_ascii_alphanumeric().then_some(character);
        let letters = Grid::from_text(rows, MAX_SIDE, "a region's letter", read)?;
        let size = letters.size();
        let board = Self { letters, stars: stars.unwrap_or(usual_stars(size.width)) };
        let regions = board.regions();
        if size.width != size.height {
            Err(format!("the board is {size}, and must be square"))
        } else if !(1..=MOST_STARS).contains(&board.stars) {
            Err(format!("`stars` is {}, and must be from 1 to {MOST_STARS}", board.stars))
        } else if regions.len() != size.width {
            Err(format!("the board has {}, and needs {}", text::counted(regions.len(), "region"), size.width))
        } else if let Some((letter, _)) = regions.iter().find(|(_, squares)| !squares.is_connected()) {
            Err(format!("region {letter} is in more than one piece"))
        } else {
            Ok(board)
        }
    }

    pub fn upright(&self) -> Self {
        // Regions are lettered in the order in which they are met, which turning changes.
        let relettered = |image: Grid<char>| {
            let mut met = Vec::new();
            Grid::from_fn(image.size(), |square| {
                if !met.contains(&image[square]) {
                    met.push(image[square]);
                }
                let index = met.iter().take_while(|letter| **letter != image[square]).count();
                char::from(b'A' + index as u8)
            })
        };
        Self { letters: self.letters.upright(relettered), stars: self.stars }
    }

    /// Rows of letters, after a line such as `stars: 2` if the size does not tell.
    pub fn read(lines: &[&str]) -> Result<Self, String> {
        let Some(stars) = lines.first().and_then(|first| first.trim().strip_prefix("stars:")) else {
            return Self::new(lines, None);
        };
        let stars = stars.trim();
        let fault = |_| format!("`stars` is {}, and must be from 1 to {MOST_STARS}", text::quote(stars));
        Self::new(&lines[1..], Some(stars.parse().map_err(fault)?))
    }

    pub fn write(&self) -> String {
        let rows = self.letters.to_text(|letter| *letter).join("\n");
        if self.stars == usual_stars(self.side()) { rows } else { format!("stars: {}\n{rows}", self.stars) }
    }

    pub fn side(&self) -> usize {
        self.letters.size().width
    }

    /// In the order in which they are first met.
    pub fn regions(&self) -> Vec<(char, CellSet)> {
        let mut regions: Vec<(char, CellSet)> = Vec::new();
        for (cell, &letter) in self.letters.iter() {
            match regions.iter_mut().find(|(own, _)| *own == letter) {
                Some((_, squares)) => *squares |= CellSet::of(cell),
                None => regions.push((letter, CellSet::of(cell))),
            }
        }
        regions
    }

    pub fn plan(&self) -> Plan {
        Plan::new(self.regions().into_iter().map(|(_, squares)| squares).collect(), self.stars)
    }
}

impl TryFrom<Rows> for Board {
    type Error = String;

    fn try_from(Rows { rows, stars }: Rows) -> Result<Self, String> {
        Self::new(&rows, stars)
    }
}

impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self { rows: board.letters.to_text(|letter| *letter), stars: Some(board.stars) }
    }
}

/// A board as sets of squares. A unit is a row, a column or a region, and they are numbered in that order.
#[derive(Clone)]
pub(super) struct Plan {
    pub side: usize,
    pub stars: u8,
    pub units: Vec<CellSet>,
    region_units: Grid<u8>,
}

impl Plan {
    pub fn new(regions: Vec<CellSet>, stars: u8) -> Self {
        let side = regions.len();
        let rows = (0..side).map(|row| CellSet::block(Cell::new(row, 0), Size::new(side, 1)));
        let columns = (0..side).map(|column| CellSet::block(Cell::new(0, column), Size::new(1, side)));
        let mut region_units = Grid::filled(Size::square(side), 0);
        for (unit, region) in (2 * side as u8..).zip(&regions) {
            region.iter().for_each(|square| region_units[square] = unit);
        }
        Self { side, stars, units: rows.chain(columns).chain(regions).collect(), region_units }
    }

    pub fn size(&self) -> Size {
        Size::square(self.side)
    }

    pub fn units_of(&self, square: Cell) -> [usize; 3] {
        [square.row, self.side + square.column, self.region_of(square)]
    }

    pub fn region_of(&self, square: Cell) -> usize {
        self.region_units[square].into()
    }

    pub fn hand_over(&mut self, square: Cell, region: usize) {
        let from = std::mem::replace(&mut self.region_units[square], region as u8);
        self.units[usize::from(from)] -= CellSet::of(square);
        self.units[region] |= CellSet::of(square);
    }

    /// Regions are lettered in reading order, which tells nothing of their stars.
    pub fn board(&self) -> Board {
        let mut firsts: Vec<_> = self.units[2 * self.side..].iter().map(|region| region.first()).collect();
        firsts.sort();
        let letter = |square| {
            let first = self.units[self.region_of(square)].first();
            char::from(b'A' + firsts.partition_point(|other| *other < first) as u8)
        };
        Board { letters: Grid::from_fn(self.size(), letter), stars: self.stars }
    }
}

/// In a record, rows of `.` and `*`.
pub(super) struct Solution {
    pub size: Size,
    pub stars: CellSet,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = Grid::from_fn(self.size, |square| self.stars.has(square));
        grid.to_text(|star| if *star { '*' } else { '.' }).serialize(serializer)
    }
}
