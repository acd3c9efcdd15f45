//! The words of a list, and what one entry's brackets and slashes mean, wherever it was written.

use std::collections::{HashMap, HashSet};

use super::cells::{Cell, Held, MAX_CELLS, Row, has_other_script, is_capital, share, too_many_cells};
use super::layouts::markers;
use super::readings::Reading;
use super::{Entry, Listed, Notes, Role, Subject, check, markup, measure, split, unquoted};
use crate::base::text::{counted, quote};
use crate::base::{Error, Result, limits};
use crate::spec::tidy;
use crate::words::Word;

const MOST_FORMS: usize = 6;
/// What follows the slash in `amigo/a` or `Lehrer/in`.
const ENDINGS: [&str; 9] = ["a", "o", "e", "s", "as", "os", "es", "in", "innen"];

/// Words, each with its line.
type Found = Vec<(usize, Word)>;

impl Entry for Word {
    const SUBJECT: Subject = Subject::Words;

    fn all(reading: &mut Reading, notes: &mut Notes) -> Result<Found> {
        let (words, clues) = (reading.columns(Role::Word), reading.columns(Role::Clue).first().copied());
        if let Some(clues) = clues {
            join_run_on_clues(&mut reading.table.rows, words[0], clues, notes);
        }
        let mut found = Found::new();
        for row in &reading.table.rows {
            let clue = clues.and_then(|column| row.cell(column)).filter(|clue| !["-", "–", "—"].contains(&&*clue.text));
            if let Some(clue) = clue {
                check::cell(clue, row.line, false)?;
                if row.get(words[0]).is_none() {
                    let error = Error::new(format!("the clue {} has no word", quote(&clue.text)));
                    return Err(error.with_hint("add the word, or remove the row").at_line(row.line));
                } else if clue.held == Held::Date {
                    notes.read_as(&clue.text, "a date", "for other wording, format the column as text", row.line);
                }
            }
            for cell in row.cells.iter().filter(|cell| words.contains(&cell.column)) {
                add_cell(&mut found, cell, clue.map(|clue| clue.text.as_str()), row.line, notes)?;
            }
        }
        found.iter().try_for_each(|(line, word)| check::entry(&word.text, *line))?;
        if let Some((line, long)) =
            found.iter().find(|(_, word)| word.clue.is_none() && measure::word_count(&word.text) > 2)
        {
            notes.read_as(&long.text, "one entry", "put commas between words, and a colon before a clue", *line);
        }
        let is_list =
            |clue: &String| clue.split(", ").nth(2).is_some() && clue.split(", ").all(|item| !item.contains(' '));
        if let Some((line, word, clue)) =
            found.iter().find_map(|(line, word)| Some((line, word, word.clue.as_ref().filter(|clue| is_list(clue))?)))
        {
            let hint = "if those are words to find, put them on a line of their own";
            notes.read_as(clue, &format!("the clue for {}", quote(&word.text)), hint, *line);
        }
        Ok(merge(found, notes))
    }

    fn printed(&self) -> Vec<(&str, usize)> {
        vec![(&self.text, limits::WORD_CHARACTERS), (self.clue.as_deref().unwrap_or_default(), limits::CLUE_CHARACTERS)]
    }
}

/// A line without a clue, under one with a clue, is the rest of that if it is unlike every word that has one.
fn join_run_on_clues(rows: &mut Vec<Row>, words: usize, clues: usize, notes: &mut Notes) {
    let looks =
        |text: &str| (measure::word_count(text).min(3), is_capital(text), has_other_script(text), text.ends_with('.'));
    let usual: HashSet<_> =
        rows.iter().filter(|row| row.get(clues).is_some()).filter_map(|row| row.get(words)).map(looks).collect();
    let have_clues = share(&*rows, |row| row.get(clues).is_some()) >= 0.5;
    let mut last_line = 0;
    rows.dedup_by(|row, above| {
        let follows = row.line == last_line.max(above.line) + 1 && row.may_run_on && row.cells.len() == 1 && have_clues;
        let Some(clue) = above.cells.last_mut().filter(|cell| follows && cell.column == clues) else { return false };
        if usual.contains(&looks(row.first())) || (is_capital(row.first()) && !row.first().contains(' ')) {
            notes.read_as(row.first(), "a word without a clue", "if it ends the clue above, join the lines", row.line);
            return false;
        }
        let note = format!("{} was read as the rest of the clue above", quote(row.first()));
        notes.add(note, "if it is an entry, put an empty line before it", row.line);
        clue.text += &format!(" {}", row.first());
        last_line = row.line;
        true
    });
}

/// A cell of several lines has an entry on each.
fn add_cell(found: &mut Found, cell: &Cell, clue: Option<&str>, line: usize, notes: &mut Notes) -> Result<()> {
    check::cell(cell, line, true)?;
    let clues: Vec<_> = clue.iter().flat_map(|clue| clue.lines()).collect();
    let count = cell.text.lines().count();
    if count > 1 {
        let hint = "if the cell holds one entry, remove its line breaks";
        notes.read_as(&cell.text.replace('\n', " "), "an entry on each of its lines", hint, line);
    }
    for (index, entry) in cell.text.lines().map(markers::without_marker).enumerate() {
        let (entry, clue) = if clue.is_none() {
            split::remark(entry)
        } else {
            (entry, if clues.len() == count { Some(clues[index]) } else { clue })
        };
        add(found, entry, clue, line, notes)?;
    }
    Ok(())
}

