//! A board part-way through its solve, and the techniques that look at one clue or two.

use std::rc::Rc;

use super::board::Board;
use super::chain::{self, Branch, LONG_CHAIN, SHORT_CHAIN, Wanted};
use crate::base::{Cell, Grid, Level};
use crate::logic::{CellSet, Position, Step, Technique, Techniques};

pub(super) const BASIC: usize = 0;
pub(super) const SUBSET: usize = 1;
pub(super) const OVERLAP: usize = 2;
pub(super) const WHAT_IF: usize = 3;
pub(super) const LONG_WHAT_IF: usize = 4;
pub(super) const EITHER_WAY: usize = 5;

const SECONDS_A_LINK: u32 = 10;

/// Squares that are decided together.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub flowers: CellSet,
    pub blanks: CellSet,
}

impl Marks {
    pub fn all(squares: CellSet, flowers: bool) -> Self {
        if flowers { Self { flowers: squares, ..Self::default() } } else { Self { blanks: squares, ..Self::default() } }
    }

    pub fn squares(self) -> CellSet {
        self.flowers | self.blanks
    }
}

#[derive(Debug, Clone)]
pub(super) struct Move {
    pub marks: Marks,
    pub reason: Reason,
}

#[derive(Debug, Clone)]
pub(super) enum Reason {
    Clue(Cell),
    /// The second clue lacks at least as many flowers as the first.
    Pair(Cell, Cell),
    /// Supposing the opposite of the marks ends at a broken clue.
    Refuted {
        branch: Branch,
        broken: Cell,
    },
    /// A flower on the square and a blank there both lead to the marks.
    Agreed {
        square: Cell,
        if_flower: Branch,
        if_blank: Branch,
    },
}

/// What is known so far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Known {
    pub open: CellSet,
    pub flowers: CellSet,
}

impl Known {
    pub fn with(self, marks: Marks) -> Self {
        Self { open: self.open - marks.squares(), flowers: self.flowers | marks.flowers }
    }

    pub fn open_around(self, clue: Cell) -> CellSet {
        self.open & CellSet::near(clue)
    }
}

/// What one clue says.
pub(super) enum Reading {
    Broken,
    Decides(Marks),
    Silent,
}

#[derive(Clone)]
pub(super) struct Garden {
    /// Only those of `clues` mean anything.
    pub numbers: Rc<Grid<u8>>,
    pub clues: CellSet,
    pub known: Known,
}

impl Garden {
    pub fn of(board: &Board) -> Self {
        let numbers = Grid::from_fn(board.0.size(), |cell| board.0[cell].unwrap_or(0));
        Self::new(Rc::new(numbers), board.clues().map(|(cell, _)| cell).collect())
    }

    pub fn new(numbers: Rc<Grid<u8>>, clues: CellSet) -> Self {
        let known = Known { open: CellSet::all(numbers.size()) - clues, flowers: CellSet::EMPTY };
        Self { numbers, clues, known }
    }

    pub fn lacking(&self, known: &Known, clue: Cell) -> i32 {
        i32::from(self.numbers[clue]) - known.flowers.count_near(clue) as i32
    }

    pub fn read(&self, known: &Known, clue: Cell) -> Reading {
        let (lacking, open) = (self.lacking(known, clue), known.open.count_near(clue) as i32);
        if lacking < 0 || lacking > open {
            Reading::Broken
        } else if open > 0 && (lacking == 0 || lacking == open) {
            Reading::Decides(Marks::all(known.open_around(clue), lacking > 0))
        } else {
            Reading::Silent
        }
    }

    pub fn clues_near(&self, squares: CellSet) -> CellSet {
        self.clues & squares.with_surroundings()
    }

    pub fn basic_moves(&self) -> impl Iterator<Item = Move> {
        self.clues_near(self.known.open).iter().filter_map(|clue| match self.read(&self.known, clue) {
            Reading::Decides(marks) => Some(Move { marks, reason: Reason::Clue(clue) }),
            Reading::Broken | Reading::Silent => None,
        })
    }

