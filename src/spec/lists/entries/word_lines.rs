//! Words and their clues, from the lines of a list.

use super::word::{self, Found};
use super::{check, split};
use crate::base::{Diagnostic, Error, Result, text};
use crate::spec::lists::shape::contents::{has_linking_word, is_capital, is_short};
use crate::spec::lists::shape::headers::{self, Role};
use crate::spec::lists::shape::{Subject, lines::Line};
use crate::spec::lists::{Notes, unquoted};

type Entries<'a> = Vec<(&'a str, Option<&'a str>)>;

/// What a space means, in a list whose lines have no other separator.
#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    WithinEntries,
    BetweenWords,
    BeforeClues,
}

pub fn read(lines: Vec<Line>, found: &mut Found, notes: &mut Notes) -> Result<()> {
    let lines = with_whole_clues(lines, notes);
    let spaces = spaces(&lines, notes);
    if spaces == Spaces::WithinEntries {
        refuse_clues_after_commas(&lines)?;
        note_pairs(&lines, notes);
    }
    let earlier = found.len();
    for line in &lines {
        check::value(&line.text, line.number)?;
        let entries = match (spaces, word_and_sentence(&line.text)) {
            (Spaces::BetweenWords, _) => line.text.split(' ').map(|word| (word, None)).collect(),
            (Spaces::BeforeClues, Some((word, clue))) => vec![(word, Some(clue))],
            _ => split_line(line, lines.len() == 1, notes)?,
        };
        for (entry, clue) in entries {
            word::add(found, entry, clue, line.number, notes)?;
        }
    }
    let most_spaces = if found.len() == 1 { 0 } else { 2 };
    if let Some((line, long)) = found[earlier..].iter().find(|(_, word)| word.text.matches(' ').count() > most_spaces) {
        notes.read_as(&long.text, "one entry", "put commas between words, and a colon before a clue", *line);
    }
    Ok(())
}

/// Joins a clue that runs over a line's end, in a list where a tab or a marker shows where entries start.
fn with_whole_clues(lines: Vec<Line>, notes: &mut Notes) -> Vec<Line> {
    let has_clue = |line: &Line| line.text.contains('\t') || (line.marked && split::remark(&line.text).1.is_some());
    if 2 * lines.iter().filter(|line| has_clue(line)).count() < lines.len() || lines.len() < 3 {
        return lines;
    }
    let mut whole: Vec<Line> = Vec::new();
    // The line that would go on with the clue above.
    let mut next = None;
    for line in lines {
        let is_bare = !line.marked && !line.ends_in_tab && split::remark(&line.text).1.is_none();
        let follows_clue = is_bare && next == Some(line.number);
        let is_sentence = !is_short(&line.text) || line.text.starts_with('(') || line.text.ends_with('.');
        if follows_clue
            && is_sentence
            && let Some(above) = whole.last_mut()
        {
            let note = Diagnostic::new(format!("{} was read as the rest of the clue above", text::quote(&line.text)));
            notes.add(note.with_hint("if it is an entry, put an empty line before it").at_line(line.number));
            above.text += " ";
            above.text += &line.text;
            next = Some(line.number + 1);
            continue;
        }
        if follows_clue {
            notes.read_as(
                &line.text,
                "a word without a clue",
                "if it ends the clue above, join the lines",
                line.number,
            );
        }
        next = has_clue(&line).then_some(line.number + 1);
        whole.push(line);
    }
    whole
}

fn spaces(lines: &[Line], notes: &mut Notes) -> Spaces {
    let with_clues: Vec<_> = lines.iter().filter(|line| word_and_sentence(&line.text).is_some()).collect();
    if with_clues.len() >= 2 && 2 * with_clues.len() > lines.len() {
        let hint = "if the clue starts elsewhere, put a colon before it";
        notes.read_as(&with_clues[0].text, "a word and its clue", hint, with_clues[0].number);
        return Spaces::BeforeClues;
    }
    let is_bare = |line: &Line| {
        let is_part = |character: char| character.is_alphanumeric() || " '’-".contains(character);
        !line.marked && line.text.chars().all(is_part) && split::remark(&line.text).1.is_none()
    };
    // Three words on their own may be a name, such as `great white shark`. The last row may be short.
    let are_threes = lines.len() > 1 && lines.iter().all(|line| !is_short(&line.text) && !is_capital(&line.text));
    let is_row = |line: &Line| are_threes || line.text.split(' ').nth(3).is_some();
    let are_rows = match lines {
        [] => false,
        [only] => is_row(only),
        [full @ .., _] => full.iter().all(is_row) && !lines.iter().any(|line| has_linking_word(&line.text)),
    };
    if are_rows && lines.iter().all(is_bare) {
        let reading = text::counted(lines[0].text.split(' ').count(), "word");
        notes.read_as(
            &lines[0].text,
            &reading,
            "to keep a phrase whole, put commas between the entries",
            lines[0].number,
        );
        return Spaces::BetweenWords;
    }
    Spaces::WithinEntries
}

/// The parts of `otter A swimmer.` or `OTTER a swimmer`, where only the capitals show the clue's start.
fn word_and_sentence(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = line.split_once(' ')?;
    let is_word = word.chars().count() > 1
        && word.chars().all(|character| character.is_alphabetic() || "-'’".contains(character));
    let is_sentence = clue.split(' ').skip(1).any(|later| later.starts_with(char::is_lowercase));
    let is_shouted = !word.contains(char::is_lowercase) && clue.starts_with(char::is_alphanumeric);
    let starts_anew = is_capital(clue) && (!is_capital(word) || clue.ends_with(['.', '?', '!']));
    let has_other_mark = split::remark(line).1.is_some() && split::remark(line).0.split(' ').count() <= 2;
    (is_word && is_sentence && (is_shouted || starts_anew) && !has_other_mark).then_some((word, clue))
}

