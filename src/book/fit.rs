//! In large print, a board whose size is ours to choose gives way to a smaller one of its level until a page holds it.

use std::collections::HashMap;

use super::draws::Draws;
use crate::base::Result;
use crate::plan::{Plan, Slot};
use crate::puzzle::Puzzle;
use crate::search::Watch;
use crate::spec::Spec;

/// As [`Draws::fill`], for the pupils from `first` on. It changes the requests of the slots that gave way.
pub(super) fn fill_to_fit(
    spec: &Spec,
    plan: &Plan,
    draws: &mut Draws<'_>,
    (first, sets): (usize, &mut Vec<Vec<Option<Slot>>>),
    watch: Watch<'_>,
) -> Result<Vec<Vec<Option<Puzzle>>>> {
    let mut puzzles = draws.fill(sets, watch)?;
    let watch = Watch { on_progress: &|_, _| {}, ..watch };
    let leaf = spec.look.leaf(true);
    let mut stand_ins = HashMap::new();
    loop {
        let mut changes = Vec::new();
        for (set, planned) in plan.sets[first..first + sets.len()].iter().enumerate() {
            let Some(points) = planned.large_print.max(spec.look.large_print).points() else { continue };
            for (index, (slot, puzzle)) in sets[set].iter().zip(&puzzles[set]).enumerate() {
                let (Some(slot), Some(puzzle)) = (slot, puzzle) else { continue };
                let smaller = stand_ins.entry((set, index)).or_insert_with(|| {
                    let parts = planned.parts.iter().filter(|part| part.section == slot.section);
                    parts
                        .filter_map(|part| part.smaller.get(&slot.request))
                        .flatten()
                        .copied()
                        .collect::<Vec<_>>()
                        .into_iter()
                });
                let footprint = puzzle.solved.footprint(Some(&spec.sections[slot.section].setting.options));
                if !leaf.holds(footprint, points.into()) {
                    changes.extend(smaller.next().map(|request| (set, index, Slot { request, ..*slot })));
                }
            }
        }
        if changes.is_empty() {
            return Ok(puzzles);
        }
        let mut changed = sets.clone();
        for &(set, index, slot) in &changes {
            changed[set][index] = Some(slot);
        }
        // The level counts for more than the size, and smaller boards may run out.
        let misses = |found: &[Vec<Option<Puzzle>>], set: usize, index: usize| {
            found[set][index].as_ref().is_some_and(|puzzle| puzzle.shortfall.is_some())
        };
        let found = draws.fill(&changed, watch).ok();
        watch.refuse_if_cancelled()?;
        let Some(found) = found else { continue };
        for (set, index, _) in changes {
            if misses(&found, set, index) && !misses(&puzzles, set, index) {
                changed[set][index] = sets[set][index];
            }
        }
        if let Ok(found) = draws.fill(&changed, watch) {
            (*sets, puzzles) = (changed, found);
        }
    }
}
