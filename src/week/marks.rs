//! The mark sheet: a row for each pupil, and a column for each kind.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;

use crate::base::text::{fold, quote, suggest};
use crate::base::{Diagnostic, Error, Result};
use crate::kinds;
use crate::spec::lists::{self, Row};
use crate::spec::{Country, Spec};

/// How a pupil found a kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Easy,
    Ok,
    Hard,
}

/// One cell of the sheet.
#[derive(Debug, Clone, Deserialize)]
pub struct Marked {
    /// From 0.
    pub(super) pupil: usize,
    pub(super) kind: String,
    pub(super) mark: Mark,
}

pub(crate) struct MarkSheet {
    /// For each pupil. A later namesake's has a number.
    pub names: Vec<String>,
    pub kinds: Vec<&'static str>,
}

impl Mark {
    fn named(typed: &str) -> Option<Self> {
        match fold(typed).trim_end_matches('.') {
            "e" | "easy" | "tooeasy" => Some(Self::Easy),
            "o" | "ok" | "okay" | "right" | "aboutright" => Some(Self::Ok),
            "h" | "hard" | "toohard" => Some(Self::Hard),
            _ => None,
        }
    }
}

impl MarkSheet {
    pub fn of(spec: &Spec) -> Result<Self> {
        if spec.pupils.is_empty() || spec.pupils.iter().any(|pupil| pupil.name.is_none()) {
            let error = Error::new("marks need each pupil's name").with_hint("list them, as in `pupils: [Ada, Ben]`");
            return Err(error.with_form_hint("add the names of your class").about("pupils"));
        }
        let mut namesakes = HashMap::<_, usize>::new();
        let mut names = Vec::new();
        for name in spec.pupils.iter().filter_map(|pupil| pupil.name.as_ref()) {
            let count = namesakes.entry(fold(name)).and_modify(|count| *count += 1).or_insert(1);
            names.push(if *count == 1 { name.clone() } else { format!("{name} ({count})") });
        }
        // A game has one level for all its players.
        let kinds = spec.sections.iter().map(|section| section.setting.kind).filter(|kind| !kind.is_game());
        let mut met = HashSet::new();
        Ok(Self { names, kinds: kinds.map(|kind| kind.info().name).filter(|name| met.insert(*name)).collect() })
    }

    /// With the mark by which Excel knows UTF-8.
    pub fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let mut write = |first: &str, rest: Vec<&str>| {
            writer.write_record([first].into_iter().chain(rest)).expect("memory takes every row");
        };
        write("Name", self.kinds.clone());
        for name in &self.names {
            // A spreadsheet would take anything else for a formula or a number.
            let guard = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
            write(&format!("{guard}{name}"), vec![""; self.kinds.len()]);
        }
        writer.into_inner().expect("memory takes every row")
    }

    /// Whether a file has a mark that writing over it would lose.
    pub fn holds_marks(bytes: &[u8]) -> bool {
        let is_marked = |row: &Row| row.cells.iter().skip(1).any(|cell| Mark::named(&cell.text).is_some());
        lists::rows_in_each_way(bytes, Country::default()).is_ok_and(|ways| ways.iter().flatten().any(is_marked))
    }

    /// The marks, and a note on each column that has other things. Errors carry their row.
    pub fn read(&self, bytes: &[u8], country: Country) -> Result<(Vec<Marked>, Vec<Diagnostic>)> {
        let is_header = |row: &Row| row.cells.iter().any(|cell| cell.column > 0 && kinds::named(&cell.text).is_ok());
        let ways = lists::rows_in_each_way(bytes, country)?;
        let Some((header, rows)) = ways.iter().find_map(|rows| rows[rows.iter().position(is_header)?..].split_first())
        else {
            let error = Error::new("the marks have no row of headers with a kind of puzzle in it");
            return Err(error.with_hint(format!("start with `Name,{}`, as `make --marks` does", self.kinds.join(","))));
        };
        let of_names =
            header.cells.first().filter(|cell| kinds::named(&cell.text).is_err()).map_or(0, |cell| cell.column);
        let places: HashMap<_, _> = self.names.iter().enumerate().map(|(pupil, name)| (key_of(name), pupil)).collect();
        let (mut marks, mut notes, mut met) = (Vec::new(), HashMap::new(), HashSet::new());
        for row in rows {
            let name = row.get(of_names).unwrap_or_default();
            let pupil = *places.get(&key_of(name)).ok_or_else(|| self.unknown_name(name).at_line(row.line))?;
            for cell in row.cells.iter().filter(|cell| cell.column != of_names && !["-", "–"].contains(&&*cell.text))
            {
                let (title, mark) = (header.get(cell.column).unwrap_or_default(), Mark::named(&cell.text));
                let kind = self.kinds.iter().find(|kind| fold(kind) == fold(title));
                let (message, hint) = match (kind, mark) {
                    (Some(kind), Some(mark)) if met.insert((pupil, kind)) => {
                        marks.push(Marked { pupil, kind: (*kind).into(), mark });
                        continue;
                    }
                    (None, None) => {
                        let note = Diagnostic::new(format!(
                            "the column {} is no kind of puzzle, and is passed over",
                            quote(title)
                        ));
                        notes.entry(cell.column).or_insert(note.at_line(row.line));
                        continue;
                    }
                    (Some(kind), Some(_)) => {
                        (format!("{} has a second mark for {kind}", quote(name)), "keep one of the two".into())
                    }
                    (Some(_), None) => (
                        format!("{} is no mark", quote(&cell.text)),
                        "write easy, ok or hard, or its first letter, or nothing".into(),
                    ),
                    (None, Some(_)) => (
                        format!("a mark stands under {}, which is not among the spec's kinds", quote(title)),
                        suggest(title, &self.kinds),
                    ),
                };
                return Err(Error::new(message).with_hint(hint).at_line(row.line));
            }
        }
        let mut notes: Vec<_> = notes.into_iter().collect();
        notes.sort_by_key(|(column, _)| *column);
        Ok((marks, notes.into_iter().map(|(_, note)| note).collect()))
    }

    fn unknown_name(&self, name: &str) -> Error {
        if name.is_empty() {
            return Error::new("this row has no name").with_hint("write the pupil's name in the first column");
        }
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        Error::new(format!("the spec has no pupil called {}", quote(name))).with_hint(suggest(name, &names))
    }
}

/// A spreadsheet may keep the apostrophe before a name, drop it, or curl one within.
fn key_of(name: &str) -> String {
    fold(name.trim_start_matches('\'')).replace('’', "'")
}
