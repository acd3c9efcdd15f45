//! Makes a grid that some techniques finish and others do not, with the right number of clues.
//!
//! Digging at random and then grading would throw away over a thousand grids for each that needs a swordfish. Instead a
//! grid is dug as far as one solution allows, around a planted fish if it needs one, and then eased to its level. Taking
//! clues away cannot open a short cut, so the number of clues is set last.

mod climb;
mod draft;
mod ease;
mod effort;
mod fill;
mod goal;
mod plant;
mod spread;
mod swap;

use self::draft::Draft;
use self::goal::Goal;
use super::board::{Board, Shape};
use super::request::Request;
use crate::base::Rng;
use crate::search::Attempt;

pub(super) use fill::random_solution;

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let wanted = clues_to_aim_at(request, &mut attempt.rng);
    if let Some(gaps) = request.small_gaps().filter(|gaps| *gaps <= 2 * request.shape.side()) {
        let mut draft = Draft::new(request, wanted, &mut attempt.rng);
        let is_fit = draft.spread_gaps(gaps, &mut attempt.rng) && Goal::of(request).is_met(&draft.board());
        return is_fit.then(|| draft.board());
    }
    let (goal, mut draft) = start_or_near_miss(request, wanted, attempt)?;
    draft.dig(&goal, wanted, &mut attempt.rng);
    // Where a range of clues will do, a fresh start is quicker than the walk.
    if request.is_exact() {
        draft.swap_down(&goal, *request.clues.end(), attempt);
    }
    draft.pad(&goal, wanted, &mut attempt.rng);
    if draft.is_too_bare() {
        let most = if attempt.wants_near_miss() { usize::MAX } else { *request.clues.end() };
        draft.spread_clues(&goal, most, &mut attempt.rng);
        if draft.is_too_bare() {
            return None;
        }
    }
    let fits = request.clues.contains(&draft.clues.len()) && !draft.has_full_unit();
    // Where attempts are few and long, each grid may be the closest that there will be.
    let is_worth_grading = fits || attempt.wants_near_miss() || request.climbs() || request.walks_far();
    (is_worth_grading && goal.survives_subsets(&draft.board(), &draft.solution)).then(|| draft.board())
}

/// A grid with any number of clues, and the goal that it meets. A near miss gives up first `needs`, and then the level.
fn start_or_near_miss(request: &Request, wanted: usize, attempt: &mut Attempt<'_>) -> Option<(Goal, Draft)> {
    let mut goals = vec![Goal::of(request)];
    if attempt.wants_near_miss() {
        goals.extend(request.needs.map(|_| Goal::of(&Request { needs: None, ..request.clone() })));
        goals.push(Goal::of(request).eased());
    }
    let mut tries = goals.into_iter().flat_map(|goal| std::iter::repeat_n(goal, request.starts()));
    tries.find_map(|goal| Some((goal, start(request, &goal, wanted, attempt)?)))
}

/// One try at a grid that meets the goal, from a fresh solution.
fn start(request: &Request, goal: &Goal, wanted: usize, attempt: &mut Attempt<'_>) -> Option<Draft> {
    let mut draft = Draft::new(request, wanted, &mut attempt.rng);
    let leaders = draft.leaders;
    if let Some(size) = goal.fish {
        draft.plant_fish(size, &mut attempt.rng);
    }
    if attempt.is_beaten() || !draft.scatter(&mut attempt.rng) {
        return None;
    }
    if !goal.may_be_easy() {
        draft.strip(&mut attempt.rng);
        if request.climbs() {
            return Draft { leaders, ..draft }.climbed(goal, attempt);
        }
        if !draft.ease(goal, &mut attempt.rng) {
            return None;
        }
    }
    Some(Draft { leaders, ..draft })
}

/// Fewer clues take longer, so a high score is sought at the low end of the range.
fn clues_to_aim_at(request: &Request, rng: &mut Rng) -> usize {
    let (fewest, most) = request.clues.clone().into_inner();
    let mut clues = rng.between(fewest, most);
    if let (Some(score), Some(level)) = (&request.score, request.level) {
        let (low, high) = level.band().into_inner();
        let aim = usize::from(score.start().midpoint(*score.end()).clamp(low, high) - low);
        let ideal = most - (most - fewest) * aim / usize::from(high - low);
        let other = rng.between(fewest, most);
        clues = std::cmp::min_by_key(clues, other, |clues| clues.abs_diff(ideal));
    }
    // A grid with no centre cell has its symmetric clues in pairs.
    if request.symmetric && request.shape != Shape::Nine && clues % 2 == 1 {
        clues = if clues < most { clues + 1 } else { clues - 1 };
    }
    clues
}
