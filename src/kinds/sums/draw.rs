//! The questions in columns, each with its letter and a box or a line for its answer. Lengths are in ems.

use super::board::Board;
use crate::base::text::most_read_leftwards;
use crate::draw::{Anchor, FRACTION_BAR, Ink, Label, Line, Path, Pen, Point, Type, formula_height};
use crate::puzzle::{Footprint, View};

/// In cells.
const EM: f32 = 0.5;
const PRINTED: Type = Type::regular(EM, Ink::Main);
const NAME: Type = Type::regular(EM, Ink::Soft);
const ANSWER: Type = Type::bold(EM, Ink::Accent);

/// The narrowest suits small paper and large print. A wider one is taken where a long list needs it.
const WIDTHS: [f32; 3] = [28.0, 35.0, 42.0];
/// The height of a usual page's body over its width.
const TALLEST: f32 = 1.15;
const COLUMN_GAP: f32 = 1.6;
const MOST_COLUMNS: usize = 3;
/// The line for an answer that is no sum's.
const LINE: f32 = 9.0;

struct Row {
    text: String,
    question: Label,
    /// Only for a line. A sum's answer goes into its box.
    answer: Option<Label>,
    /// The start of its middle.
    at: Point,
}

struct Arrangement {
    rows: Vec<Row>,
    /// For the letter before each question.
    indent: f32,
    column: f32,
    width: f32,
    height: f32,
}

/// `a)` to `z)`, and then `aa)`. A number would read as a part of its sum.
pub(super) fn name(index: usize) -> String {
    let letter = |place: usize| char::from(b'a' + (place % 26) as u8);
    if index < 26 { format!("{})", letter(index)) } else { format!("{}{})", letter(index / 26 - 1), letter(index)) }
}

impl Arrangement {
    fn of(board: &Board, view: &View<'_, Vec<String>>) -> Self {
        let leading = if matches!(view, View::Key(_)) { 0.2 } else { 0.85 };
        let mut all = WIDTHS.into_iter().map(|width| Self::new(board, width, leading));
        all.find(|own| own.height <= TALLEST * own.width.max(WIDTHS[0]))
            .unwrap_or_else(|| Self::new(board, WIDTHS[2], leading / 2.0))
    }

    fn new(board: &Board, most_width: f32, leading: f32) -> Self {
        let (language, count) = (board.language(), board.questions.len());
        let indent = if count == 1 {
            0.0
        } else if count <= 26 {
            1.7
        } else {
            2.2
        };
        // All boxes are alike, so that none gives its answer away.
        let answers = board.questions.iter().filter(|question| question.is_sum());
        let longest = answers.map(|question| Label::line(&question.answer).width).fold(0.0, f32::max);
        let gaps = (longest * 1.25 / 1.15).ceil().max(2.0) as usize;
        let mut rows = Vec::new();
        for question in &board.questions {
            let (text, answer) = match question.is_sum() {
                true => (question.with_box(language, gaps), None),
                false => (question.text.clone(), Some(Label::wrapped(&question.answer, LINE / 1.1))),
            };
            let label = if answer.is_some() {
                Label::wrapped(&text, most_width - indent - LINE - 1.0)
            } else {
                Label::line(&text)
            };
            rows.push(Row { text, question: label, answer, at: Point::default() });
        }
        let width_of = |row: &Row| {
            row.question.width + row.answer.as_ref().map_or(0.0, |answer| 1.0 + LINE.max(1.1 * answer.width))
        };
        let column = indent + rows.iter().map(width_of).fold(0.0, f32::max) + 0.2;
        let fitting = ((most_width + COLUMN_GAP) / (column + COLUMN_GAP)) as usize;
        let in_column = count.div_ceil(fitting.min(count.div_ceil(3)).clamp(1, MOST_COLUMNS));
        let columns = count.div_ceil(in_column);
        let spare = if columns > 1 { (most_width - column * columns as f32) / (columns - 1) as f32 } else { 0.0 };
        let pitch = column + spare.min(2.5 * COLUMN_GAP);

        let height_of =
            |row: &Row| row.question.height.max(row.answer.as_ref().map_or(0.0, |answer| answer.height + 0.3));
        let mut top = 0.0;
        for line in 0..in_column {
            let height = rows.iter().skip(line).step_by(in_column).map(height_of).fold(0.0, f32::max) + leading;
            for (place, row) in rows.iter_mut().skip(line).step_by(in_column).enumerate() {
                row.at = Point::new(pitch * place as f32, top + height / 2.0);
            }
            top += height;
        }
        Self { rows, indent, column, width: pitch * (columns - 1) as f32 + column, height: top }
    }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
    let Arrangement { width, height, .. } = Arrangement::of(board, view);
    Footprint::of_type(width * EM, height * EM, EM, view)
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
    let Arrangement { rows, indent, column, width, .. } = Arrangement::of(board, view);
    let is_leftward = most_read_leftwards(board.questions.iter().map(|question| &question.text));
    let pen = &mut pen.reading(is_leftward, width * EM);
    let is_key = matches!(view, View::Key(_));
    let mut lines = Path::default();
    for (index, (row, question)) in rows.iter().zip(&board.questions).enumerate() {
        let at = |right: f32| Point::new((row.at.x + right) * EM, row.at.y * EM);
        if indent > 0.0 {
            Label::line(&name(index)).draw(pen, Anchor::Start, at(0.15), NAME);
        }
        row.question.draw(pen, Anchor::Start, at(indent), PRINTED);
        if let Some(answer) = &row.answer {
            let (start, under) = (column - 0.2 - LINE.max(1.1 * answer.width), (answer.height / 2.0 + 0.1) * EM);
            lines.add_line(at(start).moved(0.0, under), at(column - 0.2).moved(0.0, under));
            if is_key {
                answer.draw(pen, Anchor::Start, at(start), ANSWER);
            }
        } else if let Some(gap) = pen.gap_in(&row.text, PRINTED).filter(|_| is_key) {
            let mut answer = question.shown_answer(board.language());
            // Only a line with a fraction has a box that is tall enough for one.
            if formula_height(&answer) > row.question.height {
                answer = answer.replace(FRACTION_BAR, "/");
            }
            let right = if is_leftward { pen.width(&row.text, PRINTED) - gap.x } else { gap.x };
            pen.label(at(indent).moved(right, gap.y), &answer, ANSWER);
        }
    }
    pen.stroke(lines, Line::Thin, Ink::Soft);
}
