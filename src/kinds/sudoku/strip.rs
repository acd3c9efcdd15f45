//! What stands under a grid: a strip of the missing tiles to cut out, or a legend of the pictures.

use super::board::{Board, Shape};
use super::digits::Digit;
use super::draw;
use super::request::STRIP;
use super::symbols::Sort;
use crate::draw::{Ink, Line, Path, Pen, Point, Rect, Type};
use crate::puzzle::Options;

/// In cells. A tile that is cut a little wide still fits its square.
const TILE: f32 = 0.9;
/// Between the grid and the first cut, so that scissors which stray miss the grid.
const GAP: f32 = 0.6;
const ON_A_TILE: Type = Type::bold(0.58, Ink::Main);
const DASHES_A_TILE: usize = 6;
const SCISSORS: char = '✂';
pub(super) const SMALL_PICTURE: f32 = 0.4;
const LEGEND_GAP: f32 = 0.25;
const LEGEND_STEP: f32 = 0.7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Below {
    Nothing,
    Legend,
    Strip,
}

impl Below {
    pub fn of(board: &Board, options: &Options) -> Self {
        let has_pictures = board.symbols.sort() == Sort::Pictures;
        if board.shape != Shape::Nine && options.get(&STRIP).unwrap_or(has_pictures) {
            Self::Strip
        } else if has_pictures {
            Self::Legend
        } else {
            Self::Nothing
        }
    }

    /// In cells.
    pub fn height(self, board: &Board) -> f32 {
        match self {
            Self::Nothing => 0.0,
            Self::Legend => LEGEND_GAP + LEGEND_STEP,
            Self::Strip => GAP + TILE * tiles(board).len().div_ceil(board.shape.side()) as f32,
        }
    }

    pub fn draw(self, board: &Board, pen: &mut Pen<'_>) {
        match self {
            Self::Nothing => {}
            Self::Legend => legend(board, pen),
            Self::Strip => strip(board, pen),
        }
    }
}

/// Like with like. That follows from counting the clues, so the order tells nothing of where they go.
pub(super) fn tiles(board: &Board) -> Vec<Digit> {
    let side = board.shape.side();
    let missing = |digit: Digit| std::iter::repeat_n(digit, side.saturating_sub(board.givens[digit].len()));
    Digit::all().take(side).flat_map(missing).collect()
}

fn strip(board: &Board, pen: &mut Pen<'_>) {
    let side = board.shape.side();
    // The tiles keep to the right, and the scissors take the room that is left.
    let corner = Point::new(side as f32 * (1.0 - TILE), side as f32 + GAP);
    let mut cuts = Path::default();
    for (index, digit) in tiles(board).into_iter().enumerate() {
        let (row, column) = (index / side, index % side);
        let at = corner.moved(column as f32 * TILE, row as f32 * TILE);
        let tile = Rect::new(at.x, at.y, TILE, TILE);
        draw::symbol(tile.centre(), board.symbols.get(digit), ON_A_TILE, pen);
        add_dashes(&mut cuts, at.moved(TILE, 0.0), (0.0, TILE));
        add_dashes(&mut cuts, at.moved(0.0, TILE), (TILE, 0.0));
        if row == 0 {
            add_dashes(&mut cuts, at, (TILE, 0.0));
        }
        if column == 0 {
            add_dashes(&mut cuts, at, (0.0, TILE));
        }
    }
    pen.stroke(cuts, Line::Round(0.018), Ink::Main);
    draw::symbol(Point::new(0.22, corner.y - 0.1), SCISSORS, Type::regular(SMALL_PICTURE, Ink::Main), pen);
}

/// Along one side of a tile, with half a dash at each end so that the corners show.
fn add_dashes(cuts: &mut Path, from: Point, (right, down): (f32, f32)) {
    let at = |dashes: f32| {
        let share = (dashes / DASHES_A_TILE as f32).clamp(0.0, 1.0);
        from.moved(right * share, down * share)
    };
    for dash in 0..=DASHES_A_TILE {
        cuts.add_line(at(dash as f32 - 0.25), at(dash as f32 + 0.25));
    }
}

fn legend(board: &Board, pen: &mut Pen<'_>) {
    let side = board.shape.side();
    let width = side as f32 * LEGEND_STEP;
    let frame = Rect::new((side as f32 - width) / 2.0, side as f32 + LEGEND_GAP, width, LEGEND_STEP);
    pen.stroke(Path::rounded_rect(frame, 0.2), Line::Thin, Ink::Soft);
    for digit in Digit::all().take(side) {
        let centre = Point::new(frame.x + (digit.index() as f32 + 0.5) * LEGEND_STEP, frame.centre().y);
        draw::symbol(centre, board.symbols.get(digit), Type::regular(SMALL_PICTURE, Ink::Main), pen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;
    use crate::kinds::sudoku::counter;
    use crate::kinds::sudoku::evidence::minimal;
    use crate::kinds::sudoku::symbols::Symbols;
    use crate::puzzle::{Solutions, Value};

    #[test]
    fn the_tiles_are_just_those_that_are_missing() {
        let mut rng = Seed::new("strip").stream(0);
        for shape in [Shape::Four, Shape::Six].repeat(10) {
            let board = minimal(shape, &mut rng);
            let Solutions::One(solution) = counter::count(&board) else { panic!("{board:?}") };
            let gaps = shape.cells() - board.clues();
            let mut missing: Vec<_> = gaps.spots().flat_map(|spot| solution.at(spot).iter()).collect();
            missing.sort_by_key(|digit| digit.index());
            assert_eq!(tiles(&board), missing);
        }
    }

    #[test]
    fn only_small_grids_of_pictures_get_a_strip_unasked() {
        for (typed, shape, strip, expected) in [
            ("pictures", Shape::Four, None, Below::Strip),
            ("pictures", Shape::Six, Some(false), Below::Legend),
            ("pictures", Shape::Nine, None, Below::Legend),
            ("letters", Shape::Four, None, Below::Nothing),
            ("letters", Shape::Four, Some(true), Below::Strip),
        ] {
            let (symbols, _) = Symbols::read(&[typed.into()], Some(shape)).unwrap();
            let board = Board { symbols, ..Board::new(shape, Default::default()) };
            let options = Options(strip.map(|strip| ("strip", Value::Flag(strip))).into_iter().collect());
            assert!(Below::of(&board, &options) == expected, "{typed} at {shape:?}");
        }
    }
}
