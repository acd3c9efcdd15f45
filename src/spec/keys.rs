//! The keys of a spec that belong to no one kind. Flags, form, schema and reference follow from these.

use super::binding::Side;
use super::look::{Answers, Order, Style};
use super::paper::Paper;
use crate::base::{Choice, Language, limits};
use crate::puzzle::quiz::{QUESTIONS, SUMS};
use crate::puzzle::word_list::{THEME, WORDS};
use crate::puzzle::{Fallback, Key, OptionSpec, ValueType};

const fn text(name: &'static str, label: &'static str, about: &'static str) -> OptionSpec {
    OptionSpec::new(name, label, ValueType::Text, about)
}

pub(crate) const TITLE: OptionSpec =
    text("title", "Title", "The heading of every page. An empty one prints none. Default: Puzzles.");
pub(crate) const INSTRUCTIONS: OptionSpec =
    text("instructions", "Your instructions", "A line of your own under the name and date.");
pub(crate) const PAPER: OptionSpec = OptionSpec {
    default: Fallback::Choice(Paper::NAMES[0]),
    ..OptionSpec::new(
        "paper",
        "Paper",
        ValueType::Choice(&Paper::NAMES),
        "The paper size, or your own, such as `6x9in` or `148x210mm`.",
    )
};
pub(crate) const STYLE: Key<Style> = Key::choice("style", "Style", "The page style; plain saves ink.");
pub(crate) const LANGUAGE: Key<Language> =
    Key::choice("language", "Language", "The language of the printed wording and of filler letters.");
pub(crate) const LANDSCAPE: Key<bool> = Key::flag("landscape", "Landscape", "Turns the paper on its side.");
pub(crate) const LARGE_PRINT: OptionSpec = OptionSpec::new(
    "large_print",
    "Large print",
    ValueType::LargePrint,
    "Sets the pupils' pages in type of so many points and up. `yes` is 18.",
);
pub(crate) const DUPLEX: Key<bool> =
    Key::flag("duplex", "Two-sided", "Adds blank backs, so that each pupil starts on a new leaf.");
pub(crate) const TWO_UP: Key<bool> = Key::flag(
    "two_up",
    "Two pages a side",
    "Puts two pages on each side of the paper, to cut apart. The two piles stack in order.",
);
pub(crate) const SHOW_LEVEL: OptionSpec = OptionSpec::new(
    "show_level",
    "Show the level",
    ValueType::Flag,
    "With `no`, the level is on the key alone. Default: yes, unless named pupils' levels differ.",
);
pub(crate) const REPRINT: OptionSpec = OptionSpec::new(
    "reprint",
    "Key can be reprinted",
    ValueType::Flag,
    "With `yes`, the pupils' PDF carries hidden answers too, so that it gives its whole key. With `no`, it carries no \
     boards. Default: what its pages show.",
);
pub(crate) const SEED: OptionSpec =
    text("seed", "Seed", "A number or any text. The same seed gives the same sheets. Default: a fresh one.");
pub(crate) const FONT: OptionSpec =
    text("font", "Font", "A TTF, OTF or TTC file of your own, beside the spec. The built-in fonts stand behind it.");

pub(crate) const PAGES: Key<Option<u32>> = Key::number(
    "pages",
    "Pages for each pupil",
    1..=limits::PUZZLES as u32,
    "Fits each pupil's puzzles into at most this many pages, or says what to change.",
);
pub(crate) const ANSWERS: OptionSpec = OptionSpec::new(
    "answers",
    "Answers",
    ValueType::Choice(Answers::NAMES),
    "A brief key leaves out measures and the names of techniques. Default: brief for children and for books.",
);
pub(crate) const AGE: OptionSpec = text(
    "age",
    "Age",
    "The solvers' age in years. From 4 to 12 it chooses defaults that suit them; what you give wins.",
);
pub(crate) const PACE: OptionSpec = text(
    "pace",
    "Pace",
    "How many times an adult's minutes these solvers take, such as 3 or 1.5. Default: 1, or by `age`.",
);
pub(crate) const NAME_LINE: Key<bool> =
    Key::flag("name_line", "Name and date", "With `no`, the pages have no line for them, as in a book.")
        .on_by_default();
