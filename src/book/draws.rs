//! Finds a board for each slot, such that no pupil has one twice.
//!
//! A slot has a numbered series of draws, and takes the first that none of the pupil's earlier slots is like.
//! Where a kind's boards are scarce, it also passes over those of the pupils before it in its class. Otherwise they play
//! no part, so one pupil's sheets can be made alone and come out the same.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::finder::{Finder, Wanted};
use crate::base::{Dealt, Error, Result, Seed};
use crate::plan::{Plan, Slot};
use crate::puzzle::Puzzle;
use crate::search::Watch;
use crate::spec::Spec;

/// From this draw on, a classmate's board is better than none.
const SHARED_FROM: usize = 30;
/// From this draw on, so is a board that is one of the pupil's own turned round.
const TURNED_FROM: usize = 33;
/// How often a slot is drawn before its sort of board is taken to have run out.
const MOST_DRAWS: usize = 53;
/// A longer list of pupils counts as several classes, which bounds the work for one pupil's preview.
pub(super) const CLASS: usize = 40;
/// A puzzle waits for those that are dealt before it, so after this many a list starts afresh.
const MOST_HANDS: usize = 24;

/// For each section, the likenesses of the scarce boards that pupils have so far: as first drawn, and after shuffles.
type Classmates = HashMap<usize, [HashSet<u64>; 2]>;

struct Draw {
    puzzle: Puzzle,
    fingerprint: u64,
    likeness: u64,
    /// With its words, if it was dealt any.
    dealt: Option<Arc<Dealt>>,
}

/// The draws that have been made. Slots that are equal share them.
pub(super) struct Draws<'a> {
    spec: &'a Spec,
    plan: &'a Plan,
    /// By [`Wanted::key`], in the order of their numbers.
    made: HashMap<(usize, Seed, u64), Vec<Draw>>,
    finder: Finder<'a>,
}

/// What one pupil has so far.
#[derive(Default)]
struct Had {
    fingerprints: HashSet<u64>,
    likenesses: HashSet<u64>,
    /// For each list its number of hands, and what they took. That is unknown while one of them is wanting.
    decks: HashMap<Seed, (usize, Option<Arc<Dealt>>)>,
}

impl<'a> Draws<'a> {
    pub fn new(spec: &'a Spec, plan: &'a Plan) -> Self {
        Self { spec, plan, made: HashMap::new(), finder: Finder::new(plan, spec.look.wording()) }
    }

    /// Whether a pupil's slot bears on the boards of those after them.
    pub fn concerns_classmates(&self, slots: &[Slot], slot: &Slot) -> bool {
        let deck_of = |slot: &Slot| self.plan.requests[slot.request].checked.deck();
        let deals_to_a_scarce = || slots.iter().any(|other| self.is_scarce(other) && deck_of(other) == deck_of(slot));
        self.is_scarce(slot) || (deck_of(slot).is_some() && deals_to_a_scarce())
    }

    fn is_scarce(&self, slot: &Slot) -> bool {
        let request = &self.plan.requests[slot.request];
        request.kind.is_scarce() && !self.spec.same_puzzles && request.checked.fixed_by().is_none()
    }

    /// A puzzle for each slot that is not `None`. The first set is the first of a class.
    pub fn fill(&mut self, sets: &[Vec<Option<Slot>>], mut watch: Watch<'_>) -> Result<Vec<Vec<Option<Puzzle>>>> {
        loop {
            let mut wanting = Vec::new();
            let mut chosen = Vec::new();
            for class in sets.chunks(CLASS) {
                let mut classmates = Classmates::new();
                for slots in class {
                    chosen.push(self.choose(slots, &mut classmates, &mut wanting)?);
                }
            }
            if wanting.is_empty() {
                let puzzles =
                    |draws: Vec<Option<&Draw>>| draws.iter().map(|it| it.map(|it| it.puzzle.clone())).collect();
                return Ok(chosen.into_iter().map(puzzles).collect());
            }
            let mut keys = HashSet::new();
            wanting.retain(|wanted| keys.insert(wanted.key()));
            self.draw(&wanting, watch)?;
            // Progress counts puzzles, not draws.
            watch.on_progress = &|_, _| {};
        }
    }