/// `otter, a swimmer with whiskers` on every line is no list of twice as many words.
fn refuse_clues_after_commas(lines: &[Line]) -> Result<()> {
    let has_phrase = |line: &&Line| {
        let is_long = |part: &str| !is_short(part.split(" (").next().unwrap_or(part));
        split::remark(&line.text).1.is_none() && matches!(split::list(&line.text)[..], [_, part] if is_long(part))
    };
    let doubtful: Vec<_> = lines.iter().filter(has_phrase).collect();
    if doubtful.len() < 2 || 2 * doubtful.len() < lines.len() {
        return Ok(());
    }
    Err(Error::new(format!("{} could be two entries, or a word and its clue", text::quote(&doubtful[0].text)))
        .with_hint("put a colon before each clue, or each entry on a line of its own")
        .at_line(doubtful[0].number))
}

/// Two single words on each line may be two entries, or a word and its translation.
fn note_pairs(lines: &[Line], notes: &mut Notes) {
    let is_tabbed = |line: &&Line| line.text.split_once('\t').is_some_and(|(_, second)| !second.contains(' '));
    let is_listed = |line: &Line| split::remark(&line.text).1.is_none() && split::list(&line.text).len() == 2;
    if 2 * lines.iter().filter(is_tabbed).count() > lines.len() {
        let note = Diagnostic::new("the second column was read as clues");
        notes.add(note.with_hint("if it holds words to find, put each on a line of its own").at_line(lines[0].number));
    } else if lines.len() >= 3 && lines.iter().all(is_listed) {
        notes.read_as(&lines[0].text, "two words", "if the second is a clue, put a colon before it", lines[0].number);
    }
}

/// The words on a line, each with its clue. `is_alone` says that the list has no other line.
fn split_line<'a>(line: &'a Line, is_alone: bool, notes: &mut Notes) -> Result<Entries<'a>> {
    let text = unquoted(&line.text);
    let (head, Some(remark)) = split::remark(text) else {
        return Ok(plain_words(text.trim_end_matches(':'), is_alone, line.number, notes));
    };
    if let Some(entries) = several_with_clues(text, is_alone, line.number, notes) {
        return Ok(entries);
    }
    let items = split::list(remark);
    let is_list = items.len() >= 3 && items.iter().all(|item| is_short(item));
    let names_words =
        headers::role(head, Subject::Words) == Some(Role::Entry) && !headers::could_be_entry(head, Subject::Words);
    let is_label = names_words || headers::reads_as_title(head) || headers::is_numbered_title(head);
    if (is_list && is_alone) || (is_label && (is_list || (is_alone && items.len() > 1))) {
        notes.skipped_heading(head, line.number);
        return Ok(plain_words(remark, is_alone, line.number, notes));
    }
    if is_list || (is_alone && items.len() > 1) {
        let note = Diagnostic::new(format!("{} was read as the clue for {}", text::quote(remark), text::quote(head)));
        notes.add(note.with_hint("if those are words to find, put them on a line of their own").at_line(line.number));
    }
    match split::list(head)[..] {
        [entry] => Ok(vec![(entry, Some(unquoted(remark)))]),
        _ => Err(Error::new(format!("{} is not one word, but has one clue", text::quote(head)))
            .with_hint("give a word that has a clue a line of its own")
            .at_line(line.number)),
    }
}

/// A list written as a sentence, `oak, ash and elm.`, loses its `and` and its full stop.
fn plain_words<'a>(text: &'a str, is_alone: bool, line: usize, notes: &mut Notes) -> Entries<'a> {
    let mut words = split::list(text);
    if words.len() >= 2
        && let Some(last) = words.pop()
    {
        match split::at_and(last, &["and", "und", "et", "y", "e"]).filter(|_| !last.contains('(')) {
            Some(("", second)) if words.len() >= 2 => words.push(split::without_full_stop(second)),
            Some((first, second)) if is_alone && !first.is_empty() && words.iter().all(|word| !word.contains(' ')) => {
                notes.read_as(last, "two words", "if it is one entry, put it earlier in the list", line);
                words.extend([first, split::without_full_stop(second)]);
            }
            _ if words.len() >= 2 => words.push(split::without_full_stop(last)),
            _ => words.push(last),
        }
    }
    words.into_iter().map(|word| (word, None)).collect()
}

/// The entries of `kite: it flies; top: it spins`. On a list's only line, as in a flag, commas part them too.
fn several_with_clues<'a>(text: &'a str, is_alone: bool, line: usize, notes: &mut Notes) -> Option<Entries<'a>> {
    let marks: &[char] = if is_alone { &[';', '|', ','] } else { &[';', '|'] };
    let mut entries: Vec<std::ops::Range<usize>> = Vec::new();
    let mut runs_on = None;
    for span in split::spans(text, marks) {
        let (head, clue) = split::remark(text[span.clone()].trim());
        if clue.is_some() && head.split(' ').nth(3).is_none() {
            entries.push(span);
        } else {
            runs_on.get_or_insert(span.clone());
            entries.last_mut().filter(|_| is_alone)?.end = span.end;
        }
    }
    if entries.len() < 2 {
        return None;
    }
    if let Some(span) = runs_on {
        notes.read_as(
            text[span].trim(),
            "part of the clue before it",
            "if it is a word, give it a clue or a line",
            line,
        );
    }
    Some(entries.into_iter().map(|span| split::remark(text[span].trim())).collect())
}
