//! A row of tiles under their intros: measured, and then set.

use std::ops::Range;

use super::block::Block;
use super::galley::{Frame, Galley, SLACK};
use super::matter::{Matter, Stack};

pub(super) const MOST_IN_A_ROW: usize = 6;

#[derive(Clone)]
pub(super) struct Row {
    pub tiles: Range<usize>,
    widths: [f32; MOST_IN_A_ROW],
    /// Zero if the row goes on from the one above. Otherwise with the gap under the intros.
    intro_height: f32,
    /// How far each tile reaches up beside a neighbour's far taller intro.
    lifts: [f32; MOST_IN_A_ROW],
    /// Below the tallest intro.
    tile_height: f32,
}

impl<'a> Galley<'a> {
    /// In equal columns, or in columns that follow the tiles' widths where that is lower. `None` if they are too wide.
    pub fn row(&self, tiles: Range<usize>, frame: &Frame, cell: &dyn Fn(usize) -> f32) -> Option<Row> {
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
            // Each goes in just before its first tile, since that is the order in which the page is read aloud.
            let mut intros = [None; MOST_IN_A_ROW];
            if row.intro_height > 0.0 {
                self.for_each_intro(row, frame, |first, left, width| {
                    intros[first - row.tiles.start] = Some((left, width))
                });
            }
            let room = row.tile_height + spare;
            let widths = self.widths_in_line(&rows[..=number], room, cell);
            let (mut left, mut tallest) = (0.0, row.tile_height);
            for ((index, width), lift) in row.tiles.clone().zip(widths).zip(row.lifts) {
                if let Some((left, width)) = intros[index - row.tiles.start] {
                    block.put(self.intro(index).set(width), left, top);
                }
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
    pub fn without_intro(&self) -> Self {
        Self { intro_height: 0.0, ..self.clone() }
    }

    pub fn height(&self) -> f32 {
        self.intro_height + self.tile_height
    }
}
