//! One entry of a word list, wherever it was written: what its brackets and slashes mean, and whether it is a repeat.

use std::collections::{HashMap, HashSet};

use super::{check, split};
use crate::base::{Diagnostic, Result, text};
use crate::spec::lists::cells::{MAX_CELLS, markup, too_many_cells};
use crate::spec::lists::{Listed, Notes, tidy, unquoted};
use crate::words::Word;

const MOST_FORMS: usize = 6;
/// What follows the slash in `amigo/a` or `Lehrer/in`.
const ENDINGS: [&str; 9] = ["a", "o", "e", "s", "as", "os", "es", "in", "innen"];

/// Words, each with its line.
pub type Found = Vec<(usize, Word)>;

/// Adds the words of one entry, whose clue has been parted from it.
pub fn add(found: &mut Found, entry: &str, clue: Option<&str>, line: usize, notes: &mut Notes) -> Result<()> {
    let (entry, mut clue) = (tidy(entry), clue.map(tidy).filter(|clue| !clue.is_empty()));
    check::value(&entry, line)?;
    clue.iter().try_for_each(|clue| check::value(clue, line))?;
    let mut word = entry.as_str();
    if let Some((rest, aside)) = brackets(word) {
        if clue.is_none() && entry.starts_with(rest) {
            let note = Diagnostic::new(format!("the text in brackets was read as the clue for {}", text::quote(rest)));
            notes.add_once(note.with_hint("to hide it with the word, remove the brackets").at_line(line));
            clue = Some(aside.to_owned());
        } else {
            let note = Diagnostic::new(format!("the text in brackets was left out of {}", text::quote(word)));
            notes.add(note.with_hint("to hide it with the word, remove its brackets").at_line(line));
        }
        word = rest;
    }
    for form in forms(word, line, notes) {
        found.push((line, Word { text: form.to_owned(), clue: clue.clone() }));
    }
    if found.len() > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
}

/// The word and the aside of `otter (a swimmer)`, `cat [noun]` or `(to) run`. `ball(s)` has none.
fn brackets(entry: &str) -> Option<(&str, &str)> {
    let behind = |open: &str, close: char| entry.strip_suffix(close)?.split_once(open);
    let before = || entry.strip_prefix('(')?.split_once(") ").map(|(aside, word)| (word, aside));
    let (word, aside) = behind(" (", ')').or_else(|| behind(" [", ']')).or_else(before)?;
    (word.contains(char::is_alphanumeric) && !aside.trim().is_empty()).then_some((word, aside.trim()))
}

/// The words of `child/children`. `1/3` and `km/h` are one each.
fn forms<'a>(entry: &'a str, line: usize, notes: &mut Notes) -> Vec<&'a str> {
    let parts: Vec<_> = entry.split('/').map(str::trim).take(MOST_FORMS + 1).collect();
    if parts.len() == 1 || !entry.contains(char::is_alphabetic) {
        return vec![entry];
    }
    let is_word = |part: &&str| *part == "I" || part.chars().filter(|character| character.is_alphabetic()).count() > 1;
    let is_ending = |part: &str| part.starts_with('-') || (ENDINGS.contains(&part) && parts[0].len() > part.len() + 2);
    if parts.len() == 2 && is_word(&parts[0]) && is_ending(parts[1]) {
        let note = Diagnostic::new(format!("the ending was left out of {}", text::quote(entry)));
        notes.add(note.with_hint("to hide both forms, write each in full").at_line(line));
        return vec![parts[0]];
    }
    if parts.len() > MOST_FORMS || !parts.iter().all(is_word) {
        notes.read_as(entry, "one word", "if it is several, give each a line", line);
        return vec![entry];
    }
    notes.read_as(entry, &text::counted(parts.len(), "word"), "to hide it as one, remove the slash", line);
    parts
}

/// Merges words that differ only in letter case, with a note for each, unless the later one brings another clue.
/// The first spelling stays.
pub fn merge(words: Found, notes: &mut Notes) -> Found {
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
                let (repeat, kept) = (text::quote(&word.text), text::quote(&first.text));
                notes.add(Diagnostic::new(format!("{repeat} repeats {kept}, and is listed once")).at_line(line));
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
        if markup::has_tags(item) {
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
