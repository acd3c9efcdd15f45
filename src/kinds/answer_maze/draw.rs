//! The boxes in a grid, with a labelled passage for each door. Lengths are in cells.

use super::board::{Board, question};
use crate::base::Language;
use crate::draw::{Anchor, Ink, Label, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, View};
use crate::questions::Question;

const EM: f32 = 0.5;
/// In ems: longer texts are wrapped.
pub(super) const QUESTION_WIDTH: f32 = 8.5;
pub(super) const ANSWER_WIDTH: f32 = 6.0;
/// What fits small paper and large print.
const USUAL_WIDTH: f32 = 14.3;
/// At the left, for the arrow into the start.
const ARROW: f32 = 0.7;
const PASSAGE: f32 = 0.34;

struct Sizes {
    room: Point,
    /// Between boxes.
    gap: Point,
}

fn label_of(question: &Question, language: Language) -> Label {
    Label::wrapped(&question.shown(language), QUESTION_WIDTH)
}

impl Sizes {
    fn of(questions: &[Question], answers: impl Iterator<Item = String>, language: Language) -> Self {
        let around =
            |size: Point, label: Label| Point::new(size.x.max(label.width * EM), size.y.max(label.height * EM));
        let room = questions.iter().map(|question| label_of(question, language)).fold(Point::new(1.2, 0.7), around);
        let gap = answers.map(|answer| Label::wrapped(&answer, ANSWER_WIDTH)).fold(Point::new(0.6, 0.6), around);
        Self { room: room.moved(0.4, 0.4), gap: gap.moved(0.62, 0.55) }
    }

    fn of_board(board: &Board) -> Self {
        Self::of(&board.questions, board.doors.iter().map(|door| board.shown(&door.label)), board.language())
    }

    fn width(&self, columns: usize) -> f32 {
        ARROW + (self.room.x + self.gap.x) * columns as f32 - self.gap.x
    }

    fn rect(&self, board: &Board, index: usize) -> Rect {
        let (cell, Point { x, y }) = (board.boxes[index].cell, self.room);
        Rect::new(ARROW + (x + self.gap.x) * cell.column as f32, (y + self.gap.y) * cell.row as f32, x, y)
    }
}

/// As many as the page has room for, in a maze that is taller than it is wide.
pub(super) fn columns_for(questions: &[Question], language: Language) -> usize {
    let sizes = Sizes::of(questions, questions.iter().map(|question| question.shown_answer(language)), language);
    let (boxes, most) = (questions.len() + 1, if questions.len() > 23 { 1.25 * USUAL_WIDTH } else { USUAL_WIDTH });
    (4..=5).rfind(|columns| columns * columns <= boxes && sizes.width(*columns) <= most).unwrap_or(3)
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<usize>>) -> Footprint {
    let sizes = Sizes::of_board(board);
    let rects = (0..board.boxes.len()).map(|index| sizes.rect(board, index));
    let (width, height) =
        rects.fold((0.0, 0.0), |(width, height), rect| (rect.right().max(width), rect.bottom().max(height)));
    Footprint::of_type(width, height, EM, view)
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<usize>>, pen: &mut Pen<'_>) {
    let sizes = Sizes::of_board(board);
    let route = if let View::Key(route) = view { &route[..] } else { &[] };
    let fill = |is_on_route: bool| if is_on_route { Ink::Highlight } else { Ink::Paper };
    for door in &board.doors {
        let [from, to] = door.between.map(|index| sizes.rect(board, index).centre());
        let ink = fill(door.between.iter().all(|index| route.contains(index)));
        pen.fill_and_stroke(Path::capsule(from, to, PASSAGE / 2.0), ink, Line::Thin, Ink::Main);
        let (middle, label) = (
            Point::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0),
            Label::wrapped(&board.shown(&door.label), ANSWER_WIDTH),
        );
        let (width, height) = ((label.width * EM).max(0.45) + 0.26, label.height * EM + 0.08);
        let plate = Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height);
        pen.fill_and_stroke(Path::rounded_rect(plate, 0.3), ink, Line::Thin, Ink::Main);
        label.draw(pen, Anchor::Centre, middle, Type::regular(EM, Ink::Main));
    }
    for index in 0..board.boxes.len() {
        let (rect, is_end) = (sizes.rect(board, index), [board.start, board.finish].contains(&index));
        let ink = fill(route.contains(&index));
        pen.fill_and_stroke(
            Path::rounded_rect(rect, 0.1),
            ink,
            if is_end { Line::Thick } else { Line::Medium },
            Ink::Main,
        );
        match question(board, index) {
            Some(question) => label_of(question, board.language()).draw(
                pen,
                Anchor::Centre,
                rect.centre(),
                Type::regular(EM, Ink::Main),
            ),
            None => pen.emoji(Rect::new(rect.centre().x - 0.42, rect.centre().y - 0.42, 0.84, 0.84), '🏁', Ink::Main),
        }
    }
    let start = sizes.rect(board, board.start);
    let corners = [(0.0, -0.1), (0.28, -0.1), (0.28, -0.28), (0.62, 0.0), (0.28, 0.28), (0.28, 0.1), (0.0, 0.1)];
    pen.fill(Path::polygon(corners.map(|(x, y)| Point::new(start.x - ARROW + x, start.centre().y + y))), Ink::Main);
}
