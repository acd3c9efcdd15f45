//! The keys of a spec that belong to no one kind. Flags, form, schema and reference follow from these.

use super::look::{Paper, Style};
use crate::base::{Language, limits};
use crate::puzzle::{Info, OptionSpec, ValueType};

const fn key(name: &'static str, label: &'static str, value: ValueType, help: &'static str) -> OptionSpec {
    OptionSpec::new(name, label, value, help)
}

const TEXT: ValueType = ValueType::Text;
const FLAG: ValueType = ValueType::Flag;

/// The keys that set the look of the pages.
pub(crate) const PAGE: &[OptionSpec] = &[
    key("title", "Title", TEXT, "The heading of every page. Default: Puzzles."),
    key("instructions", "Your instructions", TEXT, "A line of your own under the name and date."),
    key("paper", "Paper", ValueType::Choice(&Paper::NAMES), "The paper size. Default: a4."),
    key("style", "Style", ValueType::Choice(&Style::NAMES), "The page style; plain saves ink. Default: classic."),
    key(
        "language",
        "Language",
        ValueType::Choice(&Language::CODES),
        "The language of the printed wording and of filler letters. Default: en.",
    ),
    key("landscape", "Landscape", FLAG, "Turns the paper on its side."),
    key("large_print", "Large print", FLAG, "Sets the pupils' pages in type of 18 points and up."),
    key("duplex", "Two-sided", FLAG, "Adds blank backs, so that each pupil starts on a new leaf."),
    key("show_level", "Show the level", FLAG, "With `no`, the level is on the key alone. Default: yes."),
    key("seed", "Seed", TEXT, "A number or any text. The same seed gives the same sheets. Default: a fresh one."),
];

pub(crate) const FONT: OptionSpec =
    key("font", "Font", TEXT, "A TTF or OTF file of your own, beside the spec. The built-in fonts stand behind it.");

pub(crate) const COLUMN: OptionSpec =
    key("column", "Column", TEXT, "The column of a table that holds the list: its header, its letter or its number.");

/// The keys that make a class set.
pub(crate) const CLASS: &[OptionSpec] = &[
    key(
        "pupils",
        "Pupils",
        TEXT,
        "A number, or a list of names, of `{name, level}` and of `{group, level, pupils}`. Each pupil gets other boards.",
    ),
    key(
        "pupils_file",
        "Class list",
        TEXT,
        "A text, CSV or xlsx file of names, beside the spec, perhaps with a level column.",
    ),
    COLUMN,
    key("same_puzzles", "Same puzzles for all", FLAG, "Gives all pupils of one level the same boards."),
];

pub(crate) const PUZZLES: OptionSpec = key("puzzles", "Puzzles", TEXT, "The list of sections. Required.");

/// The keys of every section.
pub(crate) const SECTION: &[OptionSpec] = &[
    key("type", "Kind", TEXT, "The kind of puzzle. Required."),
    key(
        "level",
        "Level",
        TEXT,
        "One level, or a list that makes `count` of each. `grade` means the same. Default: easy.",
    ),
    key(
        "score",
        "Score",
        TEXT,
        "The fine dial: a range such as `40-50`, or one number, which allows 2 either way within its level.",
    ),
    key(
        "count",
        "How many",
        ValueType::Number { min: 1, max: limits::PUZZLES as u32 },
        "The number of puzzles of each level, for each pupil. Default: 1.",
    ),
    key(
        "per_page",
        "On a page",
        ValueType::Choice(&["1", "2", "4", "6"]),
        "The number of puzzles on a page. Default: as many as stay comfortable to write in.",
    ),
    key("heading", "Heading", TEXT, "The section's heading. Default: the kind's name."),
    key("instructions", "Instructions", TEXT, "Your own words, in place of the printed rules."),
    key(
        "shuffle",
        "Shuffle",
        ValueType::Texts,
        "Numbers of puzzles within the section, from 1. Each mention draws that puzzle afresh.",
    ),
];

pub(crate) fn top_level() -> Vec<OptionSpec> {
    [PAGE, &[FONT], CLASS, &[PUZZLES]].concat()
}

/// A kind's own options, with the keys that a word list brings with it.
pub(crate) fn of_kind(info: &Info) -> Vec<OptionSpec> {
    const WORDS_FILE: OptionSpec =
        key("words_file", "Word list", TEXT, "A text, CSV or xlsx file of words, beside the spec.");
    let expand = |option: &OptionSpec| match option.value {
        ValueType::Words => vec![*option, WORDS_FILE, COLUMN],
        _ => vec![*option],
    };
    info.options.iter().flat_map(expand).collect()
}

pub(super) fn names(options: &[OptionSpec]) -> Vec<&'static str> {
    options.iter().map(|option| option.name).collect()
}
