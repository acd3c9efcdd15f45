//! Words and their clues, from lines or from a table.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::headers::{self, Role, Subject};
use super::lines::{self, Line};
use super::table::Table;
use super::{Listed, Notes, check_entry, tidy};
use crate::base::{Diagnostic, Error, Result, text};
use crate::words::Word;

/// Words, each with its line.
type Found = Vec<(usize, Word)>;

/// Merges words that differ only in letter case, with a note for each. The first spelling stays.
pub(crate) fn merge_repeats(words: Vec<(usize, Word)>) -> Listed<Word> {
    let mut notes = Notes::default();
    let entries = merge(words, &mut notes);
    notes.with(entries)
}

pub(super) fn merge(words: Found, notes: &mut Notes) -> Vec<Word> {
    let (mut merged, mut seen) = (Vec::<Word>::new(), HashMap::new());
    for (line, word) in words {
        // Words are compared in lower case, since capitals would merge `Maße` with `Masse`.
        let key = word.text.to_lowercase().replace(['’', '‘', 'ʼ'], "'").replace('ς', "σ").replace("i\u{307}", "i");
        match seen.entry(key) {
            Entry::Vacant(place) => {
                place.insert(merged.len());
                merged.push(word);
            }
            Entry::Occupied(place) => {
                let first = &mut merged[*place.get()];
                let (repeat, kept) = (text::quote(&word.text), text::quote(&first.text));
                let loses_clue = first.clue.is_some() && word.clue.is_some() && first.clue != word.clue;
                let end = if loses_clue { ", with the first clue" } else { "" };
                notes.add(Diagnostic::new(format!("{repeat} repeats {kept}, and is listed once{end}")).at_line(line));
                first.clue = first.clue.take().or(word.clue);
            }
        }
    }
    merged
}

fn word(text: &str, clue: Option<&str>, line: usize) -> Result<(usize, Word)> {
    check_entry(text, line)?;
    Ok((line, Word { text: tidy(text), clue: clue.map(tidy) }))
}

pub(super) fn from_text(source: &str, notes: &mut Notes) -> Result<Found> {
    let lines = lines::entries(source, Subject::Words, notes);
    refuse_clues_after_commas(&lines)?;
    let mut found = Vec::new();
    for line in &lines {
        for (text, clue) in split_line(line, lines.len() == 1, notes)? {
            found.push(word(text, clue, line.number)?);
        }
    }
    let is_pair = |line: &&Line| line.text.split_once('\t').is_some_and(|(_, second)| !second.contains(' '));
    if 2 * lines.iter().filter(is_pair).count() > lines.len() {
        let note = Diagnostic::new("the second column was read as clues");
        notes.add(note.with_hint("if it holds words to find, put each on a line of its own").at_line(lines[0].number));
    }
    let most_spaces = if found.len() == 1 { 0 } else { 2 };
    if let Some((line, long)) = found.iter().find(|(_, word)| word.text.matches(' ').count() > most_spaces) {
        let note = Diagnostic::new(format!("{} was read as one entry", text::quote(&long.text)));
        notes.add(note.with_hint("put commas between words, and a colon before a clue").at_line(*line));
    }
    Ok(found)
}

/// Reads `otter (a swimmer)` as the word `otter` and its clue.
pub(super) fn take_clues_from_brackets(found: &mut Found, notes: &mut Notes) {
    let mut is_first = true;
    for (line, word) in found.iter_mut().filter(|(_, word)| word.clue.is_none()) {
        let parts = word.text.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
        let Some((text, clue)) = parts.filter(|(_, clue)| !clue.trim().is_empty()) else { continue };
        if is_first {
            is_first = false;
            let note = Diagnostic::new(format!("the text in brackets was read as the clue for {}", text::quote(text)));
            notes.add(note.with_hint("to hide it with the word, remove the brackets").at_line(*line));
        }
        *word = Word { text: text.to_owned(), clue: Some(tidy(clue)) };
    }
}

/// `otter, a swimmer with whiskers` on every line is no list of twice as many words.
fn refuse_clues_after_commas(lines: &[Line]) -> Result<()> {
    let has_phrase = |line: &&Line| {
        lines::split_remark(&line.text).1.is_none()
            && matches!(lines::split_list(&line.text)[..], [_, phrase] if phrase.split(' ').nth(2).is_some())
    };
    let doubtful: Vec<_> = lines.iter().filter(has_phrase).collect();
    if doubtful.len() < 2 || 2 * doubtful.len() < lines.len() {
        return Ok(());
    }
    Err(Error::new(format!("{} could be two entries, or a word and its clue", text::quote(&doubtful[0].text)))
        .with_hint("put a colon before each clue, or each entry on a line of its own")
        .at_line(doubtful[0].number))
}

