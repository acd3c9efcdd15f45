//! Evidence on a ladder: what becomes of many boards when each technique is switched off in turn.

use super::ladder::Ladder;
use super::needs::Needs;
use super::step::Solvable;
use super::technique::{Technique, Techniques};

/// A Markdown table on boards that have one solution and were not picked by level: the tier at
/// which they finish, and how often each technique fires and is needed. On a board beyond the
/// ladder a technique can fire, but none is needed.
pub(crate) fn survey<P: Solvable, T: Technique>(
    ladder: &'static Ladder<P, T>,
    starts: impl IntoIterator<Item = P>,
) -> String {
    let mut boards = 0;
    let mut fired = vec![0; ladder.rungs.len()];
    // The tier and the needs of each board that the ladder finishes.
    let mut finished = Vec::new();
    for start in starts {
        let trace = ladder.solve(start, Techniques::ALL);
        boards += 1;
        for (technique, fired) in ladder.techniques().zip(&mut fired) {
            *fired += usize::from(trace.uses(technique) > 0);
        }
        if trace.is_solved() {
            finished.push((trace.tier(), Needs::of(&trace)));
        }
    }

    let share = |count: usize| percent(count, boards);
    let mut table = String::from(
        "| technique | tier | boards that end at this tier | fires on | needed on |\n|---|---|--:|--:|--:|\n",
    );
    let mut last_tier = None;
    for (rung, fired) in ladder.rungs.iter().zip(fired) {
        let (name, tier) = (rung.technique.name(), rung.tier);
        let ending = finished.iter().filter(|(own, _)| *own == tier).count();
        let ending = if last_tier == Some(tier) { String::new() } else { share(ending) };
        let needed = finished.iter().filter(|(_, needs)| needs.needed.contains(&name)).count();
        table += &format!("| {name} | {tier} | {ending} | {} | {} |\n", share(fired), share(needed));
        last_tier = Some(tier);
    }
    table + &format!("| | beyond the ladder | {} | | |\n", share(boards - finished.len()))
}

/// `12.5%`.
pub(crate) fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
