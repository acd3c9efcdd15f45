//! Numbered words in columns, with a box for each gap.

use super::board::Board;
use crate::base::Size;
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::{Footprint, Margins, View, pencil};

const LETTER: f32 = 0.7;
/// In cells: the room for an entry's number, and from one row or column to the next.
const NUMBER: f32 = 1.5;
const ROW: f32 = 1.4;
const COLUMN_GAP: f32 = 1.0;
/// What a usual page holds in large print.
const WIDEST: f32 = 20.0;
/// A week's list stands in one column, which fills a page.
const USUAL_ROWS: usize = 10;
const MOST_ROWS: usize = 15;

struct Arrangement {
    /// The room of each entry's marks.
    entries: Vec<Vec<Rect>>,
    /// The start of each entry's line.
    starts: Vec<Point>,
    width: f32,
    height: f32,
}

fn width_of(mark: &Option<String>) -> f32 {
    match mark.as_deref() {
        None => 1.06,
        Some("m" | "w" | "M" | "W") => 0.74,
        Some(" " | "i" | "j" | "l" | "I" | "'" | "’" | "." | ",") => 0.38,
        Some(letter) if letter.len() <= 2 && letter.chars().count() == 1 && letter < "\u{590}" => 0.56,
        Some(_) => 0.9,
    }
}

impl Arrangement {
    /// A long entry goes on in a second line.
    fn of(board: &Board) -> Self {
        let longest = board.entries.iter().map(|entry| entry.letters.iter().map(width_of).sum()).fold(0.0, f32::max);
        let column = (NUMBER + longest).min(WIDEST) + COLUMN_GAP;
        let count = board.entries.len();
        let fitting = ((WIDEST + COLUMN_GAP) / column) as usize;
        let columns = fitting.min(count.div_ceil(USUAL_ROWS)).max(count.div_ceil(MOST_ROWS)).min(4);
        let mut all = Self { entries: Vec::new(), starts: Vec::new(), width: 1.0, height: 1.0 };
        for (place, entries) in board.entries.chunks(count.div_ceil(columns)).enumerate() {
            let (left, mut top) = (column * place as f32, 0.0);
            for entry in entries {
                all.starts.push(Point::new(left, top));
                let (mut across, mut rooms) = (NUMBER, Vec::new());
                for width in entry.letters.iter().map(width_of) {
                    if across + width > WIDEST + 0.01 {
                        (across, top) = (NUMBER, top + 1.1);
                    }
                    rooms.push(Rect::new(left + across, top, width, 1.0));
                    across += width;
                    (all.width, all.height) = (all.width.max(left + across + 0.1), all.height.max(top + 1.0));
                }
                all.entries.push(rooms);
                top += ROW;
            }
        }
        all
    }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
    let Arrangement { width, height, .. } = Arrangement::of(board);
    let (least_cell, ideal_cell) = if matches!(view, View::Key(_)) { (11.0, 13.0) } else { (pencil::LETTERS, 26.0) };
    Footprint {
        grid: Size::new(width as usize, height as usize),
        margins: Margins { right: width.fract(), bottom: height.fract() + 0.05, ..Margins::default() },
        least_cell,
        tight_cell: 14.0,
        ideal_cell,
        main_type: None,
        smallest_type: Some(LETTER),
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
    let (arrangement, casing) = (Arrangement::of(board), board.casing());
    let pen = &mut pen.reading(board.is_leftward(), arrangement.width);
    let mut boxes = Vec::new();
    for (index, (entry, word)) in board.entries.iter().zip(&board.words).enumerate() {
        let (number, style) = (format!("{}.", index + 1), Type::regular(LETTER, Ink::Soft));
        pen.label(
            arrangement.starts[index].moved(NUMBER - 0.3 - pen.width(&number, style) / 2.0, 0.48),
            &number,
            style,
        );
        for ((shown, mark), room) in entry.letters.iter().zip(casing.marks(word)).zip(&arrangement.entries[index]) {
            let centre = room.centre().moved(0.0, -0.02);
            boxes
                .extend(shown.is_none().then(|| Path::rounded_rect(Rect::new(room.x + 0.05, room.y, 0.96, 1.0), 0.08)));
            match (shown, view) {
                (Some(letter), _) => pen.letter(centre, letter, Type::regular(LETTER, Ink::Main)),
                (None, View::Key(_)) => pen.letter(centre, &mark, Type::bold(LETTER, Ink::Accent)),
                (None, View::Sheet(_)) => {}
            }
        }
    }
    pen.stroke(boxes.into_iter().collect(), Line::Medium, Ink::Soft);
}
