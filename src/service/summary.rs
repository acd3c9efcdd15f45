//! What a run made, in a row for each section and level.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::{Language, Level};
use crate::manifest::Printing;

pub struct SummaryRow {
    pub kind: &'static str,
    pub level: Level,
    pub count: usize,
    pub minutes: BTreeSet<usize>,
    /// From 1.
    pub pages: BTreeSet<usize>,
    /// What was measured, with the number of boards that it fits.
    pub measured: BTreeMap<String, usize>,
}

pub(super) fn summary(printings: &[Printing<'_>]) -> Vec<SummaryRow> {
    let mut rows = BTreeMap::new();
    for printing in printings {
        for ((_, entry), spot) in printing.book.entries().zip(printing.sheets) {
            let puzzle = &entry.puzzle;
            let row = rows.entry((entry.section, puzzle.level())).or_insert_with(|| SummaryRow {
                kind: puzzle.kind(),
                level: puzzle.level(),
                count: 0,
                minutes: BTreeSet::new(),
                pages: BTreeSet::new(),
                measured: BTreeMap::new(),
            });
            row.count += 1;
            row.minutes.insert(puzzle.minutes() as usize);
            row.pages.insert(spot.page + 1);
            *row.measured.entry(puzzle.solved.describe(Language::En.into())).or_default() += 1;
        }
    }
    rows.into_values().collect()
}
