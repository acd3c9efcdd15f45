//! Pupils and their levels, from the lines of a list.

use std::ops::Range;

use super::pupils::{Found, is_skipped, pupil, split_level};
use super::{check, split};
use crate::base::{Error, Result, text};
use crate::spec::lists::shape::contents::level_named;
use crate::spec::lists::shape::lines::Line;
use crate::spec::lists::{Notes, unquoted};

/// `y` and `e` also join two surnames, so they part only the last of several names on a lone line.
const ANDS: [&str; 6] = ["and", "&", "und", "et", "y", "e"];
const SUFFIXES: [&str; 6] = ["Jr", "Jnr", "Sr", "II", "III", "IV"];

/// A line, in parts that may each be a pupil.
struct Parted<'a> {
    number: usize,
    text: &'a str,
    parts: Vec<&'a str>,
    /// The level of `Hard: Ada, Ben`.
    level: Option<&'a str>,
    /// Whether the parts cannot be a surname and a given name.
    are_apart: bool,
}

pub fn read(lines: &[Line], found: &mut Found, notes: &mut Notes) -> Result<()> {
    let mut parted = Vec::new();
    for line in lines {
        check::value(&line.text, line.number)?;
        if !is_skipped(&line.text, line.number, notes) {
            parted.push(part(line, lines.len() == 1, notes));
        }
    }
    let pairs = parted.iter().filter(|line| !line.are_apart && line.parts.len() == 2).count();
    let longer = parted.iter().filter(|line| !line.are_apart && line.parts.len() > 2).count();
    for line in &parted {
        let entries = match line.parts.len() {
            _ if line.are_apart || longer >= pairs.max(1) => line.parts.clone(),
            3.. => {
                return Err(Error::new(format!("{} could be one pupil or several", text::quote(line.text)))
                    .with_hint("write one pupil on each line, with one comma at most")
                    .at_line(line.number));
            }
            count => {
                if count == 2 && pairs == 1 {
                    notes.read_as(
                        split_level(line.text).0,
                        "one pupil",
                        "if they are two, give each a line",
                        line.number,
                    );
                }
                vec![line.text.trim_matches([',', ';', ' '])]
            }
        };
        if entries.len() > 1 && parted.len() > 1 {
            let reading = text::counted(entries.len(), "pupil");
            notes.read_as(line.text, &reading, "if it is one, keep only the name on each line", line.number);
        }
        if let [earlier @ .., last] = &entries[..]
            && earlier.len() > 1
            && split::remark(last).1.is_some()
            && earlier.iter().all(|entry| split_level(entry).1.is_none())
        {
            let hint = "for all on the line, put the level first, as in `hard: Ada, Ben`";
            notes.read_as(last, "the level of one pupil", hint, line.number);
        }
        for entry in entries {
            let (name, level) = split_level(unquoted(entry));
            found.push((line.number, pupil(name, level.or(line.level), line.number, notes)?));
        }
    }
    Ok(())
}

/// `is_alone` says that the list has no other line.
fn part<'a>(line: &'a Line, is_alone: bool, notes: &mut Notes) -> Parted<'a> {
    let (text, level) = without_label(line, notes);
    let has_semicolons = split::spans(text, &[';', '|']).len() > 1;
    let mut spans: Vec<Range<usize>> = Vec::new();
    for span in split::spans(text, if has_semicolons { &[';', '|'] } else { &[',', ';'] }) {
        let part = text[span.clone()].trim_matches([' ', '.']);
        match spans.last_mut() {
            // `Jr.` and `hard` belong to the name before them.
            Some(last) if SUFFIXES.contains(&part) || level_named(part).is_some() => last.end = span.end,
            _ => spans.push(span),
        }
    }
    let mut parts: Vec<_> = spans.into_iter().map(|span| text[span].trim()).collect();
    let ends_first = parts.len() > 1 && (split_level(parts[0]).1.is_some() || parts[0].ends_with('>'));
    let mut are_apart = has_semicolons || ends_first || level.is_some();
    if let Some(last) = parts.pop() {
        let ands = if is_alone && !parts.is_empty() { &ANDS[..] } else { &ANDS[..4] };
        if let Some((first, second)) = split::at_and(last, ands).filter(|_| !last.starts_with('"')) {
            if !ANDS[..4].iter().any(|and| last.split(' ').any(|word| word == *and)) {
                notes.read_as(last, "two pupils", "if it is one name, give each pupil a line", line.number);
            }
            parts.extend([first, split::without_full_stop(second)].into_iter().filter(|name| !name.is_empty()));
            are_apart = true;
        } else {
            parts.push(last);
        }
    }
    Parted { number: line.number, text, parts, level, are_apart }
}

/// In `Class 4B: Ada, Ben, Cy` the names come second. A label that is a level holds for them all.
fn without_label<'a>(line: &'a Line, notes: &mut Notes) -> (&'a str, Option<&'a str>) {
    let (label, Some(rest)) = split::remark(&line.text) else { return (&line.text, None) };
    let first = rest.split([',', ';', '|']).next().unwrap_or(rest);
    if level_named(first).is_some() {
        return (&line.text, None);
    }
    if level_named(label).is_some() {
        return (rest, Some(label));
    }
    // In `Ada: hrad, Ben: easy` the first colon is one of several, and in `Ada: hrad, Ben` a name has no capital.
    let is_a_level =
        split::remark(rest).1.is_some() || (first.starts_with(char::is_lowercase) && rest.contains(char::is_uppercase));
    if first.len() == rest.len() || is_a_level {
        return (&line.text, None);
    }
    notes.skipped_heading(label, line.number);
    (rest, None)
}
