//! The table of what a run made.

use std::collections::{BTreeMap, BTreeSet};

use super::input::shown;
use super::output::OutputFile;
use crate::base::text::grouped;
use crate::base::{Language, Level};
use crate::manifest::Printing;

#[derive(Default)]
struct Row {
    count: usize,
    /// How many boards each description fits.
    needs: BTreeMap<String, usize>,
    minutes: BTreeSet<u32>,
    pages: BTreeSet<usize>,
}

pub(super) fn summary<'a>(
    printings: impl Iterator<Item = Printing<'a>>,
    files: &[OutputFile],
    seed: Option<&str>,
) -> String {
    let mut rows: BTreeMap<(usize, Level, &str), Row> = BTreeMap::new();
    for printing in printings {
        for ((_, entry), spot) in printing.book.entries().zip(printing.sheets) {
            let puzzle = &entry.puzzle;
            let row = rows.entry((entry.section, puzzle.level(), puzzle.kind())).or_default();
            row.count += 1;
            *row.needs.entry(puzzle.solved.describe(Language::En)).or_default() += 1;
            row.minutes.insert(puzzle.minutes());
            row.pages.insert(spot.page + 1);
        }
    }
    let mut table = vec![["puzzle", "level", "count", "minutes", "pages", "measured"].map(String::from)];
    table.extend(rows.into_iter().map(|((_, level, kind), row)| {
        let commonest = row.needs.iter().max_by_key(|(_, count)| **count).map_or("", |(needs, _)| needs);
        let needs = format!("{commonest}{}", if row.needs.len() > 1 { " (varies)" } else { "" });
        let minutes =
            span(row.minutes.first().copied().unwrap_or(0) as usize, row.minutes.last().copied().unwrap_or(0) as usize);
        [kind.into(), level.to_string(), grouped(row.count), minutes, page_list(&row.pages), needs]
    }));
    let names: Vec<_> = files.iter().map(|file| shown(&file.path)).collect();
    let written = if names.len() > 4 {
        format!("{} and {} more files", names[..2].join(", "), grouped(names.len() - 2))
    } else {
        names.join(", ")
    };
    let seed = seed.map_or(String::new(), |seed| format!(" (seed {seed})"));
    format!("{}\nWrote {written}{seed}. Minutes are estimates.", columns(&table))
}

fn span(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// `1–3, 7, 9, …`
fn page_list(pages: &BTreeSet<usize>) -> String {
    let pages: Vec<_> = pages.iter().copied().collect();
    let mut spans = pages.chunk_by(|page, next| page + 1 == *next).map(|run| span(run[0], run[run.len() - 1]));
    let first: Vec<_> = spans.by_ref().take(3).collect();
    first.join(", ") + if spans.next().is_some() { ", …" } else { "" }
}

/// Rows as lines, with their cells lined up.
pub(super) fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells: Vec<_> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
