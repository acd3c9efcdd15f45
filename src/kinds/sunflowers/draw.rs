//! The grid of clues, the flowers of the key, and the worked example.

use super::board::{Board, Solution};
use super::counter;
use crate::base::{Cell, Size, Wording};
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Segment, Type};
use crate::logic::CellSet;
use crate::puzzle::{Footprint, Illustration, Margins, Solutions, View, pencil};

const NUMBER: f32 = 0.6;
const EXAMPLE: [&str; 3] = ["1.2", "...", "0.1"];

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (11.0, 11.0, 15.0) } else { (pencil::DIGITS, 17.0, 25.0) };
    Footprint {
        grid: board.0.size(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type: Some(NUMBER),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    let flowers = if let View::Key(solution) = view { solution.flowers } else { CellSet::EMPTY };
    draw_at(0.0, board, flowers, pen);
}

/// A small board, an arrow, and the same board in flower.
pub(super) fn example(wording: Wording<'_>) -> Option<Illustration> {
    let board = Board::read(&EXAMPLE).ok()?;
    let Solutions::One(flowers) = counter::solutions(&board) else { return None };
    let draw = move |pen: &mut Pen<'_>| {
        draw_at(0.0, &board, CellSet::EMPTY, pen);
        let tip = Point::new(3.9, 1.5);
        let head = Path::through([tip.moved(-0.2, -0.2), tip, tip.moved(-0.2, 0.2)]);
        pen.stroke([Path::line(tip.moved(-0.6, 0.0), tip), head].into_iter().collect(), Line::Round(0.07), Ink::Soft);
        draw_at(4.2, &board, flowers, pen);
    };
    let [title, text] = ["example.title", "example.text"].map(|key| wording.get(key).to_owned());
    Some(Illustration { title, text, width: 7.2, height: 3.0, smallest_type: NUMBER, draw: Box::new(draw) })
}

fn draw_at(left: f32, board: &Board, flowers: CellSet, pen: &mut Pen<'_>) {
    let Size { width, height } = board.0.size();
    let frame = Rect::new(left, 0.0, width as f32, height as f32);
    let down = (1..width).map(|x| left + x as f32).map(|x| [Point::new(x, 0.0), Point::new(x, frame.bottom())]);
    let across = (1..height).map(|y| [left, frame.right()].map(|x| Point::new(x, y as f32)));
    pen.stroke(down.chain(across).map(Path::through).collect(), Line::Thin, Ink::Soft);
    pen.stroke(Path::rect(frame), Line::Thick, Ink::Main);

    let centre = |cell: Cell| Point::centre_of(cell).moved(left, 0.0);
    for (cell, clue) in board.clues() {
        pen.label(centre(cell), &clue.to_string(), Type::regular(NUMBER, Ink::Main));
    }
    let centres = || flowers.iter().map(centre);
    pen.fill_and_stroke(centres().map(petals).collect(), Ink::Highlight, Line::Round(0.04), Ink::Accent);
    pen.fill(centres().map(|centre| Path::circle(centre, 0.19)).collect(), Ink::Accent);
}

/// A ring of ten rounded petals.
fn petals(centre: Point) -> Path {
    /// Half a turn, in steps of 36°.
    const SPOKES: [(f32, f32); 5] = [(1.0, 0.0), (0.809, 0.588), (0.309, 0.951), (-0.309, 0.951), (-0.809, 0.588)];
    const ROOT: f32 = 0.2;
    const PULL: f32 = 0.5;
    let at = |spoke: usize, radius: f32| {
        let ((x, y), radius) = (SPOKES[spoke % 5], if spoke % 10 < 5 { radius } else { -radius });
        centre.moved(x * radius, y * radius)
    };
    let petal = |spoke| Segment::Curve(at(spoke, PULL), at(spoke + 1, PULL), at(spoke + 1, ROOT));
    Path([Segment::Move(at(0, ROOT))].into_iter().chain((0..10).map(petal)).chain([Segment::Close]).collect())
}