pub(crate) const DATE: OptionSpec = text("date", "Date", "Printed in place of the blank.");
pub(crate) const FOOTER: OptionSpec =
    text("footer", "Footer", "Your own words, before the sheet's code and seed. With `no`, there is no footer.");
pub(crate) const WORDING: OptionSpec = text(
    "wording",
    "Wording",
    "Your own words in place of printed ones, as in `{name: Pupil}`. `puzzlesheet wording` lists the keys.",
);
pub(crate) const LOGO: OptionSpec = OptionSpec::new(
    "logo",
    "Logo",
    ValueType::Artwork,
    "A PNG or JPEG file, an emoji or a picture's name, shown beside the title and on a cover.",
);

pub(crate) const BINDING: OptionSpec = text(
    "book",
    "Book",
    "`yes`, or a book's options. Pages are numbered through, and the answers stand at the back. A class's are in its key.",
);
pub(crate) const COVER: OptionSpec =
    text("cover", "Cover", "`no`, or what stands on it beside the title. Default: yes.");
pub(crate) const CONTENTS: Key<bool> = Key::flag("contents", "Contents", "Lists each section and level with its page.");
pub(crate) const GUTTER: OptionSpec =
    text("gutter", "Gutter", "Room for the binding, added to the inner margin: `12mm` or `0.5in`.");
pub(crate) const FOLD: Key<bool> = Key::flag(
    "fold",
    "Fold into a booklet",
    "Puts two pages on each side of the paper, in the order for folding and stapling.",
);

pub(crate) const SIDE: OptionSpec = OptionSpec::new(
    "binding",
    "Binding",
    ValueType::Choice(Side::NAMES),
    "The side of the spine. Default: right where the words are read from the right.",
);

/// The keys under `book`.
pub(crate) const BOOK: &[OptionSpec] = &[COVER, CONTENTS.spec, GUTTER, FOLD.spec, SIDE];

pub(crate) const SUBTITLE: OptionSpec = text("subtitle", "Subtitle", "A line under the title.");
pub(crate) const AUTHOR: OptionSpec = text("author", "Author", "A line at the foot of the cover.");
pub(crate) const PICTURE: OptionSpec = OptionSpec::new(
    "picture",
    "Picture",
    ValueType::Artwork,
    "A PNG or JPEG file, an emoji or a picture's name, for the middle of the cover.",
);

/// The keys under a book's `cover`.
pub(crate) const ON_COVER: &[OptionSpec] = &[SUBTITLE, AUTHOR, PICTURE];

/// The keys that set the look of the pages.
pub(crate) const PAGE: &[OptionSpec] = &[
    TITLE,
    INSTRUCTIONS,
    AGE,
    PAPER,
    PAGES.spec,
    STYLE.spec,
    LANGUAGE.spec,
    LANDSCAPE.spec,
    LARGE_PRINT,
    DUPLEX.spec,
    TWO_UP.spec,
    SHOW_LEVEL,
    ANSWERS,
    PACE,
    NAME_LINE.spec,
    DATE,
    FOOTER,
    LOGO,
    REPRINT,
    SEED,
];

pub(crate) const PUPILS: OptionSpec = text(
    "pupils",
    "Pupils",
    "A number, or a list of names, of `{name, level}` and of `{group, level, pupils}`. Each pupil gets other boards.",
);
pub(crate) const PUPILS_FILE: OptionSpec = text(
    "pupils_file",
    "Class list",
    "A text, CSV or xlsx file of names, beside the spec, perhaps with columns for level and group.",
);
const COLUMN: OptionSpec =
    text("column", "Column", "The column of a table that holds the list: its header, its letter or its number.");
const SHEET: OptionSpec =
    text("sheet", "Sheet", "The sheet of a workbook that holds the list: its name or its number.");
const COLUMNS: OptionSpec = text(
    "columns",
    "Columns",
    "What a table's columns are for, as in `{word: B, clue: A}` or `{name: A, surname: B, level: none, group: Table}`.",
);
const ENCODING: OptionSpec =
    text("encoding", "Encoding", "The encoding of a list that is not UTF-8, such as `windows-1250`. Default: guessed.");

