//! The picture in outlines with its questions, or on the key in colour.

use super::board::{Board, Cut};
use super::crayon::Crayon;
use super::scene::SIDE;
use crate::base::Language;
use crate::draw::{Anchor, Ink, Label, Line, Path, Pen, Point, Rect, Segment, Type};
use crate::puzzle::{Footprint, Margins, View};
use crate::questions::Question;

/// In cells.
const EM: f32 = 0.5;
/// In ems: a longer question is wrapped.
pub(super) const QUESTION_WIDTH: f32 = 7.5;
/// In ems: the room for up to nine dots.
pub(super) const DOTS: (f32, f32) = (2.2, 2.2);
/// The outlines' width, as a share of the side.
const OUTLINE: f32 = 0.0026;
/// The key's side, in cells, unless the sheet's is smaller.
const KEY_SIDE: f32 = 8.0;

fn label(question: &Question, language: Language) -> Label {
    Label::wrapped(&question.shown(language), QUESTION_WIDTH)
}

/// In ems: the width and the height that hold any of them.
pub(super) fn room_for(questions: &[Question], language: Language) -> (f32, f32) {
    let labels = questions.iter().map(|question| label(question, language));
    labels.fold((0.0, 0.0), |(width, height), label| (width.max(label.width + 0.4), height.max(label.height + 0.1)))
}

fn outline(side: f32) -> f32 {
    (OUTLINE * side).max(0.03)
}

fn side(board: &Board, view: &View<'_, Vec<Crayon>>) -> f32 {
    let side = f32::from(board.span) * EM;
    if matches!(view, View::Key(_)) { side.min(KEY_SIDE) } else { side }
}

pub(super) fn footprint(board: &Board, view: &View<'_, Vec<Crayon>>) -> Footprint {
    let mut footprint = Footprint::of_type(side(board, view), side(board, view), EM, view);
    // The scenery's outline lies half outside the frame.
    let (edge, Margins { right, bottom, .. }) = (outline(side(board, view)), footprint.margins);
    footprint.margins = Margins { left: edge, top: edge, right: right + edge, bottom: bottom + edge };
    match view {
        View::Key(_) => Footprint { least_cell: 11.0, smallest_type: None, ..footprint },
        // A crayon likes room, and a picture of many pieces must fit small paper.
        View::Sheet(_) => Footprint { least_cell: 17.0, ideal_cell: 36.0, ..footprint },
    }
}

pub(super) fn draw(board: &Board, view: &View<'_, Vec<Crayon>>, pen: &mut Pen<'_>) {
    let (scene, side) = (board.scene(), side(board, view));
    let scaled = |point: Point| Point::new(point.x * side / SIDE as f32, point.y * side / SIDE as f32);
    let asked: Vec<_> = board.pieces.iter().filter(|piece| piece.question.is_some()).collect();
    let width = outline(side);
    for (index, layer) in scene.layers.iter().enumerate() {
        let is_coloured =
            matches!(view, View::Key(_)) && asked.iter().any(|piece| scene.layer_at(piece.centre) == index);
        let ink = if layer.is_printed {
            Ink::Main
        } else if is_coloured {
            Ink::Crayon(layer.crayon.color())
        } else {
            Ink::Paper
        };
        let paths = layer.paths.iter().map(|path| path.clone().map(scaled));
        // The fills cover the inner half of each outline, and so the lines between shapes of one layer.
        if !layer.is_printed && index > 0 {
            pen.stroke(paths.clone().collect(), Line::Round(2.0 * width), Ink::Main);
        }
        paths.for_each(|path| pen.fill(path, ink));
        let cuts = board.cuts.iter().filter(|cut| cut.layer == index);
        pen.stroke(cuts.map(|cut| arc(cut).map(scaled)).collect(), Line::Round(width), Ink::Main);
    }
    pen.stroke(Path::rect(Rect::new(0.0, 0.0, side, side)), Line::Thick, Ink::Main);
    for (piece, question) in asked.iter().zip(&board.questions).filter(|_| matches!(view, View::Sheet(_))) {
        let centre = scaled(Point::new(piece.centre[1].into(), piece.centre[0].into()));
        match question.answer.parse().ok().filter(|count| board.dots && (1..=9).contains(count)) {
            Some(count) => pen.fill(dots(centre, count), Ink::Main),
            None => label(question, board.language()).draw(pen, Anchor::Centre, centre, Type::regular(EM, Ink::Main)),
        }
    }
}

/// The parabola through its three points.
fn arc(cut: &Cut) -> Path {
    let [from, middle, to] = cut.through.map(|[y, x]| Point::new(f32::from(x) / 10.0, f32::from(y) / 10.0));
    let control = |far: Point| Point::new((4.0 * middle.x - far.x) / 3.0, (4.0 * middle.y - far.y) / 3.0);
    Path(vec![Segment::Move(from), Segment::Curve(control(to), control(from), to)])
}

/// As on a die.
fn dots(centre: Point, count: usize) -> Path {
    const PAIRS: [(f32, f32); 4] = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 1.0)];
    let pairs = PAIRS[..count / 2].iter().flat_map(|&(x, y)| [(x, y), (-x, -y)]);
    let places = pairs.chain((count % 2 == 1).then_some((0.0, 0.0)));
    places.map(|(x, y)| Path::circle(centre.moved(0.58 * EM * x, 0.58 * EM * y), 0.21 * EM)).collect()
}
