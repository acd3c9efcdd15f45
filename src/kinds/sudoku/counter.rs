//! The exhaustive search for solutions. It shares no reasoning with the techniques.
//!
//! A word holds one digit's places in one band: three rows of nine bits. A segment is the three cells that a row
//! and a box share. In a band a digit takes one segment of each row and of each box, so a table over the nine segments
//! strikes all that belong to no such matching.

use std::ops::ControlFlow;

use super::board::{Board, Shape};
use super::cells::{Cells, Spot};
use super::digits::{Digit, Layers};
use crate::puzzle::Solutions;

/// Hundreds of times what the hardest known grids take.
const GUESSES: u32 = 1_000_000;
const ROW: u32 = 0o777;
/// Copies nine bits to all three rows.
const EVERY_ROW: u32 = 0o001_001_001;

pub(super) fn count(board: &Board) -> Solutions<Layers> {
    let (mut first, mut several) = (None, false);
    let finished = each_solution(board, |solution| {
        several = first.is_some();
        first = Some(solution);
        if several { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match first {
        _ if several => Solutions::Several,
        _ if !finished => Solutions::Unknown,
        Some(solution) => Solutions::One(solution),
        None => Solutions::None,
    }
}

/// Whether the board has a solution without this digit at this spot.
pub(super) fn can_avoid(board: &Board, digit: Digit, spot: Spot) -> bool {
    let mut state = State::new(board);
    for (places, barred) in state.places.iter_mut().zip(Cells::of(spot).bands()) {
        places[digit.index()] &= !barred;
    }
    !search(board.shape, state, |_| ControlFlow::Break(()))
}

/// Whether the search came to its end, without being stopped by `visit` or by its budget.
pub(super) fn each_solution(board: &Board, visit: impl FnMut(Layers) -> ControlFlow<()>) -> bool {
    search(board.shape, State::new(board), visit)
}

fn search(shape: Shape, mut state: State, visit: impl FnMut(Layers) -> ControlFlow<()>) -> bool {
    let matchings = if shape == Shape::Nine { &MATCHINGS_OF_THREE } else { &MATCHINGS_OF_TWO };
    Search { matchings, guesses_left: GUESSES, visit }.explore(&mut state).is_continue()
}

struct Search<V> {
    matchings: &'static [u32; 512],
    guesses_left: u32,
    visit: V,
}

impl<V: FnMut(Layers) -> ControlFlow<()>> Search<V> {
    fn explore(&mut self, state: &mut State) -> ControlFlow<()> {
        while let Some(pairs) = state.propagate(self.matchings) {
            let Some((band, cell)) = state.cell_to_guess(pairs) else {
                let layer = |digit: usize| Cells::from_bands([0, 1, 2].map(|band| state.places[band][digit]));
                return (self.visit)(Layers(std::array::from_fn(layer)));
            };
            let Some(left) = self.guesses_left.checked_sub(1) else { return ControlFlow::Break(()) };
            self.guesses_left = left;
            let digit = state.digits_at(band, cell).trailing_zeros() as usize;
            let mut guess = state.clone();
            guess.places[band][digit] &= cell | !row_of(cell);
            guess.stale |= word_bit(band, digit);
            self.explore(&mut guess)?;
            state.places[band][digit] &= !cell;
            state.stale |= word_bit(band, digit);
        }
        ControlFlow::Continue(())
    }
}

#[derive(Clone)]
struct State {
    /// By band, then digit.
    places: [[u32; 9]; 3],
    unsolved: [u32; 3],
    /// The words that changed since they were last looked at, as bit `9 * band + digit`.
    stale: u32,
}

impl State {
    fn new(board: &Board) -> Self {
        let (unsolved, clues) = (board.shape.cells().bands(), board.clues().bands());
        let mut state = Self { places: [[0; 9]; 3], unsolved, stale: 0 };
        for (digit, givens) in board.givens.0.iter().enumerate().take(board.shape.side()) {
            for (band, own) in givens.bands().into_iter().enumerate().filter(|(band, _)| unsolved[*band] != 0) {
                let rows = [ROW, ROW << 9, ROW << 18].into_iter().filter(|row| own & row != 0).sum::<u32>();
                state.places[band][digit] = unsolved[band] & !clues[band] & !rows | own;
                state.stale |= word_bit(band, digit);
            }
        }
        state
    }

    /// The cells of each band that have two digits left, or `None` if there is no solution.
    fn propagate(&mut self, matchings: &[u32; 512]) -> Option<[u32; 3]> {
        loop {
            while self.stale != 0 {
                let mut round = self.stale;
                while round != 0 {
                    let word = round.trailing_zeros() as usize;
                    round &= round - 1;
                    self.narrow(word / 9, word % 9, matchings)?;
                }
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                *pairs = self.place_lone_digits(band)?;
            }
            if self.stale == 0 {
                return Some(pairs);
            }
        }
    }

    /// Gives each cell of a band that has one digit left that digit. Returns the cells that have two left, or `None`
    /// if some cell has none.
    #[inline(always)]
    fn place_lone_digits(&mut self, band: usize) -> Option<u32> {
        // The cells with at least one digit, at least two, and at least three.
        let (mut one, mut two, mut three) = (0, 0, 0);
        for places in self.places[band] {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        if self.unsolved[band] & !one != 0 {
            return None;
        }
        let mut forced = self.unsolved[band] & !two;
        while forced != 0 {
            let cell = lowest_bit(forced);
            forced ^= cell;
            // An earlier cell of its row may just have taken its digit. Then there is no such word.
            let digit = self.digits_at(band, cell).trailing_zeros() as usize;
            *self.places[band].get_mut(digit)? &= cell | !row_of(cell);
            self.stale |= word_bit(band, digit);
        }
        Some(two & !three)
    }

    /// Works out all that follows from one digit's places in one band. `None` if they cannot fill it.
    #[inline(always)]
    fn narrow(&mut self, band: usize, digit: usize, matchings: &[u32; 512]) -> Option<()> {
        let before = self.places[band][digit];
        let places = before & matchings[segments_of(before)];
        if places == 0 {
            return None;
        }
        self.claim_columns(band, digit, places);
        self.claim_cells(band, places);
        // Claiming cells took them from every digit, this one included, so its word is written last.
        self.places[band][digit] = places;
        self.stale &= !word_bit(band, digit);
        Some(())
    }

    /// Where a box holds the digit in one column only, the other two bands cannot have it in that column.
    #[inline(always)]
    fn claim_columns(&mut self, band: usize, digit: usize, places: u32) {
        let columns = places | places >> 9 | places >> 18;
        let claimed = look_up(&ALONE_IN_SEGMENT, columns) * EVERY_ROW;
        for other in [(band + 1) % 3, (band + 2) % 3] {
            let has_changed = self.places[other][digit] & claimed != 0;
            // Multiplying saves a branch that the processor cannot predict.
            self.stale |= u32::from(has_changed) * word_bit(other, digit);
            self.places[other][digit] &= !claimed;
        }
    }

    /// Where a row has one place left for a digit, that cell is solved, and no digit keeps a place there.
    #[inline(always)]
    fn claim_cells(&mut self, band: usize, places: u32) {
        let solved = alone_in_row(places) & self.unsolved[band];
        if solved == 0 {
            return;
        }
        self.unsolved[band] ^= solved;
        self.stale |= self.digits_at(band, solved) << (9 * band);
        for word in &mut self.places[band] {
            *word &= !solved;
        }
    }

    /// A bit for each digit that has a place among these cells.
    #[inline(always)]
    fn digits_at(&self, band: usize, cells: u32) -> u32 {
        (0..9).fold(0, |digits, digit| digits | if self.places[band][digit] & cells != 0 { 1 << digit } else { 0 })
    }

    /// A cell with two digits if there is one, or else one of the fewest among the first open cell of each row.
    fn cell_to_guess(&self, pairs: [u32; 3]) -> Option<(usize, u32)> {
        let lowest = |(band, cells): (usize, u32)| (cells != 0).then_some((band, lowest_bit(cells)));
        pairs.into_iter().enumerate().find_map(lowest).or_else(|| {
            let rows = (0..9).map(|row| (row / 3, self.unsolved[row / 3] & ROW << (row % 3 * 9)));
            rows.filter_map(lowest).min_by_key(|(band, cell)| self.digits_at(*band, *cell).count_ones())
        })
    }
}

/// The bit of [`State::stale`] for one digit in one band.
fn word_bit(band: usize, digit: usize) -> u32 {
    1 << (9 * band + digit)
}

fn lowest_bit(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

/// A table's entry for the lowest nine bits.
#[inline(always)]
fn look_up(table: &[u16; 512], bits: u32) -> u32 {
    table[(bits & ROW) as usize].into()
}

/// Which of a band's nine segments have a place: three bits for each row.
#[inline(always)]
fn segments_of(places: u32) -> usize {
    let row = |row: u32| look_up(&SEGMENTS, places >> (9 * row)) << (3 * row);
    ((row(0) | row(1) | row(2)) & ROW) as usize
}

/// The places that are the only ones in their rows.
#[inline(always)]
fn alone_in_row(places: u32) -> u32 {
    let row = |row: u32| look_up(&ALONE_IN_ROW, places >> (9 * row)) << (9 * row);
    row(0) | row(1) | row(2)
}

fn row_of(cell: u32) -> u32 {
    ROW << (cell.trailing_zeros() / 9 * 9)
}

/// A table with an entry for each pattern of nine bits.
macro_rules! table {
    (|$bits:ident| $entry:expr) => {{
        let mut table = [0; 512];
        let mut $bits = 0_u32;
        while $bits < 512 {
            table[$bits as usize] = $entry;
            $bits += 1;
        }
        table
    }};
}

/// Which of a row's three segments have a bit.
static SEGMENTS: [u16; 512] =
    table!(|row| (row & 0o7 != 0) as u16 | ((row & 0o70 != 0) as u16) << 1 | ((row & 0o700 != 0) as u16) << 2);
static ALONE_IN_ROW: [u16; 512] = table!(|row| if_alone(row));
static ALONE_IN_SEGMENT: [u16; 512] = table!(|row| if_alone(row & 0o7) | if_alone(row & 0o70) | if_alone(row & 0o700));
static MATCHINGS_OF_THREE: [u32; 512] =
    table!(|segments| matched(segments, &[0o124, 0o142, 0o214, 0o241, 0o412, 0o421]));
/// The bands of the small grids have two rows and two boxes.
static MATCHINGS_OF_TWO: [u32; 512] = table!(|segments| matched(segments, &[0o12, 0o21]));

const fn if_alone(bits: u32) -> u16 {
    if bits.is_power_of_two() { bits as u16 } else { 0 }
}

/// The cells of each segment that is part of a matching within `segments`.
const fn matched(segments: u32, matchings: &[u32]) -> u32 {
    let (mut cells, mut index) = (0, 0);
    while index < 9 * matchings.len() {
        let (matching, segment) = (matchings[index / 9], index % 9);
        if segments & matching == matching && matching >> segment & 1 != 0 {
            cells |= 0o7 << (3 * segment);
        }
        index += 1;
    }
    cells
}
