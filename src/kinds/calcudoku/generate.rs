//! Cut a Latin square into cages, and cut neighbouring cages afresh until the ladder gives the level.

use std::rc::Rc;

use super::board::{Board, Cage, LARGEST_CAGE};
use super::ladder::GAUGE;
use super::marks::{self, Digits, Squares};
use super::operation::Operation;
use super::position::Position;
use super::request::Request;
use super::ways::Ways;
use crate::base::{Cell, Rng, Size};
use crate::logic::CellSet;
use crate::search::Attempt;

/// Changes in one attempt, for each square.
const CHANGES_A_SQUARE: usize = 4;

/// A change costs more on a larger board, and an attempt makes more of them, so it gets fewer attempts.
pub(super) fn budget(request: &Request) -> u32 {
    [1500, 600, 200, 80, 40, 20, 12][request.side - 3]
}

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let draft = Draft::new(request, &mut attempt.rng)?;
    let changes = CHANGES_A_SQUARE * request.side.pow(2);
    let changed = |draft: &_, stall: Option<&Position>| {
        Draft::changed(draft, stall, &mut attempt.rng).filter(|_| !attempt.is_beaten())
    };
    let (draft, distance) = request.aim.steer(&GAUGE, draft, changes, Draft::start, changed)?;
    (distance == 0 || attempt.wants_near_miss()).then(|| draft.board())
}

/// A solution, and cages that it meets.
pub(super) struct Draft<'a> {
    request: &'a Request,
    digits: Squares<u32>,
    cages: Vec<Rc<Ways>>,
}

impl<'a> Draft<'a> {
    pub fn new(request: &'a Request, rng: &mut Rng) -> Option<Self> {
        let mut draft = Self { request, digits: latin_square(request.side, rng), cages: Vec::new() };
        draft.cut(draft.all(), rng)?;
        for _ in 0..CHANGES_A_SQUARE * request.side.pow(2) {
            if draft.flaws() == 0 {
                return Some(draft);
            }
            let places = if draft.singles().len() > request.most_singles() { draft.singles() } else { draft.all() };
            let other = draft.recut(places.pick(rng)?, rng)?;
            if other.flaws() <= draft.flaws() {
                draft = other;
            }
        }
        None
    }

    pub fn start(&self) -> Position {
        Position::new(self.request.side, self.cages.clone())
    }

    pub fn board(&self) -> Board {
        Board::new(self.request.side, self.cages.iter().map(|ways| ways.cage.clone()).collect())
    }

    fn all(&self) -> CellSet {
        CellSet::all(Size::square(self.request.side))
    }

    fn singles(&self) -> CellSet {
        self.cages.iter().filter(|ways| ways.cage.operation.is_none()).map(|ways| ways.squares).collect()
    }

    /// The single cells beyond the limit, and the operations that are asked for and missing.
    fn flaws(&self) -> usize {
        let is_used = |operation: Operation| self.cages.iter().any(|ways| ways.cage.operation == Some(operation));
        let missing = self.request.operations.iter().filter(|operation| !is_used(**operation)).count();
        missing + self.singles().len().saturating_sub(self.request.most_singles())
    }

    /// Cut afresh in one place: at a square that is still empty, if the ladder stalls.
    fn changed(&self, stall: Option<&Position>, rng: &mut Rng) -> Option<Self> {
        let cell = stall.map_or(self.all(), |position| position.open).pick(rng)?;
        self.recut(cell, rng).filter(|draft| draft.flaws() == 0)
    }

    /// With the cage at this square and one or two of its neighbours cut afresh.
    fn recut(&self, cell: Cell, rng: &mut Rng) -> Option<Self> {
        let cage_at = |cell| self.cages.iter().map(|ways| ways.squares).find(|squares| squares.has(cell));
        let mut region = cage_at(cell)?;
        for _ in 0..rng.between(1, 2) {
            if let Some(neighbour) = ((region.with_sides() & self.all()) - region).pick(rng) {
                region |= cage_at(neighbour)?;
            }
        }
        let cages = self.cages.iter().filter(|ways| !ways.squares.meets(region)).cloned().collect();
        let mut draft = Self { cages, ..*self };
        draft.cut(region, rng)?;
        Some(draft)
    }

    /// Covers a region with new cages.
    fn cut(&mut self, mut bare: CellSet, rng: &mut Rng) -> Option<()> {
        let size = Size::square(self.request.side);
        // Starting in the tightest corner strands the fewest squares.
        let room = |cell: Cell, bare: CellSet| size.beside(cell).filter(|other| bare.has(*other)).count();
        while let Some(start) = bare.iter().min_by_key(|cell| (room(*cell, bare), rng.below(64))) {
            let mut squares = CellSet::of(start);
            let mut clue = (None, self.digits[start]);
            for _ in 1..*rng.pick(self.request.cage_sizes())? {
                let neighbours = ((squares.with_sides() & bare) - squares).shuffled(rng);
                let mut larger = neighbours.into_iter().map(|cell| squares | CellSet::of(cell));
                let Some(grown) = larger.find_map(|larger| Some((larger, self.clue_for(larger, rng)?))) else { break };
                (squares, clue) = grown;
            }
            bare -= squares;
            let cage = Cage { cells: squares.iter().collect(), operation: clue.0, target: clue.1 };
            self.cages.push(Rc::new(Ways::new(cage, self.request.side)));
        }
        Some(())
    }

    /// An operation that suits these squares, and its target.
    fn clue_for(&self, squares: CellSet, rng: &mut Rng) -> Option<(Option<Operation>, u32)> {
        let mut digits = [0; LARGEST_CAGE];
        digits.iter_mut().zip(squares.iter()).for_each(|(digit, cell)| *digit = self.digits[cell]);
        let (mut chosen, mut total) = (None, 0);
        for &operation in &self.request.operations {
            let Some(target) = operation.result(&digits[..squares.len()]) else { continue };
            if operation == Operation::Multiply && target > self.request.largest_product() {
                continue;
            }
            // Subtraction and division have fewer chances, so they take more of those that come.
            let weight = if operation.takes_only_two() { 3 } else { 2 };
            total += weight;
            if rng.below(total) < weight {
                chosen = Some((Some(operation), target));
            }
        }
        chosen
    }
}

fn latin_square(side: usize, rng: &mut Rng) -> Squares<u32> {
    let mut digits = Squares::default();
    for row in 0..side {
        let is_filled = fill_row(&mut digits, Cell::new(row, 0), marks::up_to(side), rng);
        debug_assert!(is_filled, "by Hall's theorem, a Latin rectangle always takes one more row");
    }
    digits
}

/// Places the digits that are `left`, from this square to the end of its row.
fn fill_row(digits: &mut Squares<u32>, cell: Cell, left: Digits, rng: &mut Rng) -> bool {
    if left == 0 {
        return true;
    }
    let mut free = (0..cell.row).fold(left, |free, row| free & !marks::only(digits[Cell::new(row, cell.column)]));
    while let Some(digit) = marks::each(free).nth(rng.below(free.count_ones().max(1) as usize)) {
        digits[cell] = digit;
        if fill_row(digits, Cell::new(cell.row, cell.column + 1), left & !marks::only(digit), rng) {
            return true;
        }
        free &= !marks::only(digit);
    }
    false
}
