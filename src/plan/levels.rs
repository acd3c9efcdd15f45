//! The request of each puzzle in a section: from its levels and score, or from a pupil's own level, and then their steps.

use std::collections::HashMap;

use super::needs::Need;
use super::requests::Requests;
use super::steps::Stairs;
use crate::base::{Age, Error, Level, Result};
use crate::puzzle::Ask;
use crate::spec::Section;

pub(super) struct Served {
    /// For each puzzle.
    pub requests: Vec<usize>,
    pub smaller: HashMap<usize, Vec<usize>>,
    /// How that differs from the pupil's own level, and why.
    pub lack: Option<String>,
    /// The fewest and the most steps that were taken. They stop short of those asked for at the kind's ends.
    pub steps_taken: (i32, i32),
}

/// Where some of a section's puzzles start from, before any step.
struct Start {
    ask: Ask,
    request: usize,
    /// An older one, for a pupil whose level is held back.
    age: Option<Age>,
    count: usize,
}

pub(super) fn serve(section: &Section, need: &Need<'_>, requests: &mut Requests<'_>) -> Result<Served> {
    let mut starts = own_starts(section, need, requests)?;
    if let Some(option) = requests.all[starts[0].request].checked.fixed_by() {
        refuse_several(section, option)?;
        return Ok(Served {
            requests: vec![starts[0].request],
            smaller: HashMap::new(),
            lack: None,
            steps_taken: (0, 0),
        });
    }
    let mut lack = None;
    if let Some(wanted) = need.level {
        let (nearest, obstacle) = nearest(section, need, wanted, requests);
        let served = nearest.as_ref().and_then(|start| start.ask.level).map_or("the section's own level", Level::name);
        // With steps, the level that the pupil gets is yet another.
        let obstacle = obstacle.filter(|_| need.step == 0);
        lack = obstacle.map(|obstacle| format!("{served} in place of {wanted}: {obstacle}"));
        starts = nearest.map_or(starts, |start| vec![start]);
    }
    let mut served = Served { requests: Vec::new(), smaller: HashMap::new(), lack, steps_taken: (i32::MAX, i32::MIN) };
    for Start { ask, request, age, count } in starts {
        let stairs = Stairs { kind: section.setting.kind, ask: &ask, age };
        let (request, taken) = stairs.climb(request, need.step, requests);
        // A game's cards belong together.
        if need.is_large_print && !stairs.kind.is_game() {
            served.smaller.insert(request, stairs.smaller(request, requests));
        }
        served.requests.extend(std::iter::repeat_n(request, count));
        served.steps_taken = (served.steps_taken.0.min(taken), served.steps_taken.1.max(taken));
    }
    Ok(served)
}

/// `count` puzzles of each level. A score alone shares them evenly among the levels that it reaches into.
fn own_starts(section: &Section, need: &Need<'_>, requests: &mut Requests<'_>) -> Result<Vec<Start>> {
    let mut shares: Vec<_> = section.levels.iter().map(|level| (Some(*level), section.count)).collect();
    if shares.is_empty() {
        let mut levels: Vec<_> = section.levels_of_score().into_iter().map(Some).collect();
        levels.resize(levels.len().max(1), None);
        for (place, level) in levels.iter().enumerate() {
            let falls_here = |puzzle: &usize| (2 * puzzle + 1) * levels.len() / (2 * section.count) == place;
            shares.push((*level, (0..section.count).filter(falls_here).count()));
        }
    }
    let mut starts = Vec::new();
    for (level, count) in shares {
        let ask = requests.ask(level, level.and_then(|level| section.score_at(level)), &need.options);
        let request = requests.at_age(section.setting.kind, &ask, need.age)?;
        starts.push(Start { ask, request, age: need.age, count });
    }
    Ok(starts)
}

/// The level closest to the wanted one that the section can make, and why it is not that one. Of two as close, the easier.
///
/// A level beyond an age's reach is held back, and gets the boards of a year older for each level that it lost.
fn nearest(
    section: &Section,
    need: &Need<'_>,
    mut wanted: Level,
    requests: &mut Requests<'_>,
) -> (Option<Start>, Option<String>) {
    let (kind, info) = (section.setting.kind, section.setting.kind.info());
    let mut age = need.age;
    let mut obstacle = info.own_level(wanted).is_none().then(|| format!("{} goes up to {}", info.name, info.hardest()));
    if let Some(own) = age
        && let Some(hardest) = own.pick(info.scale.hardest).filter(|hardest| *hardest < wanted)
    {
        obstacle = Some(format!("at age {}, {} goes up to {hardest}", own.years(), info.name));
        age = Some(own.older(wanted.rank() - hardest.rank()));
        wanted = hardest;
    }
    let mut levels: Vec<_> = info.levels.iter().map(|(level, _)| *level).collect();
    levels.sort_by_key(|level| (level.rank().abs_diff(wanted.rank()), level.rank()));
    for level in levels {
        let ask = requests.ask(Some(level), section.score_at(level), &need.options);
        match requests.at_age(kind, &ask, age) {
            Ok(request) => return (Some(Start { ask, request, age, count: section.len() }), obstacle),
            Err(error) => obstacle = obstacle.or(Some(error.message().to_owned())),
        }
    }
    (None, obstacle)
}

/// The teacher's own board is the same for every pupil.
fn refuse_several(section: &Section, option: &str) -> Result<()> {
    if section.len() == 1 {
        return Ok(());
    }
    let error = Error::new(format!("a {option} makes one puzzle, and the section asks for more"))
        .with_hint("remove `count`, and give one level at most; `pupils` makes a copy for each pupil")
        .with_form_hint("clear `count`, and choose one level at most");
    Err(error.about(if section.count > 1 { "count" } else { option }))
}
