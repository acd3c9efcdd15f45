//! What-if and either-way: suppose a flower or a blank, and follow basic steps.
//!
//! A chain's length is the fewest basic steps that make its point. Steps that lead nowhere are not
//! counted, so a board's level does not depend on which way up it is read.

use super::position::{Branch, Known, Marks, Move, Position, Reading, Reason};
use super::techniques::Technique;
use crate::base::Cell;
use crate::logic::{CellSet, Finding, Techniques};

pub(super) const SHORT_CHAIN: usize = 4;
pub(super) const LONG_CHAIN: usize = 12;
/// The most partial chains looked at for one supposition. It keeps a large board from a stranger quick.
const BUDGET: u32 = 20_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Shortest,
    Any,
}

pub(super) fn what_if(position: &Position, allowed: Techniques, limit: usize, wanted: Wanted) -> Option<Finding<Move>> {
    let mut fewer_than = if allowed.has(Technique::Basic) { limit + 1 } else { 1 };
    let mut best = None;
    let mut telling = telling_marks(position);
    for (square, flower) in telling.squares().iter().flat_map(|square| [(square, true), (square, false)]) {
        if !(if flower { telling.flowers } else { telling.blanks }).has(square) {
            continue;
        }
        let start = Supposed::new(position, square, flower);
        if let Some(end) = start.follow(position, CellSet::EMPTY, usize::MAX) {
            // What follows from a harmless supposition is harmless too.
            telling.flowers -= end.flowers;
            telling.blanks = telling.blanks & (end.open | end.flowers);
            continue;
        }
        if let Some((branch, Some(broken))) = Search::run(position, start, CellSet::EMPTY, fewer_than, wanted) {
            fewer_than = branch.len();
            let marks = Marks::all(CellSet::of(square), !flower);
            best = Some(finding(fewer_than, Move { marks, reason: Reason::Refuted { branch, broken } }));
            if wanted == Wanted::Any {
                break;
            }
        }
    }
    best
}

pub(super) fn either_way(position: &Position, allowed: Techniques, wanted: Wanted) -> Option<Finding<Move>> {
    if !allowed.has(Technique::Basic) {
        return None;
    }
    let mut fewer_than = 2 * LONG_CHAIN + 1;
    let mut best = None;
    let telling = telling_marks(position);
    for square in (telling.flowers & telling.blanks).iter() {
        let starts = [true, false].map(|flower| Supposed::new(position, square, flower));
        let ends = starts.map(|start| start.follow(position, CellSet::EMPTY, usize::MAX));
        // Where a supposition breaks a clue, the square is a what-if's business.
        let [Some(one), Some(other)] = ends else { continue };
        let differing = (one.flowers - other.flowers) | (other.flowers - one.flowers);
        for agreed in (position.known.open - one.open - other.open - differing).iter().map(CellSet::of) {
            let reach = |start, under: usize| Search::run(position, start, agreed, under.min(LONG_CHAIN + 1), wanted);
            let Some((if_flower, _)) = reach(starts[0], fewer_than) else { continue };
            let Some((if_blank, _)) = reach(starts[1], fewer_than - if_flower.len()) else { continue };
            fewer_than = if_flower.len() + if_blank.len();
            let marks = Marks::all(agreed, one.flowers.meets(agreed));
            best = Some(finding(fewer_than, Move { marks, reason: Reason::Agreed { square, if_flower, if_blank } }));
            if wanted == Wanted::Any {
                return best;
            }
        }
    }
    best
}

/// The suppositions that lead anywhere: those beside a clue that is within one flower, or one blank, of deciding.
fn telling_marks(position: &Position) -> Marks {
    let (known, mut telling) = (&position.known, Marks::default());
    for clue in position.clues_near(known.open).iter() {
        let lacking = position.lacking(known, clue);
        if lacking <= 1 {
            telling.flowers |= known.open_around(clue);
        }
        if known.open.count_near(clue) as i32 - lacking <= 1 {
            telling.blanks |= known.open_around(clue);
        }
    }
    telling
}

fn finding(links: usize, found: Move) -> Finding<Move> {
    let inner = if links > 0 { Techniques::NONE.with(Technique::Basic) } else { Techniques::NONE };
    Finding { inner, work: links as u32, found }
}

/// A position under a supposition.
#[derive(Clone, Copy)]
struct Supposed {
    known: Known,
    /// The clues that may have something new to say.
    touched: CellSet,
}

impl Supposed {
    fn new(position: &Position, square: Cell, flower: bool) -> Self {
        Self { known: position.known, touched: CellSet::EMPTY }.with(position, Marks::all(CellSet::of(square), flower))
    }

    fn with(self, position: &Position, marks: Marks) -> Self {
        Self { known: self.known.with(marks), touched: self.touched | position.clues_near(marks.squares()) }
    }

    /// Takes every step on offer, so many times over: at least as far as any chain of that length gets.
    /// `None` if a clue breaks.
    fn follow(mut self, position: &Position, shunned: CellSet, rounds: usize) -> Option<Known> {
        let mut round = 0;
        while !self.touched.is_empty() {
            for clue in std::mem::take(&mut self.touched).iter() {
                match position.read(&self.known, clue) {
                    Reading::Broken => return None,
                    Reading::Decides(marks) if round < rounds && !shunned.has(clue) => {
                        self = self.with(position, marks)
                    }
                    _ => {}
                }
            }
            round += 1;
        }
        Some(self.known)
    }
}

/// Looks for the fewest steps that break a clue or decide the `goal`. A clue gives at most one step,
/// and that step never changes, so each clue on offer is either read now or shunned for good.
struct Search<'a> {
    position: &'a Position,
    goal: CellSet,
    wanted: Wanted,
    fewer_than: usize,
    budget: u32,
    branch: Branch,
    /// With the clue that breaks, if one does.
    best: Option<(Branch, Option<Cell>)>,
}

impl<'a> Search<'a> {
    fn run(
        position: &'a Position,
        start: Supposed,
        goal: CellSet,
        fewer_than: usize,
        wanted: Wanted,
    ) -> Option<(Branch, Option<Cell>)> {
        let mut search = Self { position, goal, wanted, fewer_than, budget: BUDGET, branch: Vec::new(), best: None };
        search.explore(start, CellSet::EMPTY);
        search.best
    }

    fn explore(&mut self, mut supposed: Supposed, shunned: CellSet) {
        if self.budget == 0 || self.branch.len() >= self.fewer_than {
            return;
        }
        self.budget -= 1;
        let arrives = |known: Known| !self.goal.is_within(known.open);
        // If even all steps at once get nowhere in the links that are left, no chain does.
        let links_left = self.fewer_than - self.branch.len() - 1;
        if supposed.follow(self.position, shunned, links_left).is_some_and(|end| !arrives(end)) {
            return;
        }
        let (mut next, mut broken) = (None, None);
        for clue in supposed.touched.iter() {
            match self.position.read(&supposed.known, clue) {
                Reading::Broken => broken = broken.or(Some(clue)),
                Reading::Decides(marks) if !shunned.has(clue) => next = Some((clue, marks)),
                _ => supposed.touched -= CellSet::of(clue),
            }
        }
        if broken.is_some() || arrives(supposed.known) {
            self.best = Some((self.branch.clone(), broken));
            self.fewer_than = if self.wanted == Wanted::Any { 0 } else { self.branch.len() };
        } else if let Some((clue, marks)) = next {
            // Shunning first makes the first chain found one with no idle step.
            self.explore(supposed, shunned | CellSet::of(clue));
            self.branch.push(clue);
            self.explore(supposed.with(self.position, marks), shunned);
            self.branch.pop();
        }
    }
}