/// The words on a line, each with its clue. `is_alone` says that the list has no other line.
fn split_line<'a>(line: &'a Line, is_alone: bool, notes: &mut Notes) -> Result<Vec<(&'a str, Option<&'a str>)>> {
    let without_clues = |words: Vec<&'a str>| words.into_iter().map(|word| (word, None)).collect();
    let (head, Some(remark)) = lines::split_remark(&line.text) else {
        let mut list = lines::split_list(line.text.trim_end_matches(':'));
        if let [_, _, .., last] = &mut list[..] {
            // A list written as a sentence, `oak, ash, and elm.`, loses its `and` and its full stop.
            *last = last.strip_prefix("and ").unwrap_or(last);
            *last = last.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(last);
        }
        return Ok(without_clues(list));
    };
    let pairs: Vec<_> = line.text.split(';').filter(|pair| !pair.is_empty()).map(lines::split_remark).collect();
    if pairs.len() > 1 && pairs.iter().all(|(_, clue)| clue.is_some()) {
        return Ok(pairs.into_iter().map(|(text, clue)| (text.trim(), clue)).collect());
    }
    let items = lines::split_list(remark);
    let is_list = items.len() >= 3 && items.iter().all(|item| item.split(' ').count() <= 2);
    let is_label = headers::reads_as_title(head) || headers::role(head, Subject::Words) == Some(Role::Entry);
    if (is_list && is_alone) || (is_label && (is_list || (is_alone && items.len() > 1))) {
        notes.skipped_heading(head, line.number);
        return Ok(without_clues(items));
    }
    if is_list {
        let note = Diagnostic::new(format!("{} was read as the clue for {}", text::quote(remark), text::quote(head)));
        notes.add(note.with_hint("if those are words to find, put them on a line of their own").at_line(line.number));
    }
    match lines::split_list(head)[..] {
        [entry] => Ok(vec![(entry, Some(remark))]),
        _ => Err(Error::new(format!("{} is not one word, but has one clue", text::quote(head)))
            .with_hint("give a word that has a clue a line of its own")
            .at_line(line.number)),
    }
}

pub(super) fn from_table(table: &Table, notes: &mut Notes) -> Result<Found> {
    let named_clues = table.columns_with(Some(Role::Clue)).into_iter().find(|column| Some(*column) != table.chosen);
    let is_short = |cell: &str| cell.split(' ').count() <= 2;
    let (words, clues) = match (table.chosen, &table.header, &table.columns[..]) {
        (_, _, []) => return Ok(Vec::new()),
        (Some(chosen), ..) => (chosen, named_clues),
        (_, _, &[only]) if named_clues.is_none() => return from_lone_column(table, only, notes),
        (_, Some(_), _) => {
            let (named, unknown) = (table.columns_with(Some(Role::Entry)), table.columns_with(None));
            match (&named[..], &unknown[..]) {
                (&[column], _) | (&[], &[column]) => (column, named_clues),
                ([], _) => return Err(table.which_column("words", &unknown)),
                _ => return Err(table.which_column("words", &named)),
            }
        }
        (_, None, &[first, second]) if table.rows.len() > 1 || !table.mostly(second, is_short) => {
            let has_phrases = |column| table.mostly(column, |cell| cell.contains(' '));
            let (first, second) =
                if has_phrases(first) && !has_phrases(second) { (second, first) } else { (first, second) };
            let reading =
                format!("{} gives the words and {} their clues", table.names(&[first]), table.names(&[second]));
            table.note_guess(&reading, "Word, Clue", notes);
            (first, Some(second))
        }
        (_, None, _) if table.rows.iter().all(|row| row.texts().all(is_short)) => {
            if table.rows.len() > 1 {
                table.note_guess("every cell is a word", "Word", notes);
            }
            return from_every_cell(table);
        }
        _ => return Err(table.which_column("words", &[])),
    };
    from_columns(table, words, clues, notes)
}

fn from_every_cell(table: &Table) -> Result<Found> {
    let mut found = Vec::new();
    for row in &table.rows {
        for (column, cell) in &row.cells {
            if table.columns.binary_search(column).is_ok() {
                found.push(word(cell, None, row.line)?);
            }
        }
    }
    Ok(found)
}

/// One column is a list like any other, and may have bullets or clues typed into its cells.
fn from_lone_column(table: &Table, column: usize, notes: &mut Notes) -> Result<Found> {
    let cells = table.rows.iter().filter_map(|row| Some((row.line, row.get(column)?)));
    let lines = lines::clean(cells, Subject::Words, table.header.is_none(), notes);
    let mut found = Vec::new();
    for line in &lines {
        let (text, clue) = lines::split_remark(&line.text);
        found.push(word(text, clue, line.number)?);
    }
    Ok(found)
}

fn from_columns(table: &Table, words: usize, clues: Option<usize>, notes: &mut Notes) -> Result<Found> {
    let last_header = table.header.as_ref().and_then(|header| header.cells.last()).map(|(column, _)| *column);
    let mut found = Vec::new();
    for row in &table.rows {
        let mut clue = clues.and_then(|column| row.get(column)).map(str::to_owned);
        // A clue typed without quotes runs on past the last column at each of its commas.
        if clues == last_header
            && let Some(clue) = &mut clue
        {
            for (_, rest) in row.cells.iter().filter(|(column, _)| Some(*column) > clues) {
                *clue += ", ";
                *clue += rest;
            }
        }
        match (row.get(words), &clue) {
            (Some(text), None) if text.ends_with(':') || headers::is_numbered_title(text) => {
                notes.skipped_heading(text, row.line);
            }
            (Some(text), _) => found.push(word(text, clue.as_deref(), row.line)?),
            (None, Some(clue)) => {
                let error = Error::new(format!("the clue {} has no word", text::quote(clue)));
                return Err(error.with_hint("add the word, or remove the row").at_line(row.line));
            }
            (None, None) => {}
        }
    }
    Ok(found)
}
