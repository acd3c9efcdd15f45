//! The one measure of a reading: what it leaves unexplained, for each row. The lower, the better.
//!
//! A header that names a role is worth about 1. Text that is left unused costs 0.5. A cell costs up to 1.5 where it does
//! not look like its role: a long answer, a separator left inside it, a name with digits.

use std::collections::HashSet;

use super::cells::{Row, has_other_script, is_capital, is_code, mean, share};
use super::headers::{self, Label};
use super::layouts::{Grid, markers, records};
use super::vocabulary::{has, plain};
use super::{Role, Subject, level_named, questions, split};
use crate::base::{Level, text};

const UNUSED: f64 = 0.5;
/// For a clue that stands before its word.
const REVERSED: f64 = 0.25;
/// For each column of text that a reading steps over.
const FARTHER: f64 = 0.1;

/// What the measure knows of one column.
pub struct Column<'a> {
    pub index: usize,
    pub label: Option<Label>,
    pub cells: Vec<&'a str>,
    /// Whether it holds more than numbers, markers, codes, or a few values over and over.
    pub is_text: bool,
    /// What its cells cost as words or names.
    as_entry: f64,
    as_clue: f64,
    pub unused: f64,
    /// The share of the rows in which it has a cell, and of its cells that repeat another.
    filled: f64,
    repeats: f64,
}

impl<'a> Column<'a> {
    pub fn new(grid: &'a Grid, index: usize, subject: Subject) -> Self {
        let table = &grid.table;
        let cells: Vec<_> = table.cells(index).collect();
        let filled = cells.len() as f64 / table.rows.len().max(1) as f64;
        let repeats = 1.0 - cells.iter().collect::<HashSet<_>>().len().max(1) as f64 / cells.len().max(1) as f64;
        let is_marker = only_marks_rows(&cells);
        let misfit = [as_word, questions::as_question, as_name][subject as usize];
        let as_marker = if is_marker { 1.0 } else { 0.0 };
        let as_entry = mean(cells.iter().map(|cell| misfit(markers::without_marker(cell)))) + repeats + as_marker;
        let as_clue = filled
            * match subject {
                // Answers may well repeat.
                Subject::Questions => mean(cells.iter().map(|cell| questions::as_answer(cell))) + as_marker,
                _ => mean(cells.iter().map(|cell| as_clue(cell))) + 0.8 * repeats + as_marker,
            };

        let is_varied = !is_marker && repeats < 0.5;
        let is_id = |cell: &&str| match subject {
            Subject::Words => is_code(cell) && !cell.contains(' '),
            Subject::Questions => is_code(cell) && !cell.contains(' ') && !questions::is_question(cell),
            Subject::Pupils => is_code(cell),
        };
        let is_text = is_varied && share(&cells, is_id) <= 0.5;
        let words_in = |row: &Row| row.texts().filter(|cell| cell.parse::<f64>().is_err()).count();
        let is_one_of_two =
            is_varied && table.rows.iter().all(|row| row.cells.len() <= 2 || (is_text && words_in(row) <= 2));
        // `Unit` and `Year` are of no use over values that repeat, and may be the lesson itself over those that do not.
        let is_topic = |header: &str| subject == Subject::Words && is_varied && has("title", &plain(header));
        let known =
            |header| headers::label(header, subject).filter(|(label, _)| *label != Label::Other || !is_topic(header));
        let label = table.header_of(index).and_then(known).map(|(label, _)| label);
        // An export has many columns that no one wants, and each has a header.
        let is_wanted = match (subject, table.header_of(index)) {
            (Subject::Words, None) => is_one_of_two || is_text,
            (Subject::Words, Some(_)) => is_one_of_two || share(&cells, |cell| word_count(cell) > 1) > 0.5,
            (Subject::Questions, _) => !is_marker,
            (Subject::Pupils, header) => is_text && header.is_none(),
        };
        let unused = if is_wanted && label.is_none() { UNUSED * filled } else { 0.0 };
        Self { index, label, cells, is_text, as_entry, as_clue, unused, filled, repeats }
    }

    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        share(&self.cells, |cell| test(cell)) > 0.5
    }

    pub fn cost(&self, role: Role) -> f64 {
        let is_near_level =
            |cell: &&str| level_named(cell).is_some() || text::nearest(cell, &Level::ALL.map(Level::name)).is_some();
        let empty = 1.0 - self.filled;
        match (role, self.label) {
            (Role::Word | Role::Question | Role::Name, Some(Label::Entry)) => self.as_entry / 2.0 + empty - 1.2,
            (Role::Word, Some(Label::Language)) => self.as_entry / 4.0 + empty - 0.7,
            (Role::Name, Some(Label::Given)) => self.as_entry / 2.0 + empty - 1.0,
            (Role::Name, Some(Label::Surname)) => self.as_entry / 2.0 + empty - 0.6,
            (Role::Word | Role::Question | Role::Name, None) => self.as_entry + empty,
            (Role::Clue | Role::Answer, Some(Label::Clue)) => -self.filled.max(0.8),
            (Role::Clue, Some(Label::Language)) => -0.7,
            (Role::Clue | Role::Answer, None) => self.as_clue + if self.unused > 0.0 { 0.0 } else { 2.0 * FARTHER },
            (Role::Surname, Some(_)) => 0.0,
            (Role::Surname, None) => self.as_entry,
            (Role::Level, Some(Label::Level)) if self.cells.iter().any(is_near_level) => -1.0,
            (Role::Level, _) => (1.0 - 1.5 * share(&self.cells, |cell| level_named(cell).is_some())) * self.filled,
            (Role::Group, Some(Label::Group)) => -0.5,
            // A lone letter is more often a gender.
            (Role::Group, None) if self.cells.len() > 3 && self.mostly(|cell| cell.len() > 1) => {
                0.8 - 2.0 * self.repeats.min(0.5)
            }
            _ => 2.0,
        }
    }
}

