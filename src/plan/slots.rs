//! One pupil's slots: which boards to find, from which seeds, and in what order.
//!
//! The order settles who gives way. A slot is drawn again where it meets the board of an earlier one, and is dealt the words
//! that those have left. It follows the sections' seeds and not their places, so moving a section changes no board.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::{Part, Plan};
use crate::base::{Level, Seed};
use crate::kinds;
use crate::search::Seat;
use crate::spec::{Section, Spec};

/// One board to find. Two slots with the same seed and request share their board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Slot {
    pub section: usize,
    /// Within its section, from 0.
    pub number: usize,
    /// An index into the plan's requests.
    pub request: usize,
    pub seed: Seed,
    /// That of its section's first puzzle in a run without pupils, whose search tells whether the request is in reach.
    pub trial: Seed,
    /// The pupil's, or the run's where all share their boards.
    pub owner: Seed,
    /// For a puzzle that was shuffled: the index of the slot whose place it takes. That one is still drawn, so that no
    /// other moves into the room that it leaves.
    pub replaces: Option<usize>,
    pub seat: Option<Seat>,
}

impl Plan {
    /// For each of some pupils.
    pub fn slots(&self, spec: &Spec, pupils: Range<usize>) -> Vec<Vec<Slot>> {
        let run = Seed::new(&spec.seed);
        let mut namesakes = HashMap::<&str, usize>::new();
        let mut sets = Vec::new();
        for index in 0..pupils.end {
            let pupil = spec.pupils.get(index);
            let name = pupil.and_then(|pupil| pupil.name.as_deref().or(pupil.group.as_deref())).unwrap_or_default();
            let earlier = *namesakes.entry(name).and_modify(|count| *count += 1).or_default();
            let owner = if pupil.is_none() || spec.same_puzzles { run } else { run.child(name).child(earlier) };
            if pupils.contains(&index) {
                let mut slots = self.slots_of(spec, &self.sets[index].parts, run, owner);
                self.seat_players(spec, index, run, &mut slots);
                sets.push(slots);
            }
        }
        sets
    }

    /// Pupils with one request play each of a section's games together. Without pupils, its puzzles are one game's boards.
    fn seat_players(&self, spec: &Spec, pupil: usize, run: Seed, slots: &mut [Slot]) {
        for slot in slots.iter_mut().filter(|slot| self.requests[slot.request].kind.is_game()) {
            let (section, level) = (&spec.sections[slot.section], self.requests[slot.request].checked.level());
            let mut players = Vec::new();
            for (index, set) in self.sets.iter().enumerate() {
                let requests =
                    set.parts.iter().filter(|part| part.section == slot.section).flat_map(|part| part.requests.iter());
                let is_in = |(number, request): &(usize, &usize)| {
                    **request == slot.request && (spec.pupils.is_empty() || *number == slot.number)
                };
                players.extend(requests.enumerate().filter(is_in).map(|(number, _)| (index, number)));
            }
            let place = players.iter().position(|player| *player == (pupil, slot.number)).unwrap_or_default();
            let shuffles = section
                .shuffle
                .iter()
                .filter(|shuffled| **shuffled == slot.number + 1 && slot.replaces.is_some())
                .count();
            let game = seed_of(run, section, level, players[0].1, if spec.pupils.is_empty() { 0 } else { shuffles });
            slot.seed = slot.seed.child(place);
            slot.seat = Some(Seat { game, place, players: players.len() });
        }
    }

    fn slots_of(&self, spec: &Spec, parts: &[Part], run: Seed, pupil: Seed) -> Vec<Slot> {
        let mut parts: Vec<_> = parts.iter().collect();
        parts.sort_by_key(|part| precedence(&spec.sections[part.section]));
        let mut slots = Vec::new();
        let mut shuffled = Vec::new();
        for part in parts {
            let section = &spec.sections[part.section];
            let mut at_level = HashMap::<Option<Level>, usize>::new();
            let mut replacements = Vec::new();
            for (number, &request) in part.requests.iter().enumerate() {
                let checked = &self.requests[request].checked;
                let (level, owner) = (checked.level(), if checked.fixed_by().is_some() { run } else { pupil });
                let earlier = *at_level.entry(level).and_modify(|count| *count += 1).or_default();
                let (seed, trial) = (seed_of(owner, section, level, earlier, 0), seed_of(run, section, level, 0, 0));
                let slot =
                    Slot { section: part.section, number, request, seed, trial, owner, replaces: None, seat: None };
                if let Some(last) = section.shuffle.iter().rposition(|shuffled| *shuffled == number + 1) {
                    let shuffles = section.shuffle.iter().filter(|shuffled| **shuffled == number + 1).count();
                    let seed = seed_of(owner, section, level, earlier, shuffles);
                    replacements.push((last, Slot { seed, replaces: Some(slots.len()), ..slot }));
                }
                slots.push(slot);
            }
            // The latest shuffle gives way to those before it.
            replacements.sort_by_key(|(last, _)| *last);
            shuffled.extend(replacements.into_iter().map(|(_, slot)| slot));
        }
        slots.append(&mut shuffled);
        part_twins(&mut slots);
        slots
    }
}

/// `number` counts the section's puzzles of this level.
fn seed_of(owner: Seed, section: &Section, level: Option<Level>, number: usize, shuffles: usize) -> Seed {
    let (kind, level) = (section.setting.kind.info().name, level.map_or("", Level::name));
    owner.child(format_args!("{kind} {level} {number} {shuffles} {}", section.seed))
}

/// The sections for everyone come first, and then the lower seed. Of two with one seed, that for more pupils.
fn precedence(section: &Section) -> impl Ord {
    let number = section.seed.parse().unwrap_or(u64::MAX);
    let kind = kinds::ALL.iter().position(|kind| kind.info().name == section.setting.kind.info().name);
    let audience = section.audience.as_ref().map(|audience| (Reverse(audience.pupils.len()), &audience.names));
    (audience.is_some(), number, &section.seed, kind, audience)
}

/// Where two of a pupil's sections have one seed, the later is drawn again.
fn part_twins(slots: &mut [Slot]) {
    let mut taken = HashSet::new();
    for slot in slots {
        while !taken.insert(slot.seed) {
            slot.seed = slot.seed.child("again");
        }
    }
}
