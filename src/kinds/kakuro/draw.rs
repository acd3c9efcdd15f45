//! Grey blocks with their sums, and on the key the digits.

use super::board::{Board, Solution};
use super::{counter, text};
use crate::base::{Cell, Wording};
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Illustration, Margins, Solutions, View, pencil};

const SUM: f32 = 0.36;
const DIGIT: f32 = 0.64;
const EXAMPLE: [&str; 3] = [r"# 4\ 7\", r"\3 . .", r"\8 . ."];

pub(super) fn footprint(board: &Board, view: &View<'_, Solution>) -> Footprint {
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Key(_)) { (17.0, 17.0, 18.0) } else { (pencil::DIGITS, 21.0, 26.0) };
    Footprint {
        grid: board.size(),
        margins: Margins::default(),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: Some(1.5 * SUM),
        smallest_type: Some(SUM),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Solution>, pen: &mut Pen<'_>) {
    blocks(board, pen);
    pen.cell_lines(board.size());

    // Each run starts and ends at a block, so together their ends outline the open squares.
    let mut outline = Path::default();
    for run in &board.runs {
        let (right, down) = if run.is_across() { (1.0, 0.0) } else { (0.0, 1.0) };
        for along in [0.0, run.length as f32] {
            let end = corner(run.start).moved(along * right, along * down);
            outline.add_line(end, end.moved(down, right));
        }
    }
    pen.stroke(outline, Line::Medium, Ink::Main);
    pen.frame(board.size());

    for run in &board.runs {
        let (x, y) = if run.is_across() { (0.7, 0.28) } else { (0.31, 0.73) };
        pen.label(corner(run.head()).moved(x, y), &run.sum.to_string(), Type::bold(SUM, Ink::Main));
    }
    if let View::Key(Solution(digits)) = view {
        for cell in board.squares() {
            pen.label(Point::centre_of(cell), &digits[cell].to_string(), Type::bold(DIGIT, Ink::Accent));
        }
    }
}

/// A half that holds no sum is hatched, so that no block can be taken for a hint's shaded square.
fn blocks(board: &Board, pen: &mut Pen<'_>) {
    let blocks = board.size().cells().filter(|cell| !board.open[*cell]);
    pen.shade(blocks.clone(), Ink::Shade);
    let (mut hatching, mut diagonals) = (Path::default(), Path::default());
    for block in blocks {
        let at = |x, y| corner(block).moved(x, y);
        let has_sum = |is_across| board.runs.iter().any(|run| run.head() == block && run.is_across() == is_across);
        let [across, down] = [true, false].map(has_sum);
        let path = if across || down { &mut diagonals } else { &mut hatching };
        path.add_line(at(0.0, 0.0), at(1.0, 1.0));
        for shift in [1.0 / 3.0, 2.0 / 3.0] {
            if !across {
                hatching.add_line(at(shift, 0.0), at(1.0, 1.0 - shift));
            }
            if !down {
                hatching.add_line(at(0.0, shift), at(1.0 - shift, 1.0));
            }
        }
    }
    pen.stroke(hatching, Line::Round(0.03), Ink::Paper);
    pen.stroke(diagonals, Line::Thin, Ink::Soft);
}

fn corner(cell: Cell) -> Point {
    let Rect { x, y, .. } = Rect::of(cell);
    Point::new(x, y)
}

/// The smallest board there is, solved.
pub(super) fn example(wording: Wording<'_>) -> Option<Illustration> {
    let board = text::read(&EXAMPLE).ok()?;
    let Solutions::One(solution) = counter::solutions(&board) else { return None };
    let draw = Box::new(move |pen: &mut Pen<'_>| draw(&board, &View::Key(&solution), pen));
    let [title, text] = ["example.title", "example.text"].map(|key| wording.get(key).to_owned());
    Some(Illustration { title, text, width: 3.0, height: 3.0, smallest_type: SUM, draw })
}
