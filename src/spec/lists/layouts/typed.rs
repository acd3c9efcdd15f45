//! A list as people type it: one entry a line or several, in any mix of styles.

use std::collections::HashMap;

use super::Grid;
use crate::base::{Error, text::quote};
use crate::spec::lists::cells::{Row, is_short, share};
use crate::spec::lists::headers;
use crate::spec::lists::pupils::split_level;
use crate::spec::lists::table::{Aside, Table};
use crate::spec::lists::vocabulary::{has, plain};
use crate::spec::lists::{Subject, check, level_named, measure, questions, split, unquoted};

/// All but the first four may stand within a name, so they part only the last of several on a lone line.
const ANDS: [&str; 12] = ["and", "&", "und", "et", "y", "e", "en", "ja", "och", "og", "i", "és"];
const SUFFIXES: [&str; 6] = ["Jr", "Jnr", "Sr", "II", "III", "IV"];

pub fn grid(lines: Table, subject: Subject) -> Grid {
    let table = Table { rows: Vec::new(), header: None, aside: lines.aside };
    let mut grid = Grid { table, doubt: 0.0, has_columns: false, fault: None };
    let lines = lines.rows;
    match subject {
        Subject::Words => words(&lines, &mut grid),
        Subject::Questions => grid.table.rows = lines.iter().flat_map(questions::typed).collect(),
        Subject::Pupils => pupils(&lines, &mut grid),
    }
    grid.doubt = if lines.len() > 1 && subject != Subject::Questions { doubt(&lines, &grid.table.rows) } else { 0.0 };
    grid
}

/// Lines that a program parted, or that all part alike, are a table's, and are measured as one.
fn doubt(lines: &[Row], entries: &[Row]) -> f64 {
    let counts: HashMap<_, _> =
        entries.chunk_by(|first, next| first.line == next.line).map(|same| (same[0].line, same.len())).collect();
    let count = |line: &Row| counts.get(&line.line).copied().filter(|_| !line.is_marked).unwrap_or(1);
    let is_parted_by = |line: &Row, mark: char| {
        count(line) > 1
            && line.first().split(mark).count() == count(&lines[0])
            && split::list(line.first()).len() == count(&lines[0])
            && split::remark(line.first()).1.is_none()
    };
    if [',', ';', '|'].into_iter().any(|mark| lines.iter().all(|line| is_parted_by(line, mark))) {
        return 1.0;
    }
    share(lines, |line| count(line) > 1 && measure::has_separator(line.first()))
}

fn words(lines: &[Row], grid: &mut Grid) {
    let is_alone = lines.len() == 1;
    let are_marked = share(lines, |line| line.is_marked) >= 0.5;
    for line in lines {
        let text = unquoted(line.first());
        let mut entries = match split::remark(text) {
            _ if check::is_failed_formula(text) => vec![(text, "")],
            (_, None) => listed(text, is_alone),
            (head, Some(remark)) => match several_with_clues(text, is_alone) {
                Some(entries) => entries,
                None if is_label(head, remark, is_alone) => {
                    grid.table.aside.push((Row::of(line.line, [head]), Aside::Heading));
                    listed(remark, is_alone)
                }
                None => vec![(head, unquoted(remark))],
            },
        };
        entries.retain(|(word, _)| !word.is_empty());
        let may_run_on = are_marked && !line.is_marked && entries.len() == 1;
        grid.table
            .rows
            .extend(entries.into_iter().map(|(word, clue)| Row { may_run_on, ..Row::of(line.line, [word, clue]) }));
    }
}

/// Whether a line is like `Tricky words: the, was`, and not a word with its clue.
fn is_label(head: &str, remark: &str, is_alone: bool) -> bool {
    let items = split::list(remark);
    let last = head.rsplit(' ').next().unwrap_or(head);
    let is_title = headers::reads_as_title(head) || (last.ends_with('s') && has("word", &plain(last)));
    items.iter().all(|item| is_short(item)) && ((is_title && items.len() >= 2) || (is_alone && items.len() >= 3))
}

/// A list written as a sentence, `oak, ash and elm.`, loses its `and` and its full stop.
fn listed(text: &str, is_alone: bool) -> Vec<(&str, &str)> {
    let mut words = split::list(text);
    if let [earlier @ .., last] = &words[..] {
        let is_sentence = is_alone && !earlier.is_empty() && earlier.iter().all(|word| !word.contains(' '));
        if is_sentence || (earlier.len() >= 2 && is_short(last)) {
            split::end_sentence(&mut words, &ANDS);
        }
    }
    words.into_iter().map(|word| (word, "")).collect()
}

