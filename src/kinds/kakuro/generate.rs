//! Fill a pattern with digits, then change them one at a time until the ladder gives the level.
//!
//! Sums read off random digits almost never have one solution. But a board that the ladder finishes has only one, and
//! the marks left where it stalls show both how far off a board is and where to change it.

use std::rc::Rc;

use super::board::{Board, Run};
use super::digits::Digits;
use super::ladder::{GAUGE, LADDER};
use super::pattern;
use super::position::{Lattice, Position};
use crate::base::{Grid, Level, Rng, Size};
use crate::logic::Aim;
use crate::search::Attempt;

/// For each square, the changes in a row that may bring no progress. A draft that is stuck for so long tends to stay
/// stuck, and a fresh one is cheaper.
const IDLE_MENDS_A_SQUARE: usize = 1;
/// The fresh drafts in one attempt: so many that nearly every attempt has a board to offer.
const DRAFTS: usize = 8;
/// The changes that steer a board which the ladder finishes to its level and score.
const STEERS: usize = 150;

/// What a level's boards look like. It never stands in for the grade.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub longest_run: usize,
    pub largest_sum: u8,
}

impl Style {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { longest_run: 4, largest_sum: 20 },
            Level::Medium => Self { longest_run: 6, largest_sum: 45 },
            _ => Self { longest_run: 9, largest_sum: 45 },
        }
    }
}

pub(super) struct Request {
    pub aim: Aim,
    pub size: Size,
}

impl Request {
    /// An attempt costs about the square of the area, and more at each level. Steering to a score solves every draft step
    /// by step, which is dearer again. Spent in full, a budget costs about as much as 300 expert sudokus.
    pub fn budget(&self) -> u32 {
        let work = match (self.aim.level, &self.aim.score) {
            (Level::Easy, _) => 2_200_000,
            (Level::Medium, _) => 1_300_000,
            (Level::Hard, _) => 650_000,
            (_, None) => 400_000,
            (_, Some(_)) => 140_000,
        };
        (work / self.size.area().pow(2)) as u32
    }
}

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let draft = (0..DRAFTS).find_map(|_| solvable_draft(request, attempt))?;
    let squares = draft.digits.len();
    let changed = |draft: &Draft, _: Option<&Position>| {
        let square = attempt.rng.below(squares);
        draft.changed(square, &mut attempt.rng).filter(|_| !attempt.is_beaten())
    };
    let (draft, distance) = request.aim.steer(&GAUGE, draft, STEERS, Draft::start, changed)?;
    // Attempts at a score are few, so each board may be the closest that there will be.
    (distance == 0 || request.aim.score.is_some() || attempt.wants_near_miss()).then(|| draft.board())
}

/// A fresh draft that the level's ladder finishes.
fn solvable_draft(request: &Request, attempt: &mut Attempt<'_>) -> Option<Draft> {
    let level = request.aim.level;
    let mut draft = Draft::new(request.size, Style::of(level), &mut attempt.rng)?;
    let squares = draft.digits.len();
    // Dear techniques are slow where much is undecided, so a lower ladder goes most of the way.
    for (lower, marks_a_square) in [(Level::Medium, 3), (Level::Hard, 1)] {
        if lower < level {
            draft = draft.mended(lower, marks_a_square * squares, attempt)?;
        }
    }
    draft.mended(level, 0, attempt)
}

/// How many marks worse a change may be. Some slack gets a draft out of a corner.
fn slack(rng: &mut Rng) -> usize {
    4 * (0..8).take_while(|_| rng.chance(0.5)).count()
}

/// A pattern, filled with digits that no run repeats.
#[derive(Clone)]
pub(super) struct Draft {
    /// Its sums are yet to be read off.
    blank: Rc<Board>,
    lattice: Rc<Lattice>,
    largest_sum: u8,
    pub digits: Vec<u8>,
}

