//! Moves each marked pupil a step.

use super::{Mark, MarkSheet, Marked};
use crate::base::text::{quote, unmarked};
use crate::base::{Error, Result};
use crate::kinds;
use crate::plan::Plan;
use crate::puzzle::Ask;
use crate::search::Watch;
use crate::spec::Spec;

/// A pupil whose own steps go beyond a kind's end is brought back by up to so many.
const MOST_TRIES: usize = 12;

struct Move {
    pupil: usize,
    kind: &'static str,
    by: i32,
    /// Those so far, which have changed no puzzle unless it is done.
    steps: i32,
    is_done: bool,
}

/// Tells who moved, and who could not. `plan` is the spec's, as it comes.
pub(crate) fn move_steps(spec: &mut Spec, plan: &Plan, marks: &[Marked], watch: Watch<'_>) -> Result<Vec<String>> {
    let mut moves = Vec::new();
    for Marked { pupil, kind, mark } in marks.iter().filter(|marked| marked.mark != Mark::Ok) {
        if *pupil >= spec.pupils.len() {
            return Err(Error::new(format!("there is no pupil {pupil}")).with_hint("count the pupils from 0"));
        }
        let by = if *mark == Mark::Easy { 1 } else { -1 };
        moves.push(Move { pupil: *pupil, kind: kinds::named(kind)?.info().name, by, steps: 0, is_done: false });
    }
    for _ in 0..MOST_TRIES {
        let mut open = Vec::new();
        for one in moves.iter_mut().filter(|one| !one.is_done) {
            let steps = &mut spec.pupils[one.pupil].own.step;
            if one.steps == 0 || steps.of(one.kind) * one.by <= 0 {
                steps.add(one.kind, one.by);
                one.steps += one.by;
                open.push(one);
            }
        }
        if open.is_empty() {
            break;
        }
        let next = Plan::of(spec, watch)?;
        for one in open {
            one.is_done = asks(&next, one) != asks(plan, one);
        }
    }
    // A step past the end would only have to be taken back later.
    for one in moves.iter().filter(|one| !one.is_done) {
        spec.pupils[one.pupil].own.step.add(one.kind, -one.steps);
    }
    let names = MarkSheet::of(spec).map_or(Vec::new(), |sheet| sheet.names);
    Ok(moves.iter().map(|one| told(spec, &names, one)).collect())
}

/// What the pupil's puzzles of that kind are made from.
fn asks<'a>(plan: &'a Plan, one: &Move) -> Vec<&'a Ask> {
    let requests =
        plan.sets[one.pupil].parts.iter().flat_map(|part| part.requests.iter()).map(|index| &plan.requests[*index]);
    let mut asks: Vec<_> =
        requests.filter(|request| request.kind.info().name == one.kind).map(|request| &request.ask).collect();
    asks.dedup();
    asks
}

/// By the names of the mark sheet, which tell namesakes apart.
fn told(spec: &Spec, names: &[String], &Move { pupil, kind, by, is_done, .. }: &Move) -> String {
    let name = unmarked(&quote(names.get(pupil).or(spec.pupils[pupil].name.as_ref()).map_or("", String::as_str)));
    let (way, end) = if by > 0 { ("harder", "hardest") } else { ("easier", "easiest") };
    let mut sections =
        spec.sections.iter().filter(|section| section.is_for(pupil) && section.setting.kind.info().name == kind);
    match is_done {
        true => format!("{name} gets {kind} a step {way}."),
        false if sections.any(|section| section.follows_pupils()) => {
            format!("{name} has reached the {end} {kind}, and stays.")
        }
        false => format!("{name} stays, since no {kind} of theirs follows a pupil's own steps."),
    }
}
