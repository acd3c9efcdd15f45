//! Tiles in the order in which they are read, and the frame that they are packed into.

use std::ops::Range;

use super::block::Block;
use super::matter::Stack;
use super::tile::Tile;

/// Sums of lengths are not exact.
pub(super) const SLACK: f32 = 0.02;

/// What stands over a run's tiles, in each row that does not simply go on from the one above.
#[derive(Default)]
pub(super) struct Intro<'a> {
    pub first: Stack<'a>,
    /// For a run that began earlier, where that differs.
    pub continued: Option<Stack<'a>>,
}

/// The body of a page, or a part of it, and the rules for filling it.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub width: f32,
    pub height: f32,
    pub column_gap: f32,
    pub row_gap: f32,
    /// Between an intro and its tiles.
    pub intro_gap: f32,
    /// The number of equal columns, where the teacher has chosen it.
    pub columns: Option<usize>,
    /// Whether a run that fits on one page is never split, over pages or into a row that it shares.
    pub keeps_runs_whole: bool,
}

/// Tiles to be packed, in the order in which they are read.
#[derive(Default)]
pub(super) struct Galley<'a> {
    pub tiles: Vec<Tile<'a>>,
    pub intros: Vec<Intro<'a>>,
}

impl<'a> Galley<'a> {
    /// Starts a run, and gives its index.
    pub fn add_run(&mut self, intro: Intro<'a>) -> usize {
        self.intros.push(intro);
        self.intros.len() - 1
    }

    /// Adds a block that takes a row to itself.
    pub fn add_block(&mut self, block: Block, width: f32) {
        let run = self.add_run(Intro::default());
        self.tiles.push(Tile::fixed(run, block, width));
    }

    pub fn append(&mut self, mut other: Self) {
        for tile in &mut other.tiles {
            tile.run += self.intros.len();
        }
        self.tiles.append(&mut other.tiles);
        self.intros.append(&mut other.intros);
    }

    pub fn starts_run(&self, tile: usize) -> bool {
        tile == 0 || tile == self.tiles.len() || self.tiles[tile - 1].run != self.tiles[tile].run
    }

    /// Whether these tiles belong to several runs.
    pub fn is_mixed(&self, tiles: &Range<usize>) -> bool {
        self.tiles[tiles.start].run != self.tiles[tiles.end - 1].run
    }
}
