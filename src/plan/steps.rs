//! `step`: from one request to the next harder or easier one.
//!
//! A kind says which sizes a step may choose at each level, and how long their boards take. A step goes to one that takes
//! noticeably longer, or less long. Only where none is near does it aim at a part of a level's band.

use super::requests::{Requests, filled_in};
use crate::base::{Age, Level, Scores};
use crate::puzzle::{AnyKind, Ask, Effort};

/// By how much a step changes the time at least: within a level, and from one to the next.
const LEAST_GAIN: (f64, f64) = (1.18, 1.05);
/// A step of more is taken only where there is no other.
const MOST_GAIN: f64 = 2.0;
/// Quicker boards take so few different times that a part of their band may have none.
const LEAST_SECONDS_FOR_A_SCORE: f64 = 30.0;

/// The steps around one start.
pub(super) struct Stairs<'a> {
    pub kind: &'static dyn AnyKind,
    /// With only what the teacher gave.
    pub ask: &'a Ask,
    pub age: Option<Age>,
}

struct Step {
    ask: Ask,
    effort: Effort,
}

impl Stairs<'_> {
    /// The request that lies so many steps from another, or at the kind's end, and how many were taken.
    pub fn climb(&self, mut request: usize, steps: i32, requests: &mut Requests<'_>) -> (usize, i32) {
        let all = if steps == 0 { Vec::new() } else { self.all() };
        let mut taken = 0;
        while taken != steps {
            let here = self.step(requests.all[request].ask.clone());
            let mut onward = onward(&all, &here, steps > 0).into_iter();
            let can_be_made = |step: &Step| {
                let index = requests.add(self.kind, step.ask.clone()).ok()?;
                (requests.all[index].checked.level() == step.ask.level).then_some(index)
            };
            let Some(next) = onward.find_map(can_be_made) else { break };
            request = next;
            taken += steps.signum();
        }
        (request, taken)
    }

    /// The requests for smaller boards at the same level, the largest first.
    pub fn smaller(&self, request: usize, requests: &mut Requests<'_>) -> Vec<usize> {
        let here = self.step(requests.all[request].ask.clone());
        let ask = Ask { level: here.ask.level, ..self.ask.clone() };
        let sizes = (self.kind.info().scale.sizes)(&ask);
        let mut steps: Vec<_> =
            sizes.iter().map(|size| self.step(filled_in(self.kind, &ask, size, self.age))).collect();
        steps.retain(|step| step.effort.size < here.effort.size);
        steps.sort_by_key(|step| std::cmp::Reverse(step.effort.size));
        let mut smaller: Vec<_> = steps.into_iter().filter_map(|step| requests.add(self.kind, step.ask).ok()).collect();
        smaller.retain(|index| requests.all[*index].checked.level() == here.ask.level);
        smaller
    }

    fn step(&self, ask: Ask) -> Step {
        Step { effort: (self.kind.info().scale.effort)(&ask), ask }
    }

    fn all(&self) -> Vec<Step> {
        let info = self.kind.info();
        let has_score = self.ask.score.is_some();
        let mut steps = Vec::new();
        for (level, _) in info.levels.iter().filter(|(level, _)| !has_score || Some(*level) == self.ask.level) {
            let ask = Ask { level: Some(*level), ..self.ask.clone() };
            for size in (info.scale.sizes)(&ask) {
                let whole = self.step(filled_in(self.kind, &ask, &size, self.age));
                if !has_score && whole.effort.seconds >= LEAST_SECONDS_FOR_A_SCORE {
                    steps
                        .extend(parts_of(*level).map(|part| self.step(Ask { score: Some(part), ..whole.ask.clone() })));
                }
                steps.push(whole);
            }
        }
        // An adult's boards are never smaller than the usual easy one.
        if !self.age.is_some_and(Age::is_a_childs) {
            let least = self.step(Ask { level: None, score: None, ..self.ask.clone() }).effort.size;
            steps.retain(|step| step.effort.size >= least);
        }
        steps
    }
}

/// The steps that could come next, the best first.
fn onward<'a>(all: &'a [Step], here: &Step, is_harder: bool) -> Vec<&'a Step> {
    let mut ranked = Vec::new();
    for step in all {
        let (lower, higher) = if is_harder { (here, step) } else { (step, here) };
        let (from, to) = (lower.ask.level_or_easy().rank(), higher.ask.level_or_easy().rank());
        let gain = higher.effort.seconds / lower.effort.seconds;
        let least_gain = if from == to { LEAST_GAIN.0 } else { LEAST_GAIN.1 };
        if to < from || higher.effort.size < lower.effort.size || gain < least_gain {
            continue;
        }
        // On the way up a board grows before its level rises, and on the way down its level falls first.
        let levels_rank = match to - from {
            levels @ (0 | 1) if !is_harder => 1 - levels,
            levels => levels,
        };
        let rank = if gain <= MOST_GAIN { (false, step.ask.score.is_some(), levels_rank) } else { (true, false, 0) };
        ranked.push((rank, gain, step));
    }
    let has_score = |step: &Step| step.ask.score.is_some();
    ranked.sort_by(|first, next| {
        first.0.cmp(&next.0).then(first.1.total_cmp(&next.1)).then(has_score(first.2).cmp(&has_score(next.2)))
    });
    ranked.into_iter().map(|(.., step)| step).collect()
}

/// The lowest quarter of a level's band, its middle, and its highest.
fn parts_of(level: Level) -> [Scores; 3] {
    [(0.0, 0.28), (0.38, 0.62), (0.72, 1.0)].map(|(low, high)| level.score(low, 0.0, 1.0)..=level.score(high, 0.0, 1.0))
}
