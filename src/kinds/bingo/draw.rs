//! The card. On the key it is marked up to the call at which it wins.

use super::Solution;
use super::board::{Board, first_line, turns};
use crate::draw::{Anchor, Ink, Label, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, View};

const EM: f32 = 0.5;
/// In ems, and in lines: the most that a square holds.
pub(super) const ANSWER_WIDTH: f32 = 9.0;
pub(super) const LINES: f32 = 3.0;

fn label(board: &Board, answer: &str) -> Label {
    Label::wrapped(&board.shown(answer), 0.6 * ANSWER_WIDTH)
}

/// It holds any answer of the game, so that all its cards are alike.
fn square(board: &Board) -> Point {
    let labels = board.questions.iter().map(|call| label(board, &call.answer));
    let room = labels.fold(Point::new(1.0, 1.0), |room, label| {
        Point::new(room.x.max(label.width * EM * 1.1), room.y.max(label.height * EM))
    });
    Point::new(room.x.max(room.y) + 0.4, room.y + 0.4)
}

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    let (square, side) = (square(board), board.rows.len() as f32);
    Footprint::of_type(square.x * side, square.y * side, EM, view)
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let (Point { x: width, y: height }, side) = (square(board), board.rows.len());
    let rect = |index: usize| Rect::new(width * (index % side) as f32, height * (index / side) as f32, width, height);
    if let (View::Key(_), Ok(turns)) = (view, turns(board)) {
        let (winning, [first, last]) = first_line(&turns, side);
        pen.fill(
            (0..side * side).filter(|index| turns[*index] <= winning).map(|index| Path::rect(rect(index))).collect(),
            Ink::Tint,
        );
        pen.stroke(Path::line(rect(first).centre(), rect(last).centre()), Line::Round(0.9), Ink::Highlight);
    }
    pen.stroke((0..side * side).map(|index| Path::rect(rect(index))).collect(), Line::Medium, Ink::Main);
    pen.stroke(Path::rect(Rect::new(0.0, 0.0, width * side as f32, height * side as f32)), Line::Thick, Ink::Main);
    for (index, answer) in board.rows.iter().flatten().enumerate() {
        label(board, answer).draw(pen, Anchor::Centre, rect(index).centre(), Type::bold(EM, Ink::Main));
    }
}