/// Whether the cells are bullets, letters, or numbers that count. Years and the answers to sums do not.
fn only_marks_rows(cells: &[&str]) -> bool {
    let numbers: Option<Vec<u64>> =
        cells.iter().map(|cell| cell.trim_matches(['.', '(', ')', '#']).parse().ok()).collect();
    let count = |numbers: Vec<u64>| {
        share(numbers.array_windows(), |[above, below]| *above < 1000 && above + 1 == *below) >= 0.5
    };
    numbers.is_some_and(count) || cells.iter().all(|cell| markers::is_marker(cell))
}

/// The cost of a whole reading.
pub fn cost(grid: &Grid, columns: &[Column<'_>], roles: &[(Role, &Column<'_>)], subject: Subject) -> f64 {
    let with = |role| roles.iter().filter(move |(own, _)| *own == role).map(|(_, column)| *column);
    let left: Vec<_> = columns.iter().filter(|column| roles.iter().all(|(_, own)| own.index != column.index)).collect();
    let mut cost: f64 = left.iter().map(|column| column.unused).sum();
    if subject == Subject::Pupils {
        // Many columns of names may be a seating plan or a register. Only the teacher knows.
        cost = cost.min(UNUSED);
    }
    cost +=
        roles.iter().filter(|(role, _)| *role != subject.lead()).map(|(role, column)| column.cost(*role)).sum::<f64>();
    cost -= if grid.table.header.is_some() { 0.3 } else { 0.0 };
    let leads: Vec<_> = with(subject.lead()).collect();
    let [lead] = leads[..] else { return cost + of_several(grid, &leads, subject) };

    cost += grid.doubt + lead.cost(subject.lead());
    let passed = |from: usize, to: usize| {
        left.iter()
            .filter(|other| other.is_text && other.label == lead.label && (from..to).contains(&other.index))
            .count()
    };
    cost += if lead.label == Some(Label::Entry) { 0.0 } else { FARTHER * passed(0, lead.index) as f64 };
    if subject == Subject::Questions {
        cost += questions::as_pairs(&grid.table.rows, lead.index, with(Role::Answer).next().map(|column| column.index));
    }
    for clue in with(Role::Clue).chain(with(Role::Answer)) {
        cost += match clue.label {
            Some(Label::Clue) => {
                FARTHER
                    * left.iter().filter(|other| other.index < clue.index && other.label == clue.label).count() as f64
            }
            _ if clue.index < lead.index => REVERSED,
            _ if grid.table.header.is_none() => FARTHER * passed(lead.index, clue.index) as f64,
            _ => 0.0,
        };
    }
    // A name that the header gives in two parts is better than the school's own order of them.
    cost - if lead.label == Some(Label::Given) && with(Role::Surname).next().is_some() { 0.5 } else { 0.0 }
}