impl Draft {
    pub fn new(size: Size, style: Style, rng: &mut Rng) -> Option<Self> {
        let open = (0..20).find_map(|_| pattern::open_squares(size, style.longest_run, rng))?;
        let blank = Rc::new(Board::blank(Grid::from_fn(size, |cell| open.has(cell))));
        let lattice = Rc::new(Lattice::of(&blank));
        let draft = Self { blank, lattice, largest_sum: style.largest_sum, digits: vec![0; open.len()] };
        (0..20).find_map(|_| draft.filled(rng))
    }

    fn filled(&self, rng: &mut Rng) -> Option<Self> {
        let mut draft = self.clone();
        for square in 0..draft.digits.len() {
            let mut free = Digits::ALL;
            for run in self.lattice.runs[square] {
                // Each square to come is left room for a 3.
                let to_come = draft.digits_of(run).filter(|digit| *digit == 0).count() as i32 - 1;
                let room = i32::from(self.largest_sum - draft.sum(run)) - 3 * to_come;
                free = (free & Digits::between(1, room)) - draft.digits_of(run).map(Digits::of).collect();
            }
            draft.digits[square] = free.iter().nth(rng.below(free.len().max(1)))?;
        }
        Some(draft)
    }

    fn digits_of(&self, run: usize) -> impl Iterator<Item = u8> {
        self.lattice.squares[run].iter().map(|square| self.digits[*square])
    }

    fn sum(&self, run: usize) -> u8 {
        self.digits_of(run).sum()
    }

    pub fn start(&self) -> Position {
        Position::new(Rc::clone(&self.lattice), (0..self.blank.runs.len()).map(|run| self.sum(run)))
    }

    pub fn board(&self) -> Board {
        let runs = self.blank.runs.iter().enumerate().map(|(index, run)| Run { sum: self.sum(index).into(), ..*run });
        Board { runs: runs.collect(), open: self.blank.open.clone() }
    }

    /// With another digit in a square. A square of its runs that has that digit takes the old one in exchange.
    pub fn changed(&self, square: usize, rng: &mut Rng) -> Option<Self> {
        let (lattice, old) = (&self.lattice, self.digits[square]);
        let new = (old + rng.below(8) as u8) % 9 + 1;
        let mates = lattice.runs[square].into_iter().flat_map(|run| &lattice.squares[run]).copied();
        let rivals = mates.filter(|mate| self.digits[*mate] == new);
        let mut draft = self.clone();
        draft.digits[square] = new;
        rivals.clone().for_each(|rival| draft.digits[rival] = old);
        let is_fit = |run: usize| {
            let different: Digits = draft.digits_of(run).map(Digits::of).collect();
            different.len() == lattice.squares[run].len() && draft.sum(run) <= self.largest_sum
        };
        rivals.chain([square]).flat_map(|square| lattice.runs[square]).all(is_fit).then_some(draft)
    }

    /// Changes squares that a level's ladder leaves empty, until it leaves at most this many marks.
    pub fn mended(mut self, level: Level, marks: usize, attempt: &mut Attempt<'_>) -> Option<Self> {
        let settled = |draft: &Self| {
            let mut position = draft.start();
            LADDER.settle(&mut position, LADDER.up_to(level));
            (position.undecided(), position)
        };
        let (mut undecided, mut end) = settled(&self);
        let (mut fewest, mut idle) = (undecided, 0);
        while undecided > marks && idle < IDLE_MENDS_A_SQUARE * self.digits.len() && !attempt.is_beaten() {
            idle += 1;
            let square = end.empty_squares().nth(attempt.rng.below(end.empty))?;
            let Some(changed) = self.changed(square, &mut attempt.rng) else { continue };
            let (new_undecided, new_end) = settled(&changed);
            if new_undecided <= undecided + slack(&mut attempt.rng) {
                (self, undecided, end) = (changed, new_undecided, new_end);
            }
            if undecided < fewest {
                (fewest, idle) = (undecided, 0);
            }
        }
        (undecided <= marks).then_some(self)
    }
}
