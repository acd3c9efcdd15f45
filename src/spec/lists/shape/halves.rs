//! A list that is set in two or more parts side by side, to fit a page.

use std::collections::BTreeSet;

use super::contents;
use super::table::{Table, filled_columns};
use crate::spec::lists::cells::Row;

const MOST_PARTS: usize = 10;

/// Each part as a table of its own.
pub fn split(table: Table) -> Vec<Table> {
    let starts = match &table.header {
        _ if table.chosen.is_some() || table.rows.len() < 2 => Vec::new(),
        Some(header) => by_header(header),
        None => by_numbers(&table),
    };
    if !(2..=MOST_PARTS).contains(&starts.len()) {
        return vec![table];
    }
    let mut parts = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let columns = *start..starts.get(index + 1).copied().unwrap_or(usize::MAX);
        let part = |row: &Row| {
            let cells = row.cells.iter().filter(|cell| columns.contains(&cell.column));
            Row { line: row.line, cells: cells.cloned().collect() }
        };
        let rows = table.rows.iter().map(part).filter(|row| !row.cells.is_empty());
        let mut part = Table::of(table.header.as_ref().map(part), rows.collect(), table.subject);
        if table.header.is_none() {
            part.is_marked = true;
            part.columns.retain(|column| column != start);
        }
        parts.push(part);
    }
    parts
}

/// Where a header such as `Word, Clue, Word, Clue` starts again.
fn by_header(header: &Row) -> Vec<usize> {
    let texts: Vec<_> = header.texts().collect();
    let width = texts.iter().skip(1).position(|text| *text == texts[0]).map_or(texts.len(), |index| index + 1);
    if !texts.chunks(width).all(|part| part == &texts[..width]) {
        return Vec::new();
    }
    header.cells.iter().step_by(width).map(|cell| cell.column).collect()
}

/// The columns that share one run of numbers, each with something beside it.
fn by_numbers(table: &Table) -> Vec<usize> {
    let columns = filled_columns(&table.rows);
    let is_numbers = |column: usize| table.cells(column).all(contents::is_number);
    let pairs = columns.array_windows().filter(|[own, next]| is_numbers(*own) && !is_numbers(*next));
    let starts: Vec<usize> = pairs.map(|[own, _]| *own).collect();
    let numbers: Vec<u64> = starts.iter().flat_map(|start| table.cells(*start)).filter_map(contents::number).collect();
    let distinct: BTreeSet<_> = numbers.iter().collect();
    let span = distinct.first().zip(distinct.last()).map_or(0, |(first, last)| **last - **first);
    let is_one_run = distinct.len() == numbers.len() && span < numbers.len() as u64;
    if is_one_run && starts.first() == columns.first() { starts } else { Vec::new() }
}