/// Several columns of entries should look alike and fill their rows. Two are more often an entry and its clue.
fn of_several(grid: &Grid, leads: &[&Column<'_>], subject: Subject) -> f64 {
    let unlike = leads.iter().map(|other| unlikeness(&leads[0].cells, &other.cells)).fold(0.0, f64::max);
    let is_ragged = leads.iter().any(|lead| lead.filled < 1.0);
    let doubt = match (subject, leads.len()) {
        (Subject::Pupils, count) if count == 2 || grid.table.rows.len() > 1 => UNUSED,
        (Subject::Questions, _) => {
            mean(leads.iter().map(|lead| questions::as_pairs(&grid.table.rows, lead.index, None)))
        }
        (_, 2) => 0.3,
        _ => 0.0,
    };
    mean(leads.iter().map(|lead| lead.as_entry)) + unlike / 2.0 + doubt + if is_ragged { grid.doubt } else { 0.0 }
}

/// From 0 to 1: how far two columns differ in their script, capitals, digits or articles.
pub fn unlikeness(first: &[&str], second: &[&str]) -> f64 {
    let has_article = |cell: &str| without_article(cell).len() < cell.len();
    let tests: [fn(&str) -> bool; 4] = [has_other_script, is_capital, is_code, has_article];
    let difference =
        |test: fn(&str) -> bool| (share(first, |cell| test(cell)) - share(second, |cell| test(cell))).abs();
    tests.into_iter().map(difference).filter(|difference| *difference > 0.5).fold(0.0, f64::max)
}

fn without_article(cell: &str) -> &str {
    cell.split_once(' ')
        .filter(|(first, _)| first.len() <= 4 && has("article", &plain(first)))
        .map_or(cell, |(_, rest)| rest)
}

/// How many words an entry has, without its article or its aside.
pub fn word_count(cell: &str) -> usize {
    let forms = cell.split(" (").take(1).flat_map(|bare| bare.split([',', '/']));
    forms.map(|form| without_article(form.trim()).split(' ').count()).max().unwrap_or(0)
}

/// Whether a separator that a program wrote is left inside.
pub fn has_separator(cell: &str) -> bool {
    let parts = || split::spans(cell, &[',', ';', '|', '#', '~']).into_iter().skip(1);
    let is_tight =
        |span: std::ops::Range<usize>| !cell[span].starts_with(|first: char| first == ' ' || first.is_numeric());
    cell.contains('\t') || cell.matches('"').count() % 2 == 1 || parts().any(is_tight)
}

fn as_word(cell: &str) -> f64 {
    let length = match word_count(cell) {
        _ if !cell.contains(char::is_alphabetic) => 0.3 + 0.3 * cell.matches(' ').count() as f64,
        0 | 1 => 0.0,
        2 => 0.33,
        count => f64::min(0.2 * count as f64 - 0.1, 1.0),
    };
    let is_parted = has_separator(cell)
        || split::remark(cell).1.is_some()
        || records::at_other_script(cell).is_some()
        || cell.contains("? ");
    let is_sentence = cell.contains(' ') && cell.ends_with(['.', '?', '!']);
    let flaw = if is_parted { 1.0 } else { 0.5 * f64::from(u8::from(is_sentence)) };
    length + flaw + 0.1 * cell.matches(", ").count() as f64
}

fn as_clue(cell: &str) -> f64 {
    match cell {
        _ if cell.contains('\t') || markers::without_marker(cell).len() < cell.len() => 1.0,
        _ if has_separator(cell) => 0.6,
        _ if cell.parse::<f64>().is_ok() => 0.25,
        _ => 0.0,
    }
}

fn as_name(cell: &str) -> f64 {
    let cell = cell.split(" <").next().unwrap_or(cell);
    let is_login = !cell.contains(' ') && cell.trim_end_matches('.').contains(['.', '_']) && !is_capital(cell);
    match cell {
        _ if is_code(cell) || is_login || level_named(cell).is_some() || cell.contains(['\t', ';', '|']) => 1.0,
        _ if cell.len() == 1 || split::remark(cell).1.is_some() => 1.0,
        _ if cell.contains(',') => 0.7,
        _ if cell.starts_with(char::is_lowercase) => 0.45,
        _ => 0.0,
    }
}
