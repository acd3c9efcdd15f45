//! Evidence on a ladder: what becomes of many boards when each technique is switched off in turn.

use super::{Needs, Position, Techniques, Trace};

/// A Markdown table on boards that have one solution and were not picked by level: the tier at
/// which they finish, and how often each technique fires and is needed. On a board beyond the
/// ladder a technique can fire, but none is needed.
pub(crate) fn survey<P: Position>(boards: impl IntoIterator<Item = P>) -> String {
    let (mut tiers, mut needs, mut fired) = (Vec::new(), Vec::new(), vec![0; P::LADDER.len()]);
    for board in boards {
        let trace = Trace::solve(board, Techniques::ALL);
        fired.iter_mut().enumerate().for_each(|(row, boards)| *boards += usize::from(trace.uses(row) > 0));
        tiers.push(trace.is_solved().then(|| trace.tier()));
        needs.extend(trace.is_solved().then(|| Needs::of(&trace)));
    }
    let share = |count: usize| percent(count, tiers.len());
    let finishing_at = |tier| share(tiers.iter().filter(|own| **own == tier).count());

    let mut table = String::from(
        "| technique | tier | boards that end at this tier | fires on | needed on |\n|---|---|--:|--:|--:|\n",
    );
    let mut last_tier = None;
    for (technique, fires) in P::LADDER.iter().zip(fired) {
        let tier = Some(technique.tier);
        let ending = if std::mem::replace(&mut last_tier, tier) == tier { String::new() } else { finishing_at(tier) };
        let needed = needs.iter().filter(|needs| needs.needed.contains(&technique.name)).count();
        table +=
            &format!("| {} | {} | {ending} | {} | {} |\n", technique.name, technique.tier, share(fires), share(needed));
    }
    table + &format!("| | beyond the ladder | {} | | |\n", finishing_at(None))
}

/// `12.5%`.
pub(crate) fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
