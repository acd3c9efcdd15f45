//! Makes a grid that some techniques finish and others do not, with the right number of clues.
//!
//! Digging at random and then grading would throw away over a thousand grids for each that needs a swordfish. Instead a
//! grid is dug as far as one solution allows, around a planted fish if it needs one, and then eased to its level. Taking
//! clues away cannot open a short cut, so the number of clues is set last.

mod draft;
mod ease;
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
    let mut goal = Goal::of(request);
    let wanted = clues_to_aim_at(request, &mut attempt.rng);
    let mut draft = Draft::new(request, wanted, &mut attempt.rng);
    if let Some(gaps) = request.small_gaps().filter(|gaps| *gaps <= 2 * request.shape.side()) {
        return (draft.spread_gaps(gaps, &mut attempt.rng) && goal.is_met(&draft.board())).then(|| draft.board());
    }
    let leaders = draft.leaders;
    if let Some(size) = goal.fish {
        draft.plant_fish(size, &mut attempt.rng);
    }
    if !draft.scatter(&mut attempt.rng) {
        return None;
    }
    if attempt.is_beaten() {
        return None;
    }
    if goal.too_few != [None; 2] {
        let scattered = draft;
        draft.strip(&mut attempt.rng);
        if !draft.ease(&goal, &mut attempt.rng) {
            if !attempt.wants_near_miss() {
                return None;
            }
            (goal, draft) = (goal.eased(), scattered);
        }
    }
    draft.leaders = leaders;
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
    ((fits || attempt.wants_near_miss()) && goal.survives_subsets(&draft.board(), &draft.solution))
        .then(|| draft.board())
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
