//! The grid with its clues beside and above it, and on a key the picture.

use super::board::{Bits, Board, Picture, blocks};
use crate::base::{Size, Wording};
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Illustration, Margins, View, pencil};

const CLUE: Type = Type::regular(0.58, Ink::Main);
/// From one number to the next along a row's clue, wide enough that `1 1` is never `11`.
const ACROSS: f32 = 0.8;
const WIDE_ACROSS: f32 = 1.05;
const DOWN: f32 = 0.72;
/// Between the clues and the frame.
const GAP: f32 = 0.15;

fn pitch(run: u8) -> f32 {
    if run < 10 { ACROSS } else { WIDE_ACROSS }
}

/// An empty line shows a 0.
fn shown(runs: &[u8]) -> &[u8] {
    if runs.is_empty() { &[0] } else { runs }
}

fn margins(board: &Board) -> Margins {
    let widths = board.rows.iter().map(|runs| shown(runs).iter().copied().map(pitch).sum());
    let heights = board.columns.iter().map(|runs| DOWN * shown(runs).len() as f32);
    // Room for three numbers suits most small boards, so those on one page get cells of one size.
    let (left, top) = (widths.fold(3.0 * ACROSS, f32::max), heights.fold(3.0 * DOWN, f32::max));
    Margins { left: GAP + left, top: GAP + top, ..Margins::default() }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Picture>) -> Footprint {
    let size = board.size();
    let ideal = (170.0 / size.width.max(size.height) as f32).max(17.0);
    let (least_cell, tight_cell, ideal_cell) =
        if matches!(view, View::Sheet(_)) { (pencil::SHADING, 11.0, ideal) } else { (10.4, 10.4, 10.4) };
    Footprint {
        grid: size,
        margins: margins(board),
        least_cell,
        tight_cell,
        ideal_cell,
        main_type: None,
        smallest_type: Some(CLUE.size),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Picture>, pen: &mut Pen<'_>) {
    let (size, Margins { left, top, .. }) = (board.size(), margins(board));
    // Stripes carry the eye from a clue to its line.
    let beside = (0..size.height).step_by(2).map(|row| Rect::new(-left, row as f32, left, 1.0));
    let above = (0..size.width).step_by(2).map(|column| Rect::new(column as f32, -top, 1.0, top));
    pen.fill(beside.chain(above).map(Path::rect).collect(), Ink::Tint);
    for (row, runs) in board.rows.iter().enumerate() {
        draw_row_clue(shown(runs), Point::new(0.0, row as f32), pen);
    }
    for (column, runs) in board.columns.iter().enumerate() {
        for (run, lines_up) in shown(runs).iter().zip((0..shown(runs).len()).rev()) {
            pen.label(Point::new(column as f32 + 0.5, -GAP - DOWN * (lines_up as f32 + 0.5)), &run.to_string(), CLUE);
        }
    }
    if let View::Key(picture) = view {
        let rows = picture.rows.iter().enumerate();
        pen.fill(rows.map(|(row, bits)| filled(*bits, Point::new(0.0, row as f32))).collect(), Ink::Accent);
    }
    pen.cell_lines(size);
    let block = |side: usize| {
        if side.is_multiple_of(5) { 5 } else { [4, 3].into_iter().find(|n| side.is_multiple_of(*n)).unwrap_or(5) }
    };
    pen.rule(size, Size::new(block(size.width), block(size.height)), Line::Medium, Ink::Main);
    pen.frame(size);
}

/// To the left of the row that starts at this corner.
fn draw_row_clue(runs: &[u8], corner: Point, pen: &mut Pen<'_>) {
    let mut x = -GAP - runs.iter().copied().map(pitch).sum::<f32>();
    for &run in runs {
        pen.label(corner.moved(x + pitch(run) / 2.0, 0.5), &run.to_string(), CLUE);
        x += pitch(run);
    }
}

fn filled(row: Bits, corner: Point) -> Path {
    blocks(row)
        .map(|(from, to)| Path::rect(Rect::new(corner.x + from as f32, corner.y, (to - from) as f32, 1.0)))
        .collect()
}

/// One solved row.
pub(super) fn example(wording: Wording<'_>) -> Illustration {
    const CELLS: usize = 7;
    let corner = Point::new(GAP + 2.0 * ACROSS, 0.1);
    let draw = move |pen: &mut Pen<'_>| {
        draw_row_clue(&[3, 1], corner, pen);
        pen.fill(filled(0b100_1110, corner), Ink::Accent);
        let cell = |at: usize| Path::rect(Rect::new(corner.x + at as f32, corner.y, 1.0, 1.0));
        pen.stroke((0..CELLS).map(cell).collect(), Line::Medium, Ink::Main);
    };
    Illustration {
        title: wording.get("example.title").to_owned(),
        text: wording.get("example").to_owned(),
        width: corner.x + CELLS as f32 + 0.1,
        height: 1.2,
        smallest_type: CLUE.size,
        draw: Box::new(draw),
    }
}
