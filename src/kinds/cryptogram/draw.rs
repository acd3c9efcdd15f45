//! The table of the code, and under it a blank over each number of the message.

use super::arrangement::{Arrangement, CODE_LINE, NUMBER_SIZE, SUM_LETTER, columns, question_label};
use super::board::{Board, Clue};
use super::code::Code;
use super::message::Mark;
use crate::base::Size;
use crate::draw::{Anchor, Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const PRINTED: Type = Type::bold(0.66, Ink::Main);
const ANSWER: Type = Type::bold(0.66, Ink::Accent);
const NUMBER: Type = Type::regular(NUMBER_SIZE, Ink::Main);
/// Keeps neighbouring blanks apart.
const BLANK_INSET: f32 = 0.08;

pub(super) fn footprint(board: &Board, view: &View<'_, String>) -> Footprint {
    let Arrangement { width, height, .. } = Arrangement::of(board);
    let (least_cell, ideal_cell) = match view {
        View::Sheet(_) => (pencil::LETTERS, 26.0),
        View::Key(_) => (12.0, 14.0),
    };
    Footprint {
        grid: Size::new(width as usize, height as usize),
        margins: Margins { bottom: height.fract(), ..Margins::default() },
        least_cell,
        tight_cell: 14.0,
        ideal_cell,
        main_type: None,
        smallest_type: Some(NUMBER.size),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, String>, pen: &mut Pen<'_>) {
    let arrangement = Arrangement::of(board);
    let is_key = matches!(view, View::Key(_));
    match &board.sums {
        Some(_) => draw_sums(board, &arrangement, is_key, pen),
        None => draw_columns(board, &arrangement.table, is_key, pen),
    }
    let pen = &mut pen.reading(board.message.is_leftward(), arrangement.width);
    let codes = board.codes();
    let mut blanks = Path::default();
    for (mark, room) in arrangement.marks {
        let centre = room.centre().moved(0.0, 0.08);
        match mark {
            Mark::Sign(sign) => pen.label(centre, sign, PRINTED),
            Mark::Letter(letter) => {
                let y = room.bottom();
                blanks.add_line(Point::new(room.x + BLANK_INSET, y), Point::new(room.right() - BLANK_INSET, y));
                pen.label(Point::new(centre.x, y + arrangement.code.y / 2.0), &board.shown(&codes[*letter]), NUMBER);
                if is_key {
                    pen.letter(centre, &board.message.letters[*letter], ANSWER);
                }
            }
        }
    }
    pen.stroke(blanks, Line::Medium, Ink::Main);
}

/// Each code over a box for its letter.
fn draw_columns(board: &Board, rooms: &[Rect], is_key: bool, pen: &mut Pen<'_>) {
    let head = |room: &Rect| Rect { height: CODE_LINE, ..*room };
    pen.stroke(rooms.iter().map(head).map(Path::rect).collect(), Line::Thin, Ink::Soft);
    pen.stroke(rooms.iter().copied().map(Path::rect).collect(), Line::Medium, Ink::Soft);
    for ((code, (letter, is_given)), room) in columns(board).into_iter().zip(rooms) {
        pen.label(head(room).centre(), &code.to_string(), NUMBER);
        if is_given || is_key {
            pen.letter(room.centre().moved(0.0, CODE_LINE / 2.0), letter, if is_given { PRINTED } else { ANSWER });
        }
    }
}

/// Each letter, its sum, and room for the answer.
fn draw_sums(board: &Board, Arrangement { table: rooms, code, .. }: &Arrangement<'_>, is_key: bool, pen: &mut Pen<'_>) {
    let head = |room: &Rect| Rect { width: SUM_LETTER, ..*room };
    pen.stroke(rooms.iter().map(head).map(Path::rect).collect(), Line::Thin, Ink::Soft);
    pen.stroke(rooms.iter().copied().map(Path::rect).collect(), Line::Medium, Ink::Soft);
    for (Clue { letter, sum }, room) in board.sums.iter().flatten().zip(rooms) {
        pen.letter(head(room).centre(), letter, PRINTED);
        let end = Point::new(room.right() - code.x - 0.2, room.centre().y);
        question_label(sum, board.language).draw(pen, Anchor::End, end.moved(-0.1, 0.0), NUMBER);
        if !sum.is_bare() {
            pen.stroke(
                Path::line(Point::new(end.x + 0.05, room.y), Point::new(end.x + 0.05, room.bottom())),
                Line::Thin,
                Ink::Soft,
            );
        }
        if is_key {
            pen.label(
                end.moved(code.x / 2.0 + 0.1, 0.0),
                &board.shown(&Code::of(sum)),
                Type { size: NUMBER.size, ..ANSWER },
            );
        }
    }
}
