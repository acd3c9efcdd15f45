//! What the page knows of kinds, options and templates. It has no list of its own.

use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::reply::{Refusal, data};
use crate::base::{Language, Level, Result};
use crate::draw::Fonts;
use crate::puzzle::{Info, OptionSpec, ValueType};
use crate::search::Crew;
use crate::spec::{Worksheet, keys};
use crate::templates::{self, Template};
use crate::{export, kinds, layout};

pub(super) async fn catalog() -> Result<Response, Refusal> {
    Ok(data(json!({
        "page": options(keys::PAGE),
        "class": options(keys::CLASS),
        "section": options(keys::SECTION),
        "kinds": kinds::ALL.iter().map(|own| kind(own.info())).collect::<Value>(),
        "templates": templates::ALL.iter().map(template).collect::<Result<Value>>()?,
    })))
}

fn kind(info: &Info) -> Value {
    let level = |(level, promise): &(Level, &str)| json!({ "name": level, "promise": promise, "low": level.band().start(), "high": level.band().end() });
    json!({
        "name": info.name,
        "title": info.wording(Language::En).get("title"),
        "levels": info.levels.iter().map(level).collect::<Value>(),
        "remarks": info.remarks,
        "options": options(info.options),
        "sample": info.sample.iter().copied().collect::<Value>(),
    })
}

fn options(options: &[OptionSpec]) -> Value {
    let option = |option @ OptionSpec { name, label, value, .. }: &OptionSpec| {
        let (control, bounds, choices) = match *value {
            ValueType::Flag => ("flag", None, None),
            ValueType::Number { min, max } | ValueType::ReasonedNumber { min, max } => {
                ("number", Some([min, max]), None)
            }
            ValueType::Size { .. } => ("size", None, None),
            ValueType::Choice(choices) => ("choice", None, Some(choices)),
            ValueType::Text | ValueType::Texts => ("text", None, None),
            ValueType::Words => ("words", None, None),
            ValueType::Picture => ("picture", None, None),
        };
        json!({ "name": name, "label": label, "help": option.help(), "control": control, "bounds": bounds, "choices": choices })
    };
    options.iter().map(option).collect()
}

fn template(template: &Template) -> Result<Value> {
    Ok(json!({ "name": template.name, "purpose": template.purpose(), "spec": Worksheet::parse(template.text)?.tidy() }))
}

#[derive(Deserialize)]
pub(super) struct OfKind {
    pub kind: String,
}

/// A real board of each level.
pub(super) fn samples(query: OfKind, _: &[u8], crew: Crew<'_>) -> Result<Response> {
    let (kind, fonts) = (kinds::named(&query.kind)?, Fonts::new(None));
    let sample = |(level, _): &(Level, &str)| {
        let book = Worksheet::sample(kind, &json!({ "level": level }), "sample")?.make_with(crew)?;
        let puzzle = &book.sets[0].entries[0].puzzle;
        Ok(json!({
            "level": puzzle.level(),
            "minutes": puzzle.minutes(),
            "svg": export::svg(&layout::thumbnail(&book, &fonts), &fonts, kind.info().name),
        }))
    };
    kind.info().levels.iter().map(sample).collect::<Result<_>>().map(data)
}
