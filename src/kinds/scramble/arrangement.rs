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

/// A longer line of boxes goes on below, so that a page holds it in large print.
const LONGEST_LINE: f32 = 16.0;

/// In millimetres: the room that a usual page has beside its bank, the height that each clue takes from it, and the
/// box that holds large print.
const ROOM: (f32, f32) = (180.0, 175.0);
const CLUE: f32 = 2.5;
const AMPLE_BOX: f32 = 10.3;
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
    /// The top left corner of each entry. Numbers run down each column.
    pub corners: Vec<Point>,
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
        let column = first_box.x + widest.min(LONGEST_LINE) + COLUMN_GAP;
        let mut all = Self { lines: Vec::new(), width: 0.0, height: 0.0, first_box, pitch, corners: Vec::new() };
        for (place, lines) in lines.chunks(lines.len().div_ceil(columns)).enumerate() {
            let mut corner = Point::new(column * place as f32, 0.0);
            for line in lines {
                all.corners.push(corner);
                let last = line.boxes.last().map_or(0.0, |left| all.on_line(line, *left).y);
                corner.y += first_box.y + last + 1.0 + ROW_GAP;
            }
            (all.width, all.height) = (corner.x + column - COLUMN_GAP, all.height.max(corner.y - ROW_GAP));
        }
        Self { lines, ..all }
    }

    /// Where a place along an answer line is, once that is wrapped before the first box that does not fit.
    pub fn on_line(&self, line: &AnswerLine, along: f32) -> Point {
        let (mut start, mut top) = (0.0, 0.0);
        for &left in line.boxes.iter().filter(|left| **left <= along) {
            if line.width > LONGEST_LINE && left + 1.0 + WIDE_SIGN - start > LONGEST_LINE {
                (start, top) = (left, top + 1.15 + self.first_box.y);
            }
        }
        Point::new(along - start, top)
    }

    /// The middle of a scrambled letter, from the corner of its entry. Over boxes that wrap, it stands over its own.
    pub fn letter(&self, line: &AnswerLine, place: usize) -> Point {
        match self.is_stacked() && line.width > LONGEST_LINE {
            true => self.on_line(line, line.boxes[place]).moved(NUMBER + 0.5, 0.45),
            false => Point::new(NUMBER + self.pitch * (place as f32 + 0.5), 0.45),
        }
    }

    pub fn is_stacked(&self) -> bool {
        self.first_box.y > 0.0
    }
}
