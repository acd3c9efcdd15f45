//! `age`: the defaults that suit children, all from one table.

use std::sync::LazyLock;

use super::dial::Aim;
use super::fields::{Field, whole_number};
use crate::base::{Level, Pace, Result};
use crate::puzzle::{Info, Options};

/// In Markdown, as the docs show it. `-` leaves a setting as it is without an age.
pub(crate) const TABLE: &str = include_str!("ages.md");

const YOUNGEST: u8 = 4;
/// Older solvers get what adults do.
const OLDEST: u8 = 12;

struct Row {
    kinds: &'static str,
    setting: &'static str,
    /// Such as `with theme; without size, hard`. Each word is an option that was given, or a level that is reached.
    only: &'static str,
    values: Vec<&'static str>,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut cells = line.trim_matches('|').split('|').map(str::trim);
        Some(Row { kinds: cells.next()?, setting: cells.next()?, only: cells.next()?, values: cells.collect() })
    };
    TABLE.lines().skip(2).filter_map(row).collect()
});

impl Row {
    fn is_for(&self, kind: &str) -> bool {
        self.kinds.split(", ").any(|own| own == kind)
    }

    fn at(&self, age: Age) -> Option<&'static str> {
        self.values.get(usize::from(age.0 - YOUNGEST)).copied().filter(|value| *value != "-")
    }

    fn applies(&self, holds: impl Fn(&str) -> bool) -> bool {
        self.only
            .split("; ")
            .filter_map(|part| part.split_once(' '))
            .all(|(sense, words)| words.split(", ").all(|word| holds(word) == (sense == "with")))
    }
}

/// In years.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Age(u8);

impl Age {
    /// A class's range, such as `7-8`, counts as its younger end.
    pub(super) fn read(field: Field<'_>) -> Result<Self> {
        let first = field.token()?.split(|char: char| !char.is_ascii_digit()).next().and_then(whole_number);
        let years = first.filter(|years| (usize::from(YOUNGEST)..=120).contains(years));
        years
            .map(|years| Self(years as u8))
            .ok_or_else(|| field.refuse(format!("give the age in years, from {YOUNGEST} up")))
    }

    pub fn years(self) -> u8 {
        self.0
    }

    pub(super) fn older(self, years: usize) -> Self {
        Self(self.0 + years as u8)
    }

    /// This age, and each older one that the table has.
    pub(super) fn and_older(self) -> impl Iterator<Item = Self> {
        (self.0..=OLDEST).map(Self)
    }

    /// A kind's own row stands before the one for all.
    fn get(self, kind: &str, setting: &str) -> Option<&'static str> {
        let row = |kind| ROWS.iter().find(|row| row.setting == setting && row.is_for(kind));
        row(kind).or_else(|| row("all"))?.at(self)
    }

    pub fn pace(self) -> Option<Pace> {
        Pace::try_from(self.get("all", "`pace`")?.parse::<f64>().ok()?).ok()
    }

    pub fn points_of_text(self) -> Option<u8> {
        self.get("all", "points of text")?.parse().ok()
    }

    pub(super) fn wants_example(self) -> bool {
        self.get("all", "`example`") == Some("yes")
    }

    /// How far a pupil's own level reaches.
    pub(super) fn hardest_level(self, info: &Info) -> Option<Level> {
        Level::named(self.get(info.name, "hardest level")?)
    }

    /// The age from which a kind suits, if that is still to come.
    pub(super) fn too_young_for(self, info: &Info) -> Option<Self> {
        self.and_older().find(|age| age.get(info.name, "suits") != Some("no")).filter(|from| *from > self)
    }

    /// The options that it adds to those that were given, as a spec would spell them.
    pub(super) fn defaults(self, info: &Info, given: &Options, aim: &Aim) -> Vec<(&'static str, &'static str)> {
        let is_given = |name: &str| given.0.iter().any(|(own, _)| *own == name);
        let holds = |word: &str| match Level::named(word) {
            Some(level) => aim.level >= Some(level),
            None => is_given(word) || (word == "score" && aim.score.is_some()),
        };
        let mut defaults = Vec::new();
        for row in ROWS.iter().filter(|row| row.is_for(info.name) && row.applies(holds)) {
            let option = row.setting.strip_prefix('`').and_then(|name| name.strip_suffix('`'));
            defaults.extend(option.filter(|option| !is_given(option)).zip(row.at(self)));
        }
        defaults
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds;

    #[test]
    fn the_table_names_only_what_exists() {
        for row in ROWS.iter() {
            assert_eq!(row.values.len(), usize::from(OLDEST - YOUNGEST + 1), "{}", row.setting);
            for kind in row.kinds.split(", ").filter(|kind| *kind != "all") {
                let options = kinds::named(kind).unwrap().info().options;
                let is_option = |name: &str| options.iter().any(|option| option.name == name);
                let is_own = ["hardest level", "suits"].contains(&row.setting);
                assert!(is_own || is_option(row.setting.trim_matches('`')), "{kind} {}", row.setting);
                for word in row.only.split([' ', ',', ';']).filter(|word| !word.is_empty()) {
                    let is_known = ["with", "without", "score"].contains(&word) || Level::named(word).is_some();
                    assert!(is_known || is_option(word) || (word == "size" && kind == "scramble"), "{kind} {word}");
                }
            }
        }
    }
}
