//! The squares, open on the page. Black blocks would cost ink, and blot a photocopy.

use super::board::Board;
use super::message;
use crate::base::{Cell, Direction, Grid};
use crate::draw::{Ink, Line, Path, Pen, Point, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};
use crate::words::Placed;

const NUMBER: f32 = 0.3;
const LETTER: f32 = 0.56;
const KEY_LETTER: f32 = 0.68;

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Placed>>) -> Footprint {
    let (least_cell, ideal_cell, smallest_type) = match view {
        View::Sheet(_) if board.has_clues() || !board.message.is_empty() => (pencil::LETTERS, 27.0, NUMBER),
        View::Sheet(_) => (pencil::LETTERS, 27.0, LETTER),
        View::Key(_) => (11.0, 14.0, KEY_LETTER),
    };
    let (right, bottom) = message::room(board);
    Footprint {
        grid: board.size(),
        margins: Margins { right, bottom, ..Margins::default() },
        least_cell,
        tight_cell: 17.0,
        ideal_cell,
        main_type: Some(if matches!(view, View::Key(_)) { KEY_LETTER } else { LETTER }),
        smallest_type: Some(smallest_type),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Placed>>, pen: &mut Pen<'_>) {
    let pen = &mut pen.reading(board.is_leftward(), board.width as f32 + message::room(board).0);
    match view {
        View::Sheet(_) => {
            squares(board, pen);
            message::draw(board, None, number_size(pen), LETTER, pen);
            // A letter makes way for the numbers, where there are any.
            let aside = if board.has_clues() { 0.3 * number_size(pen) } else { 0.0 };
            for given in &board.given {
                let centre = Point::centre_of(given.cell).moved(aside, 1.5 * aside);
                pen.letter(centre, &given.letter, Type::bold(LETTER, Ink::Main));
            }
            if board.has_clues() {
                numbers(board, pen);
            }
        }
        View::Key(solution) => {
            pen.shade(board.given.iter().map(|given| given.cell), Ink::Tint);
            squares(board, pen);
            let mut letters = Grid::filled(board.size(), "");
            for (entry, word) in board.entries.iter().zip(solution.iter()) {
                entry.cells().zip(&word.letters).for_each(|(cell, letter)| letters[cell] = letter);
            }
            message::draw(board, Some(&letters), NUMBER, KEY_LETTER, pen);
            for (cell, letter) in letters.iter().filter(|(_, letter)| !letter.is_empty()) {
                pen.letter(Point::centre_of(cell), letter, Type::bold(KEY_LETTER, Ink::Accent));
            }
        }
    }
}

/// Each edge is drawn once.
fn squares(board: &Board, pen: &mut Pen<'_>) {
    let cover = board.cover();
    pen.shade(enclosed_gaps(&cover), Ink::Shade);
    let mut edges = Path::default();
    for (cell, _) in cover.iter().filter(|(_, entries)| **entries > 0) {
        let corner = Point::new(cell.column as f32, cell.row as f32);
        let is_open = |side| board.size().step(cell, side).is_none_or(|next| cover[next] == 0);
        edges.add_line(corner, corner.moved(1.0, 0.0));
        edges.add_line(corner, corner.moved(0.0, 1.0));
        if is_open(Direction::E) {
            edges.add_line(corner.moved(1.0, 0.0), corner.moved(1.0, 1.0));
        }
        if is_open(Direction::S) {
            edges.add_line(corner.moved(0.0, 1.0), corner.moved(1.0, 1.0));
        }
    }
    pen.stroke(edges, Line::Medium, Ink::Main);
}

/// The gaps that words surround. Left white, they would look like squares to fill.
fn enclosed_gaps(cover: &Grid<usize>) -> Vec<Cell> {
    let size = cover.size();
    let mut is_enclosed = Grid::from_fn(size, |cell| cover[cell] == 0);
    let mut outside: Vec<Cell> = size.cells().filter(|cell| size.beside(*cell).count() < 4).collect();
    while let Some(cell) = outside.pop() {
        if std::mem::take(&mut is_enclosed[cell]) {
            outside.extend(size.beside(cell));
        }
    }
    size.cells().filter(|cell| is_enclosed[*cell]).collect()
}

fn number_size(pen: &Pen<'_>) -> f32 {
    if pen.is_large_print() { LETTER / 1.5 } else { NUMBER }
}

fn numbers(board: &Board, pen: &mut Pen<'_>) {
    let mut starts: Vec<_> = board.entries.iter().map(|entry| (entry.start, entry.number)).collect();
    starts.sort_unstable();
    starts.dedup_by_key(|(start, _)| *start);
    for (start, number) in starts {
        let baseline = Point::new(start.column as f32 + 0.06, start.row as f32 + number_size(pen));
        pen.write(baseline, &number.to_string(), Type::regular(number_size(pen), Ink::Main));
    }
}
