//! Where the table and the message go, in cells. A blank for a letter is one cell, or wider over long codes.

use std::collections::BTreeMap;

use super::board::Board;
use super::code::Code;
use super::message::Mark;
use crate::base::Language;
use crate::draw::{Label, Point, Rect};
use crate::questions::Question;

/// The height of a code, above a table's box or under a blank.
pub(super) const CODE_LINE: f32 = 0.75;
/// The size of the type of codes and sums.
pub(super) const NUMBER_SIZE: f32 = 0.54;
/// The width of a sum's letter.
pub(super) const SUM_LETTER: f32 = 0.9;
/// In ems: a longer question is wrapped.
const QUESTION_WIDTH: f32 = 20.0;
const ROW_GAP: f32 = 0.3;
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
    /// The room for a code under a blank, or for a sum's answer.
    pub code: Point,
    /// The room of each sum, or of each of the [`columns`].
    pub table: Vec<Rect>,
    /// The room to write each mark of the message in.
    pub marks: Vec<(&'a Mark, Rect)>,
}

/// For a table without sums: each code with its letter, and whether that is given.
pub(super) fn columns(board: &Board) -> BTreeMap<Code, (&String, bool)> {
    let in_text = board.blanks().map(|(letter, code)| (code, (&board.message.letters[letter], false)));
    let mut columns: BTreeMap<_, _> = in_text.collect();
    columns.extend(board.told().map(|(letter, code)| (code, (letter, true))));
    columns
}

/// A question as the table prints it, before the room for its answer.
pub(super) fn question_label(question: &Question, language: Language) -> Label {
    let shown = question.shown(language);
    Label::wrapped(&if question.is_bare() { shown + "\u{a0}=" } else { shown }, QUESTION_WIDTH)
}

/// The room of the largest of some labels.
fn room_for(labels: impl Iterator<Item = Label>) -> Point {
    let wider = |room: Point, label: Label| {
        Point::new(room.x.max(label.width * NUMBER_SIZE), room.y.max(label.height * NUMBER_SIZE))
    };
    labels.fold(Point::default(), wider)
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
        let code = room_for(board.codes().iter().map(|code| Label::line(&board.shown(code))));
        let code = Point::new((code.x + 0.36).max(1.0), code.y.max(CODE_LINE));
        let mark_width = |mark: &Mark| match mark {
            Mark::Letter(_) => code.x,
            Mark::Sign(sign) if sign.contains(['.', ',', ':', ';', '!', '\'', '’', '‘']) => 0.35,
            Mark::Sign(sign) if sign.contains(|char: char| char.is_ascii_digit() || "-?\"“”()".contains(char)) => {
                0.45
            }
            Mark::Sign(_) => 0.75,
        };
        let group_width = |group: &Vec<Mark>| group.iter().map(mark_width).sum::<f32>();
        let width = board.message.groups.iter().map(group_width).fold(least_width, f32::max).ceil();
        let table = table(board, code, width);

        let mut marks = Vec::new();
        let mut at = Point::new(0.0, table.last().map_or(0.0, |last| last.bottom() + BELOW_TABLE));
        for group in &board.message.groups {
            if at.x + group_width(group) > width {
                at = Point::new(0.0, at.y + 1.0 + code.y + ROW_GAP);
            }
            for mark in board.message.as_placed(group) {
                marks.push((mark, Rect::new(at.x, at.y, mark_width(mark), 1.0)));
                at.x += mark_width(mark);
            }
            at.x += WORD_GAP;
        }
        let rooms = table.iter().chain(marks.iter().map(|(_, room)| room));
        let width = rooms.map(|room| room.right()).fold(1.0, f32::max).ceil();
        Self { width, height: at.y + 1.0 + code.y, code, table, marks }
    }
}

/// In rows of even length.
fn table(board: &Board, code: Point, width: f32) -> Vec<Rect> {
    let (count, item, gap) = match &board.sums {
        Some(sums) => {
            let text = room_for(board.questions().map(|question| question_label(question, board.language)));
            let height = (text.y.max(code.y) + 0.2).max(1.0);
            (sums.len(), Point::new(SUM_LETTER + 0.3 + text.x + code.x + 0.2, height), SUM_GAP)
        }
        None => (columns(board).len(), Point::new(code.x, CODE_LINE + 1.0), 0.0),
    };
    let most = (((width + gap) / (item.x + gap)) as usize).max(1);
    let in_row = count.div_ceil(count.div_ceil(most).max(1));
    let room = |index: usize| {
        let (row, column) = ((index / in_row) as f32, (index % in_row) as f32);
        Rect::new(column * (item.x + gap), row * (item.y + ROW_GAP), item.x, item.y)
    };
    (0..count).map(room).collect()
}