/// Adds the words of one entry, whose clue has been parted from it.
fn add(found: &mut Found, entry: &str, clue: Option<&str>, line: usize, notes: &mut Notes) -> Result<()> {
    let (entry, mut clue) = (tidy(entry), clue.map(tidy).filter(|clue| !clue.is_empty()));
    clue.iter().chain([&entry]).try_for_each(|text| check::value(text, line))?;
    let (word, aside) = brackets(&entry).unwrap_or((&entry, ""));
    let forms = forms(word, clue.is_some(), line, notes);
    if !aside.is_empty() && clue.is_none() && entry.starts_with(word) {
        notes.read_as(
            aside,
            &format!("the clue for {}", quote(word)),
            "to hide it with the word, remove the brackets",
            line,
        );
        clue = Some(aside.to_owned());
    } else if !aside.is_empty() {
        notes.add(
            format!("the text in brackets was left out of {}", quote(&entry)),
            "to hide it with the word, remove its brackets",
            line,
        );
    }
    found.extend(forms.into_iter().map(|form| (line, Word { text: form.to_owned(), clue: clue.clone() })));
    if found.len() > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
}

/// The word and the aside of `otter (a swimmer)`, `cat [noun]` or `(to) run`. `ball(s)` has none.
fn brackets(entry: &str) -> Option<(&str, &str)> {
    let behind = |open: &str, close: char| entry.strip_suffix(close)?.split_once(open);
    let before = || entry.strip_prefix('(')?.split_once(") ").map(|(aside, word)| (word, aside));
    let (word, aside) = behind(" (", ')').or_else(|| behind(" [", ']')).or_else(before)?;
    (word.contains(char::is_alphanumeric) && !aside.trim().is_empty()).then_some((word, aside.trim()))
}

/// The words of `child/children`, or of `un ami, une amie` before a clue. `1/3` and `km/h` are one each.
fn forms<'a>(entry: &'a str, has_clue: bool, line: usize, notes: &mut Notes) -> Vec<&'a str> {
    let is_listed = has_clue && measure::word_count(entry) == 1 && !entry.contains(['.', '?', '!']);
    let parts: Vec<_> =
        entry.split(if is_listed { &['/', ','][..] } else { &['/'] }).map(str::trim).take(MOST_FORMS + 1).collect();
    if parts.len() == 1 || !entry.contains(char::is_alphabetic) {
        return vec![entry];
    }
    let is_word = |part: &&str| *part == "I" || part.chars().filter(|character| character.is_alphabetic()).count() > 1;
    let is_ending =
        |part: &str| part.starts_with(['-', '¨']) || (ENDINGS.contains(&part) && parts[0].len() > part.len() + 2);
    if parts.len() == 2 && is_word(&parts[0]) && is_ending(parts[1]) {
        notes.add(
            format!("the ending was left out of {}", quote(entry)),
            "to hide both forms, write each in full",
            line,
        );
        return vec![parts[0]];
    }
    if parts.len() > MOST_FORMS || !parts.iter().all(is_word) {
        notes.read_as(entry, "one word", "if it is several, give each a line", line);
        return vec![entry];
    }
    notes.read_as(entry, &counted(parts.len(), "word"), "to hide it as one, remove the mark between them", line);
    parts
}

/// Merges words that differ only in letter case, with a note for each, unless the later one brings another clue.
/// The first spelling stays.
fn merge(words: Found, notes: &mut Notes) -> Found {
    let (mut merged, mut firsts, mut clues) = (Found::new(), HashMap::new(), HashSet::new());
    for (line, word) in words {
        // Words are compared in lower case, since capitals would merge `Maße` with `Masse`.
        let key = word.text.to_lowercase().replace(['’', '‘', 'ʼ'], "'").replace('ς', "σ").replace("i\u{307}", "i");
        let place = *firsts.entry(key).or_insert(merged.len());
        let has_new_clue = word.clue.as_ref().is_some_and(|clue| clues.insert((place, clue.to_lowercase())));
        match merged.get_mut(place) {
            None => merged.push((line, word)),
            Some((_, first)) if has_new_clue && first.clue.is_some() => {
                let text = first.text.clone();
                merged.push((line, Word { text, ..word }));
            }
            Some((_, first)) => {
                notes.add(
                    format!("{} repeats {}, and is listed once", quote(&word.text), quote(&first.text)),
                    "",
                    line,
                );
                first.clue = first.clue.take().or(word.clue);
            }
        }
    }
    merged
}

/// The words of a list in a spec, gathered item by item.
#[derive(Default)]
pub struct WordItems {
    found: Found,
    notes: Notes,
}

impl WordItems {
    /// An item that is one text, such as `kite: it flies`.
    pub fn add_text(&mut self, item: &str, line: usize) -> Result<()> {
        if markup::is_html(item) {
            self.notes.read_as(item, "plain text", "remove the HTML tags", line);
        }
        let (entry, clue) = split::remark(item);
        self.add_pair(entry, clue, line)
    }

    /// An item that YAML has parted at its colon.
    pub fn add_pair(&mut self, entry: &str, clue: Option<&str>, line: usize) -> Result<()> {
        add(&mut self.found, entry, clue, line, &mut self.notes)
    }

    /// A word that is meant just as it is written.
    pub fn add_exact(&mut self, word: Word, line: usize) {
        self.found.push((line, word));
    }

    pub fn finish(mut self) -> Listed<Word> {
        let words = merge(self.found, &mut self.notes);
        self.notes.with(words)
    }
}

/// An entry without its clue or its aside.
pub fn bare_word(entry: &str) -> &str {
    let (word, _) = split::remark(entry);
    brackets(word).map_or(word, |(word, _)| word)
}

/// Whether a word, as an item of a spec's list, is read as itself.
pub fn is_plain_word(word: &str) -> bool {
    let mut items = WordItems::default();
    let is_read = items.add_text(unquoted(word), 0).is_ok();
    is_read && matches!(&items.found[..], [(_, Word { text, clue: None })] if text == word)
}
