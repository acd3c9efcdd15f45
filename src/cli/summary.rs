//! The table of what a run made.

use std::collections::BTreeSet;

use super::input::shown;
use super::output::OutputFile;
use crate::base::text::grouped;
use crate::service::SummaryRow;

pub(super) fn summary(rows: &[SummaryRow], files: &[OutputFile], seed: Option<&str>) -> String {
    let mut table = vec![["puzzle", "level", "count", "minutes", "pages", "measured"].map(String::from)];
    for row in rows {
        let commonest = row.measured.iter().max_by_key(|(_, count)| **count).map_or("", |(measured, _)| measured);
        let measured = format!("{commonest}{}", if row.measured.len() > 1 { " (varies)" } else { "" });
        let minutes = span(*row.minutes.first().unwrap_or(&0), *row.minutes.last().unwrap_or(&0));
        table.push([
            row.kind.into(),
            row.level.to_string(),
            grouped(row.count),
            minutes,
            page_list(&row.pages),
            measured,
        ]);
    }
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
