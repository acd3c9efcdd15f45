//! Questions and answers on either side of a field of letters in shaded bands, and under them the message's blanks.

use super::board::{Board, Place};
use crate::base::text::most_read_leftwards;
use crate::draw::{Anchor, Ink, Label, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, View};

/// In cells. A row is one cell high, or more where its labels need it.
const EM: f32 = 0.42;
/// In ems: longer texts are wrapped.
pub(super) const QUESTION_WIDTH: f32 = 13.0;
pub(super) const ANSWER_WIDTH: f32 = 10.0;
/// Between a label and the middle of its dot.
const TO_DOT: f32 = 0.35;
const BLANK: f32 = 0.68;
const BLANK_ROW: f32 = 0.95;

struct Arrangement {
    left: Vec<Label>,
    right: Vec<Label>,
    row: f32,
    /// From the first dots to the last.
    field: Rect,
    width: f32,
    /// The start of each place of the message, on its line.
    blanks: Vec<Point>,
}

impl Arrangement {
    fn of(board: &Board) -> Self {
        let left: Vec<_> = board
            .questions
            .iter()
            .map(|question| Label::wrapped(&question.shown(board.language()), QUESTION_WIDTH))
            .collect();
        let right: Vec<_> =
            board.right.iter().map(|answer| Label::wrapped(&board.shown(answer), ANSWER_WIDTH)).collect();
        let side = |labels: &[Label]| labels.iter().map(|label| label.width * EM).fold(0.0, f32::max) + TO_DOT + 0.05;
        let row = left.iter().chain(&right).map(|label| label.height * EM + 0.12).fold(1.0, f32::max);
        let field = Rect::new(side(&left), row / 2.0, f32::from(board.width) / 100.0, row * (left.len() - 1) as f32);
        let width = field.right() + side(&right);

        let mut blanks = Vec::new();
        let mut at = Point::new(0.0, field.bottom() + row / 2.0 + BLANK_ROW);
        for word in board.blanks.0.split_inclusive(|place| place.as_deref() == Some(" ")) {
            for place in 0..word.len() {
                let needed = if place == 0 { (word.len() as f32 - 0.5).max(1.0) } else { 1.0 };
                if at.x > 0.0 && at.x + needed * BLANK > width && word[place].as_deref() != Some(" ") {
                    at = Point::new(0.0, at.y + BLANK_ROW);
                }
                blanks.push(at);
                at.x += BLANK;
            }
        }
        Self { left, right, row, field, width, blanks }
    }

    fn point(&self, Place(down, across): Place) -> Point {
        Point::new(self.field.x + f32::from(across) / 100.0, self.field.y + self.row * f32::from(down) / 100.0)
    }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<usize>>) -> Footprint {
    let Arrangement { width, blanks, field, row, .. } = Arrangement::of(board);
    Footprint::of_type(width, blanks.last().map_or(field.bottom() + row / 2.0, |last| last.y + 0.1), EM, view)
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<usize>>, pen: &mut Pen<'_>) {
    let arrangement = Arrangement::of(board);
    let Arrangement { left, right, row, field, width, .. } = &arrangement;
    let pen = &mut pen.reading(most_read_leftwards(board.letters.iter().map(|letter| &letter.letter)), *width);
    let dots = |index: usize| [0, board.width].map(|across| arrangement.point(Place(100 * index as u16, across)));
    let band = |index: usize| {
        Path::rect(Rect::new(field.x + 0.25, dots(index)[0].y - row / 4.0, field.width - 0.5, row / 2.0))
    };
    pen.fill((0..left.len()).map(band).collect(), Ink::Tint);
    let mut found = Vec::new();
    if let View::Key(partners) = view {
        found = board.left_by(partners);
        pen.fill(found.iter().map(|letter| Path::circle(arrangement.point(letter.at), 0.27)).collect(), Ink::Highlight);
        let lines = partners.iter().enumerate().map(|(from, to)| Path::line(dots(from)[0], dots(*to)[1]));
        pen.stroke(lines.collect(), Line::Round(0.04), Ink::Accent);
    }
    let printed = Type::regular(EM, Ink::Main);
    for (index, (question, answer)) in left.iter().zip(right).enumerate() {
        let [from, to] = dots(index);
        question.draw(pen, Anchor::End, from.moved(-TO_DOT, 0.0), printed);
        answer.draw(pen, Anchor::Start, to.moved(TO_DOT, 0.0), printed);
    }
    pen.fill((0..left.len()).flat_map(dots).map(|dot| Path::circle(dot, 0.085)).collect(), Ink::Main);
    for letter in &board.letters {
        pen.letter(arrangement.point(letter.at), &letter.letter, Type::bold(EM, Ink::Main));
    }

    let (mut lines, mut found) = (Path::default(), found.into_iter());
    for (place, at) in board.blanks.0.iter().zip(&arrangement.blanks).filter(|(place, _)| place.as_deref() != Some(" "))
    {
        let middle = at.moved(BLANK / 2.0, -0.3);
        if let Some(sign) = place {
            pen.letter(middle, sign, Type::bold(EM, Ink::Main));
            continue;
        }
        lines.add_line(at.moved(0.06, 0.0), at.moved(BLANK - 0.06, 0.0));
        if let Some(letter) = found.next() {
            pen.letter(middle, &letter.letter, Type::bold(EM, Ink::Accent));
        }
    }
    pen.stroke(lines, Line::Medium, Ink::Main);
}