    /// One pupil's choices from the draws so far. A slot that needs another draw goes into `wanting`.
    fn choose(
        &self,
        slots: &[Option<Slot>],
        classmates: &mut Classmates,
        wanting: &mut Vec<Wanted>,
    ) -> Result<Vec<Option<&Draw>>> {
        let mut had = Had::default();
        let mut chosen: Vec<Option<&Draw>> = vec![None; slots.len()];
        for (index, slot) in slots.iter().enumerate() {
            let Some(slot) = slot else { continue };
            let deck = self.plan.requests[slot.request].checked.deck();
            let dealt = deck.map(|deck| had.deal(deck, slot, slot.replaces.map(|replaced| chosen[replaced])));
            if dealt.as_ref().is_some_and(Option::is_none) {
                continue;
            }
            let mut wanted = Wanted { slot: *slot, dealt: dealt.flatten(), repeats: 0 };
            let draws = self.made.get(&wanted.key()).map_or(&[][..], Vec::as_slice);
            let classmates = classmates.entry(slot.section).or_default();
            let is_new = |(number, draw): &(usize, &Draw)| {
                !self.is_pupils_own(slot, draw, *number, &had) && !self.is_classmates(slot, draw, *number, classmates)
            };
            let Some((_, draw)) = draws.iter().enumerate().find(is_new) else {
                if draws.len() >= MOST_DRAWS {
                    return Err(self.run_out(slot));
                }
                wanted.repeats = draws.len() as u32;
                wanting.push(wanted);
                continue;
            };
            had.add(draw, deck);
            if self.is_scarce(slot) {
                classmates[usize::from(slot.replaces.is_some())].insert(draw.likeness);
            }
            chosen[index] = Some(draw);
        }
        Ok(chosen)
    }

    fn is_pupils_own(&self, slot: &Slot, draw: &Draw, number: usize, had: &Had) -> bool {
        let request = &self.plan.requests[slot.request];
        // The teacher's own board is printed as often as it is asked for.
        if request.checked.fixed_by().is_some() {
            return false;
        }
        // Scarce boards are told apart for a class's worth. Beyond that they would run out, after many draws.
        let may_be_turned = number >= TURNED_FROM || (request.kind.is_scarce() && slot.number >= CLASS);
        if may_be_turned {
            had.fingerprints.contains(&draw.fingerprint)
        } else {
            had.likenesses.contains(&draw.likeness)
        }
    }

    /// A board as first drawn never gives way to a shuffled one, so a shuffle changes no other.
    fn is_classmates(&self, slot: &Slot, draw: &Draw, number: usize, [first, shuffled]: &[HashSet<u64>; 2]) -> bool {
        let is_taken = first.contains(&draw.likeness) || (slot.replaces.is_some() && shuffled.contains(&draw.likeness));
        is_taken && number < SHARED_FROM && first.len() < CLASS
    }

    fn draw(&mut self, wanted: &[Wanted], watch: Watch<'_>) -> Result<()> {
        let found = self.finder.find(wanted, watch)?;
        for (wanted, candidate) in wanted.iter().zip(found) {
            let candidate = candidate.ok_or_else(|| self.none_found(&wanted.slot))?;
            let (solved, shortfall) = candidate.value;
            let fingerprint = solved.fingerprint();
            let likeness = solved.likeness().unwrap_or(fingerprint);
            let dealt = wanted.dealt.as_ref().map(|dealt| Arc::new(dealt.with(&solved.words())));
            let requested = self.plan.requests[wanted.slot.request].checked.level();
            let puzzle = Puzzle { requested, shortfall, attempts: candidate.attempt + 1, ..Puzzle::from_board(solved) };
            self.made.entry(wanted.key()).or_default().push(Draw { puzzle, fingerprint, likeness, dealt });
        }
        Ok(())
    }

    fn none_found(&self, slot: &Slot) -> Error {
        self.refusal(slot, "no board was found", "ease the section's options")
    }

    fn run_out(&self, slot: &Slot) -> Error {
        match slot.number {
            0 => self.refusal(
                slot,
                "other sections have used up the boards of this sort, and none may repeat",
                "remove a section",
            ),
            _ => self
                .refusal(slot, "the boards of this sort ran out, and none may repeat", "lower `count`")
                .about("count"),
        }
    }

    fn refusal(&self, slot: &Slot, cause: &str, fix: &str) -> Error {
        let setting = &self.spec.sections[slot.section].setting;
        setting.locate(
            slot.section,
            Error::new(cause).with_hint(format!("{fix}, or choose {}", setting.kind.info().larger())),
        )
    }
}

impl Had {
    /// What a slot is dealt from, once the hands before it are known. `replaced` is the draw whose place it takes.
    fn deal(&mut self, deck: Seed, slot: &Slot, replaced: Option<Option<&Draw>>) -> Option<Arc<Dealt>> {
        let (hands, dealt) = self.decks.entry(deck).or_default();
        let dealt = dealt.take();
        if let Some(replaced) = replaced {
            return Some(Arc::new(dealt?.without(&replaced?.puzzle.solved.words())));
        }
        *hands += 1;
        if *hands % MOST_HANDS == 1 { Some(Arc::new(Dealt::none(slot.owner))) } else { dealt }
    }

    fn add(&mut self, draw: &Draw, deck: Option<Seed>) {
        self.fingerprints.insert(draw.fingerprint);
        self.likenesses.insert(draw.likeness);
        if let Some((_, dealt)) = deck.and_then(|deck| self.decks.get_mut(&deck)) {
            dealt.clone_from(&draw.dealt);
        }
    }
}
