//! Gives a grid its symbols, so that its letters spell nothing rude once it is filled.

use super::board::{Board, Shape};
use super::digits::{Digit, Layers};
use super::symbols::{Sort, Symbols};
use super::{counter, strip};
use crate::base::Rng;
use crate::puzzle::Solutions;
use crate::words::{Letter, Rude};

const SHUFFLES: usize = 2000;

/// Where the letters spell something, the digits change names, which leaves every step of the solve as it is.
pub(super) fn with_symbols(board: Board, symbols: Symbols, has_strip: bool, rng: &mut Rng) -> Option<Board> {
    if symbols.sort() != Sort::Letters {
        return Some(Board { symbols, ..board });
    }
    let Solutions::One(solution) = counter::count(&board) else { return None };
    let (shape, side) = (board.shape, board.shape.side());
    let rude = Rude::new(&[], &symbols.texts(shape));
    let mut names: Vec<_> = Digit::all().take(side).collect();
    for _ in 0..SHUFFLES {
        let lettered = Board { shape, givens: renamed(&board.givens, &names), symbols };
        let is_strip_rude = has_strip && rude.is_in_rows(&letters(strip::tiles(&lettered)), side);
        if !is_strip_rude && !rude.is_in_rows(&letters(digits(&renamed(&solution, &names), shape)), side) {
            return Some(lettered);
        }
        rng.shuffle(&mut names);
    }
    None
}

fn renamed(layers: &Layers, names: &[Digit]) -> Layers {
    let mut renamed = Layers::default();
    for (digit, name) in Digit::all().zip(names) {
        renamed[*name] = layers[digit];
    }
    renamed
}

/// Of a full grid, in reading order.
fn digits(solution: &Layers, shape: Shape) -> Vec<Digit> {
    let digits = solution.by_spot();
    shape.cells().spots().filter_map(|spot| digits[spot.index()]).collect()
}

fn letters(digits: Vec<Digit>) -> Vec<Letter> {
    digits.iter().map(|digit| digit.index() as Letter).collect()
}
