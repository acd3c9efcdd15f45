//! Keeps the docs' tables and the schema true: they are written from the declarations that the code runs on.
//!
//! `PUZZLESHEET_UPDATE=1 cargo test reference` writes them afresh.

use super::ages;
use crate::base::text::grouped;
use crate::puzzle::{Info, OptionSpec, ValueType};
use crate::spec::{keys, schema};
use crate::{kinds, templates};

/// In a page, all that follows this line is written here.
const MARK: &str = "<!-- From here on, this page is written by src/tooling/reference.rs. -->\n";

fn check_file(path: &str, expected: &str) {
    if std::env::var_os("PUZZLESHEET_UPDATE").is_some() {
        std::fs::write(path, expected).unwrap();
    }
    let found = std::fs::read_to_string(path).unwrap();
    assert!(found == expected, "{path} is out of date: run PUZZLESHEET_UPDATE=1 cargo test reference");
}

fn check_tables(path: &str, tables: &str) {
    let page = std::fs::read_to_string(path).unwrap();
    check_file(path, &format!("{}{MARK}{tables}", page.split_once(MARK).unwrap().0));
}

fn for_each_kind(text: impl Fn(&Info) -> String) -> String {
    let part = |info: &Info| format!("\n## [{0}](kinds/{0}.md)\n\n{1}", info.name, text(info));
    kinds::ALL.iter().map(|kind| part(kind.info())).collect()
}

fn option_table(options: &[OptionSpec]) -> String {
    let row = |option: &OptionSpec| {
        let values = match option.value {
            ValueType::Flag => "yes or no".into(),
            ValueType::Number { min, max } | ValueType::ReasonedNumber { min, max } => {
                format!("{min} to {}", grouped(max as usize))
            }
            ValueType::Size { min, max } => format!("sides of {min} to {max}"),
            ValueType::Choice(names) => names.join(", "),
            ValueType::Texts | ValueType::Words | ValueType::Questions => "a list".into(),
            ValueType::LargePrint => "yes, no, or 18 to 36".into(),
            ValueType::Step => "a whole number".into(),
            ValueType::Sums => "a [skill](questions.md#skills)".into(),
            ValueType::Picture([]) | ValueType::Icon | ValueType::Artwork => "a picture".into(),
            ValueType::Picture(names) => format!("{}, or a picture", names.join(", ")),
            ValueType::Text => String::new(),
        };
        format!("| `{}` | {values} | {} |\n", option.name, option.help())
    };
    format!("| key | values | meaning |\n|---|---|---|\n{}", options.iter().map(row).collect::<String>())
}

#[test]
fn the_spec_reference_is_current() {
    let places = [
        ("At the top", &keys::top_level()[..]),
        ("Under `book`", keys::BOOK),
        ("Under a book's `cover`", keys::ON_COVER),
        ("In an entry of `pupils`", &keys::of_pupil()),
        ("In an entry of `groups`", &keys::of_group()),
        ("Under a list's file", keys::LIST_FILE),
        ("In every section", keys::SECTION),
    ];
    let tables = places.map(|(place, options)| format!("\n## {place}\n\n{}", option_table(options))).concat();
    let kinds = for_each_kind(|info| option_table(&keys::with_files(info.options)));
    check_tables("docs/spec.md", &format!("{tables}{kinds}"));
}

#[test]
fn the_levels_page_is_current() {
    let table = |info: &Info| {
        let rows: String = info.levels.iter().map(|(level, promise)| format!("| {level} | {promise} |\n")).collect();
        format!("| level | promise |\n|---|---|\n{rows}\n{}\n", info.remarks)
    };
    check_tables("docs/levels.md", &for_each_kind(table));
}

#[test]
fn the_ages_page_is_current() {
    check_tables("docs/ages.md", &format!("\n{}", ages::table()));
}

#[test]
fn the_guide_lists_every_template() {
    let row = |template: &templates::Template| {
        format!("| [{0}](../templates/{0}.yaml) | {1} |\n", template.name, template.purpose())
    };
    let rows: String = templates::ALL.iter().map(row).collect();
    check_tables("docs/guide.md", &format!("\n| template | for |\n|---|---|\n{rows}"));
}

#[test]
fn the_schema_beside_the_templates_is_current() {
    check_file("templates/puzzlesheet.schema.json", &schema::schema());
}
