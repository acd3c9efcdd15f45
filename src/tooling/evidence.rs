//! Measurements of every ladder, as Markdown. Seeds are fixed, so the same code gives the same figures.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::Worksheet;
use crate::base::text::grouped;
use crate::base::{Language, Level, Result};
use crate::kinds;
use crate::logic::percent;
use crate::puzzle::{AnyKind, Puzzle};

/// A section for each of the named kinds, or for all, from this many boards a table and level.
pub fn evidence(boards: usize, names: &[String]) -> Result<String> {
    let named: Vec<_> = names.iter().map(|name| kinds::named(name)).collect::<Result<_>>()?;
    let kinds = if named.is_empty() { kinds::ALL } else { &named };
    Ok(kinds.iter().map(|kind| section(*kind, boards)).collect::<Result<Vec<_>>>()?.join("\n"))
}

fn section(kind: &dyn AnyKind, boards: usize) -> Result<String> {
    let levels = kind.info().levels.iter().map(|(level, _)| Sample::of(kind, *level, boards));
    let made = table(&levels.collect::<Result<Vec<_>>>()?);
    let (title, own) = (kind.info().wording(Language::En).get("title"), kind.evidence(boards));
    let gap = if own.is_empty() { "" } else { "\n" };
    Ok(format!("## {title}\n\n{own}{gap}{} generated boards at each level:\n\n{made}", grouped(boards)))
}

/// The part of the measures that deduced kinds have.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Techniques {
    needed: Vec<String>,
    used: Map<String, Value>,
}

struct Sample {
    level: Level,
    puzzles: Vec<Puzzle>,
    techniques: Vec<Techniques>,
}

impl Sample {
    fn of(kind: &dyn AnyKind, level: Level, boards: usize) -> Result<Self> {
        let book = Worksheet::sample(kind, &json!({ "level": level, "count": boards }), "evidence")?.make()?;
        let puzzles: Vec<_> = book.puzzles().cloned().collect();
        let read = |puzzle: &Puzzle| serde_json::from_str(puzzle.solved.measures_json().get()).unwrap_or_default();
        Ok(Self { level, techniques: puzzles.iter().map(read).collect(), puzzles })
    }

    fn accepted(&self) -> String {
        let attempts = self.puzzles.iter().map(|puzzle| puzzle.attempts as usize).sum();
        percent(self.puzzles.len() - self.shortfalls(), attempts)
    }

    fn shortfalls(&self) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.shortfall().is_some()).count()
    }

    /// The median, and the 5th to the 95th percentile.
    fn spread(&self, measure: impl Fn(&Puzzle) -> u32) -> String {
        let mut values: Vec<_> = self.puzzles.iter().map(measure).collect();
        values.sort_unstable();
        let [low, median, high] = [5, 50, 95].map(|percentile| values[values.len() * percentile / 100]);
        format!("{median} ({low}–{high})")
    }

    fn fired_and_needed(&self, name: &String) -> String {
        let fired = self.techniques.iter().filter(|board| board.used.contains_key(name)).count();
        let needed = self.techniques.iter().filter(|board| board.needed.contains(name)).count();
        let share = |count| percent(count, self.puzzles.len());
        if fired == 0 { String::new() } else { format!("{} / {}", share(fired), share(needed)) }
    }
}

fn table(samples: &[Sample]) -> String {
    let row = |name: &str, cell: &dyn Fn(&Sample) -> String| {
        format!("| {name} | {} |\n", samples.iter().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let mut rows = vec![
        row("", &|sample| sample.level.to_string()),
        format!("|---|{}\n", "--:|".repeat(samples.len())),
        row("attempts accepted", &Sample::accepted),
        row("shortfalls", &|sample| sample.shortfalls().to_string()),
        row("score", &|sample| sample.spread(|puzzle| puzzle.score().into())),
        row("minutes", &|sample| sample.spread(Puzzle::minutes)),
    ];
    let names = ladder(samples);
    rows.extend(names.iter().map(|name| row(&format!("{name} fires / is needed"), &|own| own.fired_and_needed(name))));
    rows.concat()
}

/// The techniques that fire at all. Each board lists its own in the ladder's order, and the longest lists settle it.
fn ladder(samples: &[Sample]) -> Vec<&String> {
    let mut boards: Vec<_> = samples.iter().flat_map(|sample| &sample.techniques).collect();
    boards.sort_by_key(|board| std::cmp::Reverse(board.used.len()));
    let mut names = Vec::new();
    for board in boards {
        let mut next = 0;
        for name in board.used.keys() {
            next = 1 + names.iter().position(|known| *known == name).unwrap_or_else(|| {
                names.insert(next, name);
                next
            });
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_a_section_with_what_its_levels_need() {
        let text = evidence(2, &[]).unwrap();
        assert_eq!(text.matches("| attempts accepted |").count(), kinds::ALL.len());
        assert!(text.contains("| swordfish fires / is needed |  |  |  | 100.0% / 100.0% |"), "{text}");
    }
}