/// The entries of `kite: it flies; top: it spins`. On a list's only line, as in a flag, commas part them too.
fn several_with_clues(text: &str, is_alone: bool) -> Option<Vec<(&str, &str)>> {
    let mut entries: Vec<std::ops::Range<usize>> = Vec::new();
    for span in split::spans(text, if is_alone { &[';', '|', ','] } else { &[';', '|'] }) {
        match split::remark(text[span.clone()].trim()) {
            (head, Some(_)) if head.split(' ').nth(3).is_none() => entries.push(span),
            _ => entries.last_mut().filter(|_| is_alone)?.end = span.end,
        }
    }
    let entry = |span: std::ops::Range<usize>| super::records::at_remark(text[span].trim());
    entries.into_iter().map(entry).collect::<Option<Vec<_>>>().filter(|entries| entries.len() > 1)
}

fn pupils(lines: &[Row], grid: &mut Grid) {
    // `Red: Ada, Ben` shows that `Green: Eva` is a group too.
    let has_labels = lines.iter().filter_map(label_of).any(|(_, names)| names.contains([',', ';']));
    let labelled: Vec<_> = lines.iter().map(|line| label_of(line).filter(|_| has_labels)).collect();
    let parted: Vec<_> = lines
        .iter()
        .zip(&labelled)
        .map(|(line, label)| names(label.map_or(line.first(), |(_, rest)| rest), lines.len() == 1))
        .collect();
    let count =
        |test: fn(usize) -> bool| parted.iter().filter(|(names, are_apart)| !are_apart && test(names.len())).count();
    let are_lists = has_labels || count(|names| names > 2) >= count(|names| names == 2).max(1);
    for ((line, label), (mut names, are_apart)) in lines.iter().zip(labelled).zip(parted.clone()) {
        if !are_apart && !are_lists {
            if names.len() > 2 && grid.fault.is_none() {
                let error = Error::new(format!("{} could be one pupil or several", quote(line.first())));
                grid.fault =
                    Some(error.with_hint("write one pupil on each line, with one comma at most").at_line(line.line));
            }
            names = vec![line.first().trim_matches([',', ';', ' '])];
        }
        let label = label.map_or("", |(label, _)| label);
        let is_level = level_named(label).is_some();
        let group = if is_level || lines.len() == 1 { String::new() } else { headers::group_in(label) };
        if lines.len() == 1 && !label.is_empty() && !is_level {
            grid.table.aside.push((Row::of(line.line, [label]), Aside::Heading));
        }
        for (name, level) in
            names.into_iter().map(|entry| split_level(unquoted(entry))).filter(|(name, _)| !name.is_empty())
        {
            grid.table
                .rows
                .push(Row::of(line.line, [name, level.unwrap_or(if is_level { label } else { "" }), &group]));
        }
    }
}

/// The label and the names of `Class 4B: Ada, Ben`. In `Ada: hrad, Ben: easy` the colons stand before levels.
fn label_of(line: &Row) -> Option<(&str, &str)> {
    let (label, rest) = super::records::at_remark(line.first()).filter(|_| !line.first().contains('\t'))?;
    let first = rest.split([',', ';', '|']).next()?;
    let is_level =
        level_named(first).is_some() || (first.starts_with(char::is_lowercase) && rest.contains(char::is_uppercase));
    (!is_level && split::remark(rest).1.is_none()).then_some((label, rest))
}

/// The parts of a line that may each be a pupil, and whether they cannot be a surname and a given name.
fn names(text: &str, is_alone: bool) -> (Vec<&str>, bool) {
    let has_semicolons = split::spans(text, &[';', '|']).len() > 1;
    let mut spans: Vec<std::ops::Range<usize>> = Vec::new();
    for span in split::spans(text, if has_semicolons { &[';', '|'] } else { &[',', ';'] }) {
        let part = text[span.clone()].trim_matches([' ', '.']);
        match spans.last_mut() {
            // `Jr.` and `hard` belong to the name before them.
            Some(last) if SUFFIXES.contains(&part) || level_named(part).is_some() => last.end = span.end,
            _ => spans.push(span),
        }
    }
    let mut parts: Vec<_> = spans.into_iter().map(|span| text[span].trim()).collect();
    let (count, last) = (parts.len(), parts.last().map_or(0, |last| last.split(' ').count()));
    let ends_first = count > 1 && (split_level(parts[0]).1.is_some() || parts[0].ends_with('>'));
    split::end_sentence(&mut parts, if is_alone && count > 1 { &ANDS } else { &ANDS[..4] });
    let has_and = parts.last().is_some_and(|now| now.split(' ').count() < last);
    (parts, has_semicolons || ends_first || has_and)
}
