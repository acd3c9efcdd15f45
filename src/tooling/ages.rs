//! The table of what each age chooses, from the kinds' own code.

use serde_json::{Value, json};

use crate::base::{Age, Level};
use crate::puzzle::{Ask, Info};
use crate::{kinds, spec};

/// A cell for each age, with `-` where it chooses nothing.
fn row(kind: &str, setting: &str, cell: impl Fn(Age) -> Option<String>) -> String {
    let cells: Vec<_> = ages().map(|age| cell(age).unwrap_or("-".into())).collect();
    format!("| {kind} | {setting} | {} |\n", cells.join(" | "))
}

fn ages() -> impl Iterator<Item = Age> {
    (Age::YOUNGEST..=Age::OLDEST_CHILD).filter_map(|years| Age::new(years.into()))
}

pub(super) fn table() -> String {
    let mut table = row("kind", "setting", |age| Some(age.years().to_string()));
    table += &format!("|---|---|{}\n", "---|".repeat(ages().count()));
    table += &row("all", "`pace`", |age| age.pace().map(|pace| f64::from(pace).to_string()));
    table += &row("all", "points of text", |age| age.points_of_text().map(|points| points.to_string()));
    table += &row("all", "`example`", |age| age.wants_example().then(|| "yes".into()));
    for kind in kinds::ALL {
        table += &rows_of(kind.info());
    }
    table
}

/// Options are shown for the kind's sample at easy, and at each level where they differ from the one before.
fn rows_of(info: &Info) -> String {
    let scale = &info.scale;
    let hardest = |age: Age| match age.years() < scale.suits_from {
        true => Some("too young".into()),
        false => age.pick(scale.hardest).map(|level| level.to_string()),
    };
    let mut rows = row(info.name, "hardest level", hardest);
    let sample = spec::of_texts(info, info.sample).unwrap();
    for option in info.options {
        let chosen = |level: Level, age: Age| {
            let ask = Ask { level: Some(level), options: sample.clone(), ..Ask::default() };
            json!((scale.size_at)(&ask, age).or(&(scale.look_at)(&ask, age))).get(option.name).map(as_typed)
        };
        let mut before = vec![None; ages().count()];
        for (level, _) in info.levels {
            let cells: Vec<_> = ages().map(|age| chosen(*level, age)).collect();
            if cells != before {
                let from = if *level == Level::Easy { String::new() } else { format!(" from {level}") };
                rows += &row(info.name, &format!("`{}`{from}", option.name), |age| chosen(*level, age));
            }
            before = cells;
        }
    }
    rows
}

fn as_typed(value: &Value) -> String {
    match value {
        Value::Bool(flag) => if *flag { "yes" } else { "no" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        number => number.to_string(),
    }
}
