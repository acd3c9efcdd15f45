//! Where each entry's number, letters and boxes go, in cells. A box is one cell.

use super::board::{Board, Entry};
use crate::draw::Point;

/// The room for an entry's number.
pub(super) const NUMBER: f32 = 1.15;
/// From one scrambled letter to the next. Arabic, Indian and East Asian letters are wider than European ones.
const PITCH: f32 = 0.66;
const WIDE_PITCH: f32 = 0.95;
const WORD_GAP: f32 = 0.45;
const BEFORE_BOXES: f32 = 0.45;
const COLUMN_GAP: f32 = 0.8;
const ROW_GAP: f32 = 0.35;
/// What a line of letters above the boxes adds.
const LETTER_LINE: f32 = 0.9;

/// In millimetres: the room that a usual page has beside its bank, the height that each clue takes from it, and the
/// box that is large enough for anyone.
const ROOM: (f32, f32) = (180.0, 175.0);
const CLUE: f32 = 2.5;
const AMPLE_BOX: f32 = 9.5;
/// In millimetres: only smaller boxes are worth a third column.
const LEAST_BOX: f32 = 7.0;

pub(super) struct Arrangement {
    /// For each entry, the left edge of each box from that of the first.
    pub boxes: Vec<Vec<f32>>,
    pub width: f32,
    pub height: f32,
    /// Where the first box is, from the top left corner of its entry.
    pub first_box: Point,
    /// From one scrambled letter to the next.
    pub pitch: f32,
    rows: usize,
    step: Point,
}

impl Arrangement {
    /// The plainest arrangement with ample boxes on a usual page, or else the one with the largest.
    pub fn of(board: &Board) -> Self {
        let casing = board.casing();
        let edges = |entry: &Entry| box_edges(entry.answer.len(), &casing.lengths(&entry.word));
        let boxes: Vec<_> = board.entries.iter().map(edges).collect();
        let clues = board.entries.iter().filter(|entry| entry.clue.is_some()).count();
        // A long list of clues is set smaller, so the room that it takes has a limit.
        let height = (ROOM.1 - CLUE * clues as f32).max(0.7 * ROOM.1);
        let box_size = |it: &Self| (ROOM.0 / it.width).min(height / it.height).min(AMPLE_BOX);
        let is_wide =
            |letter: &String| letter.starts_with(|char| matches!(char, '\u{600}'..='\u{1cff}' | '\u{2e80}'..));
        let has_wide_letters = board.entries.iter().flat_map(|entry| &entry.letters).any(is_wide);
        let pitch = if has_wide_letters { WIDE_PITCH } else { PITCH };
        let mut best = Self::new(boxes.clone(), pitch, 1, false);
        for (columns, is_stacked) in [(2, false), (2, true), (1, true), (3, true), (4, true)] {
            if columns > 2 && box_size(&best) >= LEAST_BOX {
                break;
            }
            let other = Self::new(boxes.clone(), pitch, columns, is_stacked);
            if box_size(&other) > box_size(&best) {
                best = other;
            }
        }
        best
    }

    /// `is_stacked` puts the letters above their boxes, and not beside them.
    fn new(boxes: Vec<Vec<f32>>, pitch: f32, columns: usize, is_stacked: bool) -> Self {
        let most_letters = boxes.iter().map(Vec::len).max().unwrap_or(0);
        let widest = boxes.iter().flatten().fold(0.0, |widest: f32, left| widest.max(left + 1.0));
        let first_box = match is_stacked {
            true => Point::new(NUMBER, LETTER_LINE),
            false => Point::new(NUMBER + pitch * most_letters as f32 + BEFORE_BOXES, 0.0),
        };
        let step = first_box.moved(widest + COLUMN_GAP, 1.0 + ROW_GAP);
        let rows = boxes.len().div_ceil(columns);
        let width = step.x * boxes.len().div_ceil(rows) as f32 - COLUMN_GAP;
        Self { boxes, width, height: step.y * rows as f32 - ROW_GAP, first_box, pitch, rows, step }
    }

    /// The top left corner of an entry. Numbers run down each column.
    pub fn corner(&self, index: usize) -> Point {
        Point::new(self.step.x * (index / self.rows) as f32, self.step.y * (index % self.rows) as f32)
    }
}

/// With a gap after each word of these lengths.
fn box_edges(count: usize, lengths: &[usize]) -> Vec<f32> {
    let mut edges: Vec<f32> = (0..count).map(|place| place as f32).collect();
    let mut start = 0;
    for length in lengths {
        start += length;
        edges.iter_mut().skip(start).for_each(|edge| *edge += WORD_GAP);
    }
    edges
}