    /// Where one clue lacks more flowers than another by just as many as it has squares of its own,
    /// those are flowers, and the other's own squares are blank. In a subset one of them has none.
    fn find_pair(&self, subset_only: bool) -> Option<Step<Move>> {
        let known = &self.known;
        for first in self.clues_near(known.open).iter() {
            let (squares, lacking) = (known.open_around(first), self.lacking(known, first));
            for second in self.clues_near(squares).iter() {
                let (surplus, others) = (self.lacking(known, second) - lacking, known.open_around(second));
                let marks = Marks { flowers: others - squares, blanks: squares - others };
                if surplus == marks.flowers.count_near(second) as i32
                    && squares != others
                    && (!subset_only || marks.flowers.is_empty() || marks.blanks.is_empty())
                {
                    return Some(Step::new(Move { marks, reason: Reason::Pair(first, second) }));
                }
            }
        }
        None
    }

    fn take_basic_steps(&mut self, mut pending: CellSet) {
        while let Some(clue) = pending.first() {
            if let Reading::Decides(marks) = self.read(&self.known, clue) {
                self.known = self.known.with(marks);
                pending |= self.clues_near(marks.squares());
            }
            pending -= CellSet::of(clue);
        }
    }

    /// Any step but a basic one. What is learnt never lengthens a chain, so the choice does not change the end.
    fn find_any(&self, allowed: Techniques) -> Option<Step<Move>> {
        let when = |rows: [usize; 2]| rows.iter().any(|row| allowed.has(*row)).then_some(());
        let limit = if allowed.has(LONG_WHAT_IF) { LONG_CHAIN } else { SHORT_CHAIN };
        (when([SUBSET, OVERLAP]).and_then(|()| self.find_pair(!allowed.has(OVERLAP))))
            .or_else(|| when([WHAT_IF, LONG_WHAT_IF]).and_then(|()| chain::what_if(self, allowed, limit, Wanted::Any)))
            .or_else(|| allowed.has(EITHER_WAY).then(|| chain::either_way(self, allowed, Wanted::Any))?)
    }
}

impl Position for Garden {
    type Move = Move;

    const LADDER: &'static [Technique<Self>] = &[
        Technique {
            name: "basic",
            tier: Level::Easy,
            seconds: 2,
            find: Some(|garden, _| garden.basic_moves().next().map(Step::new)),
        },
        Technique { name: "subset", tier: Level::Medium, seconds: 14, find: Some(|garden, _| garden.find_pair(true)) },
        Technique { name: "overlap", tier: Level::Hard, seconds: 26, find: Some(|garden, _| garden.find_pair(false)) },
        Technique {
            name: "what-if",
            tier: Level::Extreme,
            seconds: 15,
            find: Some(|garden, allowed| chain::what_if(garden, allowed, SHORT_CHAIN, Wanted::Shortest)),
        },
        Technique {
            name: "long-what-if",
            tier: Level::Insane,
            seconds: 35,
            find: Some(|garden, allowed| chain::what_if(garden, allowed, LONG_CHAIN, Wanted::Shortest)),
        },
        Technique {
            name: "either-way",
            tier: Level::Insane,
            seconds: 35,
            find: Some(|garden, allowed| chain::either_way(garden, allowed, Wanted::Shortest)),
        },
    ];

    const LEAST_WORK_WITHIN_TIER: bool = true;

    fn is_solved(&self) -> bool {
        self.known.open.is_empty()
    }

    fn apply(&mut self, found: &Move) {
        self.known = self.known.with(found.marks);
    }

    fn seconds(step: &Step<Move>) -> u32 {
        Self::LADDER[step.technique].seconds + SECONDS_A_LINK * step.work + step.found.marks.squares().len() as u32
    }

    fn settle(&mut self, allowed: Techniques) {
        let mut changed = self.known.open;
        loop {
            if allowed.has(BASIC) {
                self.take_basic_steps(self.clues_near(changed));
            }
            let Some(step) = self.find_any(allowed) else { return };
            self.apply(&step.found);
            changed = step.found.marks.squares();
        }
    }
}
