//! Tiles in rows: the lowest way to stack some tiles within a width.

use std::ops::Range;

use super::block::Block;
use super::matter::{Matter, Stack};
use super::tile::Tile;

const MOST_IN_A_ROW: usize = 6;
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

#[derive(Clone)]
pub(super) struct Row {
    tiles: Range<usize>,
    widths: [f32; MOST_IN_A_ROW],
    /// Zero if the row goes on from the one above. Otherwise with the gap under the intros.
    intro_height: f32,
    /// How far each tile reaches up beside a neighbour's far taller intro.
    lifts: [f32; MOST_IN_A_ROW],
    /// Below the tallest intro.
    tile_height: f32,
}

/// The lowest stack of rows that ends at some tile.
#[derive(Clone)]
struct Pile {
    height: f32,
    last: Row,
    /// Whether the row above `last` holds several runs.
    is_under_mixed: bool,
}

/// The lowest stacks from one first tile to each later one. A row that follows a row of its own run needs no intro,
/// so for each end there are two: one whose last row holds a single run, and one whose last row mixes runs.
pub(super) struct Piles(Vec<[Option<Pile>; 2]>);

impl Piles {
    /// How many tiles fit at the most.
    pub fn longest(&self) -> usize {
        self.0.iter().rposition(|piles| piles.iter().any(Option::is_some)).unwrap_or(0)
    }

    /// The height of the first `count` tiles, if they fit.
    pub fn height(&self, count: usize) -> Option<f32> {
        self.lowest(count).map(|pile| pile.height)
    }

    /// The rows of the first `count` tiles.
    pub fn rows(&self, mut count: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut next = self.lowest(count);
        while let Some(pile) = next {
            rows.push(pile.last.clone());
            count -= pile.last.tiles.len();
            next = self.0[count][usize::from(pile.is_under_mixed)].as_ref();
        }
        rows.reverse();
        rows
    }

    fn lowest(&self, count: usize) -> Option<&Pile> {
        self.0.get(count)?.iter().flatten().min_by(|first, second| first.height.total_cmp(&second.height))
    }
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

    /// Stacks tiles from the start of a range for as long as they fit. `cell` gives each tile's cell.
    pub fn pile_up(&self, tiles: Range<usize>, frame: &Frame, cell: &dyn Fn(usize) -> f32) -> Piles {
        let mut piles: Vec<[Option<Pile>; 2]> = vec![[None, None]];
        let mut count = 0;
        while count < piles.len() {
            let start = tiles.start + count;
            let is_reached = count == 0 || piles[count].iter().any(Option::is_some);
            let longest_row = if is_reached { MOST_IN_A_ROW } else { 0 };
            for end in start + 1..=tiles.end.min(start + longest_row) {
                if !self.may_share_a_row(start..end, tiles.end, frame) {
                    continue;
                }
                let Some(row) = self.row(start..end, frame, cell) else { break };
                let is_mixed = self.is_mixed(&row.tiles);
                let Some(pile) = self.put_on(&piles[count], count == 0, row, frame) else { continue };
                if piles.len() <= end - tiles.start {
                    piles.resize(end - tiles.start + 1, [None, None]);
                }
                // Of equal stacks the later wins, which leaves a short row at the bottom.
                let place = &mut piles[end - tiles.start][usize::from(is_mixed)];
                if place.as_ref().is_none_or(|earlier| pile.height <= earlier.height + SLACK) {
                    *place = Some(pile);
                }
            }
            count += 1;
        }
        Piles(piles)
    }

    /// The lower of the stacks that a row makes with those before it, if that fits the frame.
    fn put_on(&self, before: &[Option<Pile>; 2], is_first: bool, row: Row, frame: &Frame) -> Option<Pile> {
        let mut candidates = [None, None];
        if is_first {
            candidates[0] = Some(Pile { height: row.height(), last: row.clone(), is_under_mixed: false });
        }
        for (index, pile) in before.iter().enumerate() {
            let Some(pile) = pile else { continue };
            let is_under_mixed = index == 1;
            let goes_on = !is_under_mixed && !self.is_mixed(&row.tiles) && !self.starts_run(row.tiles.start);
            let last = Row { intro_height: if goes_on { 0.0 } else { row.intro_height }, ..row.clone() };
            candidates[index] =
                Some(Pile { height: pile.height + frame.row_gap + last.height(), last, is_under_mixed });
        }
        let lowest = candidates.into_iter().flatten().min_by(|first, second| first.height.total_cmp(&second.height));
        lowest.filter(|pile| pile.height <= frame.height + SLACK)
    }

    fn is_mixed(&self, tiles: &Range<usize>) -> bool {
        self.tiles[tiles.start].run != self.tiles[tiles.end - 1].run
    }

    fn may_share_a_row(&self, tiles: Range<usize>, last: usize, frame: &Frame) -> bool {
        if let Some(columns) = frame.columns {
            return tiles.len() == columns || (tiles.len() < columns && tiles.end == last);
        }
        let are_whole_runs = self.starts_run(tiles.start) && self.starts_run(tiles.end);
        are_whole_runs || !frame.keeps_runs_whole || !self.is_mixed(&tiles)
    }