/// The keys that say how a list is read.
pub(crate) const OF_A_LIST: &[OptionSpec] = &[COLUMN, COLUMNS, SHEET, ENCODING];
/// Each list that can be pasted, with the key for its file.
pub(super) const LISTS: &[(OptionSpec, OptionSpec)] =
    &[(PUPILS, PUPILS_FILE), (WORDS.spec, WORDS_FILE), (QUESTIONS.spec, QUESTIONS_FILE)];

pub(crate) const SAME_PUZZLES: Key<bool> =
    Key::flag("same_puzzles", "Same puzzles for all", "Gives all pupils of one level the same boards.");

pub(crate) const MINUTES: Key<Option<u32>> = Key::number(
    "minutes",
    "Minutes of work",
    1..=600,
    "One puzzle from each section, then more in turn, until each pupil has about this much work. It stands in for `count`.",
);
pub(crate) const ORDER: Key<Order> =
    Key::choice("order", "Order", "With `section`, all pupils' pages of one heading come before the next.");

/// The keys that make a class set.
pub(crate) const CLASS: &[OptionSpec] =
    &[PUPILS, PUPILS_FILE, COLUMN, COLUMNS, SHEET, ENCODING, SAME_PUZZLES.spec, MINUTES.spec, ORDER.spec];

pub(crate) const NAME: OptionSpec = text("name", "Name", "The pupil's name, as it is printed.");
pub(crate) const GROUP: OptionSpec =
    text("group", "Group", "The group's name, which `for` can name and only the key shows.");
pub(crate) const OWN_LEVEL: OptionSpec =
    text("level", "Level", "Takes the place of each section's level, or comes as near as the section can.");
pub(crate) const OWN_LARGE_PRINT: OptionSpec =
    OptionSpec { about: "Large print for this pupil or group alone.", ..LARGE_PRINT };
pub(crate) const OWN_PAGES: Key<Option<u32>> =
    Key::number("pages", "Pages", 1..=limits::PUZZLES as u32, "Takes the place of the spec's `pages`.");
pub(crate) const OWN_AGE: OptionSpec = OptionSpec { about: "Takes the place of the spec's `age`.", ..AGE };
const MEMBERS: OptionSpec = OptionSpec { about: "The group's pupils: a number or a list, as at the top.", ..PUPILS };

pub(crate) const GROUPS: OptionSpec = text(
    "groups",
    "Groups",
    "Each group's name with its level, step and material, as in `{Red: {level: easy, words: [ship, fish]}}`.",
);
pub(crate) const STEPS: OptionSpec = OptionSpec {
    about: "So many small steps harder, or easier if negative; or by kind, as in `{sudoku: 2, maze: -1}`. Steps add up.",
    ..STEP
};

/// What a section that has none of its own takes from its pupil, their group or the sheet.
pub(crate) const MATERIAL: &[OptionSpec] = &[
    OptionSpec { about: "Words for the sections that name none, each perhaps with a clue.", ..WORDS.spec },
    OptionSpec { about: "A school topic for the sections that name no words.", ..THEME.spec },
    OptionSpec {
        about: "Your own sums, or questions with answers, for the sections that name none.",
        ..QUESTIONS.spec
    },
    OptionSpec { about: "A skill for the sections that name none, such as `tables 6, 7`.", ..SUMS.spec },
];

/// The keys of one entry of `groups`.
pub(crate) fn of_group() -> Vec<OptionSpec> {
    with_files(&[&[OWN_LEVEL, STEPS, OWN_AGE, OWN_LARGE_PRINT, OWN_PAGES.spec, MINUTES.spec], MATERIAL].concat())
}

/// The keys of one entry of `pupils`.
pub(crate) fn of_pupil() -> Vec<OptionSpec> {
    [&[NAME, GROUP, MEMBERS, PUPILS_FILE], &of_group()[..]].concat()
}

pub(crate) const PUZZLES: OptionSpec = text("puzzles", "Puzzles", "The list of sections. Required.");

pub(crate) const TYPE: OptionSpec = text("type", "Kind", "The kind of puzzle. Required.");
pub(crate) const LEVEL: OptionSpec =
    text("level", "Level", "One level, or a list that makes `count` of each. `grade` means the same. Default: easy.");
