//! Where the table and the message go, in cells. A blank for a letter is one cell, or wider over long codes.

use std::collections::BTreeMap;

use super::board::Board;
use super::message::Mark;
use crate::draw::{Point, Rect};

/// The height of a code, above a table's box or under a blank.
pub(super) const CODE_LINE: f32 = 0.75;
/// The widths of a sum's letter and of the box for its answer.
pub(super) const SUM_LETTER: f32 = 0.9;
pub(super) const SUM_ANSWER: f32 = 1.2;
const ROW_GAP: f32 = 0.3;
const LINE: f32 = 1.0 + CODE_LINE + ROW_GAP;
const SUM_GAP: f32 = 0.25;
const WORD_GAP: f32 = 0.75;
const BELOW_TABLE: f32 = 0.7;

/// The narrowest suits small paper and large print. A wider one is taken where a long text needs it.
const WIDTHS: [f32; 7] = [15.0, 17.0, 20.0, 23.0, 25.0, 30.0, 36.0];
/// The height of a usual page's body over its width.
const TALLEST: f32 = 1.2;

pub(super) struct Arrangement<'a> {
    pub width: f32,
    pub height: f32,
    /// The room of each sum, or of each of the [`columns`].
    pub table: Vec<Rect>,
    /// The room to write each mark of the message in.
    pub marks: Vec<(&'a Mark, Rect)>,
}

/// For a table without sums: each code with its letter, and whether that is given.
pub(super) fn columns(board: &Board) -> BTreeMap<u32, (&String, bool)> {
    let in_text = board.blanks().map(|(letter, code)| (code, (&board.message.letters[letter], false)));
    let mut columns: BTreeMap<_, _> = in_text.collect();
    columns.extend(board.told().map(|(letter, code)| (code, (letter, true))));
    columns
}

impl<'a> Arrangement<'a> {
    pub fn of(board: &'a Board) -> Self {
        let mut arrangement = Self::new(board, WIDTHS[0]);
        for width in &WIDTHS[1..] {
            if arrangement.height > TALLEST * arrangement.width {
                arrangement = Self::new(board, *width);
            }
        }
        arrangement
    }

    fn new(board: &'a Board, least_width: f32) -> Self {
        let blank = if board.blanks().any(|(_, code)| code > 99) { 1.35 } else { 1.0 };
        let mark_width = |mark: &Mark| match mark {
            Mark::Letter(_) => blank,
            Mark::Sign(sign) if sign.contains(['.', ',', ':', ';', '!', '\'', '’', '‘']) => 0.35,
            Mark::Sign(sign) if sign.contains(|char: char| char.is_ascii_digit() || "-?\"“”()".contains(char)) => {
                0.45
            }
            Mark::Sign(_) => 0.75,
        };
        let group_width = |group: &Vec<Mark>| group.iter().map(mark_width).sum::<f32>();
        let width = board.message.groups.iter().map(group_width).fold(least_width, f32::max).ceil();
        let table = table(board, blank, width);

        let mut marks = Vec::new();
        let mut at = Point::new(0.0, table.last().map_or(0.0, |last| last.bottom() + BELOW_TABLE));
        for group in &board.message.groups {
            if at.x + group_width(group) > width {
                at = Point::new(0.0, at.y + LINE);
            }
            for mark in board.message.as_placed(group) {
                marks.push((mark, Rect::new(at.x, at.y, mark_width(mark), 1.0)));
                at.x += mark_width(mark);
            }
            at.x += WORD_GAP;
        }
        let rooms = table.iter().chain(marks.iter().map(|(_, room)| room));
        let width = rooms.map(|room| room.right()).fold(1.0, f32::max).ceil().min(width);
        Self { width, height: at.y + 1.0 + CODE_LINE, table, marks }
    }
}

/// In rows of even length.
fn table(board: &Board, blank: f32, width: f32) -> Vec<Rect> {
    let (count, item, gap) = match &board.sums {
        Some(sums) => {
            let longest = sums.iter().map(|clue| clue.sum.to_string().chars().count()).max().unwrap_or(0);
            // Its digits, and the signs and spaces of ` × ` and ` =`.
            let text = 0.31 * longest.saturating_sub(3) as f32 + 1.45;
            (sums.len(), Point::new(SUM_LETTER + text + SUM_ANSWER, 1.0), SUM_GAP)
        }
        None => (columns(board).len(), Point::new(blank, CODE_LINE + 1.0), 0.0),
    };
    let most = ((width + gap) / (item.x + gap)) as usize;
    let in_row = count.div_ceil(count.div_ceil(most).max(1));
    let room = |index: usize| {
        let (row, column) = ((index / in_row) as f32, (index % in_row) as f32);
        Rect::new(column * (item.x + gap), row * (item.y + ROW_GAP), item.x, item.y)
    };
    (0..count).map(room).collect()
}
