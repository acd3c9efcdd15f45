//! The starter specs, compiled in.

use crate::base::text::{fold, quote, suggest};
use crate::base::{Error, Result};

/// A spec's first line, by which editors find its schema.
pub(crate) const SCHEMA_LINE: &str = "# yaml-language-server: $schema=puzzlesheet.schema.json";

/// A spec to start from.
pub struct Template {
    /// As `new` takes it.
    pub name: &'static str,
    /// YAML, with comments.
    pub text: &'static str,
}

macro_rules! templates {
    ($($name:literal),* $(,)?) => {
        &[$(Template { name: $name, text: include_str!(concat!("../templates/", $name, ".yaml")) }),*]
    };
}

/// The first is the default.
pub(crate) static ALL: &[Template] = templates![
    "starter",
    "early-years",
    "spelling-list",
    "spelling-week",
    "times-tables",
    "number-bonds",
    "secondary-starter",
    "mixed-ability",
    "class-in-groups",
    "early-finishers",
    "level-ladder",
    "large-print",
    "booklet",
    "care-home",
    "language-lesson",
    "teach-a-technique",
    "spring",
    "summer",
    "autumn",
    "winter",
    "party",
    "sudoku",
    "word-search",
    "crossword",
    "scramble",
    "missing-letters",
    "cryptogram",
    "sums",
    "colouring",
    "answer-maze",
    "match",
    "bingo",
    "maze",
    "bridges",
    "sunflowers",
    "star-battle",
    "kakuro",
    "shikaku",
    "nonogram",
    "calcudoku",
];

impl Template {
    /// Its second line, under the one that names the schema.
    pub fn purpose(&self) -> &'static str {
        self.text.lines().nth(1).unwrap_or("").trim_start_matches("# ")
    }
}

pub(crate) fn named(name: &str) -> Result<&'static Template> {
    ALL.iter().find(|template| fold(template.name) == fold(name.trim_end_matches(".yaml"))).ok_or_else(|| {
        let names: Vec<_> = ALL.iter().map(|template| template.name).collect();
        Error::new(format!("there is no template called {}", quote(name))).with_hint(suggest(name, &names))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_listed_and_every_kind_has_one() {
        let files =
            std::fs::read_dir("templates").unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let specs = files.filter(|file| file.ends_with(".yaml"));
        for name in specs.chain(crate::kinds::ALL.iter().map(|kind| kind.info().name.into())) {
            let template = named(&name).unwrap();
            assert!(template.text.starts_with(SCHEMA_LINE) && template.purpose().ends_with('.'), "{name}");
        }
    }
}
