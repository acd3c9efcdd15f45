//! Where each entry's number, letters and boxes go, in cells. A box is one cell.

use super::board::Board;
use crate::draw::{Point, is_emoji};
use crate::words::{Casing, is_letter};

/// The room for an entry's number.
pub(super) const NUMBER: f32 = 1.15;
/// From one scrambled letter to the next. Arabic, Indian and East Asian letters are wider than European ones.
const PITCH: f32 = 0.66;
const WIDE_PITCH: f32 = 0.95;
const WORD_GAP: f32 = 0.45;
/// The room for an apostrophe, a hyphen or a stop, and for any other sign.
const NARROW_SIGN: f32 = 0.55;
const WIDE_SIGN: f32 = 0.8;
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

/// Where an entry is written: a box for each letter, with its word's punctuation printed between them.
#[derive(Clone, Default)]
pub(super) struct AnswerLine {
    /// The left edge of each box.
    pub boxes: Vec<f32>,
    /// Each with its middle.
    pub signs: Vec<(String, f32)>,
    pub width: f32,
}

impl AnswerLine {
    fn of(word: &str, casing: Casing) -> Self {
        let mut line = Self::default();
        let marks: Vec<_> =
            casing.marks(word).into_iter().filter(|mark| is_letter(mark) || !mark.starts_with(is_emoji)).collect();
        for part in marks.split(|mark| mark == " ").filter(|part| !part.is_empty()) {
            if line.width > 0.0 {
                line.width += WORD_GAP;
            }
            part.iter().for_each(|mark| line.add(mark));
        }
        line
    }

    fn add(&mut self, mark: &str) {
        if is_letter(mark) {
            self.boxes.push(self.width);
            self.width += 1.0;
        } else {
            let width = if "'’‘ʼ-‐.,:;!/()".contains(mark) { NARROW_SIGN } else { WIDE_SIGN };
            self.signs.push((mark.to_owned(), self.width + width / 2.0));
            self.width += width;
        }
    }
}

pub(super) struct Arrangement {
    /// One for each entry.
    pub lines: Vec<AnswerLine>,
    pub width: f32,
    pub height: f32,
    /// Where the answer line starts, from the top left corner of its entry.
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
        let lines: Vec<_> = board.entries.iter().map(|entry| AnswerLine::of(&entry.word, casing)).collect();
        let clues = board.entries.iter().filter(|entry| entry.clue.is_some()).count();
        // A long list of clues is set smaller, so the room that it takes has a limit.
        let height = (ROOM.1 - CLUE * clues as f32).max(0.7 * ROOM.1);
        let box_size = |it: &Self| (ROOM.0 / it.width).min(height / it.height).min(AMPLE_BOX);
        let is_wide = |letter: &String| {
            letter.starts_with(|char| matches!(char, '\u{600}'..='\u{1cff}' | '\u{2e80}'..))
                || letter.chars().nth(1).is_some()
        };
        let has_wide_letters = board.entries.iter().flat_map(|entry| &entry.letters).any(is_wide);
        let pitch = if has_wide_letters { WIDE_PITCH } else { PITCH };
        let mut best = Self::new(lines.clone(), pitch, 1, false);
        for (columns, is_stacked) in [(2, false), (2, true), (1, true), (3, true), (4, true)] {
            if columns > 2 && box_size(&best) >= LEAST_BOX {
                break;
            }
            let other = Self::new(lines.clone(), pitch, columns, is_stacked);
            if box_size(&other) > box_size(&best) {
                best = other;
            }
        }
        best
    }

    /// `is_stacked` puts the letters above their boxes, and not beside them.
    fn new(lines: Vec<AnswerLine>, pitch: f32, columns: usize, is_stacked: bool) -> Self {
        let most_letters = lines.iter().map(|line| line.boxes.len()).max().unwrap_or(0);
        let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let first_box = match is_stacked {
            true => Point::new(NUMBER, LETTER_LINE),
            false => Point::new(NUMBER + pitch * most_letters as f32 + BEFORE_BOXES, 0.0),
        };
        let step = first_box.moved(widest + COLUMN_GAP, 1.0 + ROW_GAP);
        let rows = lines.len().div_ceil(columns);
        let width = step.x * lines.len().div_ceil(rows) as f32 - COLUMN_GAP;
        Self { lines, width, height: step.y * rows as f32 - ROW_GAP, first_box, pitch, rows, step }
    }

    pub fn is_stacked(&self) -> bool {
        self.first_box.y > 0.0
    }

    /// The top left corner of an entry. Numbers run down each column.
    pub fn corner(&self, index: usize) -> Point {
        Point::new(self.step.x * (index / self.rows) as f32, self.step.y * (index % self.rows) as f32)
    }
}
