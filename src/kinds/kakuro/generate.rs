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

/// Changes in one attempt, for each square: to reach a board that the ladder finishes, and then the level and score.
const MENDS_A_SQUARE: usize = 25;
const STEERS_A_SQUARE: usize = 30;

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

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let level = request.aim.level;
    let mut draft = Draft::new(request.size, Style::of(level), &mut attempt.rng)?;
    let squares = draft.digits.len();
    // Dear techniques are slow where much is undecided, so a lower ladder goes most of the way.
    for (lower, marks_a_square) in [(Level::Medium, 3), (Level::Hard, 1)] {
        if lower < level {
            draft = draft.mended(lower, marks_a_square * squares, attempt)?;
        }
    }
    let draft = draft.mended(level, 0, attempt)?;
    let changed = |draft: &Draft, _: Option<&Position>| {
        let square = attempt.rng.below(squares);
        draft.changed(square, &mut attempt.rng).filter(|_| !attempt.is_beaten())
    };
    let (draft, distance) = request.aim.steer(&GAUGE, draft, STEERS_A_SQUARE * squares, Draft::start, changed)?;
    (distance == 0 || attempt.wants_near_miss()).then(|| draft.board())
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
        for _ in 0..MENDS_A_SQUARE * self.digits.len() {
            if undecided <= marks || attempt.is_beaten() {
                break;
            }
            let square = end.empty_squares().nth(attempt.rng.below(end.empty))?;
            let Some(changed) = self.changed(square, &mut attempt.rng) else { continue };
            let (new_undecided, new_end) = settled(&changed);
            if new_undecided <= undecided + slack(&mut attempt.rng) {
                (self, undecided, end) = (changed, new_undecided, new_end);
            }
        }
        (undecided <= marks).then_some(self)
    }
}