pub(crate) const SCORE: OptionSpec = text(
    "score",
    "Score",
    "The fine dial: a range such as `40-50`, or one number, which allows 2 either way within its level.",
);
pub(crate) const STEP: OptionSpec =
    OptionSpec::new("step", "Step", ValueType::Step, "So many small steps harder, or easier if negative.");
pub(crate) const COUNT: Key<u32> = Key::number(
    "count",
    "How many",
    1..=limits::PUZZLES as u32,
    "The number of puzzles of each level, for each pupil.",
)
.or(1);
pub(crate) const PER_PAGE: OptionSpec = OptionSpec::new(
    "per_page",
    "On a page",
    ValueType::Choice(&["1", "2", "4", "6"]),
    "The number of puzzles on a page. By default sections share pages.",
);
pub(crate) const HEADING: OptionSpec =
    text("heading", "Heading", "The section's heading. An empty one prints none. Default: the kind's name.");
pub(crate) const RULES: OptionSpec =
    text("instructions", "Instructions", "Your own words, in place of the printed rules. An empty text prints none.");
pub(crate) const SHUFFLE: OptionSpec = OptionSpec::new(
    "shuffle",
    "Shuffle",
    ValueType::Texts,
    "Numbers of puzzles within the section, from 1. Each mention draws that puzzle afresh.",
);
pub(crate) const FOR: OptionSpec =
    OptionSpec::new("for", "For", ValueType::Texts, "The groups or pupils who get this section. Default: all.");
pub(crate) const OWN_SEED: OptionSpec = text(
    "seed",
    "Seed",
    "A number or any text. With it, the section's boards stay as they are when other sections come, go or move.",
);
pub(crate) const PUPIL_LEVELS: OptionSpec = OptionSpec::new(
    "pupil_levels",
    "Pupils' own levels",
    ValueType::Flag,
    "With `no`, pupils' and groups' levels and steps do not count here. Default: yes, unless it has both `for` and `level`.",
);

pub(crate) const EXAMPLES: OptionSpec =
    OptionSpec { label: "Worked examples", about: "The default for every section's `example`.", ..EXAMPLE };
pub(crate) const EXAMPLE: OptionSpec = OptionSpec::new(
    "example",
    "Worked example",
    ValueType::Flag,
    "Prints a tiny board beside the rules, unsolved and solved. Default: yes in the playful style, or up to an `age` of 8.",
);

/// The keys of every section.
pub(crate) const SECTION: &[OptionSpec] =
    &[TYPE, LEVEL, SCORE, STEP, COUNT.spec, PER_PAGE, HEADING, RULES, EXAMPLE, SHUFFLE, OWN_SEED, FOR, PUPIL_LEVELS];

pub(crate) const WORDS_FILE: OptionSpec =
    text("words_file", "Word list", "A text, CSV or xlsx file of words, beside the spec.");

pub(crate) const QUESTIONS_FILE: OptionSpec =
    text("questions_file", "Question list", "A text, CSV or xlsx file of sums or questions, beside the spec.");

pub(crate) const FILE: OptionSpec = text("file", "File", "The file's name. Required.");

/// The keys under a list's file, where it has its own.
pub(crate) const LIST_FILE: &[OptionSpec] = &[FILE, COLUMN, COLUMNS, SHEET, ENCODING];

pub(crate) fn top_level() -> Vec<OptionSpec> {
    with_files(&[PAGE, &[FONT, WORDING, BINDING, EXAMPLES, STEPS], CLASS, &[GROUPS], MATERIAL, &[PUZZLES]].concat())
}

/// With the keys that a list brings with it.
pub(crate) fn with_files(options: &[OptionSpec]) -> Vec<OptionSpec> {
    let mut all: Vec<OptionSpec> = Vec::new();
    for option in options {
        all.push(*option);
        let file = match option.value {
            ValueType::Words => WORDS_FILE,
            ValueType::Questions => QUESTIONS_FILE,
            _ => continue,
        };
        for key in [file].iter().chain(OF_A_LIST) {
            if options.iter().chain(&all).all(|known| known.name != key.name) {
                all.push(*key);
            }
        }
    }
    all
}

pub(super) fn names(options: &[OptionSpec]) -> Vec<&'static str> {
    options.iter().map(|option| option.name).collect()
}
