//! A board part-way through its solve, and the ladder.

use super::board::{Choice, Clue, choices};
use super::techniques::{self, Fault};
use crate::base::{Level, Size};
use crate::logic::{CellSet, Position, Steer, Step, Technique, Trace};

pub(super) const ONLY_FIT: usize = 0;
pub(super) const CORE: usize = 1;
pub(super) const ONLY_REACH: usize = 2;

const SECONDS_A_LINK: u32 = 12;

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    Draw(Choice),
    /// These squares are in the clue's rectangle, whichever that is.
    Claim {
        clue: usize,
        squares: CellSet,
    },
    Refute {
        guess: Choice,
        fault: Fault,
    },
}

#[derive(Clone)]
pub(super) struct Plot {
    /// The rectangles still possible for the clues that have none drawn, clue by clue.
    pub choices: Vec<Choice>,
    /// The squares in no drawn rectangle.
    pub open: CellSet,
    /// The clues that have none drawn.
    pub waiting: Vec<usize>,
}

impl Plot {
    pub fn new(size: Size, clues: &[Clue]) -> Self {
        Self { choices: choices(size, clues), open: CellSet::all(size), waiting: (0..clues.len()).collect() }
    }

    pub fn by_clue(&self) -> impl Iterator<Item = &[Choice]> {
        self.choices.chunk_by(|one, other| one.clue == other.clue)
    }

    /// Leaves a clue only the choices that cover these squares, and the others only those that do not.
    pub fn claim(&mut self, clue: usize, squares: CellSet) {
        let agrees = |choice: &Choice| {
            if choice.clue == clue { squares.is_within(choice.squares) } else { !squares.meets(choice.squares) }
        };
        self.choices.retain(agrees);
    }

    pub fn draw(&mut self, Choice { clue, squares }: Choice) {
        self.choices.retain(|choice| !choice.squares.meets(squares));
        self.waiting.retain(|other| *other != clue);
        self.open -= squares;
    }
}

impl Position for Plot {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        Technique { name: "only-fit", tier: Level::Easy, seconds: 8, find: Some(|plot, _| techniques::only_fit(plot)) },
        Technique { name: "core", tier: Level::Medium, seconds: 20, find: Some(|plot, _| techniques::core(plot)) },
        Technique {
            name: "only-reach",
            tier: Level::Hard,
            seconds: 35,
            find: Some(|plot, _| techniques::only_reach(plot)),
        },
        Technique { name: "chain", tier: Level::Expert, seconds: 60, find: Some(techniques::chain) },
    ];

    fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        match *found {
            Move::Draw(choice) => self.draw(choice),
            Move::Claim { clue, squares } => self.claim(clue, squares),
            Move::Refute { guess, .. } => self.choices.retain(|choice| *choice != guess),
        }
    }

    /// A rectangle takes a second more for each square to count.
    fn seconds(step: &Step<Move>) -> u32 {
        let counting = if let Move::Draw(choice) = step.found { choice.squares.len() as u32 } else { 0 };
        Self::LADDER[step.technique].seconds + SECONDS_A_LINK * step.work + counting
    }
}

impl Steer for Plot {
    fn undecided(&self) -> usize {
        self.choices.len().min(9_999)
    }

    /// By the time for each number, and at easy by the rectangles to weigh for each.
    fn score(trace: &Trace<Self>) -> u8 {
        let (level, clues) = (trace.tier(), trace.start.waiting.len() as f64);
        let beyond_drawing = f64::from(trace.seconds_from(Level::Medium)) / clues;
        match level {
            Level::Easy => level.score(trace.start.choices.len() as f64 / clues, 1.9, 4.2),
            Level::Medium => level.score(beyond_drawing, 1.2, 12.0),
            Level::Hard => level.score(beyond_drawing, 4.0, 28.0),
            _ => level.score(beyond_drawing, 16.0, 75.0),
        }
    }
}