    /// In equal columns, or in columns that follow the tiles' widths where that is lower. `None` if they are too wide.
    fn row(&self, tiles: Range<usize>, frame: &Frame, cell: &dyn Fn(usize) -> f32) -> Option<Row> {
        let columns = frame.columns.unwrap_or(tiles.len());
        let room = frame.width - frame.column_gap * (columns - 1) as f32;
        let mut needs = [0.0; MOST_IN_A_ROW];
        for (need, index) in needs.iter_mut().zip(tiles.clone()) {
            let tile = &self.tiles[index];
            // Words wrap as they must where there is no wider column to be had.
            let has_choice = columns > 1 && frame.columns.is_none();
            *need = if has_choice { tile.least_width(cell(index)) } else { tile.rigid_width(cell(index)) };
            if self.is_mixed(&tiles) {
                *need = need.max(self.intro(index).least_width());
            }
        }
        let spare = room - needs.iter().sum::<f32>();
        let equal = room / columns as f32;
        let in_equal_columns = needs.iter().all(|need| *need <= equal + SLACK);
        let in_equal_columns =
            in_equal_columns.then(|| self.measure(tiles.clone(), [equal; MOST_IN_A_ROW], frame, cell));
        let are_alike = self.tiles[tiles.clone()].iter().all(|tile| tile.sort() == self.tiles[tiles.start].sort());
        if spare < -SLACK || frame.columns.is_some() || (are_alike && in_equal_columns.is_some()) {
            return in_equal_columns;
        }
        let in_own_columns = self.measure(tiles, needs.map(|need| need + spare / columns as f32), frame, cell);
        match in_equal_columns {
            Some(row) if row.height() <= in_own_columns.height() + SLACK => Some(row),
            _ => Some(in_own_columns),
        }
    }

    fn measure(
        &self,
        tiles: Range<usize>,
        widths: [f32; MOST_IN_A_ROW],
        frame: &Frame,
        cell: &dyn Fn(usize) -> f32,
    ) -> Row {
        let mut row =
            Row { tiles: tiles.clone(), widths, intro_height: 0.0, lifts: [0.0; MOST_IN_A_ROW], tile_height: 0.0 };
        let mut intro_heights = [0.0; MOST_IN_A_ROW];
        self.for_each_intro(&row, frame, |first, _, width| {
            let height = self.intro(first).height(width);
            intro_heights[first - tiles.start..].fill(if height > 0.0 { height + frame.intro_gap } else { 0.0 });
        });
        row.intro_height = intro_heights.into_iter().fold(0.0, f32::max);
        for (column, index) in tiles.enumerate() {
            // Boards line up where their intros differ by only a line or two.
            let difference = row.intro_height - intro_heights[column];
            row.lifts[column] = if difference > 3.0 * frame.row_gap { difference } else { 0.0 };
            let height = self.tiles[index].height(widths[column], cell(index));
            row.tile_height = row.tile_height.max(height - row.lifts[column]);
        }
        row
    }

    /// The intro over a tile that is the first of its run in a row.
    fn intro(&self, tile: usize) -> &Stack<'a> {
        let intro = &self.intros[self.tiles[tile].run];
        intro.continued.as_ref().filter(|_| !self.starts_run(tile)).unwrap_or(&intro.first)
    }

    /// Each run's first tile, with the left edge and the width of its tiles. The last reaches to the frame's edge.
    fn for_each_intro(&self, row: &Row, frame: &Frame, mut visit: impl FnMut(usize, f32, f32)) {
        let (mut first, mut left, mut right) = (row.tiles.start, 0.0, 0.0);
        for (index, width) in row.tiles.clone().zip(row.widths) {
            right += width;
            if index + 1 == row.tiles.end {
                visit(first, left, frame.width - left);
            } else if self.starts_run(index + 1) {
                visit(first, left, right - left);
                (first, left) = (index + 1, right + frame.column_gap);
            }
            right += frame.column_gap;
        }
    }

    /// The rows as one block. Room that is left over widens the gaps a little.
    pub fn set(&self, rows: &[Row], frame: &Frame, cell: &dyn Fn(usize) -> f32) -> Block {
        let used = rows.iter().map(|row| row.height() + frame.row_gap).sum::<f32>() - frame.row_gap;
        let spare = ((frame.height - used) / rows.len() as f32).max(0.0);
        let mut block = Block::empty(frame.width, 0.0);
        let mut top = 0.0;
        for (number, row) in rows.iter().enumerate() {
            if row.intro_height > 0.0 {
                self.for_each_intro(row, frame, |first, left, width| {
                    block.put(self.intro(first).set(width), left, top)
                });
            }
            let room = row.tile_height + spare;
            let widths = self.widths_in_line(&rows[..=number], room, cell);
            let (mut left, mut tallest) = (0.0, row.tile_height);
            for ((index, width), lift) in row.tiles.clone().zip(widths).zip(row.lifts) {
                let tile = &self.tiles[index];
                let set = tile.set(width, room + lift, cell(index));
                tallest = tallest.max(set.height - lift);
                block.put(
                    if tile.is_flush_left { set } else { set.centred(width) },
                    left,
                    top + row.intro_height - lift,
                );
                left += width + frame.column_gap;
            }
            top += row.intro_height + room.min(tallest + frame.row_gap) + frame.row_gap;
        }
        block
    }

    /// The columns of the last of these rows. A short row lines up with the one that it goes on from, if it fits there.
    fn widths_in_line(&self, rows: &[Row], room: f32, cell: &dyn Fn(usize) -> f32) -> [f32; MOST_IN_A_ROW] {
        let row = &rows[rows.len() - 1];
        let [.., above, _] = rows else { return row.widths };
        let fits = |(index, width): (usize, f32)| {
            let tile = &self.tiles[index];
            tile.least_width(cell(index)) <= width + SLACK && tile.height(width, cell(index)) <= room
        };
        let goes_on = row.intro_height == 0.0 && !self.starts_run(row.tiles.start);
        let is_short = goes_on && row.tiles.len() < above.tiles.len();
        if is_short && row.tiles.clone().zip(above.widths).all(fits) { above.widths } else { row.widths }
    }
}

impl Row {
    fn height(&self) -> f32 {
        self.intro_height + self.tile_height
    }
}
