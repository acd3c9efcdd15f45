//! Finds a board for each order, such that no pupil has one twice.
//!
//! An order has a numbered series of draws, and takes the first that none of the pupil's earlier puzzles is like.
//! Where a kind's boards are scarce, it also passes over those of the pupils before it in its class. Otherwise they play
//! no part, so one pupil's sheets can be made alone and come out the same.

use std::collections::{HashMap, HashSet};

use super::finder::{Finder, Wanted};
use super::orders::Order;
use crate::base::{Error, Result, Seed};
use crate::puzzle::Puzzle;
use crate::search::Watch;
use crate::spec::Worksheet;

/// How often an order is drawn before its sort of board is taken to have run out.
const MOST_DRAWS: usize = 41;
/// From this draw on, a board that is an earlier one turned round is better than none.
const TURNED_FROM: usize = 21;

/// From this draw on, a classmate's board is better than none.
const SHARED_FROM: usize = 30;
/// A longer list of pupils counts as several classes, which bounds the work for one pupil's preview.
pub(super) const CLASS: usize = 40;

/// For each section, the likenesses of the scarce boards that pupils have so far.
type InClass = HashMap<usize, HashSet<u64>>;

struct Draw {
    puzzle: Puzzle,
    fingerprint: u64,
    likeness: u64,
}

/// The draws that have been made. Pupils who get the same puzzles share them.
pub(super) struct Draws<'a> {
    worksheet: &'a Worksheet,
    /// By the order's key, in the order of their numbers.
    made: HashMap<(usize, Seed), Vec<Draw>>,
    finder: Finder<'a>,
}

impl<'a> Draws<'a> {
    pub fn new(worksheet: &'a Worksheet) -> Self {
        Self { worksheet, made: HashMap::new(), finder: Finder::new(worksheet) }
    }

    /// The puzzles of each set of orders. The first set is the first of a class.
    pub fn fill(&mut self, sets: &[Vec<Order>], mut watch: Watch<'_>) -> Result<Vec<Vec<Puzzle>>> {
        loop {
            let mut wanting = Vec::new();
            let mut chosen = Vec::new();
            for class in sets.chunks(CLASS) {
                let mut in_class = InClass::new();
                for orders in class {
                    chosen.push(self.choose(orders, &mut in_class, &mut wanting)?);
                }
            }
            if wanting.is_empty() {
                return Ok(chosen);
            }
            let mut keys = HashSet::new();
            wanting.retain(|order| keys.insert(order.key()));
            self.draw_again(&wanting, watch)?;
            // Progress counts puzzles, not draws.
            watch.on_progress = &|_, _| {};
        }
    }

    /// One pupil's puzzles from the draws so far. An order that needs another draw goes into `wanting`.
    fn choose(&self, orders: &[Order], in_class: &mut InClass, wanting: &mut Vec<Order>) -> Result<Vec<Puzzle>> {
        // Each with the last section that had it.
        let mut fingerprints = HashMap::new();
        let mut likenesses = HashMap::new();
        let mut puzzles = Vec::new();
        for (index, order) in orders.iter().enumerate() {
            let draws = self.made.get(&order.key()).map_or(&[][..], Vec::as_slice);
            // The teacher's own board is printed as often as it is asked for.
            let may_repeat = self.worksheet.recipe(order).fixed_by().is_some();
            let in_section = index - orders.partition_point(|other| other.section < order.section);
            let classmates = in_class.entry(order.section).or_default();
            // Scarce boards are told apart for a class's worth. Beyond that they would run out, after many draws.
            let minds_classmates = self.worksheet.is_scarce(order) && classmates.len() < CLASS;
            let has_enough = self.worksheet.sections[order.section].setting.kind.is_scarce() && in_section >= CLASS;
            // A section with its own seed depends on no other.
            let stands_alone = self.worksheet.sections[order.section].seed.is_some();
            let counts = |section: &usize| !stands_alone || *section == order.section;
            let is_new = |(number, draw): &(usize, &Draw)| {
                let is_a_classmates = minds_classmates && *number < SHARED_FROM && classmates.contains(&draw.likeness);
                let is_own = match *number < TURNED_FROM && !has_enough {
                    true => likenesses.get(&draw.likeness).is_some_and(counts),
                    false => fingerprints.get(&draw.fingerprint).is_some_and(counts),
                };
                !is_a_classmates && !is_own
            };
            match draws.iter().enumerate().find(|draw| may_repeat || is_new(draw)) {
                Some((_, draw)) => {
                    fingerprints.insert(draw.fingerprint, order.section);
                    likenesses.insert(draw.likeness, order.section);
                    if minds_classmates {
                        classmates.insert(draw.likeness);
                    }
                    puzzles.push(draw.puzzle.clone());
                }
                None if draws.len() < MOST_DRAWS => wanting.push(*order),
                None => return Err(self.run_out(order, &orders[..index])),
            }
        }
        Ok(puzzles)
    }

    /// Makes the next draw of each order.
    fn draw_again(&mut self, orders: &[Order], watch: Watch<'_>) -> Result<()> {
        let wanted = |order: &Order| {
            let repeats = self.made.get(&order.key()).map_or(0, Vec::len) as u32;
            Wanted { order: *order, seed: order.seed.child(repeats), repeats }
        };
        let wanted: Vec<_> = orders.iter().map(wanted).collect();
        let found = self.finder.find(&wanted, watch)?;
        for (order, candidate) in orders.iter().zip(found) {
            let candidate = candidate.ok_or_else(|| self.none_found(order))?;
            let (solved, shortfall) = candidate.value;
            let fingerprint = solved.fingerprint();
            let likeness = solved.likeness().unwrap_or(fingerprint);
            let requested = self.worksheet.recipe(order).level();
            let puzzle = Puzzle { requested, shortfall, attempts: candidate.attempt + 1, ..Puzzle::from_board(solved) };
            self.made.entry(order.key()).or_default().push(Draw { puzzle, fingerprint, likeness });
        }
        Ok(())
    }

    fn none_found(&self, order: &Order) -> Error {
        let error = Error::new("no board was found")
            .with_hint(format!("ease the section's options, or choose {}", self.larger(order)));
        self.locate(order, error)
    }

    fn run_out(&self, order: &Order, earlier: &[Order]) -> Error {
        let is_first_of_section = earlier.iter().all(|other| other.section != order.section);
        let error = if is_first_of_section {
            Error::new("the sections above have used up the boards of this sort, and none may repeat")
                .with_hint(format!("remove a section, or choose {}", self.larger(order)))
        } else {
            Error::new("the boards of this sort ran out, and none may repeat")
                .with_hint(format!("lower `count`, or choose {}", self.larger(order)))
                .about("count")
        };
        self.locate(order, error)
    }

    fn larger(&self, order: &Order) -> &'static str {
        self.worksheet.sections[order.section].setting.kind.info().larger()
    }

    fn locate(&self, order: &Order, error: Error) -> Error {
        self.worksheet.sections[order.section].setting.locate(order.section, error)
    }
}
